use candle_core::{DType, Device, IndexOp, Module, Result, Tensor, Var, D};
use candle_nn::{self as nn, ops, Activation, Conv2dConfig, ConvTranspose2dConfig, VarBuilder, VarMap, RNN};

#[test]
fn creation() -> Result<()> {
    let cpu = &Device::Cpu;
    let a = Tensor::new(&[[1f32, 2.], [3., 4.], [5., 6.]], cpu)?; // shape: [3, 2] float32
    let b = Tensor::new(&[1., 2.], cpu)?; // shape: [2] float64
    let c = Tensor::randn(0f32, 1., (), cpu)?; // shape: [] float32
    let c = Tensor::arange(0f32, 6., cpu)?; // shape: [6] float32
    let c = Tensor::arange_step(0u32, 7, 2, cpu)?; // shape: [4] uint32
    let c = Tensor::from_vec(vec![0u8; 12], (3, ()), cpu)?; // shape: [3, 4] uint8
    let c = Tensor::from_iter((0..5).map(|i| i as i64), cpu)?; // shape: [5] int64
    let c = Var::zeros(&[2, 2], DType::BF16, cpu)?.as_tensor().clone(); // shape: [2, 2] bfloat16
    let values = vec![1.0, 2.0, 3.0];
    let c = Tensor::from_slice(&values, 3, cpu)?; // shape: [3] float64
    let c = (2. * &a - 1.)?; // shape: [3, 2] float32
    a.broadcast_add(&b)?; // error: dtype-mismatch
    (&a + a.i(0)?)?; // error: rank-mismatch "broadcast_"
    Tensor::from_vec(vec![0f32; 5], (2, 3), cpu)?; // error: shape-mismatch
    (&a * Tensor::ones((3, 2), DType::F32, &Device::new_cuda(0)?)?)?; // error: device-mismatch
    Ok(())
}

#[test]
fn layout() -> Result<()> {
    let x = Tensor::zeros((2, 6, 4), DType::F32, &Device::Cpu)?;
    let y = x.i((.., 1..=3, 0))?; // shape: [2, 3]
    let y = x.squeeze(0)?.unsqueeze(D::Minus1)?; // shape: [2, 6, 4, 1]
    let y = x.permute((2, 0, 1))?.flatten_from(1)?; // shape: [4, 12]
    let y = x.chunk(4, 1)?[3].clone(); // shape: [2, 1, 4]
    let y = x.repeat((3, 1, 2, 1))?; // shape: [3, 2, 12, 4]
    let y = x.broadcast_left(5)?.sum((0, 2))?; // shape: [2, 4]
    let y = x.pad_with_zeros(2, 1, 2)?.argmax_keepdim(1)?; // shape: [2, 1, 7] uint32
    let y = Tensor::stack(&[&x, &x], 1)?; // shape: [2, 2, 6, 4]
    let y = x.matmul(&x.t()?)?; // shape: [2, 6, 6]
    let y = x.broadcast_matmul(&x.i(0)?.t()?)?; // shape: [2, 6, 6]
    let rows: Vec<Vec<f32>> = x.i(0)?.to_vec2()?;
    let y = Tensor::new(rows, &Device::Cpu)?; // shape: [6, 4] float32
    x.narrow(1, 4, 3)?; // error: shape-mismatch "reaches 7"
    x.i(2)?; // error: index-out-of-range
    x.matmul(&x.i(..1)?.t()?)?; // error: shape-mismatch "broadcast_matmul"
    x.index_select(&x.i((0, 0))?, 1)?; // error: dtype-mismatch
    x.gt(0.)?.where_cond(&x, &x.i(0)?)?; // error: rank-mismatch
    Tensor::cat(&[&x, &x.to_dtype(DType::F16)?], 0)?; // error: dtype-mismatch
    Ok(())
}

#[test]
fn layers() -> Result<()> {
    let vb = VarBuilder::from_varmap(&VarMap::new(), DType::F32, &Device::Cpu);
    let x = Tensor::zeros((2, 3, 16, 16), DType::F32, &Device::Cpu)?;
    let down = Conv2dConfig { padding: 1, stride: 2, ..Default::default() };
    let up = ConvTranspose2dConfig { stride: 2, ..Default::default() };
    let net = nn::seq()
        .add(nn::conv2d(3, 8, 3, down, vb.pp("a"))?)
        .add(Activation::Relu)
        .add_fn(|x| x.max_pool2d(2))
        .add(nn::conv_transpose2d(8, 4, 2, up, vb.pp("b"))?);
    let y = net.forward(&x)?; // shape: [2, 4, 8, 8]
    let z = ops::pixel_shuffle(&y, 2)?; // shape: [2, 1, 16, 16]
    y.apply_t(&nn::batch_norm(8, 1e-5, vb.pp("c"))?, true)?; // error: shape-mismatch "8 channels"
    nn::layer_norm(4, 1e-5, vb.pp("d"))?.forward(&y)?; // error: shape-mismatch "4 features"
    nn::linear(16, 2, vb.pp("e"))?.forward(&x.i((0, 0, 0))?)?; // error: rank-mismatch
    let ids = Tensor::new(&[[0u32, 9, 3]], &Device::Cpu)?;
    let words = nn::embedding(10, 6, vb.pp("f"))?.forward(&ids)?; // shape: [1, 3, 6]
    nn::embedding(9, 6, vb.pp("g"))?.forward(&ids)?; // error: index-out-of-range
    let lstm = nn::lstm(6, 5, Default::default(), vb.pp("h"))?;
    let states = lstm.seq(&words)?;
    let last = states.last().unwrap().h().clone(); // shape: [1, 5]
    let all = lstm.states_to_tensor(&states)?; // shape: [1, 3, 5]
    nn::loss::cross_entropy(&all, &ids)?; // error: rank-mismatch "logits"
    nn::loss::mse(&last, &last.squeeze(0)?)?; // error: rank-mismatch
    Ok(())
}

#[test]
fn named_variables() -> Result<()> {
    let cpu = &Device::Cpu;
    let mut weights = std::collections::HashMap::new();
    weights.insert("head.weight".to_string(), Tensor::zeros((4, 2), DType::F32, cpu)?);
    let given = VarBuilder::from_tensors(weights, DType::F32, cpu);
    nn::linear_no_bias(2, 4, given.pp("head"))?;
    nn::linear_no_bias(4, 2, given.pp("head"))?; // error: shape-mismatch "head.weight"
    let fresh = VarBuilder::from_varmap(&VarMap::new(), DType::F32, cpu);
    nn::linear(8, 4, fresh.pp("fc"))?;
    nn::linear(4, 2, fresh.pp("fc").pp(1))?;
    nn::linear(4, 2, fresh.pp("fc"))?; // error: shape-mismatch "fc.weight"
    let mut cache = nn::kv_cache::KvCache::new(1, 64);
    let k = Tensor::zeros((2, 3, 4), DType::F32, cpu)?;
    cache.append(&k, &k)?;
    let keys = cache.append(&k, &k)?.0; // shape: [2, 6, 4]
    Ok(())
}

#[test]
fn hinted() -> Result<()> {
    let x = elsewhere::load()?; // dimlint: x is [8, 3] float32
    x.matmul(&x)?; // error: shape-mismatch
    Ok(())
}

// Nothing calls it, so it is built and run on made-up arguments.
pub struct Block {
    up: nn::Linear,
    down: nn::Linear,
}

impl Block {
    pub fn new(width: usize, vb: VarBuilder) -> Result<Self> {
        Ok(Self { up: nn::linear(width, 64, vb.pp("up"))?, down: nn::linear(32, width, vb.pp("down"))? })
    }
}

impl Module for Block {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        self.down.forward(&x.apply(&self.up)?.gelu()?) // error: shape-mismatch "`down` takes 32 features"
    }
}

// `apply` calls the trait's `forward`, and not the type's own.
pub struct Pooled;

impl Pooled {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        Ok(x.clone())
    }
}

impl Module for Pooled {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        self.forward(x)?.mean(1)
    }
}

#[test]
fn trait_or_own() -> Result<()> {
    let y = Tensor::zeros((2, 3), DType::F32, &Device::Cpu)?.apply(&Pooled)?; // shape: [2]
    Ok(())
}
