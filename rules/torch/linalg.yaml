# Decompositions, solvers and matrix norms.

torch.linalg._square:
  call: (A)
  body: |
    expect_rank(torch._inexact(A), 2, None)
    return elementwise(match_axes(A, -1, A, -2, says='needs square matrices, but gets {0}'), 'abs')

torch.linalg.inv:
  also: [torch.inverse, torch.Tensor.inverse, torch.linalg.cholesky, torch.linalg.matrix_exp, torch.matrix_exp,
         torch.Tensor.matrix_exp, torch.cholesky_inverse]
  call: (A, upper=False)
  body: torch.linalg._square(A)
  examples:
    - torch.linalg.inv(torch.eye(3))
    - torch.linalg.inv(torch.ones(2, 3))

torch.linalg.det:
  also: [torch.det, torch.Tensor.det, torch.logdet, torch.Tensor.logdet]
  call: (A)
  body: reduce(torch.linalg._square(A), [-2, -1], False, 'prod')
  examples:
    - torch.linalg.det(torch.ones(4, 3, 3))

torch.linalg.pinv:
  also: [torch.pinverse, torch.Tensor.pinverse]
  call: (A, rcond=None, hermitian=False, *, atol=None, rtol=None)
  body: swap(elementwise(torch._inexact(A), 'abs'), -1, -2)
  examples:
    - torch.linalg.pinv(torch.ones(2, 3))

torch.linalg.matrix_power:
  also: [torch.matrix_power, torch.Tensor.matrix_power]
  call: (A, n)
  body: matmul(match_axes(expect_rank(A, 2, None), -1, A, -2, says='needs square matrices, but gets {0}'), A)
  examples:
    - torch.linalg.matrix_power(torch.eye(3), 2)
    - torch.linalg.matrix_power(torch.ones(2, 3), 2)

# One whole number for each matrix.
torch.linalg._status:
  call: (A, dtype='int32')
  body: reduce(A, [-2, -1], False, 'max', dtype=dtype)

torch.linalg.inv_ex:
  call: (A, *, check_errors=False)
  body: torch._named(inverse=torch.linalg._square(A), info=torch.linalg._status(A))
  examples:
    - torch.linalg.inv_ex(torch.eye(3)).info

torch.linalg.cholesky_ex:
  call: (A, *, upper=False, check_errors=False)
  body: torch._named(L=torch.linalg._square(A), info=torch.linalg._status(A))
  examples:
    - torch.linalg.cholesky_ex(torch.eye(3)).L

torch.linalg.matrix_rank:
  call: (A, tol=None, hermitian=False, *, atol=None, rtol=None)
  body: torch.linalg._status(torch._inexact(A), 'int64')
  examples:
    - torch.linalg.matrix_rank(torch.ones(4, 2, 3))

torch.linalg.slogdet:
  also: [torch.slogdet, torch.Tensor.slogdet]
  call: (A)
  body: torch._named(sign=torch.linalg.det(A), logabsdet=torch.abs(torch.linalg.det(A)))
  examples:
    - torch.linalg.slogdet(torch.ones(4, 3, 3)).logabsdet

torch.linalg.eigvals:
  call: (A)
  body: reduce(torch.linalg._square(A), [-1], False, 'max', dtype=torch._complex_dtype(dtype_of(A)))
  examples:
    - torch.linalg.eigvals(torch.ones(4, 3, 3))

torch.linalg.eig:
  call: (A)
  body: |
    values = torch.linalg.eigvals(A)
    return torch._named(eigenvalues=values, eigenvectors=elementwise(A, 'abs', dtype=dtype_of(values)))
  examples:
    - torch.linalg.eig(torch.eye(3)).eigenvectors

torch.linalg.eigvalsh:
  call: (A, UPLO='L')
  body: torch.linalg.svdvals(torch.linalg._square(A))

torch.linalg.eigh:
  call: (A, UPLO='L')
  body: torch._named(eigenvalues=torch.linalg.eigvalsh(A), eigenvectors=elementwise(A, 'abs'))
  examples:
    - torch.linalg.eigh(torch.ones(4, 3, 3))[0]
    - torch.linalg.eigh(torch.ones(2, 3))[1]

torch.linalg.svdvals:
  call: (A, *, driver=None)
  body: |
    rows = reduce(expect_rank(torch._inexact(A), 2, None), [-1], False, 'max', dtype=torch._real_dtype(dtype_of(A)))
    return common.with_size(rows, -1, smaller(size(A, -2), size(A, -1)))
  examples:
    - torch.linalg.svdvals(torch.ones(5, 4, 3))

# Matrices of A's height and of its width, whose product is like A.
torch.linalg._factors:
  call: (A, is_full)
  body: |
    m, n = size(expect_rank(torch._inexact(A), 2, None), -2), size(A, -1)
    columns, rows = (m, n) if is_full else (smaller(m, n), smaller(m, n))
    return common.with_size(A, -1, columns), common.with_size(A, -2, rows)

torch.linalg.svd:
  call: (A, full_matrices=True, *, driver=None)
  body: |
    left, right = torch.linalg._factors(A, full_matrices)
    return torch._named(U=left, S=torch.linalg.svdvals(A), Vh=right)
  examples:
    - torch.linalg.svd(torch.ones(4, 3)).U
    - torch.linalg.svd(torch.ones(3, 4), full_matrices=False).Vh

torch.svd:
  also: [torch.Tensor.svd]
  call: (input, some=True)
  body: |
    left, values, right = torch.linalg.svd(input, not some)
    return torch._named(U=left, S=values, V=swap(right, -1, -2))
  examples:
    - torch.svd(torch.ones(3, 4)).V

torch.linalg.qr:
  call: (A, mode='reduced')
  body: |
    left, right = torch.linalg._factors(A, False)
    if mode == 'complete':
        return torch._named(Q=torch.linalg._factors(A, True)[0], R=elementwise(A, 'abs'))
    return torch._named(Q=fresh([0], like=A) if mode == 'r' else left, R=right)
  examples:
    - torch.linalg.qr(torch.ones(4, 3)).R
    - torch.linalg.qr(torch.ones(4, 3), 'complete').Q

torch.linalg.lu:
  call: (A, *, pivot=True)
  body: |
    left, right = torch.linalg._factors(A, False)
    return torch._named(P=torch.linalg._factors(A, True)[0] if pivot else unknown(), L=left, U=right)
  examples:
    - torch.linalg.lu(torch.ones(4, 3)).L

torch.linalg.solve:
  call: (A, B)
  body: |
    A = torch._alike(torch.linalg._square(A), B)
    # B is a batch of vectors if its shape is A's without the last axis.
    if not is_known(rank(A)) or not is_known(rank(B)):
        return fresh(unknown(), like=A)
    if rank(B) == rank(A) - 1 and all(m == n for m, n in zip(shape(A), shape(B))):
        return elementwise(B, 'abs')
    return matmul(A, B, says='has {actual} equations, but {expected} right-hand values')
  examples:
    - torch.linalg.solve(torch.eye(3), torch.ones(3, 2))
    - torch.linalg.solve(torch.eye(3).repeat(2, 1, 1), torch.ones(2, 3))
    - torch.linalg.solve(torch.eye(3), torch.ones(2, 3))

torch.linalg.solve_triangular:
  call: (A, B, *, upper, left=True, unitriangular=False)
  body: |
    A, B = torch.linalg._square(A), expect_rank(B, 2, None)
    dtype = dtype_of(A) if surely(dtype_of(A) == dtype_of(B)) else unknown()
    return matmul(A, B, dtype=dtype) if left else matmul(B, A, dtype=dtype)
  examples:
    - torch.linalg.solve_triangular(torch.eye(3), torch.ones(3, 2), upper=True)

torch.cholesky_solve:
  also: [torch.Tensor.cholesky_solve]
  call: (input, input2, upper=False)
  body: torch.linalg.solve_triangular(input2, input, upper=upper)
  examples:
    - torch.cholesky_solve(torch.ones(3, 2), torch.eye(3))

torch.linalg.lstsq:
  call: (A, B, rcond=None, *, driver=None)
  body: |
    solution = matmul(torch.linalg.pinv(A), torch._alike(B, A)) if surely(rank(A) == 2) else unknown()
    return torch._named(solution=solution, residuals=unknown(), rank=unknown(), singular_values=unknown())
  examples:
    - torch.linalg.lstsq(torch.ones(4, 3), torch.ones(4, 2)).solution

torch.linalg.norm:
  also: [torch.linalg.vector_norm]
  call: (input, ord=None, dim=None, keepdim=False, *, dtype=None, axis=None, keepdims=None)
  body: torch.norm(input, ord, dim if kind(axis) == 'none' else axis, keepdim or bool(keepdims), dtype=dtype)
  examples:
    - torch.linalg.norm(torch.ones(2, 3), dim=1, keepdim=True)
    - torch.linalg.vector_norm(torch.ones(2, 3), 2, 2)

torch.linalg.matrix_norm:
  call: (A, ord='fro', dim=(-2, -1), keepdim=False, *, dtype=None)
  body: torch.norm(expect_rank(A, 2, None), ord, dim, keepdim, dtype=dtype)
  examples:
    - torch.linalg.matrix_norm(torch.ones(4, 2, 3))

torch.linalg.cond:
  call: (A, p=None)
  body: torch.linalg.matrix_norm(A)
  examples:
    - torch.linalg.cond(torch.eye(3))

torch.linalg.vecdot:
  call: (x, y, *, dim=-1)
  body: torch.sum(torch.mul(torch._inexact(torch._autocast(x)), torch._autocast(y)), dim)
  examples:
    - torch.linalg.vecdot(torch.ones(2, 3), torch.ones(3))

torch.linalg.multi_dot:
  call: (tensors)
  body: functools.reduce(torch.matmul, tensors)
  examples:
    - torch.linalg.multi_dot([torch.ones(2, 3), torch.ones(3, 4), torch.ones(4, 5)])

torch.linalg.diagonal:
  call: (A, *, offset=0, dim1=-2, dim2=-1)
  body: torch.diagonal(A, offset, dim1, dim2)
  examples:
    - torch.linalg.diagonal(torch.ones(4, 2, 3))

torch.linalg.lu_factor:
  call: (A, *, pivot=True)
  body: torch._named(LU=elementwise(A, 'abs'), pivots=elementwise(torch.linalg.svdvals(A), 'abs', dtype='int32'))
  examples:
    - torch.linalg.lu_factor(torch.eye(3)).pivots
