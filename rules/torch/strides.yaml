# The order of a tensor's axes in memory, which decides whether `view` can merge them.
#
# The field `_order` is () for a tensor that is surely contiguous. For a permutation of such a tensor, it holds each
# axis's place in memory. Without the field nothing is known, and `view` is not checked.

torch._dense:
  call: (x)
  body: |
    if kind(x) == 'tensor':
        set_field(x, '_order', ())
    return x

torch.Tensor.contiguous:
  call: (self, memory_format=None)
  body: torch._dense(elementwise(self, 'copy')) if kind(memory_format) == 'none' else elementwise(self, 'copy')
  examples:
    - torch.ones(2, 3, 4).transpose(1, 2).contiguous().view(2, 12)

torch._reordered:
  call: (x, axes, result)
  body: |
    order = field(x, '_order', None)
    if kind(order) == 'tuple' and is_known(order) and is_known(axes) and all(is_known(axis) for axis in axes):
        set_field(result, '_order', tuple([order[axis] if order else axis % len(axes) for axis in axes]))
    return result

torch._replaced:
  call: (x, value)
  body: |
    set_field(x, '_order', field(value, '_order', None))
    return become(x, value)

# Where two neighbouring axes are not neighbours in memory, the view must have a boundary between them too.
torch._viewed:
  call: (x, order, view)
  body: |
    sizes = shape(x)
    if not is_known(rank(view)) or not all(is_known(place) for place in order) or any(possibly(n == 0) for n in sizes):
        return view
    strides = [math.prod([n for n, other in zip(sizes, order) if other > place]) for place in order]
    boundaries = [math.prod(shape(view)[axis:]) for axis in range(rank(view))]
    axes = [axis for axis in range(len(sizes)) if not surely(sizes[axis] == 1)]
    for outer, inner in zip(axes, axes[1:]):
        if surely(sizes[outer] > 1) and surely(sizes[inner] > 1):
            is_merged = not any(possibly(n == math.prod(sizes[inner:])) for n in boundaries)
            if is_merged and surely(strides[outer] != strides[inner] * sizes[inner]):
                require(strides[outer], strides[inner] * sizes[inner],
                        says=f'cannot merge axes {outer} and {inner}, which a transpose left apart in memory; '
                        + 'use reshape, or call contiguous() first')
    return view
  examples:
    - torch.ones(2, 3, 4).transpose(1, 2).view(2, 12)
    - torch.ones(2, 3, 4).transpose(1, 2).view(2, 2, 2, 3)
    - torch.ones(2, 1, 4).transpose(1, 2).view(8)
    - torch.ones(2, 3, 4).transpose(0, 1).transpose(0, 1).view(-1)
    - torch.ones(2, 3, 4, 5).permute(0, 2, 3, 1).view(2, 20, 3)
    - torch.ones(2, 3, 4, 5).permute(0, 2, 3, 1).view(2, -1, 6)
    - torch.ones(2, 3).t().view(6)
    - (torch.ones(4, 3) @ torch.ones(2, 3, 5)).transpose(1, 2).view(2, -1)
    - (torch.ones(4, 3, requires_grad=True) @ torch.ones(2, 3, 5)).transpose(1, 2).view(10, 4)
    - (torch.ones(2, 3, 4).transpose(0, 1) @ torch.ones(4, 5)).transpose(0, 1).view(6, 5)
    - (torch.ones(2, 3, 4).transpose(1, 2) * 2).transpose(1, 2).view(-1)
