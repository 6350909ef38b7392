use burn::data::{dataloader::batcher::Batcher, dataset::vision::MnistItem};
use burn::prelude::*;

pub struct Digits;

impl<B: Backend> Batcher<B, MnistItem, Tensor<B, 4>> for Digits {
    fn batch(&self, items: Vec<MnistItem>, device: &B::Device) -> Tensor<B, 4> {
        let images = items.iter().map(|item| Tensor::<B, 2>::from_floats(item.image, device).unsqueeze::<3>()).collect();
        Tensor::stack(images, 0)
    }
}
