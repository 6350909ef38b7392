from typing import NamedTuple

import jax
import jax.numpy as jnp
from flax import struct
from jax import lax


class State(NamedTuple):
    position: jax.Array
    steps: int


@struct.dataclass
class World:
    walls: jax.Array
    side: int = struct.field(pytree_node=False)


def advance(state, push):
    return State(state.position + push, state.steps + 1), state.position.sum()


final, sums = lax.scan(advance, State(jnp.zeros(3), 0), jnp.ones((9, 3)))
position = final.position  # shape: [3] float32
trace = sums  # shape: [9] float32
lax.scan(advance, State(0.0, 0), jnp.ones((9, 3)))  # error: rank-mismatch "carry"
lax.cond(True, lambda: jnp.ones(2), lambda: jnp.ones(3))  # error: shape-mismatch "branch"

grids = jax.vmap(lambda world: world.walls.reshape(world.side, -1))(World(jnp.ones((5, 12)), 4))  # shape: [5, 4, 3]
jax.vmap(jnp.add)(jnp.ones(4), jnp.ones(5))  # error: shape-mismatch "different sizes"

params = {"w": jnp.ones((3, 2)), "b": jnp.ones(2)}
gradients = jax.grad(lambda p: (jnp.ones(3) @ p["w"] + p["b"]).sum())(params)
stepped = jax.tree.map(lambda p, g: p - 0.1 * g, params, gradients)["w"]  # shape: [3, 2] float32
jax.grad(lambda p: p["b"])(params)  # error: rank-mismatch "scalar output"

keys = jax.random.split(jax.random.PRNGKey(0), 6)
draws = jax.vmap(lambda key: jax.random.normal(key, (2,)))(keys)  # shape: [6, 2] float32
jax.random.normal(keys, (2,))  # error: rank-mismatch "single key"


@jax.custom_vjp
def project(x, w):
    return x @ w


project.defvjp(lambda x, w: (project(x, w), (x, w)), lambda saved, g: (g @ saved[1].T, g.T @ saved[0]))
projected = project(jnp.ones((5, 3)), params["w"])  # shape: [5, 2]
jax.grad(lambda w: project(jnp.ones((5, 3)), w).sum())(params["w"])  # error: shape-mismatch "backward rule"
