import numpy as np
import theano
import theano.tensor as T

x = T.dmatrix()
plain = theano.shared(np.zeros((1, 4)))
declared = theano.shared(np.zeros((1, 4)), broadcastable=(True, False))
centred = x - x.mean(axis=1, keepdims=True) + declared + x[0].dimshuffle("x", 0) + np.ones((1, 4))
y = theano.function([x], centred)(np.ones((3, 4)))  # shape: [3, 4]

shifted = x + plain  # error: shape-mismatch "not declared broadcastable"
shift = theano.function([x], shifted)
z = shift(np.ones((1, 4)))  # shape: [1, 4]
shift(np.ones((3, 4)))

x.dimshuffle(0, "x")  # error: rank-mismatch
theano.function([x], [], updates={declared: x[-1:]})  # error: shape-mismatch "not broadcastable on axis 0"
