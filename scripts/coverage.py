"""Writes docs/coverage.md from the rules. Needs PyYAML."""

import textwrap
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[1]
HEADER = """# Coverage

The public names that have a rule, by folder of `rules/`. Aliases and methods count as names; members that are written
inside a class's own rule do not. A call to anything else gives an unknown result and no finding. Examples are the
expressions that the rules offer to [the oracle](oracle.md). `python3 scripts/coverage.py` writes this page.

| folder | names | examples |
| --- | ---: | ---: |
"""


def words_of(rule: dict[str, yaml.Node], key: str) -> list[str]:
    return [node.value for node in rule[key].value] if key in rule else []


def rules_in(path: Path) -> Iterator[tuple[list[str], int]]:
    """Each rule's names, and how many examples it has."""
    # Not as a dict, since several entries may share a key with $NAME in it.
    root = yaml.compose(path.read_text(), yaml.BaseLoader)
    for name, node in root.value if root else []:
        rule = {key.value: value for key, value in node.value}
        for word in words_of(rule, "each") or [""]:
            names = [each.replace("$NAME", word) for each in [name.value, *words_of(rule, "also")]]
            yield names, len(words_of(rule, "examples"))


def is_public(name: str) -> bool:
    return not any(part.startswith("_") and not part.endswith("__") for part in name.split("."))


def section(folder: str, names: set[str]) -> str:
    members = defaultdict(list)
    for name in sorted(names):
        owner, _, member = name.rpartition(".")
        members[owner].append(f"`{member}`")
    items = [f"- **{owner or folder}**: {' '.join(words)}" for owner, words in sorted(members.items())]
    lines = [textwrap.fill(item, 120, subsequent_indent="  ", break_on_hyphens=False) for item in items]
    return f"\n## {folder}\n\n" + "\n".join(lines) + "\n"


def main() -> None:
    public: dict[str, set[str]] = defaultdict(set)
    examples: dict[str, int] = defaultdict(int)
    for path in (ROOT / "rules").rglob("*.yaml"):
        folder = path.relative_to(ROOT / "rules").parts[0]
        for names, count in rules_in(path):
            public[folder].update(name for name in names if is_public(name) and not name.startswith("common."))
            examples[folder] += count
    folders = sorted(folder for folder in public if public[folder])
    table = "".join(f"| [{each}](#{each}) | {len(public[each])} | {examples[each]} |\n" for each in folders)
    (ROOT / "docs" / "coverage.md").write_text(HEADER + table + "".join(section(f, public[f]) for f in folders))


if __name__ == "__main__":
    main()
