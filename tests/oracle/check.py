"""Compares dimlint with the recorded outcomes of the real libraries: check.py BINARY [LIBRARY...] [-v].

It fails if dimlint reports an error where the library runs, gives a wrong size or dtype, has a finding refuted, or
agrees less often than floors.json says that it does.
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from libraries import LIBRARIES

HERE = Path(__file__).parent
WRONG = ("false alarm", "wrong result", "refuted")


def analyze(binary, prelude, examples):
    """For each example, its findings and the results seen. Each is a function, so that it runs by itself."""
    first = prelude.count("\n") + 2
    text = prelude + "".join(f"def case{i}():\n    result = {example}\n" for i, example in enumerate(examples))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "cases.py").write_text(text)
        reports = [
            json.loads(subprocess.run([binary, *command, "--format", "json"], cwd=folder, capture_output=True).stdout)
            for command in (["check", "--show-refuted", "cases.py"], ["shapes", "cases.py"])
        ]
    findings, seen = [[] for _ in examples], [[] for _ in examples]
    for finding in reports[0]["findings"]:
        findings[(finding["line"] - first) // 2].append(finding)
    for shape in reports[1]["shapes"]:
        if shape["name"] == "result":
            seen[(shape["line"] - first) // 2] = shape["seen"]
    return zip(findings, seen)


def compare(result, outcome):
    dtype, _, sizes = outcome.partition("[")
    real, given = json.loads("[" + sizes), result["shape"]
    known = given[1:] if given[:1] == ["..."] else given
    if len(known) > len(real) or (known == given and len(given) != len(real)) or result["dtype"] not in (None, dtype):
        return "wrong result"
    if any(isinstance(size, int) and size != true for size, true in zip(known[::-1], real[::-1])):
        return "wrong result"
    return "exact" if given == real and result["dtype"] else "partly known"


def verdict(outcome, findings, seen):
    if any(finding["confirmation"]["status"] == "refuted" for finding in findings):
        return "refuted"
    if outcome == "error":
        return "caught" if findings else "missed"
    if any(finding["severity"] == "error" for finding in findings):
        return "false alarm"
    if outcome == "runs":
        return "runs"
    return compare(seen[-1], outcome) if seen else "unknown"


def main():
    binary, *names = [word for word in sys.argv[1:] if word != "-v"]
    floors = json.loads((HERE / "floors.json").read_text())
    passed = failed = 0
    for name in names or floors:
        rows = [line.split("\t") for line in (HERE / "outcomes" / f"{name}.tsv").read_text().splitlines()]
        results = analyze(Path(binary).resolve(), LIBRARIES[name].prelude, [example for example, _ in rows])
        tally = Counter()
        for (example, outcome), (findings, seen) in zip(rows, results):
            word = verdict(outcome, findings, seen)
            tally[word] += 1
            if word in WRONG or ("-v" in sys.argv and word in ("missed", "unknown", "partly known")):
                print(f"{word}: {example} is {outcome}; got {findings[0]['message'] if findings else seen}")
        short = [word for word, least in floors.get(name, {}).items() if tally[word] < least]
        print(f"{name}: {dict(sorted(tally.items()))}" + "".join(f"; too few {word}" for word in short))
        wrong = sum(tally[word] for word in WRONG)
        passed, failed = passed + len(rows) - wrong, failed + wrong + len(short)
    print(f"{passed} passed, {failed} failed")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
