"""The shapes that a real run assigns to names, and how those that dimlint reports compare with them."""

import ast
import sys
from collections import defaultdict
from collections.abc import Callable
from types import FrameType
from typing import Any

VERDICTS = ("exact", "partly known", "missing", "wrong")

Tensor = dict[str, Any]  # {"shape": [...], "dtype": ...}, as `dimlint shapes` prints it


def assignments(source: str) -> dict[int, tuple[int, str]]:
    """For each line of a `name = value` statement, its first line and the name."""
    found = {}
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Assign) and len(node.targets) == 1 and isinstance(node.targets[0], ast.Name):
            lines = range(node.lineno, (node.end_lineno or node.lineno) + 1)
            found.update(dict.fromkeys(lines, (node.lineno, node.targets[0].id)))
    return found


def trace(
    run: Callable[[], None], path: str, source: str, tensor_class: type
) -> tuple[set[int], dict[int, list[Tensor]]]:
    """Runs a program, and gives the lines of `path` that ran and the tensors assigned on each."""
    statements = assignments(source)
    executed: set[int] = set()
    seen: defaultdict[int, list[Tensor]] = defaultdict(list)
    running: dict[FrameType, tuple[int, str] | None] = {}

    def on_event(frame: FrameType, event: str, _argument: object) -> Any:
        if frame.f_code.co_filename != path:
            return None
        if event == "line":
            executed.add(frame.f_lineno)
        # The comprehensions and lambdas inside a statement have frames of their own, which assign nothing.
        if event in ("line", "return") and not frame.f_code.co_name.startswith("<"):
            finished = running.get(frame)
            running[frame] = statements.get(frame.f_lineno) if event == "line" else None
            value: Any = frame.f_locals.get(finished[1]) if finished and finished != running[frame] else None
            if finished and isinstance(value, tensor_class):
                tensor = describe(value)
                if tensor not in seen[finished[0]]:
                    seen[finished[0]].append(tensor)
        return on_event

    sys.settrace(on_event)
    try:
        run()
    finally:
        sys.settrace(None)
    return executed, dict(seen)


def describe(tensor: Any) -> Tensor:
    return {"shape": list(tensor.shape), "dtype": str(tensor.dtype).removeprefix("torch.")}


def allows(claim: Tensor, real: Tensor) -> bool:
    sizes = claim["shape"]
    if "..." in sizes:
        at = sizes.index("...")
        sizes = sizes[:at] + [None] * (len(real["shape"]) - len(sizes) + 1) + sizes[at + 1 :]
    return (
        claim["dtype"] in (None, real["dtype"])
        and len(sizes) == len(real["shape"])
        and all(not isinstance(size, int) or size == actual for size, actual in zip(sizes, real["shape"], strict=True))
    )


def verdict(claims: list[Tensor], reals: list[Tensor]) -> str:
    if any(not any(allows(claim, real) for real in reals) for claim in claims):
        return "wrong"
    if {tuple(claim["shape"]) for claim in claims} == {tuple(real["shape"]) for real in reals}:
        return "exact"
    return "partly known" if any(claim["shape"] != ["..."] for claim in claims) else "missing"
