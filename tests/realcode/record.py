#!/usr/bin/env python3
"""Run each driver in real PyTorch, and record its shapes and the slips that make it raise.

The folder receives a copy of each package's Python files, the drivers beside them, and one recording for each driver.
"""

import argparse
import gc
import importlib
import json
import multiprocessing
import shutil
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType, FunctionType

import torch
from drivers import HALVES, Driver, read_drivers
from mutator import Slip, slips
from tracer import trace

# A TypeError or an AttributeError is a fault for a type checker, so such a mutant is not kept.
FAULTS = (RuntimeError, ValueError, IndexError, AssertionError)
RAISED = 42
PATIENCE_SECONDS = 60


def skip_initialization() -> None:
    """Drawing the weights takes longer than running a small model, and no shape depends on them."""

    def zero(tensor: torch.Tensor, *_args: object, **_options: object) -> torch.Tensor:
        tensor.detach().zero_()
        return tensor

    for owner, name in ((torch.Tensor, "uniform_"), (torch.Tensor, "normal_"), (torch.nn.init, "trunc_normal_")):
        setattr(owner, name, zero)


def run(driver: Driver) -> None:
    with torch.no_grad():
        exec(driver.source, {})


def code_objects(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from code_objects(constant)


def exit_status(action: Callable[[], None]) -> int | None:
    process = multiprocessing.get_context("fork").Process(target=action)
    process.start()
    process.join(PATIENCE_SECONDS)
    process.kill()
    process.join()
    return process.exitcode


def raises(driver: Driver, functions: list[FunctionType], source: str, slip: Slip) -> bool:
    """Swaps the code of live functions, since importing a model file twice would register its models twice."""

    def attempt() -> None:
        module = compile(slip.apply(source), driver.module, "exec")
        mutated = {(code.co_firstlineno, code.co_qualname): code for code in code_objects(module)}
        for function in functions:
            function.__code__ = mutated[function.__code__.co_firstlineno, function.__code__.co_qualname]
        try:
            run(driver)
        except Exception as error:
            sys.exit(RAISED if isinstance(error, FAULTS) else 0)

    return exit_status(attempt) == RAISED


def record(driver: Driver, folder: Path, quota: int) -> None:
    path = str(importlib.import_module(driver.module).__file__)
    source = Path(path).read_text(encoding="utf-8")
    functions = [f for f in gc.get_objects() if type(f) is FunctionType and f.__code__.co_filename == path]
    executed, seen = trace(lambda: run(driver), path, source, torch.Tensor)
    kept: list[Slip] = []
    for slip in slips(source, executed, driver.module):
        if len(kept) < quota and raises(driver, functions, source, slip):
            kept.append(slip)
    (folder / driver.script).write_text(driver.source, encoding="utf-8")
    (folder / driver.recording).write_text(json.dumps({"shapes": seen, "mutants": kept}), encoding="utf-8")
    print(f"{driver.module}: {len(seen)} assignments, {len(kept)} mutants", flush=True)


def copy_package(name: str, folder: Path) -> None:
    root = Path(importlib.import_module(name).__path__[0])
    for file in root.rglob("*.py"):
        target = folder / name / file.relative_to(root)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--half", choices=HALVES)
    parser.add_argument("--only", default="", help="take the modules whose name holds this text")
    parser.add_argument("--mutants", type=int, default=16, help="the most to keep for one file")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    skip_initialization()
    # MONAI needs this decorator of TorchScript to be imported, and the newest PyTorch has none.
    vars(torch.jit).setdefault("interface", lambda cls: cls)
    failures = 0
    for driver in read_drivers(arguments.half, arguments.only):
        if (arguments.folder / driver.recording).exists():
            continue
        if not (arguments.folder / driver.package).exists():
            copy_package(driver.package, arguments.folder)
        try:
            record(driver, arguments.folder, arguments.mutants)
        except Exception as error:
            print(f"{driver.module}: the driver fails: {error!r}", flush=True)
            failures += 1
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
