# keras.ops and keras.random. They follow NumPy, so NumPy's rules do the work.

# Backends differ in the width of what they promote to, so only the dtypes that all agree on are kept.
keras._through_numpy:
  call: (function, args, kwargs)
  body: |
    as_array = lambda x: keras._plain_number(x, numpy.ndarray)
    result = function(*[keras._map(as_array, value) for value in args],
                      **{name: keras._map(as_array, kwargs[name]) for name in kwargs})
    def as_tensor(x):
        if kind(x) != 'tensor':
            return unknown()
        dtype = dtype_of(x)
        return common.cast(x, dtype if surely(dtype in ('float32', 'bool')) else unknown(), kind=tensorflow.Tensor)
    return keras._map(as_tensor, result)

keras._plain_number:
  call: (x, cls)
  body: |
    if kind(x) != 'tensor':
        return x.name if kind(x) == 'object' and surely(isinstance(x, tensorflow.DType)) else x
    if tensorflow._is_integer(x):
        return tensorflow._number(x)
    return common.cast(tensorflow._operand(x), dtype_of(x), kind=cls)

keras.ops.$NAME:
  each: [abs, absolute, negative, square, sqrt, exp, expm1, log, log1p, log2, log10, sin, cos, tan, tanh, sign, floor,
         ceil, round, isnan, isinf, isfinite, logical_not, zeros_like, ones_like, copy]
  call: (x, *args, **kwargs)
  body: keras._through_numpy(numpy.$NAME, (x, *args), kwargs)
  examples:
    - keras.ops.$NAME(tf.ones((2, 3)))

keras.ops.$NAME:
  each: [add, subtract, multiply, divide, true_divide, floor_divide, mod, power, maximum, minimum, equal, not_equal, less,
         less_equal, greater, greater_equal, logical_and, logical_or, matmul]
  call: (x1, x2)
  body: keras._through_numpy(numpy.$NAME, (x1, x2), {})
  examples:
    - keras.ops.$NAME(tf.ones((2, 3)), tf.ones((3,)))
    - keras.ops.$NAME(tf.ones((2, 3)), tf.ones((2,)))

keras.ops.$NAME:
  each: [sum, mean, max, min, amax, amin, prod, std, var, all, any, argmax, argmin, cumsum, cumprod, sort, argsort, flip,
         expand_dims, stack, concatenate]
  call: (x, *args, **kwargs)
  body: keras._through_numpy(numpy.$NAME, (x, *args), kwargs)
  examples:
    - keras.ops.sum(tf.ones((2, 3)), axis=1, keepdims=True)
    - keras.ops.argmax(tf.ones((2, 3)), axis=2)
    - keras.ops.concatenate([tf.ones((2, 3)), tf.ones((2, 4))], axis=1)
    - keras.ops.stack([tf.ones((2, 3)), tf.ones((2, 4))])

keras.ops.$NAME:
  each: [transpose, swapaxes, moveaxis, squeeze, ravel, tile, repeat, broadcast_to, roll, split, pad, take,
         take_along_axis, where, clip, dot, tensordot, outer, einsum, tril, triu, hstack, vstack, meshgrid, zeros, ones,
         full, eye, arange, linspace]
  call: (*args, **kwargs)
  body: keras._through_numpy(numpy.$NAME, args, kwargs)
  examples:
    - keras.ops.transpose(tf.ones((2, 3, 4)), (0, 2, 1))
    - keras.ops.einsum('ij,jk->ik', tf.ones((2, 3)), tf.ones((4, 5)))
    - keras.ops.split(tf.ones((2, 6)), 3, axis=1)[0]
    - keras.ops.zeros((2, 3))

keras.ops.reshape:
  call: (x, newshape)
  body: tensorflow.reshape(x, newshape)
  examples:
    - keras.ops.reshape(tf.ones((2, 6)), (-1, 4))
    - keras.ops.reshape(tf.ones((2, 6)), (-1, 5))

keras.ops.shape:
  call: (x)
  body: tuple(shape(tensorflow._operand(x))) if is_tensor(x) and is_known(rank(x)) else unknown()

keras.ops.cast:
  call: (x, dtype)
  body: tensorflow._cast(tensorflow._operand(x), tensorflow._dtype_name(dtype))
  examples:
    - keras.ops.cast(tf.ones((2, 3)), 'int32')

keras.ops.convert_to_tensor:
  also: [keras.ops.array]
  call: (x, dtype=None, sparse=None)
  body: tensorflow._cast(tensorflow._operand(x), tensorflow._dtype_name(dtype, unknown()))
  examples:
    - keras.ops.convert_to_tensor(np.ones((2, 3)), 'float32')

keras.ops.convert_to_numpy: {value: keras.backend.eval}
keras.ops.stop_gradient: {value: tensorflow.stop_gradient}
keras.ops.unstack: {value: tensorflow.unstack}
keras.ops.nn: {value: keras.ops}
keras.ops.numpy: {value: keras.ops}

keras.ops.$NAME:
  each: [relu, relu6, elu, selu, gelu, silu, swish, sigmoid, hard_sigmoid, softplus, softsign, leaky_relu, log_sigmoid,
         softmax, log_softmax]
  value: keras.activations.$NAME

keras.ops.$NAME:
  each: [rsqrt, erf, normalize]
  call: (x, *args, **_)
  body: elementwise(keras._as_tensor(x), 'abs', kind=tensorflow.Tensor)
  examples:
    - keras.ops.$NAME(tf.ones((2, 3)))

keras.ops.one_hot:
  call: (x, num_classes, axis=-1, dtype=None)
  body: common.cast(tensorflow.one_hot(common.cast(keras._operand(x), 'int32'), num_classes, axis=axis), keras._dtype_name(dtype))
  examples:
    - keras.ops.one_hot(np.zeros(4, 'int32'), 3)

keras.random.$NAME:
  each: [normal, uniform, truncated_normal]
  call: (shape, *args, dtype=None, **_)
  body: tensorflow.random.normal(shape, dtype=unknown() if len(args) > 2 else keras._dtype_name(dtype))
  examples:
    - keras.random.$NAME((2, 3))
