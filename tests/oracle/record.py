"""Records what the real library does with each rule's examples, and with seeded variations of them."""

import argparse
import json
import random
import re
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import yaml
from libraries import LIBRARIES, NUMBER, Library

HERE = Path(__file__).parent
LARGEST_VARIED = 12
RECASTS = 3


def written_examples(library: Library) -> Iterator[str]:
    for folder in library.folders:
        for path in sorted((HERE.parents[1] / "rules" / folder).rglob("*.yaml")):
            # Not as a dict, since several entries may share a key with $NAME in it.
            for _, node in yaml.compose(path.read_text(), yaml.BaseLoader).value:
                rule = {key.value: value for key, value in node.value}
                words = [word.value for word in rule["each"].value] if "each" in rule else [""]
                for example in rule["examples"].value if "examples" in rule else []:
                    if library.needs in example.value and library.shuns not in example.value:
                        yield from (" ".join(example.value.replace("$NAME", word).split()) for word in words)


def variation(example: str) -> str:
    """The example with one small number changed, dropped or doubled. The example is its own seed."""
    choose = random.Random(example)
    numbers = [number for number in NUMBER.finditer(example) if abs(int(number[0])) <= LARGEST_VARIED]
    if not numbers:
        return example
    number = choose.choice(numbers)
    before, after, value = example[: number.start()], example[number.end() :], int(number[0])
    if after.startswith(", ") and choose.random() < 0.3:
        return before + choose.choice([after[2:], f"1, {value}{after}"])
    return f"{before}{choose.choice([value + 1, value - 1 or 2, 1 if value != 1 else 3])}{after}"


def recast(example: str, library: Library) -> Iterator[str]:
    """The example with one of its tensors, or all of them, given another dtype or rank."""
    makers = list(re.finditer(library.makers, example)) if library.makers else []
    choose = random.Random(example)
    for cast in choose.sample(library.casts, RECASTS) if makers else []:
        if choose.random() < 0.3:
            yield re.sub(library.makers, rf"\g<0>{cast}", example)
        else:
            end = choose.choice(makers).end()
            yield example[:end] + cast + example[end:]


def observe(python: str, library: Library, examples: list[str]) -> list[str]:
    with tempfile.NamedTemporaryFile("r") as file:
        outcomes: list[str] = []
        while len(outcomes) < len(examples):
            job = json.dumps({"prelude": library.prelude + library.setup, "examples": examples[len(outcomes) :]})
            done = subprocess.run([python, HERE / "observe.py", file.name], input=job, text=True, capture_output=True)
            if done.returncode > 0:
                raise SystemExit(done.stderr)
            outcomes += file.read().splitlines()
            if done.returncode == -signal.SIGVTALRM:
                print("too slow, so left out:", examples[len(outcomes)], flush=True)
                outcomes.append("")
            elif done.returncode < 0:
                # An example that kills the process has certainly failed.
                outcomes.append("error")
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", choices=LIBRARIES)
    parser.add_argument("python", help="an interpreter that has the library")
    options = parser.parse_args()
    library = LIBRARIES[options.library]
    written = list(written_examples(library))
    recasts = [other for example in written for other in recast(example, library)]
    varied = [variation(example) for example in written if library.varies]
    examples = list(dict.fromkeys(written + varied + recasts))
    outcomes = observe(options.python, library, examples)
    rows = sorted(f"{example}\t{outcome}\n" for example, outcome in zip(examples, outcomes) if outcome)
    (HERE / "outcomes" / f"{options.library}.tsv").write_text("".join(rows))


if __name__ == "__main__":
    main()
