import json

from harness import FAULT, IMPORTS, Case

MARKDOWN = {"cell_type": "markdown", "source": [f"{FAULT} is wrong"]}


class Notebooks(Case):
    def write_notebook(self, *cells, language="python"):
        cells = [
            {"cell_type": "code", "source": cell.splitlines(keepends=True)} if isinstance(cell, str) else cell
            for cell in cells
        ]
        metadata = {"kernelspec": {"language": language}} if language else {}
        self.write("n.ipynb", json.dumps({"cells": cells, "metadata": metadata, "nbformat": 4}, indent=1))

    def places(self):
        return [(finding["cell"], finding["line"]) for finding in self.report("check")["findings"]]

    def test_every_cell_counts_and_lines_restart(self):
        self.write_notebook(MARKDOWN, IMPORTS, "", MARKDOWN, f"x = torch.ones(2, 5)\ny = {FAULT}")
        self.assertEqual(self.places(), [(5, 2)])
        self.assertIn("--> n.ipynb:cell 5:2:5", self.dimlint("check").stdout)
        shape = self.report("shapes", ".")["shapes"][0]
        self.assertEqual((shape["cell"], shape["line"], shape["name"]), (5, 1, "x"))

    def test_a_source_may_be_one_string_and_the_kernel_unnamed(self):
        cell = {"cell_type": "code", "source": f"{IMPORTS}{FAULT}".replace("\n", "\r\n"), "outputs": ["\0", 10**30]}
        self.write_notebook(cell, language=None)
        self.assertEqual(self.places(), [(1, 3)])

    def test_magics_keep_their_lines(self):
        magics = "%matplotlib inline\nif True:\n    !pip install a \\\n b\nfiles = !ls\ntorch.cat?\n"
        self.write_notebook(IMPORTS, f"{magics}%time y = {FAULT}")
        self.assertEqual(self.places(), [(2, 7)])

    def test_cell_magics(self):
        for magic, places in {"time": [(2, 2)], "capture out": [(2, 2)], "bash": [], "writefile m.py": []}.items():
            with self.subTest(magic):
                self.write_notebook(IMPORTS, f"%%{magic}\n{FAULT}")
                self.assertEqual(self.places(), places)

    def test_a_julia_kernel(self):
        self.write_notebook("]add Flux", "function f(x)\n    x .+ 1\nend", language="julia")
        self.assertEqual(self.report("check")["summary"]["files"], 1)

    def test_another_kernel_is_refused_only_when_named(self):
        self.write_notebook("x <- 1", language="R")
        self.assertEqual(self.report("check")["summary"]["files"], 0)
        self.assert_refused(self.dimlint("check", "n.ipynb"), "neither Python nor Julia")
