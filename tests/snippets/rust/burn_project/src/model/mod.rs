mod run;

use burn::{nn, nn::pool::*, prelude::*};

#[derive(Config)]
pub struct NetConfig {
    pub classes: usize,
    #[config(default = "4 * 4")]
    pub hidden: usize,
    pub dropout: Option<f64>,
}

#[derive(Module, Debug)]
pub struct Net<B: Backend> {
    pool: MaxPool2d,
    first: nn::Linear<B>,
    second: nn::Linear<B>,
}

impl NetConfig {
    pub fn init<B: Backend>(&self, device: &B::Device) -> Net<B> {
        Net {
            // Its stride is 1 in this version.
            pool: MaxPool2dConfig::new([2, 2]).init(),
            first: nn::LinearConfig::new(27 * 27, self.hidden).init(device),
            second: nn::LinearConfig::new(16, self.classes).init(device),
        }
    }
}
