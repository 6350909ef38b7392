#!/usr/bin/env python3
"""Check the snippets under tests/snippets/<topic>/ against the expectations in their trailing comments.

    # shape: [B, 10]               the results seen for the name assigned on this line
    # shape: [2, 10] float32       with a dtype
    # shape: [2, 3] | [..., ?, 3]  several; a name or ? is any size that is not a number, and ... is a run
    # shape: unknown               nothing is recorded
    # error: shape-mismatch        a confirmed finding starts on this line (or `warning: rule`)
    # error: shape-mismatch "256"  its message, label, notes or help holds the fragment

Rust snippets use //. Any other finding fails, as does a refuted one. A file directly in a topic stands alone, and
a folder in a topic is one project: none of them sees another.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent
SUFFIXES = {".py", ".jl", ".rs"}
EXPECTATION = re.compile(r"(?:#|//) *(shape|error|warning): *((?:\"[^\"]*\"|(?! +(?:#|// *\w+:)).)*)")
FINDING = re.compile(r"([a-z0-9-]+)((?: +\"[^\"]*\")*)")
SHAPE = re.compile(r"\[(.*)\](?: +(\w+))?")
COMMA_OUTSIDE_PARENTHESES = re.compile(r",(?![^(]*\))")

Entry = dict[str, Any]
ByLine = defaultdict[int, list[Entry]]


class Crash(Exception):
    """The binary died, hung or refused its input."""


def is_snippet(path: Path) -> bool:
    return path.suffix in SUFFIXES and path.is_file()


def snippets_in(case: Path) -> list[Path]:
    return sorted(filter(is_snippet, case.rglob("*") if case.is_dir() else [case]))


def cases_under(path: Path) -> list[Path]:
    """The lone files and the project folders that a path selects."""
    if path == ROOT:
        return [case for topic in sorted(ROOT.iterdir()) if topic.is_dir() for case in cases_under(topic)]
    if ROOT in path.parents and path.parent != ROOT:
        return [ROOT.joinpath(*path.relative_to(ROOT).parts[:2])]
    return [case for case in (sorted(path.iterdir()) if path.is_dir() else [path]) if snippets_in(case)]


def stage(case: Path, folder: Path) -> None:
    """Copy a case into a folder that dimlint takes for a whole project."""
    (folder / ".git").mkdir(parents=True)
    if case.is_dir():
        shutil.copytree(case, folder, dirs_exist_ok=True)
    else:
        shutil.copy(case, folder)


def run(binary: Path, scratch: Path, *arguments: str) -> Entry:
    try:
        done = subprocess.run([binary, *arguments, "--format", "json"], cwd=scratch, capture_output=True, timeout=300)
    except subprocess.TimeoutExpired as error:
        raise Crash(str(error)) from error
    if done.returncode not in (0, 1) or not done.stdout or b"Sanitizer" in done.stderr:
        raise Crash(f"exit status {done.returncode}\n{done.stderr.decode(errors='replace')}".rstrip())
    return json.loads(done.stdout)


class Observed:
    """What the binary reports on the staged cases, by path and line."""

    def __init__(self) -> None:
        self.findings: defaultdict[str, ByLine] = defaultdict(lambda: defaultdict(list))
        self.shapes: defaultdict[str, ByLine] = defaultdict(lambda: defaultdict(list))
        self.crashes: dict[str, str] = {}

    def add(self, binary: Path, scratch: Path, folders: list[str]) -> None:
        """Run all the folders at once; after a crash, halve them until it is pinned on one."""
        try:
            findings = run(binary, scratch, "check", "--show-refuted", *folders)["findings"]
            shapes = run(binary, scratch, "shapes", *folders)["shapes"]
        except Crash as crash:
            known = len(self.crashes)
            if len(folders) > 1:
                self.add(binary, scratch, folders[: len(folders) // 2])
                self.add(binary, scratch, folders[len(folders) // 2 :])
            if len(self.crashes) == known:
                self.crashes.update(dict.fromkeys(folders, str(crash)))
            return
        for finding in findings:
            self.findings[finding["path"]][finding["line"]].append(finding)
        for entry in shapes:
            self.shapes[entry["path"]][entry["line"]].extend(entry["seen"])


def size_matches(expected: str, size: int | str | None) -> bool:
    if expected == "..." or size == "..." or re.fullmatch(r"-?\d+", expected):
        return expected == str(size)
    return not isinstance(size, int)


def shape_matches(expected: re.Match[str], seen: Entry) -> bool:
    sizes = [size.strip() for size in COMMA_OUTSIDE_PARENTHESES.split(expected[1]) if size.strip()]
    return (
        expected[2] in (None, seen["dtype"])
        and len(sizes) == len(seen["shape"])
        and all(map(size_matches, sizes, seen["shape"]))
    )


def spell(seen: Entry) -> str:
    sizes = ", ".join("?" if size is None else str(size) for size in seen["shape"])
    return f"[{sizes}] {seen['dtype'] or ''}".rstrip()


def shape_faults(text: str, seen: list[Entry]) -> Iterator[str]:
    parts = [] if text == "unknown" else text.split(" | ")
    expected = [shape for part in parts if (shape := SHAPE.fullmatch(part.strip()))]
    if len(expected) < len(parts):
        yield f"cannot read the expectation `shape: {text}`"
    elif not (
        all(any(shape_matches(shape, result) for result in seen) for shape in expected)
        and all(any(shape_matches(shape, result) for shape in expected) for result in seen)
    ):
        yield f"expected shape {text}, saw {' | '.join(map(spell, seen)) or 'nothing'}"


def finding_faults(severity: str, text: str, unclaimed: list[Entry]) -> Iterator[str]:
    """Takes the finding that the expectation describes out of `unclaimed`."""
    expected = FINDING.fullmatch(text)
    if not expected:
        yield f"cannot read the expectation `{severity}: {text}`"
        return
    finding = next((one for one in unclaimed if (one["severity"], one["rule"]) == (severity, expected[1])), None)
    if not finding:
        yield f"expected {severity}[{expected[1]}], which was not reported"
        return
    unclaimed.remove(finding)
    if finding["confirmation"]["status"] != "confirmed":
        yield "the finding is {status}: {detail}".format_map(finding["confirmation"])
    parts = [finding["message"], finding["label"], *(note["message"] for note in finding["notes"]), finding["help"]]
    said = "\n    ".join(filter(None, parts))
    for fragment in re.findall(r'"([^"]*)"', expected[2]):
        if fragment not in said:
            yield f'"{fragment}" is not in:\n    {said}'


def line_faults(line: str, findings: list[Entry], seen: list[Entry]) -> Iterator[str]:
    unclaimed = list(findings)
    for kind, text in EXPECTATION.findall(line):
        if kind == "shape":
            yield from shape_faults(text.strip(), seen)
        else:
            yield from finding_faults(kind, text.strip(), unclaimed)
    for finding in unclaimed:
        status = finding["confirmation"]["status"]
        yield f"unexpected {finding['severity']}[{finding['rule']}] ({status}): {finding['message']}"


def case_faults(case: Path, folder: str, observed: Observed) -> Iterator[str]:
    if folder in observed.crashes:
        yield f"{case}: {observed.crashes[folder]}"
        return
    for snippet in snippets_in(case):
        staged = f"{folder}/{snippet.relative_to(case if case.is_dir() else case.parent).as_posix()}"
        for number, line in enumerate(snippet.read_text(encoding="utf-8", errors="replace").split("\n"), 1):
            for fault in line_faults(line, observed.findings[staged][number], observed.shapes[staged][number]):
                yield f"{snippet}:{number}: {fault}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("binary", type=Path)
    parser.add_argument("paths", nargs="*", type=Path, default=[ROOT], help="topics, projects or files (default: all)")
    options = parser.parse_args()
    for path in [options.binary, *options.paths]:
        if not path.exists():
            parser.error(f"{path} does not exist")
    selected = dict.fromkeys(case for path in options.paths for case in cases_under(path.resolve()))
    cases = {f"case{number}": case for number, case in enumerate(selected)}
    if not cases:
        parser.error("no snippets there")

    observed = Observed()
    with tempfile.TemporaryDirectory() as scratch:
        for folder, case in cases.items():
            stage(case, Path(scratch, folder))
        observed.add(options.binary.resolve(), Path(scratch), list(cases))
    failed = 0
    for folder, case in cases.items():
        faults = list(case_faults(case, folder, observed))
        failed += bool(faults)
        for fault in faults:
            print(fault.removeprefix(f"{Path.cwd()}/"))
    print(f"{len(cases) - failed} passed, {failed} failed")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
