import json
import os
from urllib.parse import unquote, unquote_to_bytes

from harness import CLEAN, FAULT, FAULTY, IMPORTS, Case

WARNED = f"{IMPORTS}y = nn.Linear(4, 1)(torch.ones(2, 4)).softmax(1)\n"


class Services(Case):
    def output(self, form, *arguments):
        return self.dimlint("check", "--format", form, *arguments).stdout

    def sarif(self, *arguments):
        document = json.loads(self.output("sarif", *arguments))
        self.assertEqual(document["version"], "2.1.0")
        (run,) = document["runs"]
        return run

    def gitlab(self):
        return json.loads(self.output("gitlab"))

    def github(self):
        """Each line as the runner reads it: the command, its properties and its message."""
        commands = []
        for line in self.output("github").splitlines():
            _, head, message = line.split("::", 2)
            command, properties = head.split(" ", 1)
            pairs = (pair.split("=", 1) for pair in properties.split(","))
            commands.append((command, {key: unquote(value) for key, value in pairs}, unquote(message)))
        return commands

    def fingerprints(self, code):
        self.write("m.py", code)
        found = [entry["fingerprint"] for entry in self.gitlab()]
        self.assertEqual(found, [result["partialFingerprints"]["markedCode/v1"] for result in self.sarif()["results"]])
        return found

    def test_a_clean_run(self):
        self.write("m.py", CLEAN)
        self.assertEqual((self.sarif()["results"], self.gitlab(), self.github()), ([], [], []))

    def test_sarif_holds_the_place_and_the_notes(self):
        self.write("m.py", f"{IMPORTS}layer = nn.Linear(4, 3)\né = layer(torch.ones(2, 5))\n")
        (finding,), (result,) = self.report("check")["findings"], self.sarif()["results"]
        self.assertEqual((result["ruleId"], result["level"]), ("shape-mismatch", "error"))
        self.assertIn(finding["message"], result["message"]["text"])
        region = {"startLine": 4, "endLine": 4, "startColumn": 5, "endColumn": 28}
        place = {"artifactLocation": {"uri": "m.py"}, "region": region}
        self.assertEqual(result["locations"], [{"physicalLocation": place}])
        lines = [note["physicalLocation"]["region"]["startLine"] for note in result["relatedLocations"]]
        self.assertEqual(lines, [note["line"] for note in finding["notes"]])
        self.assertIn(3, lines)

    def test_sarif_tells_of_a_path_that_was_not_read(self):
        (invocation,) = self.sarif("gone.py")["invocations"]
        self.assertFalse(invocation["executionSuccessful"])
        self.assertIn("gone.py", invocation["toolExecutionNotifications"][0]["message"]["text"])

    def test_code_is_no_link_or_placeholder_in_sarif(self):
        self.write("n.py", f"{IMPORTS}z = {{0: torch.ones}}[0](2) @ torch.ones(3)")
        self.assertIn("{0: torch.ones}[0](2)", self.output("json"))
        self.assertIn("{{0: torch.ones}}[0] (2)", self.output("sarif"))
        self.assertNotIn("](", self.output("sarif"))

    def test_severities_and_lines(self):
        self.write("a.py", FAULTY)
        self.write("b.py", WARNED.replace("(1)", "(\n1)"))
        error, warning = self.gitlab()
        self.assertEqual((error["severity"], error["check_name"]), ("major", "shape-mismatch"))
        self.assertEqual(warning["severity"], "minor")
        self.assertEqual(warning["location"], {"path": "b.py", "lines": {"begin": 3, "end": 4}})
        error, warning = self.github()
        place = {"file": "a.py", "line": "3", "endLine": "3", "col": "5", "endColumn": str(5 + len(FAULT))}
        self.assertEqual(error[:2], ("error", {"title": "dimlint (shape-mismatch)", **place}))
        self.assertEqual((warning[0], warning[1]["endLine"], "col" in warning[1]), ("warning", "4", False))

    def test_a_path_stays_text(self):
        name = "a,line=9::%0A é#\n::error::b.py"
        self.write(name, FAULTY)
        ((_, properties, message),) = self.github()
        self.assertEqual((properties["file"], properties["line"]), (name, "3"))
        self.assertTrue(message.startswith(f"{name}:3:5: "), message)
        self.assertEqual(self.gitlab()[0]["location"]["path"], name)
        uri = self.sarif()["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
        self.assertRegex(uri, r"\A[A-Za-z0-9%.]+\Z")
        self.assertEqual(unquote_to_bytes(uri), os.fsencode(name))

    def test_a_notebook_finding_names_its_cell(self):
        self.write("n.ipynb", json.dumps({"cells": [{"cell_type": "code", "source": FAULTY}]}))
        (entry,), ((_, properties, message),) = self.gitlab(), self.github()
        self.assertEqual((entry["location"]["lines"]["begin"], properties["line"]), (1, "1"))
        for text in entry["description"], message, self.sarif()["results"][0]["message"]["text"]:
            self.assertIn("cell 1, line 3: ", text)

    def test_fingerprints_differ_and_survive_moved_lines(self):
        twice = f"{IMPORTS}def f():\n    {FAULT}\ndef g():\n    {FAULT}\nf()\ng()\n"
        before = self.fingerprints(twice)
        self.assertEqual(len(set(before)), 2)
        self.assertEqual(self.fingerprints("\n\n" + twice.replace("2, 5", "2,\n 5")), before)
        self.assertFalse(set(self.fingerprints(twice.replace("2, 5", "2, 6"))) & set(before))

    def test_fingerprints_are_the_same_in_every_release(self):
        """Services store them, so a new value would reopen every finding that a project has dismissed."""
        self.assertEqual(self.fingerprints(FAULTY), ["aa1050e2c963d784:1"])

    def test_warnings_may_be_allowed(self):
        self.write("warned.py", WARNED)
        self.assertEqual(self.dimlint("check").returncode, 1)
        done = self.dimlint("check", "--allow-warnings")
        self.assertEqual(done.returncode, 0)
        self.assertIn("warning[softmax-axis]", done.stdout)
        self.write("faulty.py", FAULTY)
        self.assertEqual(self.dimlint("check", "--allow-warnings").returncode, 1)
