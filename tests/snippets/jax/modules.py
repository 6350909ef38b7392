import equinox as eqx
import jax
import jax.numpy as jnp
import optax
from flax import nnx


class Tagger(nnx.Module):
    def __init__(self, rngs):
        self.embed = nnx.Embed(50, 8, rngs=rngs)
        self.positions = nnx.Param(jnp.zeros((12, 8)))
        self.head = nnx.Linear(8, 3, rngs=rngs)

    def __call__(self, ids):
        return self.head(self.embed(ids) + self.positions.value)  # error: shape-mismatch "13"


tagger = nnx.merge(*nnx.split(Tagger(nnx.Rngs(0))))
tags = tagger(jnp.zeros((2, 12), int))  # shape: [2, 12, 3] float32
tagger(jnp.zeros((2, 13), int))


class Regressor(eqx.Module):
    layers: list
    scale: jax.Array

    def __init__(self, key):
        self.layers = [eqx.nn.Linear(3, 6, key=key), jax.nn.relu, eqx.nn.Linear(6, 1, key=key)]
        self.scale = jnp.ones(1)

    def __call__(self, x):
        for layer in self.layers:
            x = layer(x)  # error: shape-mismatch "vmap"
        return x * self.scale


@eqx.filter_value_and_grad
def loss(model, x, y):
    return optax.l2_loss(jax.vmap(model)(x), y).mean()  # error: rank-mismatch "one shape"


regressor = Regressor(jax.random.key(0))
_, gradients = loss(regressor, jnp.ones((5, 3)), jnp.ones((5, 1)))
weight = gradients.layers[2].weight  # shape: [1, 6]
loss(regressor, jnp.ones((5, 3)), jnp.ones(5))
regressor(jnp.ones((5, 3)))

ensemble = eqx.filter_vmap(Regressor)(jax.random.split(jax.random.key(0), 4))
votes = eqx.filter_vmap(lambda model: model(jnp.ones(3)))(ensemble)  # shape: [4, 1]

stack = nnx.split_rngs(splits=3)(nnx.vmap(lambda rngs: nnx.Linear(4, 4, rngs=rngs)))(nnx.Rngs(0))
through = nnx.scan(lambda x, layer: (layer(x), None))  # error: shape-mismatch "5"
deep = through(jnp.ones((2, 4)), stack)[0]  # shape: [2, 4]
through(jnp.ones((2, 5)), stack)
