use burn::backend::{Autodiff, NdArray};
use burn::data::dataloader::{batcher::Batcher, DataLoaderBuilder};
use burn::data::dataset::Dataset;
use burn::module::Param;
use burn::nn::Initializer;
use burn::prelude::*;
use burn::train::{LearnerBuilder, TrainOutput, TrainStep, ValidStep};

#[derive(Clone)]
struct Window {
    values: Vec<f32>,
}

struct Windows {
    series: Vec<f32>,
    width: usize,
}

impl Dataset<Window> for Windows {
    fn get(&self, index: usize) -> Option<Window> {
        if index >= self.len() {
            return None;
        }
        Some(Window { values: self.series[index..index + self.width].to_vec() })
    }

    fn len(&self) -> usize {
        self.series.len() - self.width
    }
}

struct Rows;

impl<B: Backend> Batcher<B, Window, Tensor<B, 2>> for Rows {
    fn batch(&self, items: Vec<Window>, device: &B::Device) -> Tensor<B, 2> {
        let count = items.len();
        let flat: Vec<f32> = items.into_iter().flat_map(|item| item.values).collect();
        Tensor::<B, 1>::from_floats(flat.as_slice(), device).reshape([count as i32, -1])
    }
}

#[derive(Module)]
struct Model<B: Backend> {
    weight: Param<Tensor<B, 2>>,
}

impl<B: Backend> TrainStep<Tensor<B, 2>, ()> for Model<B> {
    fn step(&self, batch: Tensor<B, 2>) -> TrainOutput<()> {
        let loss = batch.matmul(self.weight.val()).mean(); // error: shape-mismatch "12 columns meet 10 rows"
        TrainOutput::new(self, loss.backward(), ())
    }
}

impl<B: Backend> ValidStep<Tensor<B, 2>, ()> for Model<B> {
    fn step(&self, batch: Tensor<B, 2>) {}
}

fn main() {
    let device = Default::default();
    let model = Model::<Autodiff<NdArray>> { weight: Initializer::Normal { mean: 0.0, std: 1.0 }.init([10, 1], &device) };
    let windows = Windows { series: (0..500).map(|i| (i as f32).sin()).collect(), width: 12 };
    let loader = DataLoaderBuilder::new(Rows).batch_size(32).shuffle(1).build(windows);
    LearnerBuilder::new("out").num_epochs(3).build(model, optimizer(), 1e-3).fit(loader.clone(), loader);
}
