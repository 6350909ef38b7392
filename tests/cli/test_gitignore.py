import itertools
import os
import random
import shutil
import subprocess
import unittest

from harness import FAULTY, Case

FOLDERS = ["", "a/", "b/", "a/a/", "a/b/", "a/b/a/", "c /"]
NAMES = ["a.py", "b.py", "#.py", "!.py", "[.py", "é.py"]
PARTS = ["a", "b", "a", "b", "*", "**", "**", "***", "a.py", "*.py", "?.py", "??.py", "[ab]", "[!a].py", "[^b]", "[a/]"]
PARTS += [
    "[[:alpha:]].py",
    "[]a].py",
    "[.py",
    "\\[.py",
    "#.py",
    "\\#.py",
    "\\!.py",
    "c\\ ",
    "c ",
    "A",
    "a\\",
    "",
    "**y",
]


def random_pattern(chance):
    body = "/".join(chance.choices(PARTS, k=chance.choice([1, 1, 2, 2, 3])))
    return chance.choice(["", "", "", "!", "/", "!/"]) + body + chance.choice(["", "", "/", "  ", "\r"])


class Gitignore(Case):
    def test_what_is_ignored_is_checked_only_when_named_or_imported(self):
        self.write(".gitignore", "\ufeffout/\r\n*_gen.py\r\n")
        for name in "src/m.py", "src/m_gen.py", "out/m_gen.py":
            self.write(name, FAULTY)
        self.assertEqual(len(self.paths_with_findings()), 3, "this is not yet a repository")
        (self.folder / ".git").mkdir()
        self.assertEqual(self.paths_with_findings(), ["src/m.py"])
        self.assertEqual(self.paths_with_findings(cwd=self.folder / "src"), ["m.py"])
        self.assertEqual(self.paths_with_findings("out", "src/m_gen.py"), ["out/m_gen.py", "src/m_gen.py"])
        self.write("src/m.py", "import m_gen\n")
        self.assertEqual(self.paths_with_findings(), ["src/m_gen.py"])

    def test_a_repository_inside_has_its_own_patterns(self):
        for name in ".git/HEAD", "inner/.git":
            self.write(name, "")
        self.write(".gitignore", "*.py\n")
        self.write("inner/m.py", FAULTY)
        self.assertEqual(self.paths_with_findings(), ["inner/m.py"])

    @unittest.skipUnless(shutil.which("git"), "needs git")
    def test_random_patterns_agree_with_git(self):
        def git(*arguments):
            alone = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
            return subprocess.check_output(["git", *arguments], cwd=self.folder, env=alone, encoding="utf-8")

        git("init", "-q")
        for folder, name in itertools.product(FOLDERS, NAMES):
            self.write(folder + name, "\0")  # refused at once, and by name
        chance, outcomes = random.Random(1), set()
        for _ in range(60):
            patterns = {folder: [random_pattern(chance) for _ in range(4)] for folder in ("", "a/")}
            for folder, lines in patterns.items():
                self.write(f"{folder}.gitignore", "\n".join(lines))
            kept = git("ls-files", "-z", "--others", "--exclude-standard").split("\0")
            reached = {line.split(": ")[1] for line in self.dimlint("check", "--threads=1").stderr.splitlines()}
            self.assertEqual(reached, {path for path in kept if path.endswith(".py")}, patterns)
            outcomes.add(frozenset(reached))
        self.assertGreater(len(outcomes), 20)
