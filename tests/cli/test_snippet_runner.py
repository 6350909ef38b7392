"""Most tests are snippets, so the runner must be seen to fail."""

import subprocess
import sys
from pathlib import Path

from harness import FAULT, IMPORTS, Case

RUNNER = Path(__file__).parent.parent / "snippets" / "check.py"
TENSOR = "x = torch.ones(2, 5)"


class SnippetRunner(Case):
    def run_on(self, *lines):
        for number, line in enumerate(lines):
            self.write(f"s{number}.py", f"{IMPORTS}{line}\n")
        done = subprocess.run([sys.executable, RUNNER, self.binary, self.folder], capture_output=True, text=True)
        return done.returncode, done.stdout.splitlines()[-1]

    def test_expectations_that_hold(self):
        outcome = self.run_on(
            f"{TENSOR}  # shape: [2, 5]",
            f"{TENSOR}  # shape: [2, 5] float32",
            "n = 3  # shape: unknown",
            f'y = {FAULT}  # error: shape-mismatch "5"',
            f"y = {FAULT}  # error: shape-mismatch  # shape: unknown",
        )
        self.assertEqual(outcome, (0, "5 passed, 0 failed"))

    def test_expectations_that_do_not(self):
        shapes = ["[2, 6]", "[2]", "[B, 5]", "[..., 5]", "[2, 5] int64", "[2, 5] | [3, 5]", "unknown", "2, 5"]
        findings = ["", "# error: rank-mismatch", "# warning: shape-mismatch", '# error: shape-mismatch "absent"']
        outcome = self.run_on(
            *(f"{TENSOR}  # shape: {shape}" for shape in shapes),
            *(f"y = {FAULT}  {comment}" for comment in findings),
            f"{TENSOR}  # error: shape-mismatch",
            "n = 3  # shape: []",
        )
        self.assertEqual(outcome, (1, "0 passed, 14 failed"))
