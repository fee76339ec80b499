"""`--sweep name=5,7,10..20:5`: the values that an option takes in turn."""

import re
from collections.abc import Iterable, Iterator

from berlin_kit.decks import read_setting
from berlin_kit.problems import Refused, error

PLAYERS_AXIS = "players"
MOST_COMBINATIONS = 1000
_RANGE = re.compile(r"(-?[0-9]{1,9}) *\.\. *(-?[0-9]{1,9})(?: *: *([0-9]{1,9}))?")


def read_sweeps(sweeps: Iterable[str]) -> dict[str, list[object]]:
    """The values are read as `--set` reads them, and checked when the combinations are planned."""
    axes: dict[str, list[object]] = {}
    for sweep in sweeps:
        typed, _, values = sweep.partition("=")
        pairs = [_setting(typed, value) for value in _values(values, sweep)]
        if not pairs:
            raise Refused(error("bad-sweep", sweep=sweep))
        if (name := pairs[0][0]) in axes:
            raise Refused(error("swept-twice", option=name))
        axes[name] = [value for _, value in pairs]
    return axes


def _values(typed: str, sweep: str) -> Iterator[str]:
    for piece in filter(None, map(str.strip, typed.split(","))):
        if ".." not in piece:
            yield piece
            continue
        found = _RANGE.fullmatch(piece)
        if not found or int(found[1]) > int(found[2]) or not (step := int(found[3] or 1)):
            raise Refused(error("bad-sweep", sweep=sweep))
        values = range(int(found[1]), int(found[2]) + 1, step)
        if len(values) > MOST_COMBINATIONS:
            raise Refused(error("too-many-combinations", count=len(values), most=MOST_COMBINATIONS))
        yield from map(str, values)


def _setting(name: str, value: str) -> tuple[str, object]:
    if name.strip().lower() == PLAYERS_AXIS:
        return PLAYERS_AXIS, int(value) if re.fullmatch("-?[0-9]{1,9}", value) else value
    return read_setting(f"{name}={value}")
