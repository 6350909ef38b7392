import flax.linen as nn
import jax
import jax.numpy as jnp
import optax
from flax.training import train_state


class Block(nn.Module):
    width: int

    @nn.compact
    def __call__(self, x, train):
        x = nn.Conv(self.width, (3, 3))(x)
        x = nn.BatchNorm(use_running_average=not train)(x)
        return nn.max_pool(nn.relu(x), (2, 2), (2, 2))


class Classifier(nn.Module):
    widths: tuple = (4, 8)

    @nn.compact
    def __call__(self, x, train=False):
        for width in self.widths:
            x = Block(width)(x, train)
        x = x.reshape(x.shape[0], -1)
        return nn.Dense(10)(x)  # error: shape-mismatch "Dense_0/kernel"


class Autoencoder(nn.Module):
    def setup(self):
        self.encoder = [nn.Dense(n) for n in (8, 2)]
        self.decoder = nn.Dense(5)
        self.offset = self.param("offset", nn.initializers.zeros, (5,))

    def __call__(self, x):
        for layer in self.encoder:
            x = layer(x)
        return self.decode(x)

    def decode(self, z):
        return self.decoder(z) + self.offset  # error: shape-mismatch "decoder/kernel"


key, model = jax.random.key(0), Classifier()
variables = model.init(key, jnp.ones((1, 12, 12, 1)))
kernel = variables["params"]["Block_1"]["Conv_0"]["kernel"]  # shape: [3, 3, 4, 8] float32
first_leaf = jax.tree.leaves(variables["params"]["Block_1"])[2]  # shape: [8]
state = train_state.TrainState.create(apply_fn=model.apply, params=variables["params"], tx=optax.adam(0.1))


@jax.jit
def train(state, images, labels):
    def loss(params):
        inputs = {"params": params, "batch_stats": variables["batch_stats"]}
        logits, _ = state.apply_fn(inputs, images, train=True, mutable=["batch_stats"])
        return optax.softmax_cross_entropy_with_integer_labels(logits, labels).mean()

    return state.apply_gradients(grads=jax.grad(loss)(state.params))


for _ in range(1000):
    state = train(state, jnp.ones((6, 12, 12, 1)), jnp.zeros(6, int))
train(state, jnp.ones((6, 16, 16, 1)), jnp.zeros(6, int))

coder = Autoencoder()
weights = coder.init(key, jnp.ones(5))
first = weights["params"]["encoder_1"]["kernel"]  # shape: [8, 2]
a = coder.apply(weights, jnp.ones((7, 2)), method=coder.decode)  # shape: [7, 5]
b = coder.apply(weights, jnp.ones((7, 2)), method=Autoencoder.decode)  # shape: [7, 5]
c = coder.apply(weights, jnp.ones((7, 2)), method=lambda module, z: module.decode(z))  # shape: [7, 5]
coder.apply(weights, jnp.ones((7, 3)), method="decode")
