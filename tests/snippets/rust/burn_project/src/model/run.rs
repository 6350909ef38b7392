use super::*;

impl<B: Backend> Net<B> {
    pub fn forward(&self, images: Tensor<B, 4>) -> Tensor<B, 2> {
        let x = self.first.forward(self.pool.forward(images).flatten(1, 3));
        self.second.forward(x) // error: shape-mismatch "takes 16 features, but its input has 20"
    }
}
