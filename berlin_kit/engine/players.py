"""Who sits at a table."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from berlin_kit.engine.errors import InvalidRules
from berlin_kit.problems import Refused, error
from berlin_kit.texts import Words, languages, printable, tidied

PLAYERS = range(2, 9)
LONGEST_NAME = 40
# These shape the emoji or the Arabic or Indian letter before them. After any other character they show nothing.
_JOINERS = re.compile("[\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]")
_FIRST_JOINED = "\u0600"
_BLANK_LETTERS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"


@dataclass(frozen=True)
class Players:
    """As far as they are known: by name, only by their number, or not at all. `of` checks them.

    For a print there may be fewer names than seats.
    """

    count: int | None = None
    names: tuple[str, ...] = ()

    @staticmethod
    def of(given: "Players | Sequence[str] | int | None", fewest: int = PLAYERS[0]) -> "Players":
        """`fewest` is lower for those who are only a part of the table."""
        if given is None or isinstance(given, Players):
            return given or Players()
        count, names = (given, ()) if isinstance(given, int) else (len(given), tuple(given))
        if count > PLAYERS[-1]:
            sets = math.ceil(count / PLAYERS[-1])
            raise InvalidRules(
                "player-count", option="players", count=count, sets=sets, each=math.ceil(count / sets)
            )
        if count < fewest:
            raise InvalidRules("player-count", option="players", count=count)
        seen: set[str] = set()
        for name in names:
            if not isinstance(name, str) or not name.strip():
                raise InvalidRules("player-unnamed", option="players")
            if name.casefold() in seen:
                raise InvalidRules("player-twice", option="players", name=name)
            seen.add(name.casefold())
        return Players(count, names)

    @property
    def seats(self) -> int:
        """How many to provide for: the most, if their number is not known."""
        return PLAYERS[-1] if self.count is None else self.count

    def named(self, words: Words) -> tuple[str, ...]:
        """A name for each seat: "Player 1" and so on, if they have none."""
        unnamed = range(len(self.names) + 1, self.seats + 1)
        return self.names + tuple(words("table.player", number=seat) for seat in unnamed)


def listed_names(typed: str) -> list[str]:
    """From a list as people write it: `Ana, Ben; Cleo and Dan`. Quotes keep a name such as "Mum and Dad" whole."""
    pieces = re.findall(
        r"""\s*(["“„«][^"”“»]+["”“»])\s*(?:[,;\n，、]|$)|([^,;\n，、]*)(?:[,;\n，、]|$)""",
        typed.strip(" \n,;"),
    )
    names = [quoted[1:-1] or bare for quoted, bare in pieces[:-1]]
    ands = {
        Words(each)(key, first="", last="").strip()
        for each in languages()
        for key in ("list.and", "list.and-other")
    }
    between = re.compile(rf"(?:^|\s)(?:{'|'.join(ands)}|&)\s")
    # Where several are pairs, those are teams.
    if names and not pieces[-2][0] and not any(map(between.search, names[:-1])):
        names[-1:] = filter(str.strip, between.split(names[-1]))
    return list(map(visible_name, names))


def checked_name(typed: str) -> str:
    if not 1 <= len(name := visible_name(typed)) <= LONGEST_NAME:
        raise Refused(error("name-length", most=LONGEST_NAME))
    return name


def visible_name(typed: str) -> str:
    """Without what cannot be seen, so that two names that look the same are the same."""
    kept = ""
    for character in typed:
        if _JOINERS.match(character):
            kept += character if kept[-1:] >= _FIRST_JOINED else ""
        elif unicodedata.category(character) != "Cf" and character not in _BLANK_LETTERS:
            kept += character
    return tidied(printable(kept)).rstrip("\u200c\u200d")
