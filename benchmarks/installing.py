"""Lets a checkout start as fast as an installed berlin-kit does."""

import compileall
from pathlib import Path

import berlin_kit


def compile_as_installed():
    """pip has compiled the peer. Where Python may not write bytecode, each run of ours would compile again."""
    compileall.compile_dir(Path(berlin_kit.__file__).parent, quiet=1)
