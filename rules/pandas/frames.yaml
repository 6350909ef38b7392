# As much of pandas as leads to an array: a count of rows, and of columns where the program names them.

pandas._Table:
  class: |
    def __init__(self, *args, **kwargs):
        self._rows = any_int(1)
    def __len__(self):
        return self._rows
    def _with_rows(self, count):
        table = clone(self)
        table._rows = count
        return table
    def __array__(self):
        return fresh(self.shape, dtype=field(self, '_dtype', unknown()), device='cpu', kind=numpy.ndarray)
    values = property(__array__)
    def to_numpy(self, dtype=None, **_):
        return common.cast(self.values, numpy._dtype_name(dtype))
    def astype(self, dtype, **_):
        table = clone(self)
        table._dtype = numpy._dtype_name(dtype)
        return table
    def copy(self, *args, axis=0, **kwargs):
        table = clone(self)
        table._dtype = unknown()
        return table
    fillna = interpolate = ffill = bfill = sort_values = copy
    def __add__(self, other):
        return self.copy() if kind(other) in ('int', 'float') or defines(other, '_is_summary') else unknown()
    __sub__ = __mul__ = __truediv__ = __add__
    def mean(self):
        return pandas._Summary()
    std = min = max = median = mean
    def head(self, *args, **kwargs):
        return opaque()
    tail = describe = info = unique = value_counts = isna = isnull = groupby = head
    def dropna(self, *args, axis=0, inplace=False, **kwargs):
        if inplace or args or axis != 0:
            return forget(self)
        return self._with_rows(any_int(1))
    def __bool__(self):
        return unknown()
    def __eq__(self, other):
        return unknown()

# One number for each column.
pandas._Summary:
  extends: opaque()
  class: _is_summary = True

pandas.Series:
  extends: pandas._Table
  class: |
    shape = property(lambda self: (self._rows,))
    def __iter__(self):
        return stream(self._rows, lambda i: opaque())
    def nunique(self):
        return any_int(1)
    def __getitem__(self, key):
        return unknown()

# Only a selection of columns has a known width, since adding one later is common.
pandas.DataFrame:
  extends: pandas._Table
  class: |
    shape = property(lambda self: (self._rows, field(self, '_width', any_int(1))))
    def __getitem__(self, key):
        is_names = kind(key) == 'list' and surely(len(key) > 0) and kind(key[0]) == 'str'
        if kind(key) != 'str' and not is_names:
            return unknown()
        part = pandas.DataFrame() if is_names else pandas.Series()
        part._rows = self._rows
        if is_names:
            part._width = len(key)
        return part
        iloc = property(lambda self: pandas._ByPosition(self))
    def __setitem__(self, key, value):
        set_field(self, '_width')
        set_field(self, '_dtype')

pandas._ByPosition:
  class: |
    def __init__(self, frame):
        self.frame = frame
    def __getitem__(self, index):
        parts = index if kind(index) == 'tuple' else (index,)
        if kind(parts[0]) != 'slice' or kind(parts[-1]) not in ('slice', 'int'):
            return unknown()
        picked = self.frame.values[index]
        part = pandas.Series() if rank(picked) == 1 else pandas.DataFrame()
        part._rows, part._width = size(picked, 0), size(picked, -1)
        return part

pandas.read_$NAME:
  each: [csv, parquet, table, feather]
  call: (*args, chunksize=None, iterator=False, squeeze=False, **_)
  body: pandas.DataFrame() if chunksize is None and not iterator and not squeeze else opaque()
