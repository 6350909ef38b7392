# Decompositions and Fourier transforms.

torch.linalg._square:
  call: (A)
  body: |
    expect_rank(torch._inexact(A), 2, None)
    return elementwise(match_axes(A, -1, A, -2, says='needs square matrices, but gets {0}'), 'abs')

torch.linalg.inv:
  also: [torch.inverse, torch.Tensor.inverse, torch.linalg.cholesky, torch.linalg.matrix_exp, torch.matrix_exp]
  call: (A)
  body: torch.linalg._square(A)
  examples:
    - torch.linalg.inv(torch.eye(3))
    - torch.linalg.inv(torch.ones(2, 3))

torch.linalg.det:
  also: [torch.det, torch.Tensor.det, torch.logdet]
  call: (A)
  body: reduce(torch.linalg._square(A), [-2, -1], False, 'prod')
  examples:
    - torch.linalg.det(torch.ones(4, 3, 3))

torch.linalg.pinv:
  also: [torch.pinverse]
  call: (A)
  body: swap(elementwise(torch._inexact(A), 'abs'), -1, -2)
  examples:
    - torch.linalg.pinv(torch.ones(2, 3))

torch.linalg.solve:
  call: (A, B)
  body: matmul(torch.linalg._square(A), B) if surely(rank(A) == 2) else unknown()
  examples:
    - torch.linalg.solve(torch.eye(3), torch.ones(3, 2))
    - torch.linalg.solve(torch.eye(3), torch.ones(2, 3))

torch.fft.$NAME:
  each: [fft, ifft, rfft, irfft]
  call: (input, n=None, dim=-1, norm=None)
  body: |
    count = n if kind(n) != 'none' else 2 * (size(input, dim) - 1) if '$NAME' == 'irfft' else size(input, dim)
    dtype = torch._complex_dtype(dtype_of(input))
    return common.with_size(input, dim, count // 2 + 1 if '$NAME' == 'rfft' else count,
                            torch._real_dtype(dtype) if '$NAME' == 'irfft' else dtype)
  examples:
    - torch.fft.$NAME(torch.ones(2, 9))
    - torch.fft.$NAME(torch.ones(6, 9), n=4, dim=0)

torch.fft.$NAME2:
  each: [fft, ifft, rfft, irfft]
  call: (input, s=None, dim=(-2, -1), norm=None)
  body: |
    result = torch.fft.$NAME(input, None if kind(s) == 'none' else s[-1], dim[-1])
    return common.with_size(result, dim[0], size(result, dim[0]) if kind(s) == 'none' else s[0])
  examples:
    - torch.fft.$NAME2(torch.ones(2, 6, 9))
