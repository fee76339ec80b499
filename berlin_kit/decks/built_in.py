"""The decks and the variants that come with berlin-kit."""

from functools import cache
from pathlib import Path
from typing import Literal

from berlin_kit.resources import CONTENT

BuiltInKind = Literal["decks", "variants"]


@cache
def built_in(kind: BuiltInKind) -> dict[str, Path]:
    paths = sorted((CONTENT / kind).glob("*.yaml"), key=lambda path: (path.stem != "classic", path.stem))
    return {path.stem: path for path in paths}
