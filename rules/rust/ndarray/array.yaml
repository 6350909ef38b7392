# ndarray. rustc checks element types and most ranks, so only sizes are followed. Every kind of array is one class.

ndarray._tensor: {value: ndarray.Array}
ndarray._consequence: {value: "'ndarray panics here'"}

ndarray.Axis:
  call: (axis)
  body: axis

ndarray.NewAxis: {value: "'new axis'"}

ndarray.IxDyn:
  also: [ndarray.Dim]
  call: (sizes)
  body: sizes

ndarray.Ix$NAME:
  each: [0, 1, 2, 3, 4, 5, 6]
  class: |
    def _stands_for(type):
        return $NAME
    def __new__(cls, *sizes):
        return sizes

ndarray.Array$NAME:
  each: [0, 1, 2, 3, 4, 5, 6]
  also: [ndarray.ArrayView$NAME, ndarray.ArrayViewMut$NAME, ndarray.ArcArray$NAME, ndarray.ArrayRef$NAME]
  class: |
    def _stands_for(type):
        return ('Array', ndarray.Array, rust.argument(type, 0), $NAME)

ndarray._sizes:
  call: (sizes)
  body: |
    return [sizes] if kind(sizes) == 'int' else make('list', sizes) if kind(sizes) in ('tuple', 'list') else unknown()

ndarray._new:
  call: (sizes)
  body: |
    sizes = ndarray._sizes(sizes)
    return fresh(sizes) if kind(sizes) == 'list' else ndarray.Array._made_up(rust.self_type())

ndarray._binary:
  call: (a, b, function)
  body: elementwise(a, 'abs') if kind(b) in ('int', 'float', 'bool') else combine(a, b, function)

ndarray._update:
  call: (target, value)
  body: |
    if kind(value) == 'tensor' and is_known(rank(target)):
        broadcast_to(value, shape(target), says='cannot put {0} into {sizes}, since only the right side broadcasts: {actual} meets {expected} on axis {axis}')
    return target

ndarray._element:
  call: (x, index)
  body: |
    index = ndarray._sizes(index)
    for axis in range(len(index) if is_known(index) else 0):
        select(x, axis, as_size(index[axis]))
    return any_float()

ndarray.Array:
  also: [ndarray.ArrayD, ndarray.ArrayView, ndarray.ArrayViewD, ndarray.ArrayViewMut, ndarray.ArrayViewMutD,
         ndarray.ArcArray, ndarray.ArrayBase, ndarray.CowArray]
  class: |
    def _made_up(type):
        return rust.of_rank(rust.argument(type, 1), cls=ndarray.Array)
    def _typed(value, type):
        if kind(value) == 'list':
            return ndarray.Array.from_iter(value) if surely(rust.argument(type, 1) == 1) else unknown()
        count = rust.argument(type, 1)
        if kind(count) != 'int' or surely(rank(value) == count):
            return value
        return expect_rank(value, count) if possibly(rank(value) == count) else rust.of_rank(count, value)

    def zeros(sizes, *ignored):
        return ndarray._new(sizes)
    ones = default = from_elem = uninit = random = random_using = zeros
    def from_shape_fn(sizes, f):
        rust.call_any_times(f)
        return ndarray._new(sizes)
    from_shape_simple_fn = from_shape_fn
    def from_shape_vec(sizes, values):
        made = ndarray._new(sizes)
        rust.consequence('ndarray returns an Err here')
        if kind(values) == 'list':
            require(len(values), common.elements(made), says='is given {actual} values for a shape of {expected} elements')
        return made
    def from_shape(sizes, values):
        return ndarray._new(sizes)
    def from_iter(values):
        return fresh([len(values)])
    from_vec = from_iter
    def linspace(start, end, count):
        return fresh([count])
    def range(start, end, step):
        return fresh([to_int(real_function('ceil', (end - start) / step))])
    def eye(count):
        return fresh([count, count])
    def from_diag(diagonal):
        return fresh([size(diagonal, 0), size(diagonal, 0)])

    def shape(self):
        return make('list', shape(self))
    raw_dim = shape
    def dim(self):
        return size(self, 0) if surely(rank(self) == 1) else shape(self) if is_known(rank(self)) else unknown()
    def ndim(self):
        return rank(self)
    def len(self):
        return common.elements(self)
    def len_of(self, axis):
        return size(self, axis)
    def nrows(self):
        return size(self, 0)
    def ncols(self):
        return size(self, 1)
    def __getitem__(self, index):
        return ndarray._element(self, index)
    def __setitem__(self, index, value):
        ndarray._element(self, index)
    def __iter__(self):
        return stream(common.elements(self), lambda i: any_float())
    iter = iter_mut = into_iter = __iter__
    def to_vec(self):
        return rust.summarised(any_float(), common.elements(self))
    into_raw_vec = to_vec
    def sum(self, *ignored):
        common.reduce(self, None, False, 'sum')
        return any_float()
    product = std = var = sum
    def mean(self):
        return rust.Some(ndarray.Array.sum(self))

    def __add__(self, other):
        return ndarray._binary(self, other, 'add')
    def __sub__(self, other):
        return ndarray._binary(self, other, 'sub')
    def __mul__(self, other):
        return ndarray._binary(self, other, 'mul')
    def __truediv__(self, other):
        return ndarray._binary(self, other, 'div')
    def __neg__(self):
        return elementwise(self, 'neg')
    __radd__, __rsub__, __rmul__, __rtruediv__ = __add__, __sub__, __mul__, __truediv__
    __iadd__ = __isub__ = __imul__ = __itruediv__ = assign = ndarray._update
    def scaled_add(self, factor, other):
        ndarray._update(self, other)
    def zip_mut_with(self, other, f):
        ndarray._update(self, other)
    def dot(self, other):
        if kind(other) != 'tensor':
            return unknown()
        result = matmul(self, other)
        return any_float() if surely(rank(result) == 0) else result if is_known(rank(result)) else unknown()

ndarray.Array.from:
  also: [ndarray.arr0, ndarray.arr1, ndarray.arr2, ndarray.arr3, ndarray.aview1, ndarray.aview2]
  call: (data)
  body: |
    # A Vec of Vecs or of arrays may be one axis or two.
    is_flat = kind(data) != 'list' or kind(rust.sample(data)) != 'list'
    count = rust.argument(rust.self_type(), 1)
    if surely(count == 1):
        return ndarray.Array.from_iter(data)
    if kind(data) == 'tensor':
        return data
    sizes = rust.nested_sizes(data)
    return fresh(sizes) if is_known(sizes) and (is_flat or not is_known(rust.self_type()) or is_known(count)) else rust.of_rank(count, cls=ndarray.Array)

ndarray.array:
  call: (*rows)
  body: |
    sizes, part = [], list(rows)
    while kind(part) == 'list' and is_known(part) and len(part) > 0:
        sizes.append(len(part))
        part = part[0]
    return fresh(sizes if sizes and kind(part) != 'list' else unknown())

ndarray.Array.$NAME:
  each: [view, view_mut, to_owned, into_owned, to_shared, into_shared, as_standard_layout, into_dyn]
  call: (self)
  body: elementwise(self, 'copy')

ndarray.Array.$NAME:
  each: [mapv, map, mapv_into, mapv_into_any, abs, exp, ln, log2, log10, sqrt, sin, cos, tan, tanh, powi, powf, pow2,
         recip, floor, ceil, round, signum, clamp]
  call: (self, *ignored)
  body: elementwise(self, 'abs')

# These change the shape in place, in ways that are not followed.
ndarray.Array.$NAME:
  each: [push, append, slice_collapse, slice_axis_inplace, slice_each_axis_inplace, collapse_axis, remove_index, merge_axes,
         insert_axis_inplace, index_axis_inplace, permute_axes, reverse_axes, clone_from]
  call: (self, *ignored)
  body: forget(self)

ndarray._push:
  call: (x, axis, line)
  body: |
    rust.consequence('ndarray returns an Err here')
    become(x, concat([x, unsqueeze(line, axis)], axis))
    return ()

ndarray.Array.push_row: {value: "lambda self, row: ndarray._push(self, 0, row)"}
ndarray.Array.push_column: {value: "lambda self, column: ndarray._push(self, 1, column)"}

ndarray.Array.into_dimensionality:
  call: (self)
  body: |
    count = rust.turbofish(0) if kind(rust.turbofish(0)) == 'int' else rust.argument(rust.expected(), 1)
    rust.consequence('ndarray returns an Err here')
    return elementwise(expect_rank(self, count) if kind(count) == 'int' else self, 'copy')

# ---- Layout

ndarray.Array.into_shape:
  also: [ndarray.Array.into_shape_with_order, ndarray.Array.into_shape_clone, ndarray.Array.to_shape]
  call: (self, sizes)
  body: |
    rust.consequence('ndarray returns an Err here')
    # `(shape, order)`
    is_ordered = kind(sizes) == 'tuple' and surely(len(sizes) == 2) and (kind(sizes[0]) != 'int' or kind(sizes[1]) != 'int')
    if is_ordered and kind(sizes[0]) not in ('tuple', 'list'):
        return fresh(unknown())
    return reshape(self, ndarray._sizes(sizes[0] if is_ordered else sizes))

ndarray.Array.flatten:
  also: [ndarray.Array.into_flat]
  call: (self)
  body: reshape(self, [-1])

ndarray.Array.t:
  also: [ndarray.Array.reversed_axes]
  call: (self)
  body: permute(self, list(range(rank(self) - 1, -1, -1))) if is_known(rank(self)) else fresh(unknown())

ndarray.Array.permuted_axes:
  call: (self, axes)
  body: permute(self, axes)

ndarray.Array.swap_axes:
  call: (self, a, b)
  body: |
    become(self, swap(self, a, b))

ndarray.Array.insert_axis:
  call: (self, axis)
  body: unsqueeze(self, axis)

ndarray.Array.remove_axis:
  call: (self, axis)
  body: select(self, axis, 0)

# It gives None when the shapes do not fit, which is a fault only if that is unwrapped.
ndarray.Array.broadcast:
  call: (self, sizes)
  body: |
    rust.consequence('ndarray returns None here')
    return rust.Some(broadcast_to(self, ndarray._sizes(sizes))) if rust.is_unwrapped() else unknown()

ndarray.stack:
  call: (axis, *arrays)
  body: ndarray._joined(common.stack, axis, arrays)

ndarray.concatenate:
  call: (axis, *arrays)
  body: ndarray._joined(common.concat, axis, arrays)

# The function takes a slice and returns a Result; the macro takes each array and panics.
ndarray._joined:
  call: (join, axis, arrays)
  body: |
    if len(arrays) == 1 and kind(arrays[0]) != 'tensor':
        rust.consequence('ndarray returns an Err here')
        arrays = arrays[0]
    return join(arrays, axis) if common.is_list(arrays) else unknown()

# ---- Parts

ndarray.s: {value: burn.s}

ndarray.Array.slice:
  also: [ndarray.Array.slice_mut, ndarray.Array.slice_move]
  call: (self, parts)
  body: |
    if kind(parts) != 'list' or not is_known(parts):
        return fresh(unknown())
    axis = 0
    for part in parts:
        part, step = (part[0], abs(as_size(part[1]))) if kind(part) == 'tuple' else (part, 1)
        if kind(part) == 'int':
            self = select(self, axis, part)
            continue
        if kind(part) == 'str':
            self = unsqueeze(self, axis)
        elif kind(part) == 'object' and class_of(part) is rust.Range:
            for bound in (part.start, part._stop):
                if kind(bound) == 'int' and surely(bound >= 0):
                    expect_axis(self, axis, bound, relation='>=', says='reaches {expected} on axis {axis} of {0}, whose size is {actual}')
            self = slice_axis(self, axis, part.start, part._stop, step)
        else:
            return fresh(unknown())
        axis += 1
    return self

ndarray.Array.index_axis:
  also: [ndarray.Array.index_axis_mut, ndarray.Array.index_axis_move]
  call: (self, axis, index)
  body: select(self, axis, as_size(index))

ndarray.Array.row: {value: "lambda self, index: select(self, 0, as_size(index))", also: [ndarray.Array.row_mut]}
ndarray.Array.column: {value: "lambda self, index: select(self, 1, as_size(index))", also: [ndarray.Array.column_mut]}

ndarray.Array.select:
  call: (self, axis, indices)
  body: common.with_size(self, axis, len(indices))

ndarray.Array.split_at:
  call: (self, axis, index)
  body: (rust.narrow(self, axis, 0, index), slice_axis(self, axis, index, None, None))

ndarray.Array.diag:
  call: (self)
  body: fresh([smaller(size(self, 0), size(self, 1)) if surely(rank(self) == 2) else any_int(0)])

ndarray.Array.axis_iter:
  also: [ndarray.Array.axis_iter_mut, ndarray.Array.outer_iter, ndarray.Array.outer_iter_mut]
  call: (self, axis=0)
  body: 'stream(size(self, axis), lambda i: select(self, axis, i))'

ndarray.Array.axis_chunks_iter:
  also: [ndarray.Array.axis_chunks_iter_mut]
  call: (self, axis, width)
  body: |
    length = size(self, axis)
    return stream((length + width - 1) // width, lambda i: common.with_size(self, axis, smaller(width, length - i * width)))

ndarray.Array.lanes:
  also: [ndarray.Array.lanes_mut, ndarray.Array.rows, ndarray.Array.rows_mut]
  call: (self, axis=-1)
  body: 'stream(common.elements(reduce(self, [axis], False)), lambda i: fresh([size(self, axis)], like=self))'

ndarray.Array.columns: {value: "lambda self: ndarray.Array.lanes(self, 0)", also: [ndarray.Array.columns_mut]}

ndarray.Array.$NAME_axis:
  each: [sum, product, var, std, map, fold]
  call: (self, axis, *ignored)
  body: reduce(self, [axis], False, 'sum')

ndarray.Array.mean_axis:
  call: (self, axis)
  body: rust.Some(reduce(self, [axis], False, 'mean'))
