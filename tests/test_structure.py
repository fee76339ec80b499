"""Names say one thing, and the page on the architecture knows every package."""

import ast
from collections import Counter

from tests.command import ROOT

MODULES = sorted((ROOT / "berlin_kit").rglob("*.py"))


def test_no_public_class_name_stands_for_two_things():
    trees = (ast.parse(path.read_text("utf-8")) for path in MODULES)
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and not name.startswith("_")] == []


def test_the_architecture_has_a_row_for_each_package_and_names_no_file_that_is_gone():
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    packages = [
        path.parent.relative_to(ROOT / "berlin_kit").as_posix() for path in MODULES if path.stem == "__init__"
    ]
    assert [each for each in packages if each != "." and f"| `{each}/` |" not in page] == []
    named = [
        word
        for word in page.split("`")[1::2]
        if "/" in word and word.endswith((".py", ".json", ".md", ".yaml"))
    ]
    assert [
        word for word in named if not (ROOT / word).exists() and not (ROOT / "berlin_kit" / word).exists()
    ] == []
