"""Correct programs in which one variable has several shapes."""

import numpy as np
import theano
import theano.tensor as T
from theano.ifelse import ifelse

x = T.dmatrix()
narrow = theano.function([x], T.dot(x, theano.shared(np.ones((3, 7)))))
wide = theano.function([x], T.dot(x, theano.shared(np.ones((5, 7)))))
a = narrow(np.ones((2, 3)))  # shape: [2, 7]
b = wide(np.ones((4, 5)))  # shape: [4, 7]

buffer = theano.shared(np.zeros((1, 1)))
project = theano.function([], T.dot(buffer, theano.shared(np.ones((6, 3)))))
buffer.set_value(np.ones((8, 6)))
c = project()  # shape: [8, 3]

history = theano.shared(np.zeros((3, 4)))
remember = theano.function([x], [], updates=[(history, T.concatenate([history, x]))])
remember(np.ones((2, 4)))
d = theano.function([x], history + x)(np.ones((5, 4)))  # shape: [5, 4]

flag = T.iscalar()
either = ifelse(flag, T.dot(x, T.ones((3, 2), "float64")), T.dot(x, T.ones((5, 2), "float64")))
theano.function([flag, x], either)(1, np.ones((4, 3)))

# Whether this is a downcast depends on floatX, which the environment sets.
y = T.matrix()
theano.function([y], y.sum())(np.ones((2, 2)))

# Each step function sees the weight that its own layer had.
h = x
for weight in [theano.shared(np.ones((3, 5))), theano.shared(np.ones((5, 6)))]:
    h, _ = theano.scan(lambda row: T.dot(row, weight), sequences=h)
e = theano.function([x], h)(np.ones((9, 3)))  # shape: [9, 6]
