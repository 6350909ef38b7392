"""Slips that people make in model code. Each replaces a piece of one line, so every other line keeps its number."""

import ast
import copy
import random
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

RESHAPES = {"view", "reshape", "expand", "repeat", "zeros", "ones", "empty", "randn"}
TRANSPOSES = {"transpose", "permute", "t", "movedim"}
TAKE_AXES = {"transpose", "flatten", "unsqueeze", "squeeze", "mean", "sum", "cat", "concat", "stack", "unbind", "size"}
LAYER_WORDS = ("conv", "linear", "norm", "embed", "block", "mlp", "layer", "attention")
SIZE_WORDS = ("dim", "chan", "chs", "plane", "feat", "width", "hidden", "head", "size", "inp", "oup")
OTHER_LAYERS = {"2d": "1d", "1d": "2d", "3d": "2d"}

Change = tuple[str, ast.expr, ast.expr]


class Slip(NamedTuple):
    kind: str
    line: int
    start: int  # in bytes, as `ast` counts columns
    end: int
    text: str

    def apply(self, source: str) -> str:
        lines = source.encode().split(b"\n")
        line = lines[self.line - 1]
        lines[self.line - 1] = line[: self.start] + self.text.encode() + line[self.end :]
        return b"\n".join(lines).decode()


def callee(call: ast.Call) -> str:
    return getattr(call.func, "attr", None) or getattr(call.func, "id", "")


def whole_number(node: ast.expr) -> int | None:
    text = ast.unparse(node)
    return int(text) if text.removeprefix("-").isdigit() else None


def is_size(node: ast.expr) -> bool:
    if isinstance(node, ast.Name | ast.Attribute):
        name = ast.unparse(node).lower()
        return len(name) == 1 or any(word in name for word in SIZE_WORDS)
    return isinstance(node, ast.BinOp) or (whole_number(node) or 0) > 1


def takes_sizes(call: ast.Call) -> bool:
    return callee(call) in RESHAPES or any(word in callee(call).lower() for word in LAYER_WORDS)


def wrong_sizes(call: ast.Call) -> Iterator[Change]:
    named = [keyword.value for keyword in call.keywords if any(word in (keyword.arg or "") for word in SIZE_WORDS)]
    for argument in filter(is_size, call.args + named if takes_sizes(call) else []):
        yield "size", argument, ast.BinOp(argument, ast.Mult(), ast.Constant(2))
        yield "size", argument, ast.BinOp(argument, ast.FloorDiv(), ast.Constant(2))


def swapped_arguments(call: ast.Call) -> Iterator[Change]:
    for i in range(len(call.args) - 1):
        first, second = call.args[i : i + 2]
        are_sizes = takes_sizes(call) and is_size(first) and is_size(second)
        if (are_sizes or callee(call) in ("permute", "matmul", "bmm")) and ast.dump(first) != ast.dump(second):
            swapped = copy.deepcopy(call)
            swapped.args[i : i + 2] = second, first
            yield "swapped arguments", call, swapped


def wrong_axes(call: ast.Call) -> Iterator[Change]:
    named = [keyword.value for keyword in call.keywords if keyword.arg in ("dim", "axis", "start_dim")]
    for argument in named + (call.args if callee(call) in TAKE_AXES else []):
        if (axis := whole_number(argument)) is not None:
            yield "axis", argument, ast.Constant(axis - 1)
            yield "axis", argument, ast.Constant(axis + 1)


def dropped_transposes(call: ast.Call) -> Iterator[Change]:
    if callee(call) in TRANSPOSES and isinstance(call.func, ast.Attribute):
        receiver = call.func.value
        yield "dropped transpose", call, call.args[0] if ast.unparse(receiver) == "torch" else receiver


def own_layer(call: ast.Call) -> ast.Attribute | None:
    return call.func if isinstance(call.func, ast.Attribute) and ast.unparse(call.func.value) == "self" else None


def wrong_layers(call: ast.Call, neighbours: list[str]) -> Iterator[Change]:
    name = callee(call)
    if isinstance(call.func, ast.Attribute) and name[-2:] in OTHER_LAYERS:
        yield "wrong layer", call.func, ast.Attribute(call.func.value, name[:-2] + OTHER_LAYERS[name[-2:]])
    elif (layer := own_layer(call)) and name in neighbours:
        at = neighbours.index(name)
        for other in neighbours[max(at - 1, 0) : at] + neighbours[at + 1 : at + 2]:
            yield "wrong layer", layer, ast.Attribute(layer.value, other)


def changes_in(function: ast.FunctionDef) -> Iterator[Change]:
    calls = [node for statement in function.body for node in ast.walk(statement) if isinstance(node, ast.Call)]
    layers = [callee(call) for call in calls if own_layer(call) and "forward" not in callee(call)]
    neighbours = list(dict.fromkeys(layers)) if "forward" in function.name else []
    for call in calls:
        for changes in (wrong_sizes, swapped_arguments, wrong_axes, dropped_transposes):
            yield from changes(call)
        yield from wrong_layers(call, neighbours)


def slips(source: str, executed: set[int], seed: str) -> list[Slip]:
    """At most one slip at each place on an executed line, in a seeded order that takes the kinds in turn."""
    generator = random.Random(seed)
    places: defaultdict[tuple[int, int, str], list[Slip]] = defaultdict(list)
    for function in ast.walk(ast.parse(source)):
        for kind, old, new in changes_in(function) if isinstance(function, ast.FunctionDef) else ():
            if old.lineno == old.end_lineno and old.lineno in executed:
                slip = Slip(kind, old.lineno, old.col_offset, old.end_col_offset or 0, ast.unparse(new))
                places[slip.line, slip.start, kind].append(slip)
    chosen = [generator.choice(options) for options in places.values()]
    generator.shuffle(chosen)
    turns = {slip: sum(other.kind == slip.kind for other in chosen[:i]) for i, slip in enumerate(chosen)}
    return sorted(chosen, key=turns.__getitem__)
