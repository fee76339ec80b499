"""The commands. Each file reads one command's options, calls the parts below, and shows the result.

This file imports next to nothing, so that Ctrl-C is quiet from the first moment.
"""

import sys


def main() -> None:
    try:
        from berlin_kit.cli.app import run

        run()
    except KeyboardInterrupt:
        sys.exit(130)
