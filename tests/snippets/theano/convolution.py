import numpy as np
import theano
import theano.tensor as T
from theano.tensor.nnet import conv
from theano.tensor.signal.pool import pool_2d

images, filters = T.dtensor4(), theano.shared(np.ones((4, 1, 5, 5)))
maps = T.nnet.conv2d(images, filters, input_shape=(20, 1, 28, 28))  # error: shape-mismatch
encode = theano.function([images], pool_2d(maps, (2, 2), ignore_border=True).flatten(2))
features = encode(np.ones((7, 1, 28, 28)))  # shape: [7, 576]
encode(np.ones((7, 28, 28, 1)))

legacy = conv.conv2d(images, filters, image_shape=(20, 1, 28, 28))  # warning: version-dependent "image_shape"
theano.function([images], legacy)(np.ones((7, 1, 28, 28)))
