# Matrix products and distances.

torch.matmul:
  also: [torch.Tensor.matmul, torch.Tensor.__matmul__, torch.linalg.matmul]
  call: (input, other)
  body: |
    if kind(other) == 'object' or (kind(other) == 'tensor' and not isinstance(other, torch.Tensor)):
        return unknown()
    input, other = torch._autocast(input), torch._autocast(other)
    dtype = None if is_known(dtype_of(input)) else dtype_of(other)
    return torch._dense(matmul(torch._alike(input, other), other, dtype=dtype))
  examples:
    - torch.ones(5, 2, 3) @ torch.ones(3, 4)
    - torch.ones(5, 1, 2, 3) @ torch.ones(6, 3, 4)
    - torch.ones(3) @ torch.ones(3)
    - torch.ones(2, 3) @ torch.ones(2, 3)
    - torch.ones(5, 2, 3) @ torch.ones(6, 3, 4)
    - torch.ones(2, 3) @ torch.ones(3, 4, dtype=torch.float64)

torch._product:
  call: (a, first_rank, b, second_rank)
  body: |
    expect_rank(a, first_rank, says='needs a first tensor of rank {expected}, but gets {0}')
    expect_rank(b, second_rank, says='needs a second tensor of rank {expected}, but gets {0}')
    return torch.matmul(a, b)

torch.mm:
  also: [torch.Tensor.mm, torch.spmm, torch.sparse.mm]
  call: (input, mat2)
  body: torch._product(input, 2, mat2, 2)
  examples:
    - torch.ones(2, 3).mm(torch.ones(3, 4))
    - torch.ones(5, 2, 3).mm(torch.ones(3, 4))

torch.mv:
  also: [torch.Tensor.mv]
  call: (input, vec)
  body: torch._product(input, 2, vec, 1)
  examples:
    - torch.ones(2, 3).mv(torch.ones(3))

torch.dot:
  also: [torch.Tensor.dot, torch.vdot, torch.Tensor.vdot]
  call: (input, tensor)
  body: torch._product(input, 1, tensor, 1)
  examples:
    - torch.ones(3).dot(torch.ones(3))
    - torch.ones(2, 3).dot(torch.ones(3))

torch.bmm:
  also: [torch.Tensor.bmm]
  call: (input, mat2)
  body: |
    expect_rank(input, 3, says='needs a first tensor of rank 3, but gets {0}')
    expect_rank(mat2, 3, says='needs a second tensor of rank 3, but gets {0}')
    match_axes(mat2, 0, input, 0, says='needs batches of one size, but gets {1} and {0}')
    return torch.matmul(input, mat2)
  examples:
    - torch.ones(5, 2, 3).bmm(torch.ones(5, 3, 4))
    - torch.ones(5, 2, 3).bmm(torch.ones(1, 3, 4))
    - torch.ones(5, 2, 3).bmm(torch.ones(3, 4))

torch._plus:
  call: (product, term)
  body: |
    common.fits_into(torch._alike(torch._autocast(term), product), product)
    return product

torch.addmm:
  also: [torch.Tensor.addmm]
  call: (input, mat1, mat2, *, beta=1, alpha=1)
  body: torch._plus(torch.mm(mat1, mat2), input)
  examples:
    - torch.addmm(torch.ones(4), torch.ones(2, 3), torch.ones(3, 4))
    - torch.addmm(torch.ones(2), torch.ones(2, 3), torch.ones(3, 4))

torch.addmv:
  also: [torch.Tensor.addmv]
  call: (input, mat, vec, *, beta=1, alpha=1)
  body: torch._plus(torch.mv(mat, vec), input)
  examples:
    - torch.addmv(torch.ones(2), torch.ones(2, 3), torch.ones(3))

torch.baddbmm:
  also: [torch.Tensor.baddbmm]
  call: (input, batch1, batch2, *, beta=1, alpha=1)
  body: torch._plus(torch.bmm(batch1, batch2), input)
  examples:
    - torch.baddbmm(torch.ones(2, 4), torch.ones(5, 2, 3), torch.ones(5, 3, 4))

torch.addbmm:
  also: [torch.Tensor.addbmm]
  call: (input, batch1, batch2, *, beta=1, alpha=1)
  body: torch._plus(reduce(torch.bmm(batch1, batch2), [0], False, 'sum'), input)
  examples:
    - torch.addbmm(torch.ones(2, 4), torch.ones(5, 2, 3), torch.ones(5, 3, 4))

torch.outer:
  also: [torch.ger, torch.Tensor.outer, torch.Tensor.ger]
  call: (input, vec2)
  body: torch._binary(unsqueeze(expect_rank(input, 1), 1), unsqueeze(expect_rank(vec2, 1), 0), 'mul')
  examples:
    - torch.outer(torch.ones(2, dtype=torch.int64), torch.ones(3))
    - torch.outer(torch.ones(2, 1), torch.ones(3))

torch.addr:
  also: [torch.Tensor.addr]
  call: (input, vec1, vec2, *, beta=1, alpha=1)
  body: |
    product = torch.outer(vec1, vec2)
    common.fits_into(input, product)
    return torch._binary(product, input, 'add')
  examples:
    - torch.addr(torch.ones(3), torch.ones(2), torch.ones(3))

torch.inner:
  also: [torch.Tensor.inner]
  call: (input, other)
  body: |
    if possibly(rank(input) == 0) or possibly(rank(other) == 0):
        return torch._binary(input, other, 'mul') if is_known(rank(input) + rank(other)) else unknown()
    match_axes(input, -1, other, -1)
    return torch.tensordot(input, other, ([-1], [-1]))
  examples:
    - torch.inner(torch.ones(2, 3), torch.ones(4, 5, 3))
    - torch.inner(torch.ones(2, 3), torch.ones(3, 2))

torch.tensordot:
  call: (a, b, dims=2)
  body: |
    if not is_known(dims) or kind(dims) == 'tensor' or not is_known(rank(a)) or not is_known(rank(b)):
        return fresh(unknown(), like=a)
    left, right = (list(range(-dims, 0)), list(range(dims))) if kind(dims) == 'int' else dims
    require(len(right), len(left), says='contracts {expected} axes with {actual}')
    for i, j in zip(left, right):
        if surely(size(a, i) != 1) and surely(size(b, j) != 1):
            match_axes(b, j, a, i, says='contracts an axis of size {expected} with one of size {actual}')
    a, b = torch._autocast(a), torch._autocast(b)
    return fresh([*shape(reduce(torch._alike(a, b), left, False)), *shape(reduce(b, right, False))], like=a)
  examples:
    - torch.tensordot(torch.ones(2, 3, 4), torch.ones(3, 4, 5))
    - torch.tensordot(torch.ones(2, 3, 4), torch.ones(5, 3), dims=([1], [1]))
    - torch.tensordot(torch.ones(2, 3, 4), torch.ones(3, 4, 5), 1)

torch.einsum:
  call: (equation, *operands)
  body: |
    if kind(equation) != 'str':
        return unknown()
    operands = operands[0] if len(operands) == 1 and common.is_list(operands[0]) else operands
    if not is_known(operands):
        return fresh(unknown())
    # Only a contraction goes through a matrix product, which needs one dtype and is what a region casts.
    dtype = torch._joined_dtype([x for x in operands if not surely(rank(x) == 0)] or operands)
    if kind(torch._state.autocast) != 'none' or not all(surely(dtype_of(x) == dtype) for x in operands):
        dtype = unknown()
    if is_known(equation) and len(operands) == 2 and kind(torch._state.autocast) == 'none':
        torch._check_contraction(equation.replace(' ', ''), *operands)
    return common.einsum(equation, operands, dtype if surely(common.category(dtype) >= 2) else unknown())
  examples:
    - torch.einsum('bij,bjk->bik', torch.ones(5, 2, 3), torch.ones(5, 3, 4))
    - torch.einsum('...d,hd->...h', [torch.ones(5, 2, 3), torch.ones(4, 3)])
    - torch.einsum('ij,jk->ik', torch.ones(2, 3), torch.ones(2, 3))
    - torch.einsum('ij,jk->ik', torch.ones(2, 3, 4), torch.ones(3, 3))
    - torch.einsum('ij,jk->ik', torch.ones(2, 3), torch.ones(3, 4, dtype=torch.float64))

torch._check_contraction:
  call: (equation, a, b)
  body: |
    if not surely(dtype_of(a) != dtype_of(b)) or '->' not in equation or ',' not in equation:
        return
    terms, _, output = equation.partition('->')
    left, _, right = terms.partition(',')
    summed = [label for label in left + right if label not in output]
    if '.' in summed or any((label in left) != (label in right) for label in summed):
        return
    def is_long(x, term, label):
        at = term.find(label)
        return surely(size(x, at - len(term) if '.' in term[:at] else at) > 1)
    if summed and all(is_long(a, left, label) and is_long(b, right, label) for label in summed):
        torch._alike(a, b)

torch.kron:
  also: [torch.Tensor.kron]
  call: (input, other)
  body: |
    if not is_known(rank(input)) or not is_known(rank(other)):
        return unknown()
    extra = rank(input) - rank(other)
    sizes = [m * n for m, n in zip([1] * -extra + [*shape(input)], [1] * extra + [*shape(other)])]
    dtype = torch._promote(dtype_of(input), dtype_of(other)) if rank(input) and rank(other) else unknown()
    return fresh(sizes, like=input, dtype=dtype)
  examples:
    - torch.kron(torch.ones(2, 3), torch.ones(4, 5))

torch.linalg.cross:
  call: (input, other, *, dim=-1)
  body: |
    for x in (input, other):
        expect_axis(x, dim, 3, says='needs vectors of 3 on axis {axis}, but gets {0}')
    return combine(torch._alike(input, other), other, 'mul')
  examples:
    - torch.linalg.cross(torch.ones(2, 3), torch.ones(1, 3))
    - torch.linalg.cross(torch.ones(2, 4), torch.ones(2, 4))

torch.cross:
  also: [torch.Tensor.cross]
  call: (input, other, dim=None)
  body: combine(input, other, 'mul') if kind(dim) == 'none' else torch.linalg.cross(input, other, dim=dim)
  examples:
    - torch.cross(torch.ones(2, 3), torch.ones(2, 3), dim=1)

torch.cdist:
  call: (x1, x2, p=2.0, compute_mode=None)
  body: |
    x1, x2 = torch._autocast_float(x1, ('cpu', 'cuda')), torch._autocast_float(x2, ('cpu', 'cuda'))
    match_axes(expect_rank(x2, 2, None), -1, expect_rank(x1, 2, None), -1,
               says='needs points of one size, but gets {1} and {0}')
    return matmul(torch._inexact(torch._together(x1, x2)), swap(torch._inexact(x2), -1, -2))
  examples:
    - torch.cdist(torch.ones(5, 2, 3), torch.ones(4, 3))
    - torch.cdist(torch.ones(2, 3), torch.ones(4, 2))

torch.dist:
  also: [torch.Tensor.dist]
  call: (input, other, p=2)
  body: torch.norm(torch.sub(input, other))
  examples:
    - torch.dist(torch.ones(2, 3), torch.ones(3))

torch.$NAME:
  each: [conv1d, conv2d, conv3d, conv_transpose1d, conv_transpose2d, conv_transpose3d, avg_pool1d, max_pool1d,
         max_pool2d, max_pool3d, adaptive_avg_pool1d, cosine_similarity, pairwise_distance, pdist, pixel_shuffle,
         pixel_unshuffle, channel_shuffle, bilinear, prelu, selu, celu, rrelu, threshold, hardshrink, layer_norm,
         group_norm, rms_norm]
  value: torch.nn.functional.$NAME

torch.dropout:
  call: (input, p, train)
  body: elementwise(input, 'copy')
