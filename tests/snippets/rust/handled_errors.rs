use candle_core::{DType, Device, Result, Tensor};

fn main() -> Result<()> {
    let x = Tensor::zeros((2, 3), DType::F32, &Device::Cpu)?;
    assert!(x.matmul(&x).is_err());
    let result = x.reshape(7);
    assert!(result.is_err());
    let y = x.matmul(&x).or_else(|_| x.matmul(&x.t()?))?;
    let frames = x.dims3().map(|(_, n, _)| n).unwrap_or(1);
    if let Ok(value) = x.to_scalar::<f32>() {
        println!("{value}");
    }
    let z = match x.narrow(1, 2, 5) {
        Ok(part) => part,
        Err(_) => x.clone(),
    };
    match x.transpose(0, 2) { // error: rank-mismatch "candle returns an Err"
        Ok(y) => println!("{y}"),
        Err(problem) => panic!("{problem}"),
    }
    println!("{}", x.reshape((4, ())).map_err(Box::new).expect("rows")); // error: shape-mismatch
    assert_eq!(x.dims(), &[2, 4]); // error: shape-mismatch
    Ok(())
}

#[test]
fn with_else() {
    let Ok(flat) = Tensor::zeros(3, DType::F32, &Device::Cpu).unwrap().reshape(6) else { return };
}

#[test]
#[should_panic]
fn expected_to_fail() {
    Tensor::zeros(3, DType::F32, &Device::Cpu).unwrap().dims2().unwrap();
}
