matplotlib.pyplot.imshow:
  call: (X, *args, **kwargs)
  body: |
    if kind(X) == 'tensor':
        says = 'takes [height, width] or [height, width, 1, 3 or 4], but gets {0}'
        expect_rank(X, 2, 3, says=says)
        if surely(rank(X) == 3):
            expect_axis(X, 2, 4, relation='<=', says=says)
            expect_axis(X, 2, 2, relation='!=', says=says)
    return opaque()

matplotlib.pyplot.plot:
  call: (*args, **kwargs)
  body: |
    arrays = [numpy.asarray(x) for x in args[:2] if kind(x) in ('tensor', 'list', 'stream')]
    if surely(len(arrays) == 2) and surely(rank(arrays[0]) > 0) and surely(rank(arrays[1]) > 0):
        match_axes(arrays[1], 0, arrays[0], 0, says='has {expected} x values, but {actual} y values')
    return opaque()

matplotlib.pyplot.$NAME:
  each: [scatter, bar, hist, title, xlabel, ylabel, legend, xticks, yticks]
  value: python.write_out
