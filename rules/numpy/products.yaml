# Products of vectors, matrices and tensors.

numpy.matmul:
  also: [numpy.linalg.matmul]
  call: (x1, x2)
  body: |
    a, b = numpy._array(x1), numpy._array(x2)
    return matmul(a, b, dtype=numpy._promote(a, b), kind=class_of(b if class_of(a) is numpy.ndarray else a))
  examples:
    - np.ones((5, 2, 3), 'f') @ np.ones((3, 4))
    - np.ones((2, 3)) @ np.ones(3)
    - np.ones((2, 3)) @ np.ones((2, 3))
    - np.ones(3) @ 2

numpy.ndarray.__matmul__:
  call: (self, other)
  body: other.__rmatmul__(self) if numpy._yields_to(self, other) else numpy.matmul(self, other)

numpy.ndarray.__rmatmul__:
  call: (self, other)
  body: numpy.matmul(other, self)

numpy.dot:
  also: [numpy.ndarray.dot]
  call: (a, b)
  body: |
    a, b = numpy._unwrapped(a), numpy._unwrapped(b)
    if surely(rank(a) == 0) or surely(rank(b) == 0):
        return numpy._combine(a, b, 'mul')
    # An operand of which nothing is known is taken to be an array, not a scalar.
    if surely(rank(b) <= 2) or surely(rank(a) == 1):
        return numpy.matmul(a, b)
    return numpy.tensordot(a, b, ([-1], [-2])) if is_known(rank(b)) else numpy._like(a, unknown(), numpy._promote(a, b))
  examples:
    - np.dot(np.ones((2, 3)), np.ones((3, 4)))
    - np.dot(np.ones((5, 2, 3)), np.ones((6, 3, 4)))
    - np.ones(3).dot(2)
    - np.ones((2, 3)).dot(np.ones(2))

numpy.tensordot:
  call: (a, b, axes=2)
  body: |
    a, b = numpy._unwrapped(a), numpy._unwrapped(b)
    dtype = numpy._promote(a, b)
    if kind(axes) == 'int' and is_known(axes):
        axes = (list(range(-axes, 0)), list(range(axes)))
    if not common.is_list(axes):
        return numpy._like(a, unknown(), dtype)
    left, right = [[side] if kind(side) == 'int' else side for side in axes]
    if not is_known(left) or not is_known(right):
        return numpy._like(a, unknown(), dtype)
    require(len(right), len(left), says='sums {expected} axes of one operand against {actual} of the other')
    for i, j in zip(left, right):
        match_axes(a, i, b, j, says='sums an axis of size {actual}, in {0}, against one of {expected}, in {1}')
    a, b = reduce(a, left, False, 'sum'), reduce(b, right, False, 'sum')
    if not is_known(rank(b)):
        return numpy._like(a, unknown(), dtype)
    return numpy._like(a, [*shape(a), *shape(b)] if is_known(rank(a)) else [..., *shape(b)], dtype)
  examples:
    - np.tensordot(np.ones((2, 3, 4)), np.ones((3, 4, 5)))
    - np.tensordot(np.ones((2, 3, 4)), np.ones((5, 3)), (1, 1))
    - np.tensordot(np.ones((2, 3)), np.ones((2, 3)), 1)

numpy.inner:
  call: (a, b)
  body: |
    a, b = numpy._unwrapped(a), numpy._unwrapped(b)
    return numpy._combine(a, b, 'mul') if rank(a) == 0 or rank(b) == 0 else numpy.tensordot(a, b, (-1, -1))
  examples:
    - np.inner(np.ones((2, 3)), np.ones((4, 3)))
    - np.inner(np.ones(2), np.ones(3))

numpy.vdot:
  call: (a, b)
  body: numpy.dot(numpy.ravel(a), numpy.ravel(b))
  examples:
    - np.vdot(np.ones((2, 3)), np.ones(6))

numpy.outer:
  call: (a, b)
  body: numpy.dot(unsqueeze(numpy.ravel(a), 1), unsqueeze(numpy.ravel(b), 0))
  examples:
    - np.outer(np.ones((2, 3)), [1, 2])

numpy.einsum:
  call: (subscripts, *operands, optimize=False, dtype=None)
  body: |
    if kind(subscripts) != 'str':
        return unknown()
    arrays = [numpy._unwrapped(x) for x in operands]
    return common.einsum(subscripts, arrays, numpy._dtype_name(dtype, numpy._promote_all(arrays)))
  examples:
    - np.einsum('bij,bjk->bik', np.ones((5, 2, 3)), np.ones((5, 3, 4), 'f'))
    - np.einsum('ij,jk', np.ones((2, 3)), np.ones((2, 3)))
    - np.einsum('ij->i', np.ones(3))

numpy.linalg.multi_dot:
  call: (arrays)
  body: functools.reduce(numpy.dot, arrays)
  examples:
    - np.linalg.multi_dot([np.ones((2, 3)), np.ones((3, 4)), np.ones(4)])
    - np.linalg.multi_dot([np.ones((2, 3)), np.ones((2, 4))])
