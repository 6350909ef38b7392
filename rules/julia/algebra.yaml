# LinearAlgebra, and what Statistics has for matrices.

LinearAlgebra.UniformScaling:
  class: |
    def __init__(self, scale):
        self.dtype = julia.dtype(scale)
    def __call__(self, n):
        return julia.new([n, n], self.dtype, opaque())

LinearAlgebra.I: {value: LinearAlgebra.UniformScaling(True)}

LinearAlgebra.dot:
  also: [LinearAlgebra.⋅]
  call: (a, b)
  body: |
    if not julia.is_array(a) or not julia.is_array(b):
        return unknown()
    a, b = julia.array(a), julia.array(b)
    julia.same_length(julia.count(a), julia.count(b), 'needs equal lengths, but gets {actual} and {expected}')
    return julia.scalar(julia.summed(julia.promoted(julia.dtype(a), julia.dtype(b))))

LinearAlgebra.norm:
  call: (x, p=2)
  body: julia.real(any_float(), julia.floated(julia.dtype(julia.array(x))))

LinearAlgebra.$NAME:
  each: [tr, det, logdet]
  call: (x)
  body: julia.scalar(julia.floated(julia.dtype(julia.square(x)))) if julia.is_array(x) else unknown()

LinearAlgebra.$NAME:
  each: [normalize, triu, tril]
  call: (x, *args)
  body: |
    return (
        julia.same_shaped(x, julia.dtype(x) if 'int' not in julia.dtype(x) else '')
        if kind(x) == 'tensor'
        else unknown()
    )

LinearAlgebra.$NAME:
  each: [Symmetric, Hermitian, UpperTriangular, LowerTriangular]
  call: (x, *args)
  body: julia.same_shaped(julia.square(x), julia.dtype(x)) if julia.is_array(x) else unknown()

LinearAlgebra.pinv:
  call: (x, **_)
  body: |
    return (
        swap(x, 0, 1, dtype=julia.floated(julia.dtype(x)))
        if kind(x) == 'tensor' and surely(rank(x) == 2) and not julia.is_a(x, julia.Row)
        else unknown()
    )

LinearAlgebra.Diagonal:
  also: [LinearAlgebra.diagm]
  call: (x)
  body: |
    if not julia.is_array(x) or not surely(Base.ndims(x) == 1):
        return unknown()
    x = julia.array(x)
    return fresh([size(x, 0), size(x, 0)], like=x, device=opaque())

LinearAlgebra.diag:
  call: (x)
  body: fresh([smaller(size(x, 0), size(x, 1))], like=x) if kind(x) == 'tensor' and surely(rank(x) == 2) else unknown()

LinearAlgebra.mul!:
  call: (target, a, b, *scales)
  body: |
    product = julia.times(a, b)
    if kind(product) == 'tensor' and kind(target) == 'tensor' and julia.is_array(a) and julia.is_array(b):
        julia.same_size(product, target, 'cannot write a {0} product into {1}')
    return julia.touch(target)

LinearAlgebra.svd:
  call: (x)
  body: |
    if kind(x) != 'tensor' or not surely(rank(x) == 2):
        return unknown()
    rows, columns = shape(x)
    least, dtype = smaller(rows, columns), julia.floated(julia.dtype(x))
    parts = [
        fresh(sizes, like=x, dtype=dtype) for sizes in ([rows, least], [least], [columns, least], [least, columns])
    ]
    return julia.record(('U', 'S', 'V', 'Vt'), parts)

LinearAlgebra.eigen:
  call: (x, **_)
  body: |
    if kind(x) != 'tensor':
        return unknown()
    return julia.record(
        ('values', 'vectors'), (fresh([size(julia.square(x), 0)], like=x, dtype=''), julia.same_shaped(x, ''))
    )

LinearAlgebra.eigvals:
  call: (x)
  body: Base.first(LinearAlgebra.eigen(x))

Statistics.$NAME:
  each: [cov, cor]
  call: (x, *, dims=1, corrected=True)
  body: |
    if kind(x) != 'tensor' or not surely(rank(x) == 2) or not is_known(dims):
        return unknown()
    variables = size(x, 1 if dims == 1 else 0)
    return fresh([variables, variables], like=x, dtype=julia.floated(julia.dtype(x)))

LinearAlgebra.cholesky:
  call: (x, **_)
  body: |
    return (
        julia.record(('L', 'U'), [julia.same_shaped(julia.square(x), julia.floated(julia.dtype(x)))] * 2)
        if kind(x) == 'tensor'
        else unknown()
    )

LinearAlgebra.cross:
  also: [LinearAlgebra.×]
  call: (a, b)
  body: |
    if not julia.is_array(a) or not julia.is_array(b):
        return unknown()
    for x in (a, b):
        require(Base.length(x), 3, says='needs vectors of length 3, but gets one of {actual}')
    return julia.new([3], julia.promoted(julia.dtype(julia.array(a)), julia.dtype(julia.array(b))))
