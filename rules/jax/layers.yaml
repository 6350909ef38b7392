# What the layers of Flax, Equinox and stax compute. Inputs have their features or channels last.

jax._listed:
  call: (value)
  body: |
    return [value] if kind(value) == 'int' else list(value) if common.is_list(value) else unknown()

# A layer computes in the dtype that it is given, or else in the one that holds its input and its parameters.
jax._layer_dtype:
  call: (x, parameter, dtype)
  body: jax._promote(x, parameter) if kind(dtype) == 'none' else jax._dtype(dtype)

jax._dense:
  call: (x, kernel, dtype=None)
  body: |
    x = jax._array(x)
    return matmul(x, kernel, dtype=jax._layer_dtype(x, kernel, dtype), kind=jax.Array,
                  says='takes {expected} features, but its input has {actual}')

# Contracts `axes` of x with the kernel's first axes, after `batch` leading ones that they share.
jax._dense_general:
  call: (x, kernel, axes, batch, dtype)
  body: |
    x = jax._array(x)
    dtype = jax._layer_dtype(x, kernel, dtype)
    if not is_known(rank(kernel)) or not numpy._is_axes(axes):
        return fresh(unknown(), like=x, dtype=dtype)
    for i, axis in enumerate(axes):
        match_axes(x, axis, kernel, batch + i,
                   says='takes {expected} features on axis {axis}, but its input has {actual}')
    y = reduce(x, axes, False, 'sum', dtype=dtype, kind=jax.Array)
    for count in shape(kernel)[batch + len(axes):]:
        y = tile(unsqueeze(y, -1), -1, count)
    return y

# Calls `function` with the channels before the last `count` spatial axes.
jax._with_channels_first:
  call: (x, count, function)
  body: |
    expect_rank(x, count + 1, None, says=f'needs {count} spatial axes and then channels, but gets ' + '{0}')
    for axis in range(-1, -count - 1, -1):
        x = swap(x, axis, axis - 1)
    y = function(x)
    for axis in range(-count, 0):
        y = swap(y, axis, axis - 1)
    return y

# The kernel is [*window, in / groups, out].
jax._conv_layer:
  call: (x, kernel, strides, padding, spreads, dilations, groups, dtype)
  body: |
    x = jax._array(x)
    dtype, count = jax._layer_dtype(x, kernel, dtype), rank(kernel) - 2
    if not is_known(count):
        return fresh([..., size(kernel, -1)], like=x, dtype=dtype)
    w = permute(kernel, [-1, -2, *range(count)])
    return jax._with_channels_first(
        x, count, lambda x: jax._convolve(x, w, count, strides, padding, spreads, dilations, groups, dtype))

jax._conv_transpose_layer:
  call: (x, window, features, strides, padding, dilations, dtype)
  body: |
    if not is_known(window):
        return fresh([..., features], like=x, dtype=dtype)
    count = len(window)
    strides, dilations = jax._steps(strides, count), jax._steps(dilations, count)
    def grown(x):
        sizes = []
        for i in range(count):
            n, span = size(x, i - count), (window[i] - 1) * dilations[i] + 1
            if kind(padding) == 'str' and is_known(padding):
                sizes.append(n * strides[i] + (larger(span - strides[i], 0) if padding == 'VALID' else 0))
            else:
                before, after = jax._padding(padding, window, window, strides)
                sizes.append((n - 1) * strides[i] + 2 + before[i] + after[i] - span)
        return resize(common.with_size(x, -count - 1, features, dtype), sizes)
    return jax._with_channels_first(x, count, grown)

jax._embed:
  call: (table, ids, dtype)
  body: |
    ids = expect_dtype(jax._array(ids), 'int', says='needs integers to look up, but gets {actual}')
    if surely(size(table, 0) > 1):
        jax._warn_of_range(ids, size(table, 0), 'gives a wrong row or NaN for them')
    return take(table, jax._unbounded(ids), 0, dtype=jax._dtype(dtype, None))

# A normalisation whose scale is stretched along the last axis.
jax._normalize:
  call: (x, features, dtype, parameter_dtype)
  body: |
    x = jax._array(x)
    expect_axis(x, -1, features, says='normalises {expected} features, but its input has {actual}')
    return jax._normalized(x, dtype, parameter_dtype)

jax._normalized:
  call: (x, dtype, parameter_dtype)
  body: |
    is_plain = surely(dtype_of(x) == 'float32') and surely(jax._dtype(parameter_dtype, 'float32') == 'float32')
    return elementwise(x, 'abs', dtype=jax._dtype(dtype, 'float32' if is_plain else unknown()), kind=jax.Array)

flax.linen.$NAME_pool:
  each: [avg, max]
  also: [flax.nnx.$NAME_pool, flax.linen.pooling.$NAME_pool]
  call: (inputs, window_shape, strides=None, padding='VALID', count_include_pad=True)
  body: |
    x = jax._array(inputs) if '$NAME' != 'avg' else jax._real(inputs)
    if not is_known(window_shape):
        return fresh([..., size(x, -1)], like=x)
    return jax._with_channels_first(x, len(window_shape), lambda x: jax._pool(x, window_shape, strides, padding))
  examples:
    - linen.$NAME_pool(jnp.ones((2, 9, 8, 3)), (2, 2), (2, 2))
    - linen.$NAME_pool(jnp.ones((9, 8, 3)), (3, 3), (2, 2), 'SAME')
    - linen.$NAME_pool(jnp.ones((9, 8)), (3, 3))

flax.linen.dot_product_attention:
  also: [flax.nnx.dot_product_attention, flax.linen.attention.dot_product_attention]
  call: (query, key, value, bias=None, mask=None, *options, **_)
  body: common.cast(jax._attend(query, key, value, [bias, mask]), unknown())
  examples:
    - linen.dot_product_attention(jnp.ones((2, 5, 4, 8)), jnp.ones((2, 7, 4, 8)), jnp.ones((2, 7, 4, 6)))
    - linen.dot_product_attention(*[jnp.ones((2, 5, 4, 8))] * 3, mask=jnp.ones((2, 5, 5)))

flax.linen.make_attention_mask:
  also: [flax.nnx.make_attention_mask]
  call: (query_input, key_input, pairwise_fn=None, extra_batch_dims=0, dtype=None)
  body: |
    pairs = combine(unsqueeze(jax._array(query_input), -1), unsqueeze(jax._array(key_input), -2), 'mul')
    mask = unsqueeze(pairs, -3, dtype=jax._dtype(dtype, 'float32'))
    for _ in range(extra_batch_dims):
        mask = unsqueeze(mask, 0)
    return mask
  examples:
    - linen.make_attention_mask(jnp.ones((2, 5)), jnp.ones((2, 7)))

flax.linen.make_causal_mask:
  also: [flax.nnx.make_causal_mask]
  call: (x, extra_batch_dims=0, dtype=None)
  body: flax.linen.make_attention_mask(x, x, None, extra_batch_dims, dtype)
  examples:
    - linen.make_causal_mask(jnp.ones((2, 5)))

# One step of a recurrent cell: its projected input is added to its state.
jax._recur:
  call: (projected, state)
  body: |
    state = expect_axis(jax._array(state), -1, size(projected, -1),
                        says='has {expected} features, but its carry has {actual}')
    return combine(projected, state, 'add', dtype=jax._promote(projected, state),
                   says='has a batch of inputs {0} that does not match its carry {1}')
