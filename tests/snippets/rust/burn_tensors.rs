use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::{activation, s, Distribution};

type B = NdArray;

fn rows<B: Backend>(x: Tensor<B, 2>) -> usize {
    x.dims()[0]
}

fn widened<B: Backend, const D: usize>(bias: Tensor<B, 1>, x: Tensor<B, D>) -> Tensor<B, D> {
    x + bias.unsqueeze()
}

#[test]
fn ranks_flow_back() {
    let device = Default::default();
    let x = Tensor::<B, 3>::random([2, 3, 4], Distribution::Default, &device);
    let y: Tensor<B, 5> = x.clone().unsqueeze(); // shape: [1, 1, 2, 3, 4]
    let y = widened(Tensor::ones([4], &device), x.clone()); // shape: [2, 3, 4]
    let y = x.clone().unsqueeze_dims::<5>(&[0, -1]); // shape: [1, 2, 3, 4, 1]
    let y = x.clone().mean_dim(1).squeeze::<2>(); // shape: [2, 4]
    rows(x.clone().flatten(1, 2));
    rows(x.clone().flatten(0, 2)); // error: rank-mismatch "rank 2"
    let flat = x.clone().flatten(0, 2);
    rows(flat); // error: rank-mismatch "rank 2"
    x.clone().squeeze_dim::<2>(0); // error: shape-mismatch "Burn panics"
    Tensor::<B, 2>::zeros([4], &device); // error: rank-mismatch
    Tensor::stack::<3>(vec![x.clone(), x.clone()], 0); // error: rank-mismatch
}

#[test]
fn layout() {
    let device = Default::default();
    let x = Tensor::<B, 3>::zeros(Shape::new([2, 6, 4]), &device);
    let [batch, time, width] = x.shape().dims();
    let y = x.clone().reshape([batch * time, width]); // shape: [12, 4]
    let y = x.clone().reshape([0, -1]); // shape: [2, 24]
    let y = x.clone().slice([0..1, 2..99]); // shape: [1, 4, 4]
    let y = x.clone().slice(s![.., -1, ..;2]); // shape: [2, 1, 2]
    let y = x.clone().permute([2, 0, 1]).repeat_dim(1, 3); // shape: [4, 6, 6]
    let y = x.clone().sum_dim(2).expand([-1, -1, 5]); // shape: [2, 6, 5]
    let y = x.clone().chunk(3, 1)[2].clone(); // shape: [2, 2, 4]
    let y = x.clone().pad((1, 1, 0, 2), 0.0); // shape: [2, 8, 6]
    let ids = Tensor::<B, 1, Int>::from_ints([0, 5], &device);
    let y = x.clone().select(1, ids.clone()); // shape: [2, 2, 4]
    let y: Tensor<B, 2> = ids.clone().one_hot(6).float(); // shape: [2, 6] float32
    let y = activation::softmax(x.clone(), 2).argmax(2); // shape: [2, 6, 1] int64
    x.clone().select(2, ids); // error: index-out-of-range
    x.clone().narrow(1, 4, 3); // error: shape-mismatch
    x.clone().matmul(x.clone()); // error: shape-mismatch
    x.clone() * x.clone().swap_dims(1, 2); // error: shape-mismatch
    x.clone().slice_assign([0..1], x.clone()); // error: shape-mismatch
    x.clone().gather(2, y.slice([0..1])); // error: shape-mismatch
    x.clone().split_with_sizes(vec![1, 2], 2); // error: shape-mismatch "add up to 3"
    x.sum_dim(1).into_scalar(); // error: shape-mismatch "one element"
}
