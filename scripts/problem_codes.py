"""Writes docs/problems.md from the English texts."""

import re
from pathlib import Path

from berlin_kit.texts import ENGLISH, catalogue

PAGE = Path(__file__).parent.parent / "docs/problems.md"
HEAD = """\
# Problems

Every problem has a stable code, shown as `error[code]` or `warning[code]` and given by `--json`. Only errors fail,
unless `validate` has `--strict`. Words in *italics* are filled in. `make docs` remakes this page.

| Code | What is wrong | The usual cure |
| --- | --- | --- |
"""


def page():
    texts = catalogue(ENGLISH)

    def cell(key):
        text = re.sub(
            r"([|*_#<\[])", r"\\\1", texts.get(f"{key}-cli") or texts.get(key, texts.get(f"{key}.other", ""))
        )
        return re.sub(r"(?<!\{)\{([\w\\]+)\}", r"*\1*", text).replace("{{", "{").replace("}}", "}")

    codes = sorted({key.split(".")[1] for key in texts if key.startswith("problem.")})
    return HEAD + "".join(
        f"| `{code}` | {cell(f'problem.{code}.message')} | {cell(f'problem.{code}.hint')} |\n"
        for code in codes
    )


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
