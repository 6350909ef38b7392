# Reading sizes by name, and packing several tensors into one axis.

einops.parse_shape:
  call: (x, pattern)
  body: |
    if not is_tensor(x) or not is_known(pattern):
        return unknown()
    sizes, groups = {}, einops._groups(pattern)
    einops._read(x, [[f'_{i}'] if group == ['_'] else group for i, group in enumerate(groups)], sizes)
    return {name: sizes[name] for name in sizes if name[0] not in '_.'}
  examples:
    - torch.ones(einops.parse_shape(torch.ones(2, 6, 4), 'b _ t')['t'])
    - einops.parse_shape(torch.ones(2, 6, 4), 'b t')

# The number of axes before and after the `*` of a packing pattern.
einops._around_star:
  call: (pattern)
  body: "[len(side.split()) for side in pattern.split('*')]"

einops.pack:
  call: (tensors, pattern)
  body: |
    if not is_known(pattern) or not is_known(tensors) or not all(is_tensor(x) for x in tensors):
        return unknown()
    before, after = einops._around_star(pattern)
    parts, packed_shapes = [], []
    for x in tensors:
        expect_rank(x, before + after, None, says='names {expected} axes beside `*`, but gets {0}')
        if is_known(rank(x)):
            end = rank(x) - after
            packed_shapes.append(shape(x)[before:end])
            parts.append(flatten(x, before, end - 1) if end > before else unsqueeze(x, before))
        else:
            packed_shapes.append(unknown())
            sizes = [size(x, axis) for axis in [*range(before), *range(-after, 0)]]
            sizes.insert(before, any_int(1))
            parts.append(fresh(sizes, like=x, kind=class_of(x)))
    is_uniform = all(surely(dtype_of(x) == dtype_of(parts[0])) for x in parts)
    return concat(parts, before, dtype=None if is_uniform else unknown()), packed_shapes
  examples:
    - einops.pack([torch.ones(2, 4), torch.ones(2, 3, 5, 4)], 'b * d')[0]
    - einops.pack([torch.ones(2, 4), torch.ones(2, 3, 5)], 'b * d')[0]
    - einops.pack([torch.ones(2)], 'b * d')[0]

einops.unpack:
  call: (tensor, packed_shapes, pattern)
  body: |
    if not is_known(pattern) or not is_known(packed_shapes) or not is_tensor(tensor):
        return unknown()
    before, after = einops._around_star(pattern)
    expect_rank(tensor, before + after + 1, says='names {expected} axes, but gets {0}')
    first, last = shape(tensor)[:before], shape(tensor)[before + 1:]
    are_lists = all(common.is_list(sizes) and is_known(sizes) for sizes in packed_shapes)
    if not are_lists or not all(surely(n >= 0) for sizes in packed_shapes for n in sizes):
        return [fresh([..., *last], like=tensor, kind=class_of(tensor)) for _ in packed_shapes]
    # The last part runs to the end of the axis, so the parts fill it exactly.
    total = sum([math.prod(sizes) for sizes in packed_shapes])
    expect_axis(tensor, before, total, says='has parts that add up to {expected}, but gets {actual} in {0}')
    return [fresh([*first, *sizes, *last], like=tensor, kind=class_of(tensor)) for sizes in packed_shapes]
  examples:
    - einops.unpack(torch.ones(2, 7, 4), [(), (2, 3)], 'b * d')[1]
    - einops.unpack(torch.ones(2, 8, 4), [(), (2, 3)], 'b * d')[1]
    - einops.unpack(torch.ones(2, 6, 4), [(), (2, 3)], 'b * d')[1]
