"""Records what PyTorch makes of seeded calls of each primitive, in cases.json beside this file.

tests/unit/runtime_recorded.c replays them. A case has either the result's `shape` and `values`, or `fails`.
"""

import json
import math
import random
import warnings
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F

rng = random.Random(1)
pick = rng.choice
between = rng.randint


def sizes(rank, low=1, high=3):
    return [between(low, high) for _ in range(rank)]


def tensor(shape, low=-8, high=8, unit=0.25):
    values = [between(low, high) * unit for _ in range(math.prod(shape))]
    return torch.tensor(values, dtype=torch.float64).reshape(shape)


def some_tensor():
    """Never a scalar, to which PyTorch lends an axis. Sometimes empty."""
    return tensor(sizes(between(1, 3), low=0 if rng.random() < 0.15 else 1))


def axis_of(x):
    return pick([x.ndim, -x.ndim - 1]) if rng.random() < 0.1 else between(-x.ndim, x.ndim - 1)


def nudged(shape):
    """The shape, or one time in three a wrong one."""
    shape = list(shape)
    roll = rng.random()
    if roll < 0.25 and shape:
        shape[rng.randrange(len(shape))] += 1
    elif roll < 0.33:
        shape.append(2)
    return shape


def case(op, inputs, compute, **attributes):
    record = {"op": op, "inputs": [describe(x) for x in inputs], **attributes}
    try:
        return record | describe(compute())
    except (RuntimeError, IndexError, ValueError, AssertionError):
        return record | {"fails": True}


def describe(x):
    return {"shape": list(x.shape), "values": [number(value) for value in x.double().flatten().tolist()]}


def number(value):
    if not math.isfinite(value):
        return str(value)
    return int(value) if value.is_integer() and abs(value) < 2**53 else float(f"{value:.10g}")


def maps():
    x = torch.tensor([-2.5, -1, 0, 0.25, 3, math.inf, math.nan], dtype=torch.float64)
    for name in ["neg", "abs", "exp", "log", "sqrt", "square", "relu", "sigmoid", "tanh"]:
        yield case("map", [x], lambda name=name: getattr(torch, name)(x), function=name)
    reals = [0, 0.1, -1.7, 1e-7, 3e-8, 1e-40, 257, 259, 2049, 2051, 65519, 65520, 3.4e38, 1e39, -math.inf, math.nan]
    wholes = [0, 1.9, -1.9, 127, 128, -129, 256, 70000, -70000, 2**31, 2**32 + 5, -(2**40)]
    for name in ["bool", "float16", "bfloat16", "float32", "float64"]:
        y = torch.tensor(reals, dtype=torch.float64)
        yield case("map", [y], lambda y=y, name=name: y.to(getattr(torch, name)), function="copy", dtype=name)
    for name in ["uint8", "uint16", "uint32", "uint64", "int8", "int16", "int32", "int64"]:
        y = torch.tensor(wholes, dtype=torch.float64)
        yield case("map", [y], lambda y=y, name=name: y.long().to(getattr(torch, name)), function="copy", dtype=name)


def binaries():
    spelled = {"max": "maximum", "min": "minimum", "and": "logical_and", "or": "logical_or"}
    column = torch.tensor([[-2], [0], [1.5], [math.nan]], dtype=torch.float64)
    for name in ["add", "sub", "mul", "div", "pow", "eq", "ne", "lt", "le", "gt", "ge", *spelled]:
        function = getattr(torch, spelled.get(name, name))
        pair = [column, column.flatten()]
        yield case("binary", pair, lambda function=function, pair=pair: function(*pair), function=name)


def reductions():
    spelled = {"max": torch.amax, "min": torch.amin, "norm": torch.linalg.vector_norm}
    for name in ["sum", "mean", "any", "all", "prod", "argmax", "argmin", *spelled] * 3:
        x = tensor(sizes(3), -2, 3)
        function = spelled.get(name) or getattr(torch, name)
        single = name in ("prod", "argmax", "argmin")
        axes = [axis_of(x) for _ in range(1 if single else between(1, 2))]
        options = {"dim": axes[0] if single else axes, "keepdim": pick([False, True])}
        attributes = {"function": name, "axes": axes, "sizes": [int(options["keepdim"])]}
        yield case("reduce", [x], lambda f=function, x=x, options=options: f(x, **options), **attributes)


def alongs():
    spelled = {"sort": lambda x, axis: x.sort(axis).values, "flip": lambda x, axis: x.flip(axis)}
    for name in ["softmax", "log_softmax", "cumsum", *spelled] * 4:
        x = tensor(sizes(2, high=6))
        function, axis = spelled.get(name) or getattr(torch, name), axis_of(x)
        yield case("along", [x], lambda f=function, x=x, axis=axis: f(x, axis), function=name, axes=[axis])
    yield case("along", [x], lambda: x.softmax(2), function="softmax", axes=[2])


def source():
    shape = sizes(between(0, 3), low=-1)
    return case("source", [], lambda: torch.zeros(shape), sizes=shape, dtype="int64")


def binary():
    a, b = tensor(sizes(between(0, 3), low=0)), tensor(sizes(between(0, 3)))
    return case("binary", [a, b], lambda: a - b, function="sub")


def broadcast():
    x = tensor(sizes(between(0, 3), high=2))
    shape = nudged(sizes(between(0, 1)) + [between(0, 3) if size == 1 else size for size in x.shape])
    return case("broadcast", [x], lambda: x.expand(shape), sizes=shape)


def matmul():
    depth = pick([0, 1, 2, 3, 8, 19])
    a = tensor(pick([[depth], [*sizes(between(0, 2), high=2), 3, depth]]))
    b = tensor(nudged(pick([[], [depth], [depth, 2], *[[*sizes(between(1, 2), high=2), depth, 2]] * 3])))
    return case("matmul", [a, b], lambda: a @ b)


def window_sizes(*columns):
    return [value for row in zip(*columns, strict=True) for value in row]


def padded(x, before, after):
    return F.pad(x, window_sizes(before[::-1], after[::-1]))


def conv():
    rank, groups, inputs = between(1, 3), between(1, 2), between(1, 2)
    x = tensor([*sizes(between(0, 1), high=2), groups * inputs, *sizes(rank, 2, 7 - rank - rank // 2)], unit=1)
    w = tensor([groups * between(1, 2) + (rng.random() < 0.1), inputs + (rng.random() < 0.1), *sizes(rank)], unit=1)
    stride, dilation = sizes(rank), sizes(rank, high=2)
    before, after = sizes(rank, 0, 2), sizes(rank, 0, 1)
    function = getattr(F, f"conv{rank}d")
    return case(
        "conv",
        [x, w],
        lambda: function(padded(x, before, after), w, None, stride, 0, dilation, groups),
        sizes=[groups, *window_sizes(stride, before, after, dilation)],
    )


def conv_transpose():
    rank, groups = between(1, 2), between(1, 2)
    channels = groups * between(1, 2)
    x = tensor([*sizes(between(0, 1), high=2), channels + (rng.random() < 0.15), *sizes(rank, high=4 - rank)], unit=1)
    w = tensor([channels, between(1, 2), *sizes(rank, high=5 - rank)], unit=1)
    stride, dilation, before = sizes(rank), sizes(rank, high=2), sizes(rank, 0, 1)
    extra = [between(0, step - 1) for step in stride]
    after = [pad - more for pad, more in zip(before, extra, strict=True)]
    function = getattr(F, f"conv_transpose{rank}d")
    return case(
        "conv_transpose",
        [x, w],
        lambda: function(x, w, None, stride, before, extra, groups, dilation),
        sizes=[groups, *window_sizes(stride, before, after, dilation)],
    )


def pool():
    rank, name, round_up = between(1, 2), pick(["max", "mean"]), pick([False, True])
    x = tensor([between(1, 2), *sizes(rank, high=9 - 2 * rank)], unit=1)
    kernel, stride = sizes(rank, high=4), sizes(rank)
    padding = [between(0, size // 2) for size in kernel]
    dilation = sizes(rank, high=2 if name == "max" else 1)
    function = getattr(F, f"{'max' if name == 'max' else 'avg'}_pool{rank}d")
    options = {"dilation": dilation} if name == "max" else {}
    return case(
        "pool",
        [x],
        lambda: function(x, kernel, stride, padding, ceil_mode=round_up, **options),
        function=name,
        sizes=[int(round_up), *window_sizes(kernel, stride, padding, padding, dilation)],
    )


def resize():
    rank = between(1, 2)
    x = tensor([1, 2, *sizes(rank, 0, 4)])
    shape = sizes(rank, high=5)
    return case("resize", [x], lambda: F.interpolate(x, shape, mode="nearest"), sizes=shape)


def reshape():
    x = some_tensor()
    shape = [-1 if rng.random() < 0.3 else size for size in nudged(x.shape[::-1])]
    return case("reshape", [x], lambda: x.reshape(shape), sizes=shape)


def on_two_axes(op, function):
    x = some_tensor()
    axes = [axis_of(x), axis_of(x)]
    return case(op, [x], lambda: function(x, *axes), axes=axes)


def flatten():
    return on_two_axes("flatten", torch.flatten)


def permute():
    x = some_tensor()
    axes = [axis - pick([0, x.ndim]) for axis in nudged(rng.sample(range(x.ndim), x.ndim))]
    return case("permute", [x], lambda: x.permute(axes), axes=axes)


def swap():
    return on_two_axes("swap", torch.transpose)


def unsqueeze():
    x, axis = some_tensor(), between(-4, 3)
    return case("unsqueeze", [x], lambda: x.unsqueeze(axis), axes=[axis])


def squeeze():
    """Through NumPy, since PyTorch ignores an axis that is not 1."""
    x = tensor(sizes(3, high=2))
    axis = axis_of(x)
    return case("squeeze", [x], lambda: torch.from_numpy(x.numpy().squeeze(axis)), axes=[axis])


def concat():
    x = tensor(sizes(between(2, 3)))
    axis = axis_of(x)
    parts = [x]
    for _ in range(between(0, 2)):
        shape = list(x.shape)
        shape[axis % x.ndim] = between(0, 2)
        parts.append(tensor(nudged(shape)))
    return case("concat", parts, lambda: torch.cat(parts, axis), axes=[axis])


def slicing():
    """Through NumPy, since PyTorch has no negative step."""
    x = tensor(sizes(2, high=5))
    axis, step = axis_of(x), pick([1, 1, 2, 3, -1, -1, -2, 0])
    bounds = [pick([0, 1, -3, -9]), pick([-1, 3, 4, 9])][:: -1 if step < 0 else 1] + [step]

    def compute():
        return torch.from_numpy(np.take(x.numpy(), np.arange(x.size(axis))[slice(*bounds)], axis))

    return case("slice", [x], compute, axes=[axis], sizes=bounds)


def select():
    x = some_tensor()
    axis, index = axis_of(x), between(-3, 2)
    return case("select", [x], lambda: x.select(axis, index), axes=[axis], sizes=[index])


def take():
    x, indices = tensor(sizes(between(1, 3), low=2)), tensor(sizes(between(0, 2), high=2), -3, 2, unit=1)
    axis = between(0, x.ndim - 1)
    return case("take", [x, indices], lambda: x[(slice(None),) * axis + (indices.long(),)], axes=[axis])


def gather():
    x = tensor(sizes(between(1, 3), low=2))
    indices = tensor(nudged([between(1, size) for size in x.shape]), 0, between(1, 2), unit=1)
    axis = axis_of(x)
    return case("gather", [x, indices], lambda: x.gather(axis, indices.long()), axes=[axis])


def pad():
    x = tensor(sizes(2, low=2))
    axis, amounts = axis_of(x), sizes(2, -2, 2)
    return case("pad", [x], lambda: F.pad(x.movedim(axis, -1), amounts).movedim(-1, axis), axes=[axis], sizes=amounts)


def tile():
    x = tensor(sizes(2))
    axis, times = axis_of(x), between(-1, 3)
    return case("tile", [x], lambda: x.movedim(axis, 0).repeat(times, 1).movedim(0, axis), axes=[axis], sizes=[times])


def expect_range():
    x, classes = tensor(sizes(2), between(-1, 1), 3, unit=1), between(3, 5)
    return case("expect_range", [x], lambda: F.one_hot(x.long(), classes).argmax(-1), sizes=[0, classes])


def same_shape():
    a = tensor(sizes(2))
    b = tensor(nudged(a.shape))
    return case("same_shape", [a, b], lambda: torch.stack([a, b])[0])


def main():
    warnings.simplefilter("ignore")
    cases = [*maps(), *binaries(), *reductions(), *alongs()]
    for make in [conv, conv_transpose, pool, matmul, slicing]:
        cases += [make() for _ in range(30)]
    simple = [source, binary, broadcast, resize, reshape, flatten, permute, swap, unsqueeze, squeeze, concat]
    for make in [*simple, select, take, gather, pad, tile, expect_range, same_shape]:
        cases += [make() for _ in range(14)]
    lines = ",\n".join(json.dumps(record, separators=(",", ":")) for record in cases)
    text = f'{{"torch":"{torch.__version__}","numpy":"{np.__version__}","cases":[\n{lines}\n]}}\n'
    Path(__file__).with_name("cases.json").write_text(text)


if __name__ == "__main__":
    main()
