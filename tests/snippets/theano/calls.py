import numpy as np
import theano
import theano.tensor as T

w = theano.shared(np.zeros((6, 4)))
x = T.dmatrix("x")
hidden = T.dot(x, w)  # error: shape-mismatch "5"
encode = theano.function([x], hidden)
codes = encode(np.ones((3, 6)))  # shape: [3, 4] float64
codes = encode(x=np.ones((9, 6)))  # shape: [9, 4] float64
encode(np.ones((3, 5)))
encode(np.ones(6))  # error: rank-mismatch "input `x`"

single = T.fvector("single")
theano.function([single], single * 2)(np.ones(3))  # error: dtype-mismatch "downcast"
doubled = theano.function([single], single * 2, allow_input_downcast=True)(np.ones(3))  # shape: [3] float32

data, start = theano.shared(np.ones((25, 6))), T.lscalar()
rows = T.dmatrix()
noisy = rows + T.zeros((10, 6))  # error: shape-mismatch "5"
sample = theano.function([start], noisy, givens={rows: data[start * 10 : (start + 1) * 10]})
first = sample(0)  # shape: [10, 6]
sample(2)

theano.function([x], [], updates=[(w, w.sum(axis=0))])  # error: rank-mismatch "update"
T.grad(hidden.sum(axis=0), w)  # error: rank-mismatch "scalar cost"

targets = T.vector()
T.nnet.categorical_crossentropy(T.nnet.softmax(x), targets)  # error: dtype-mismatch "floatX"

picks = T.ivector()
picked = x.take(picks, axis=0)[0]  # error: index-out-of-range
theano.function([x, picks], picked)(np.ones((3, 6)), np.arange(5, 3, dtype="int32"))

theano.scan(lambda v, total: total + v, targets, T.constant(0))  # error: dtype-mismatch "integer"
theano.shared(np.ones(3, "float32")).set_value(np.ones(3))  # error: dtype-mismatch "downcast"
