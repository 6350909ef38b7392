# An image is its `_pixels`: an array [height, width] or [height, width, bands], of unknown rank until its mode is known.

PIL.Image._BANDS:
  value: "{'L': 1, 'P': 1, '1': 1, 'I': 1, 'F': 1, 'LA': 2, 'RGB': 3, 'HSV': 3, 'YCbCr': 3, 'RGBA': 4, 'CMYK': 4}"

PIL.Image._blank:
  call: (mode, height, width)
  body: |
    bands = PIL.Image._BANDS.get(mode, opaque())
    if not is_known(bands):
        return PIL.Image.Image(fresh(unknown(), device='cpu', kind=numpy.ndarray), height, width)
    dtype = {'1': 'bool', 'I': 'int32', 'F': 'float32'}.get(mode, 'uint8')
    sizes = [height, width] if bands == 1 else [height, width, bands]
    return PIL.Image.fromarray(fresh(sizes, dtype=dtype, device='cpu', kind=numpy.ndarray))

PIL.Image.Image:
  class: |
    def __init__(self, pixels, height, width):
        self._pixels, self.height, self.width = pixels, height, width
    size = property(lambda self: (self.width, self.height))
    def _resized(self, height, width):
        if not is_known(rank(self._pixels)):
            return PIL.Image.Image(fresh(unknown(), like=self._pixels, kind=numpy.ndarray), height, width)
        sizes = [height, width, *shape(self._pixels)[2:]]
        return PIL.Image.fromarray(fresh(sizes, like=self._pixels, kind=numpy.ndarray))
    def convert(self, mode=None, *args, **kwargs):
        return PIL.Image._blank(mode, self.height, self.width)
    def resize(self, size, *args, **kwargs):
        return self._resized(as_size(size[1]), as_size(size[0]))
    def crop(self, box):
        return self._resized(as_size(box[3] - box[1]), as_size(box[2] - box[0]))
    def copy(self, *args, **kwargs):
        return self._resized(self.height, self.width)
    filter = copy
    def rotate(self, *args, **kwargs):
        return self._resized(any_int(1), any_int(1))
    transpose = rotate
    def __array__(self):
        return elementwise(self._pixels, 'copy')
    def __enter__(self):
        return self
    def save(self, *args, **kwargs):
        pass
    show = load = close = paste = __exit__ = save

PIL.Image.open:
  call: (fp, *args, **kwargs)
  body: PIL.Image._blank(opaque(), any_int(1), any_int(1))

PIL.Image.new:
  call: (mode, size, color=0)
  body: PIL.Image._blank(mode, as_size(size[1]), as_size(size[0]))

PIL.Image.fromarray:
  call: (obj, mode=None)
  body: |
    if kind(obj) != 'tensor' or not is_known(rank(obj)) or rank(obj) < 2:
        return PIL.Image._blank(opaque(), any_int(1), any_int(1))
    expect_rank(obj, 2, 3, says='takes [height, width] or [height, width, bands], but gets {0}')
    if rank(obj) == 3:
        expect_axis(obj, 2, 4, relation='<=', says='takes the bands last, at most 4, but gets {0}')
    return PIL.Image.Image(elementwise(obj, 'copy'), size(obj, 0), size(obj, 1))
