use burn::backend::NdArray;
use burn::config::Config;
use burn::data::{dataloader::DataLoaderBuilder, dataset::vision::MnistDataset};
use digit_net::{data::Digits, NetConfig};

fn main() {
    let device = Default::default();
    let by_default = NetConfig::new(3).with_dropout(Some(0.1)).init::<NdArray>(&device);
    let loaded = NetConfig::load("model.json").unwrap().init::<NdArray>(&device);
    let loader = DataLoaderBuilder::new(Digits).batch_size(64).build(MnistDataset::test());
    for images in loader.iter() {
        let scores = by_default.forward(images.clone()); // shape: [64, 3] | [16, 3]
        loaded.forward(images);
    }
}
