# OpenCV's images are arrays [height, width] or [height, width, channels]; its sizes are (width, height).

cv2.IMREAD_GRAYSCALE: {value: 0}
cv2.IMREAD_COLOR: {value: 1}

cv2.imread:
  call: (filename, flags=1)
  body: |
    if not is_known(flags) or flags not in (0, 1):
        return unknown()
    return fresh([any_int(1), any_int(1), 3][:2 + flags], dtype='uint8', device='cpu', kind=numpy.ndarray)

# A channel axis of size 1 is dropped.
cv2.resize:
  call: (src, dsize=None, dst=None, fx=0, fy=0, interpolation=None)
  body: |
    if kind(src) != 'tensor' or not is_known(rank(src)) or rank(src) < 2:
        return unknown()
    is_given = common.is_list(dsize) and possibly(dsize[0] != 0)
    sizes = [dsize[1], dsize[0]] if is_given else [any_int(1), any_int(1)]
    return fresh(sizes + ([] if rank(src) == 2 or size(src, 2) == 1 else [size(src, 2)]), like=src, kind=numpy.ndarray)

cv2.COLOR_$NAME:
  each: [BGR2RGB, RGB2BGR, BGR2GRAY, RGB2GRAY, GRAY2BGR, GRAY2RGB, BGR2HSV, RGB2HSV, HSV2BGR, HSV2RGB, BGR2LAB, RGB2YUV]
  value: "'$NAME'"

cv2.cvtColor:
  call: (src, code)
  body: |
    if kind(src) != 'tensor' or not is_known(rank(src)) or kind(code) != 'str':
        return unknown()
    return fresh([size(src, 0), size(src, 1)] + ([] if code.endswith('GRAY') else [3]), like=src, kind=numpy.ndarray)
