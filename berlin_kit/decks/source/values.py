"""A crop's values, as people type them in a deck or a spreadsheet."""

import re
import unicodedata
from functools import cache

from berlin_kit.artwork import FOCUS_WORDS, MOST_ZOOM, TURNS
from berlin_kit.texts import Words, folded, languages

_NUMBER = r"\d{1,4}(?:[.,]\d+)?|\.\d+"


def read_number(typed: str) -> float | None:
    """With a decimal point or a decimal comma."""
    plain = unicodedata.normalize("NFKC", typed).strip()
    return (
        float(plain.replace(",", ".")) if re.fullmatch(rf"(?:{_NUMBER})(?:[eE][-+]?\d\d?)?", plain) else None
    )


def read_focus(typed: str) -> list[float] | str | None:
    """Two numbers, or one of `FOCUS_WORDS` from its word in any of our languages."""
    if found := re.fullmatch(rf"[\[(]? *({_NUMBER})(?: *[; ] *|, *)({_NUMBER}) *[\])]?", typed.strip()):
        return [float(number.replace(",", ".")) for number in found.groups()]
    return _focus_words().get(folded(typed.strip()))


def is_crop_value(field: str, typed: str) -> bool:
    if field == "focus":
        focus = read_focus(typed)
        return isinstance(focus, str) or (focus is not None and max(focus) <= 1)
    if field == "zoom":
        return 1 <= (read_number(typed) or 0) <= MOST_ZOOM
    return read_number(typed.strip().removesuffix("°")) in TURNS


@cache
def _focus_words() -> dict[str, str]:
    spoken = (Words(language) for language in languages())
    return {
        folded(word): each
        for words in spoken
        for each in FOCUS_WORDS
        for word in words.synonyms(f"focus.{each}")
    }
