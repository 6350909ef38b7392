"""The model files under measurement, each with a small program that builds its model and calls it once."""

import csv
import re
from pathlib import Path
from typing import NamedTuple

HALVES = ("open", "held-out")
PREFIX = r"\bm\."


class Driver(NamedTuple):
    half: str
    module: str
    model: str  # a call of one of the module's names; any other of them is written `m.name`
    inputs: str

    @property
    def package(self) -> str:
        return self.module.partition(".")[0]

    @property
    def model_file(self) -> Path:
        return Path(*self.module.split(".")).with_suffix(".py")

    @property
    def script(self) -> Path:
        return Path(f"drive_{self.module.replace('.', '_')}.py")

    @property
    def recording(self) -> Path:
        return self.script.with_suffix(".json")

    @property
    def source(self) -> str:
        names = sorted(set(re.findall(PREFIX + r"(\w+)", "m." + self.model)))
        return (
            f"import torch\nfrom {self.module} import {', '.join(names)}\n\n"
            f"model = {re.sub(PREFIX, '', self.model)}\nmodel.eval()\noutput = model({self.inputs})\n"
        )


def read_drivers(half: str | None, pattern: str) -> list[Driver]:
    with Path(__file__).with_name("drivers.tsv").open(encoding="utf-8") as table:
        drivers = [Driver(**row) for row in csv.DictReader(table, delimiter="\t")]
    return [driver for driver in drivers if half in (None, driver.half) and pattern in driver.module]
