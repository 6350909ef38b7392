# Operations that rearrange, join and split axes.

# A tensor with no axes accepts the axes 0 and -1 in many places.
torch._is_scalar:
  call: (x, dim)
  body: surely(rank(x) == 0) and (not is_known(dim) or dim in (0, -1))

torch.reshape:
  also: [torch.Tensor.reshape]
  call: (input, *sizes, shape=None)
  body: reshape(input, torch._sizes(sizes if kind(shape) == 'none' else (shape,)))
  examples:
    - torch.ones(2, 3, 4).reshape(6, 4)
    - torch.reshape(torch.ones(2, 3, 4), (-1, 8))
    - torch.ones(2, 3, 4).reshape(5, -1)
    - torch.ones(2, 3, 4).reshape(-1, -1)
    - torch.ones(2, 3, 4).reshape(2, 24 / 2)

torch.Tensor.view:
  call: (self, *sizes, size=None, dtype=None)
  body: |
    sizes = torch._sizes(sizes if kind(size) == 'none' else (size,))
    if kind(dtype) != 'none' or kind(sizes) == 'object':
        return fresh(unknown(), like=self, dtype=torch._dtype_name(sizes if kind(dtype) == 'none' else dtype))
    result, order = reshape(self, sizes), field(self, '_order', None)
    if kind(order) == 'tuple' and is_known(order) and order:
        return torch._viewed(self, order, result)
    return torch._dense(result) if kind(order) == 'tuple' and is_known(order) else result
  examples:
    - torch.ones(2, 3, 4).view(2, -1)
    - torch.ones(2, 3, 4).view(2, 13)

torch.Tensor.$NAME_as:
  each: [view, reshape, expand]
  call: (self, other)
  body: self.$NAME(shape(other)) if is_known(rank(other)) else fresh(other, like=self)
  examples:
    - torch.ones(1, 6).$NAME_as(torch.ones(1, 1, 6))
    - torch.ones(1, 6).$NAME_as(torch.ones(2, 4))

torch.flatten:
  also: [torch.Tensor.flatten]
  call: (input, start_dim=0, end_dim=-1)
  body: unsqueeze(input, 0) if torch._is_scalar(input, start_dim) else flatten(input, start_dim, end_dim)
  examples:
    - torch.ones(2, 3, 4).flatten(1)
    - torch.ones(2, 3, 4).flatten(0, 1)
    - torch.ones(2, 3, 4).flatten(3)
    - torch.ones(()).flatten()

torch.ravel:
  also: [torch.Tensor.ravel]
  call: (input)
  body: reshape(input, [-1])
  examples:
    - torch.ones(2, 3).ravel()

torch.unflatten:
  also: [torch.Tensor.unflatten]
  call: (input, dim, sizes)
  body: |
    whole = size(input, dim)
    if not is_known(dim) or not is_known(sizes):
        return fresh(unknown(), like=input)
    if is_known(rank(input)):
        dim = dim % rank(input)
        return reshape(input, [*shape(input)[:dim], *sizes, *shape(input)[dim + 1:]])
    parts = shape(reshape(fresh([whole]), sizes))
    return fresh([..., *parts, *[size(input, axis) for axis in range(dim + 1, 0)]] if dim < 0 else unknown(), like=input)
  examples:
    - torch.ones(2, 12, 5).unflatten(1, (3, -1))
    - torch.ones(2, 12, 5).unflatten(-2, (5, 2))

torch.transpose:
  also: [torch.swapaxes, torch.swapdims, torch.Tensor.transpose, torch.Tensor.swapaxes, torch.Tensor.swapdims]
  call: (input, dim0, dim1)
  body: |
    if torch._is_scalar(input, dim0):
        return input
    result = swap(input, dim0, dim1)
    if kind(field(input, '_order', None)) == 'tuple' and is_known(rank(input)) and is_known(dim0) and is_known(dim1):
        axes = list(range(rank(input)))
        axes[dim0], axes[dim1] = axes[dim1], axes[dim0]
        torch._reordered(input, axes, result)
    return result
  examples:
    - torch.ones(2, 3, 4).transpose(1, -1)
    - torch.ones(2, 3).transpose(1, 2)

torch.permute:
  also: [torch.Tensor.permute]
  call: (input, *axes, dims=None)
  body: |
    axes = common.sizes(axes) if kind(dims) == 'none' else dims
    return torch._reordered(input, axes, permute(input, axes))
  examples:
    - torch.ones(2, 3, 4).permute(2, 0, 1)
    - torch.permute(torch.ones(2, 3, 4), (0, 2, 1))
    - torch.ones(2, 3, 4).permute(1, 0)
    - torch.ones(2, 3, 4).permute(1, 1, 0)

torch.t:
  also: [torch.Tensor.t]
  call: (input)
  body: torch._reversed(expect_rank(input, 0, 2, says='takes at most 2 axes, but gets {0}'))
  examples:
    - torch.ones(2, 3).t()
    - torch.ones(2, 3, 4).t()

torch._reversed:
  call: (x)
  body: torch.permute(x, list(range(rank(x) - 1, -1, -1))) if is_known(rank(x)) else fresh(unknown(), like=x)

torch.Tensor.$NAME:
  each: [T, H]
  value: property(torch._reversed)
  examples:
    - torch.ones(2, 3).$NAME

torch.adjoint:
  also: [torch.Tensor.adjoint]
  call: (input)
  body: input if surely(rank(input) == 0) else swap(input, -2, -1)

torch.Tensor.$NAME:
  each: [mT, mH]
  value: property(torch.adjoint)
  examples:
    - torch.ones(2, 3, 4).$NAME
    - torch.ones(2).$NAME

torch.movedim:
  also: [torch.moveaxis, torch.Tensor.movedim, torch.Tensor.moveaxis]
  call: (input, source, destination)
  body: |
    if torch._is_scalar(input, source):
        return input
    if kind(source) == 'int':
        return common.move_axis(input, source, destination)
    if not is_known(rank(input)) or not is_known(source) or not all(is_known(axis) for axis in [*source, *destination]):
        return fresh(unknown(), like=input)
    require(len(destination), len(source), says='moves {expected} axes to {actual} places')
    reduce(input, source, True)
    reduce(input, destination, True)
    moved = {to % rank(input): axis % rank(input) for axis, to in zip(source, destination)}
    rest = [axis for axis in range(rank(input)) if axis not in moved.values()]
    return permute(input, [moved[to] if to in moved else rest.pop(0) for to in range(rank(input))])
  examples:
    - torch.ones(2, 3, 4).movedim(1, -1)
    - torch.ones(2, 3, 4).movedim((0, 1), (2, 0))
    - torch.ones(2, 3, 4).movedim(3, 0)

torch.unsqueeze:
  also: [torch.Tensor.unsqueeze]
  call: (input, dim=None, *, axis=None)
  body: unsqueeze(input, axis if kind(dim) == 'none' else dim)
  examples:
    - torch.ones(2, 3).unsqueeze(-1)
    - torch.ones(2, 3).unsqueeze(1)
    - torch.ones(2, 3).unsqueeze(3)

torch.squeeze:
  also: [torch.Tensor.squeeze]
  call: (input, *dims, dim=None, axis=None)
  body: |
    dims = dims or (axis if kind(dim) == 'none' else dim,)
    if kind(dims[0]) == 'none' or torch._is_scalar(input, dims[0]):
        return common.squeeze(input)
    dims = common.sizes(dims)
    if not is_known(dims) or not all(is_known(axis) for axis in dims) or (len(dims) > 1 and not is_known(rank(input))):
        return fresh(unknown(), like=input)
    if len(dims) > 1:
        reduce(input, dims, True)
        dims = sorted([axis % rank(input) for axis in dims])[::-1]
    for axis in dims:
        input = common.squeeze(input, axis)
    return input
  examples:
    - torch.ones(1, 3, 1).squeeze()
    - torch.ones(1, 3, 1).squeeze(-1)
    - torch.ones(1, 3, 1).squeeze(1)
    - torch.ones(1, 3, 1).squeeze((0, 2))
    - torch.ones(1, 3, 1).squeeze(3)

torch.Tensor.$NAME_:
  each: [squeeze, unsqueeze, transpose, swapaxes, swapdims, t]
  call: (self, *args, **kwargs)
  body: torch._replaced(self, self.$NAME(*args, **kwargs))

torch.Tensor.resize_:
  call: (self, *sizes, memory_format=None)
  body: torch._replaced(self, self.new_empty(*sizes))
  examples:
    - torch.ones(2).resize_(3, 4)

torch.Tensor.resize_as_:
  call: (self, tensor, memory_format=None)
  body: torch._replaced(self, fresh(tensor, like=self))

torch.as_strided:
  also: [torch.Tensor.as_strided]
  call: (input, size, stride, storage_offset=None)
  body: fresh(size, like=input)
  examples:
    - torch.ones(12).as_strided((2, 3), (3, 1))

torch.broadcast_to:
  also: [torch.Tensor.expand, torch.Tensor.broadcast_to]
  call: (input, *sizes, size=None)
  body: torch._expand(input, torch._sizes(sizes if kind(size) == 'none' else (size,)))
  examples:
    - torch.ones(1, 3).expand(4, 2, -1)
    - torch.ones(2, 3).expand(4, 3)
    - torch.ones(2, 3).expand(3)
    - torch.ones(2, 3).expand(-1, 2, 3)

torch._expand:
  call: (x, sizes)
  body: |
    if not is_known(sizes):
        return fresh(sizes, like=x)
    count = len(sizes)
    expect_rank(x, 0, count, says='is given {expected} sizes for {0}')
    return broadcast_to(x, [size(x, i - count) if surely(sizes[i] == -1) else sizes[i] for i in range(count)])

torch.broadcast_tensors:
  call: (*tensors)
  body: |
    whole = tensors[0]
    for x in tensors[1:]:
        whole = combine(whole, x, 'add')
    return tuple([x.expand_as(whole) for x in tensors])
  examples:
    - torch.broadcast_tensors(torch.ones(2, 1), torch.ones(3))
    - torch.broadcast_tensors(torch.ones(2), torch.ones(3))

torch.broadcast_shapes:
  call: (*shapes)
  body: shape(torch.broadcast_tensors(fresh([]), *[torch.empty(sizes) for sizes in shapes])[0], torch.Size)
  examples:
    - torch.ones(torch.broadcast_shapes((2, 1), (3,)))

torch.Tensor.repeat:
  call: (self, *sizes, repeats=None)
  body: |
    repeats = torch._sizes(sizes if kind(repeats) == 'none' else (repeats,))
    if not is_known(repeats):
        return fresh(unknown(), like=self)
    expect_rank(self, 0, len(repeats), says='is given {expected} counts for {0}, and needs one for each axis')
    if not is_known(rank(self)):
        return fresh([unknown() for _ in repeats], like=self)
    return torch.tile(self, repeats)
  examples:
    - torch.ones(2, 3).repeat(4, 1, 2)
    - torch.ones(2, 3).repeat(2)

torch.tile:
  also: [torch.Tensor.tile]
  call: (input, *counts, dims=None)
  body: |
    counts = torch._sizes(counts if kind(dims) == 'none' else (dims,))
    if not is_known(counts) or not is_known(rank(input)):
        return fresh(unknown(), like=input)
    x = elementwise(input, 'copy')
    for _ in range(len(counts) - rank(input)):
        x = unsqueeze(x, 0)
    for axis in range(-len(counts), 0):
        if not surely(counts[axis] == 1):
            x = tile(x, axis, counts[axis])
    return x
  examples:
    - torch.ones(2, 3).tile((2,))
    - torch.ones(3).tile(2, 2)

torch.repeat_interleave:
  also: [torch.Tensor.repeat_interleave]
  call: (input, repeats, dim=None, *, output_size=None)
  body: |
    if kind(dim) == 'none':
        input, dim = reshape(input, [-1]), 0
    if kind(repeats) == 'int':
        along(input, dim)
        if not is_known(dim):
            return tile(input, dim, repeats)
        after = dim if dim < 0 else dim + 1
        return flatten(tile(unsqueeze(input, after), after, repeats), after - 1, after)
    return common.with_size(input, dim, unknown())
  examples:
    - torch.ones(2, 3).repeat_interleave(2, dim=1)
    - torch.ones(2, 3).repeat_interleave(2, dim=-2)
    - torch.ones(2, 3).repeat_interleave(2)
    - torch.ones(2, 3).repeat_interleave(2, dim=2)

# The dtype of tensors that are joined, which must be on one device.
torch._joined_dtype:
  call: (tensors)
  body: |
    if not is_known(tensors):
        return torch._promote(dtype_of(tensors[0]), dtype_of(any_item(tensors)))
    first = tensors[0]
    dtype = dtype_of(first)
    for x in tensors[1:]:
        if surely(device_of(x) != device_of(first)):
            torch._together(first, x)
        dtype = torch._promote(dtype, dtype_of(x))
    return dtype

torch.cat:
  also: [torch.concat, torch.concatenate]
  call: (tensors, dim=0, *, axis=None)
  body: |
    if not common.is_list(tensors):
        return fresh(unknown())
    dim = dim if kind(axis) == 'none' else axis
    if not is_known(tensors):
        return common.concat(tensors, dim, torch._joined_dtype(tensors))
    require(len(tensors), 1, relation='>=', says='is given no tensors')
    # An empty vector may stand beside tensors of any shape.
    parts = [x for x in tensors if not surely(rank(x) == 1) or not possibly(size(x, 0) == 0)]
    if len(parts) == len(tensors):
        return concat(tensors, dim, dtype=torch._joined_dtype(tensors))
    if all(surely(rank(x) == 1) for x in tensors) and possibly(dim in (0, -1)):
        parts = tensors
    dtype = dtype_of(tensors[0])
    for x in tensors:
        dtype = torch._promote(dtype, dtype_of(x))
    return concat(parts, dim, dtype=dtype) if parts else fresh([0], like=tensors[0], dtype=dtype)
  examples:
    - torch.cat([torch.ones(2, 3), torch.ones(4, 3)])
    - torch.cat((torch.ones(2, 3), torch.ones(2, 4, dtype=torch.float64)), dim=-1)
    - torch.cat([torch.ones(2, 3), torch.ones(2, 4)])
    - torch.cat([torch.ones(2, 3), torch.ones(3)])
    - torch.cat([torch.tensor([]), torch.ones(2, 3)], axis=1)
    - torch.cat([torch.ones(()), torch.ones(())])

torch.stack:
  call: (tensors, dim=0, *, axis=None)
  body: |
    if not common.is_list(tensors):
        return fresh(unknown())
    require(len(tensors), 1, relation='>=', says='is given no tensors') if is_known(tensors) else None
    return common.stack(tensors, dim if kind(axis) == 'none' else axis, torch._joined_dtype(tensors))
  examples:
    - torch.stack([torch.ones(2, 3), torch.ones(2, 3)], 1)
    - torch.stack([torch.ones(2, 3), torch.ones(2, 4)])
    - torch.stack([torch.ones(2, 3), torch.ones(2, 3)], 3)

torch._at_least:
  call: (x, count)
  body: |
    if not is_known(rank(x)):
        return fresh(unknown(), like=x)
    for axis in (0, 0, -1)[rank(x):count]:
        x = unsqueeze(x, axis)
    return x

torch.atleast_$NAMEd:
  each: ['1', '2', '3']
  call: (input)
  body: torch._at_least(input, $NAME) if is_tensor(input) else unknown()
  examples:
    - torch.atleast_$NAMEd(torch.ones(4))

torch.vstack:
  also: [torch.row_stack]
  call: (tensors)
  body: torch.cat([torch._at_least(x, 2) for x in tensors])
  examples:
    - torch.vstack([torch.ones(3), torch.ones(2, 3)])

torch.hstack:
  call: (tensors)
  body: torch.cat([torch._at_least(x, 1) for x in tensors], 0 if rank(tensors[0]) <= 1 else 1)
  examples:
    - torch.hstack([torch.ones(2, 3), torch.ones(2, 4)])
    - torch.hstack([torch.ones(3), torch.ones(4)])

torch.dstack:
  call: (tensors)
  body: torch.cat([torch._at_least(x, 3) for x in tensors], 2)
  examples:
    - torch.dstack([torch.ones(2, 3), torch.ones(2, 3)])

torch.column_stack:
  call: (tensors)
  body: torch.cat([reshape(x, [-1, 1]) if rank(x) < 2 else x for x in tensors], 1)
  examples:
    - torch.column_stack([torch.ones(2), torch.ones(2, 3)])

torch.narrow:
  also: [torch.Tensor.narrow, torch.narrow_copy, torch.Tensor.narrow_copy]
  call: (input, dim, start, length)
  body: |
    if kind(start) != 'int' or kind(length) != 'int' or not surely(start >= 0):
        return common.with_size(input, dim, length)
    expect_axis(input, dim, start + length, relation='>=', says='reaches {expected} on axis {axis}, whose size is {actual}')
    return slice_axis(input, dim, start, start + length, None)
  examples:
    - torch.ones(2, 5).narrow(1, 1, 3)
    - torch.ones(2, 5).narrow(1, 3, 3)

torch.unbind:
  also: [torch.Tensor.unbind]
  call: (input, dim=0)
  body: "make('tuple', stream(size(input, dim), lambda i: select(input, dim, i)))"
  examples:
    - torch.ones(2, 3).unbind(1)
    - torch.ones(2, 3).unbind(2)

torch.split:
  also: [torch.Tensor.split, torch.split_with_sizes, torch.Tensor.split_with_sizes]
  call: (tensor, split_size_or_sections=None, dim=0, *, split_size=None)
  body: |
    parts, whole = split_size if kind(split_size_or_sections) == 'none' else split_size_or_sections, size(tensor, dim)
    if kind(parts) == 'int':
        if surely(whole == 0):
            return (tensor,)
        require(parts, 1, relation='>=', says='cannot make pieces of size {actual}')
        return torch._pieces(tensor, dim, (whole + parts - 1) // parts, parts)
    if not common.is_list(parts) or not is_known(parts):
        count = len(parts) if common.is_list(parts) else any_int(1)
        return make('tuple', stream(count, lambda i: common.with_size(tensor, dim, unknown())))
    parts = [n if kind(n) == 'int' else any_int() for n in parts]
    expect_axis(tensor, dim, sum(parts), says='has sections that add up to {expected}, but axis {axis} has size {actual}')
    return tuple([torch._piece(tensor, dim, n) for n in parts])
  examples:
    - torch.ones(2, 7).split(3, dim=1)
    - torch.ones(2, 7).split([3, 4], dim=-1)
    - torch.ones(2, 7).split([3, 3], dim=1)

torch._piece:
  call: (x, dim, count)
  body: |
    piece = slice_axis(x, dim, 0, count, None)
    return piece if surely(size(piece, dim) == count) else common.with_size(x, dim, count)

# `count` pieces of size `step`, of which the last holds what is left.
torch._pieces:
  call: (x, dim, count, step)
  body: |
    whole = size(x, dim)
    if not is_known(count) or count > 16:
        return make('tuple', stream(count, lambda i: torch._piece(x, dim, smaller(step, whole - i * step))))
    return tuple([torch._piece(x, dim, step if i < count - 1 else whole - i * step) for i in range(count)])

torch.chunk:
  also: [torch.Tensor.chunk]
  call: (input, chunks, dim=0)
  body: |
    whole = size(input, dim)
    if kind(chunks) != 'int':
        return make('tuple', stream(any_int(1), lambda i: common.with_size(input, dim, unknown())))
    require(chunks, 1, relation='>=', says='cannot make {actual} pieces')
    if surely(whole % chunks == 0):
        return torch._pieces(input, dim, chunks, whole // chunks)
    step = (whole + chunks - 1) // chunks
    if is_known(whole):
        return torch._pieces(input, dim, (whole + step - 1) // step, step)
    # There may be fewer pieces than were asked for.
    return make('tuple', stream(any_int(1, chunks), lambda i: common.with_size(input, dim, unknown())))
  examples:
    - torch.ones(2, 6).chunk(3, dim=-1)
    - torch.ones(2, 6).chunk(4, dim=1)
    - torch.ones(2, 6).chunk(2, dim=2)

torch.tensor_split:
  also: [torch.Tensor.tensor_split]
  call: (input, indices_or_sections, dim=0)
  body: |
    at, whole = indices_or_sections, size(input, dim)
    if kind(at) == 'int':
        require(at, 1, relation='>=', says='cannot make {actual} pieces')
        return make('tuple', stream(at, lambda i: torch._piece(input, dim, (whole + at - 1 - i) // at)))
    if not common.is_list(at):
        return unknown()
    return tuple([slice_axis(input, dim, start, stop, None) for start, stop in zip([0, *at], [*at, None])])
  examples:
    - torch.ones(2, 7).tensor_split(3, dim=1)
    - torch.ones(2, 7).tensor_split([2, 5], dim=1)

torch.$NAMEsplit:
  each: [v, h, d]
  also: [torch.Tensor.$NAMEsplit]
  call: (input, indices_or_sections)
  body: |
    dim = 0 if '$NAME' == 'v' or ('$NAME' == 'h' and rank(input) == 1) else 1 if '$NAME' == 'h' else 2
    if kind(indices_or_sections) == 'int':
        expect_axis(input, dim, indices_or_sections, relation='%')
    return torch.tensor_split(input, indices_or_sections, dim)
  examples:
    - torch.$NAMEsplit(torch.ones(4, 6, 2), 2)
    - torch.$NAMEsplit(torch.ones(4, 5, 2), 3)

torch.Tensor.unfold:
  call: (self, dimension, size, step)
  body: torch._windows(self, dimension, size, step)
  examples:
    - torch.ones(2, 9).unfold(1, 3, 2)
    - torch.ones(2, 9).unfold(0, 3, 2)

torch._windows:
  call: (x, dim, width, step)
  body: |
    if surely(rank(x) == 0):
        return fresh([width], like=x)
    expect_axis(x, dim, width, relation='>=', says='has windows of {expected} on axis {axis}, whose size is {actual}')
    return tile(unsqueeze(common.with_size(x, dim, (size(x, dim) - width) // step + 1), -1), -1, width)
