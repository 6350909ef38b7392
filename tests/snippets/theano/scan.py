import numpy as np
import pytensor
import pytensor.tensor as pt

pytensor.config.floatX = "float32"
W, U = pytensor.shared(np.ones((3, 8), "float32")), pytensor.shared(np.ones((8, 8), "float32"))
words, mask = pt.tensor3(), pt.imatrix()


def step(x, h):
    return pt.tanh(x @ W + h @ U)  # error: shape-mismatch "4"


states, _ = pytensor.scan(step, words, pt.zeros((words.shape[1], 8)))
encode = pytensor.function([words], [states, states[-1]])
every, last = encode(np.ones((7, 2, 3), "float32"))
all_states = every  # shape: [7, 2, 8] float32
final = last  # shape: [2, 8] float32
encode(np.ones((7, 2, 4), "float32"))

pytensor.scan(lambda m, h: h * m[:, None], mask, pt.zeros((2, 8)))  # error: dtype-mismatch "float64"
pytensor.scan(lambda x, total: total + x, words, pt.zeros(3))  # error: rank-mismatch "outputs_info"
