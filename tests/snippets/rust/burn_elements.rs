use burn::backend::{Autodiff, NdArray, Wgpu};
use burn::tensor::{Int, Tensor, TensorData};

type Wide = Autodiff<NdArray<f64, i32>>;

#[test]
fn data_is_converted_to_the_backend() {
    let device = Default::default();
    let samples: Vec<f64> = sample(16);
    let x = Tensor::<Wgpu, 2>::from_data(TensorData::new(samples, [16, 1]), &device); // shape: [16, 1] float32
    x.to_data().convert::<f64>().to_vec::<f64>().unwrap();
    x.to_data().to_vec::<f64>().unwrap(); // error: dtype-mismatch "Burn returns an Err"
    let best: Vec<i64> = x.argmax(0).into_data().to_vec().unwrap(); // error: dtype-mismatch "i32"
}

#[test]
fn parameters_choose_the_elements() {
    let device = Default::default();
    let x = Tensor::<Wide, 1>::from_floats([1.0, 2.0], &device); // shape: [2] float64
    let ids = Tensor::<Wide, 1, Int>::arange(0..5, &device); // shape: [5] int32
    let narrow = match x.to_data().to_vec::<f32>() {
        Ok(values) => values,
        Err(_) => x.to_data().iter::<f32>().collect(),
    };
    TensorData::new(narrow, [2]);
    TensorData::new(vec![0.0f32; 5], [2, 3]); // error: shape-mismatch "5 values"
}
