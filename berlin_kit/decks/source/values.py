"""A crop's values and a credit, as people type them in a deck or a spreadsheet."""

import re
import unicodedata
from functools import cache

from berlin_kit.artwork import FOCUS_WORDS, MOST_ZOOM, TURNS
from berlin_kit.texts import Words, folded, languages

_NUMBER = r"\d{1,4}(?:[.,]\d+)?|\.\d+"


def read_number(typed: str) -> float | None:
    """With a decimal point or a decimal comma. `150%` and `1.5x` are 1.5."""
    plain = unicodedata.normalize("NFKC", typed).strip()
    if not (found := re.fullmatch(rf"((?:{_NUMBER})(?:[eE][-+]?\d\d?)?) ?([%xX×]?)", plain)):
        return None
    return float(found[1].replace(",", ".")) / (100 if found[2] == "%" else 1)


def read_turn(typed: str) -> int | None:
    """One of `TURNS`. A turn to the left, such as `-90`, is the one to the right that ends the same."""
    plain = unicodedata.normalize("NFKC", typed.strip().rstrip("°º ")).replace("−", "-")
    if (degrees := read_number(plain.lstrip("+-"))) is None:
        return None
    turn = (-degrees if plain.startswith("-") else degrees) % 360
    return int(turn) if turn in TURNS else None


def read_focus(typed: str) -> list[float] | str | None:
    """Two numbers, or one of `FOCUS_WORDS` from its word in any of our languages."""
    share = rf"((?:{_NUMBER})%?)"
    if found := re.fullmatch(rf"[\[(]? *{share}(?: *[; ] *|, *){share} *[\])]?", typed.strip()):
        return [read_number(number) or 0 for number in found.groups()]
    return _focus_words().get(folded(typed.strip()))


def is_crop_value(field: str, typed: str) -> bool:
    if field == "focus":
        focus = read_focus(typed)
        return isinstance(focus, str) or (focus is not None and max(focus) <= 1)
    if field == "zoom":
        return 1 <= (read_number(typed) or 0) <= MOST_ZOOM
    return read_turn(typed) is not None


def is_credit(typed: str) -> bool:
    """Whether it could name someone, as opposed to an amount, a tick, or a yes or no."""
    words = re.findall(
        r"[^\W\d_]{2,}", folded(re.sub(r"(?i)\d ?(eur|usd|gbp|chf|ects|pts?|points?)\b", "", typed))
    )
    truths = (Words(each).synonyms(f"truth.is-{key}") for each in languages() for key in ("true", "false"))
    return not set(words) <= {folded(word) for each in truths for word in each}


@cache
def _focus_words() -> dict[str, str]:
    spoken = (Words(language) for language in languages())
    return {
        folded(word): each
        for words in spoken
        for each in FOCUS_WORDS
        for word in words.synonyms(f"focus.{each}")
    }
