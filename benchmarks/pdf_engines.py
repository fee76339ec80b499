"""The default box from an installed browser, beside the same box from WeasyPrint."""

import tempfile
from functools import partial
from pathlib import Path

from benchmarks.measuring import cost, medians, program


def box(env):
    with tempfile.TemporaryDirectory() as folder:
        return cost([program("berlin-kit"), "print"], folder, env=env)


def main():
    with tempfile.TemporaryDirectory() as hidden:
        Path(hidden, "weasyprint.py").write_text("raise OSError('no Pango')")
        browser, weasyprint = medians(7, partial(box, {"PYTHONPATH": hidden}), partial(box, {}))
    print(
        f"browser {browser}; WeasyPrint {weasyprint}: {browser.seconds / weasyprint.seconds:.2f} times as long"
    )


if __name__ == "__main__":
    main()
