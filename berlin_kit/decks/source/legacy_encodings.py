"""Which encoding a file is in that is not Unicode. Nothing in it says so, and a deck is too short for statistics.

Windows-1252 is taken unless its letters make no sense, or another encoding's make more.
"""

import re

_USUAL = "cp1252"
LEGACY_NAMES = {_USUAL: "Windows-1252", "mac_roman": "Mac Roman", "cp850": "DOS", "cp1250": "Windows-1250"}
# The letters beyond ASCII of Spanish and German together, French, Portuguese, Italian, Catalan and the Nordic ones.
_WESTERN = ("áéíóúüñäöß", "àâæçéèêëîïôœùûüÿ", "áâãàçéêíóôõú", "àèéìòù", "àçèéíïòóúü", "åäöæøé", "áðéíóúýþæö")
# Those of Polish, Czech and Slovak, Hungarian, Croatian and Romanian.
_CENTRAL = ("ąćęłńóśźż", "áäčďéěíĺľňóôŕřšťúůýž", "áéíóöőúüű", "čćđšž", "ăâîşţ")
_OTHERS = {"mac_roman": _WESTERN, "cp850": _WESTERN, "cp1250": _CENTRAL}
# What the accents of other encodings, and the letters of other alphabets, look like as Windows-1252.
_MISREAD = re.compile("\ufffd|[a-zA-Z][‡ˆ‰Ž˜Ÿƒ†‚„¢£¤]|[a-zA-Z][‹›¡³¹¿§¥][a-z]|[a-z][ŠŒ]|£[a-zó]|[À-ÿ]{4}")
# What could be either: a dash or an apostrophe inside a word, or a Western letter where no Western word has it.
_ODD = re.compile(
    r"(?i)[a-z][–—][a-z]{1,2}\b|\b[a-z]{1,2}[–—][a-z]|[a-z]{2}’(?!s\b|t\b|d\b|m\b|ll|re|ve|[aeiouh])[a-z]"
    r"|è[aikou]|\bè[a-z]|[ìù][a-z]|ø[ií]|ê[bdk]|õ(?!e)|[a-z]š[a-z]"
)


def guess_legacy_encoding(content: bytes) -> tuple[str, int | None]:
    """The encoding, and if there is any doubt of it, the offset of the first doubtful byte."""
    usual = content.decode(_USUAL, errors="replace")
    sensible = [
        each
        for each, alphabets in _OTHERS.items()
        if (text := content.decode(each, errors="replace")) != usual and _makes_sense(text, alphabets)
    ]
    first = next(index for index, byte in enumerate(content) if byte > 127)
    is_from_old_mac = b"\r" in content and b"\n" not in content and "mac_roman" in sensible
    if found := _MISREAD.search(usual):
        return (*sensible, _USUAL)[0], found.start()
    if is_from_old_mac and not _makes_sense(usual, _WESTERN, ""):
        return "mac_roman", first
    if sensible and (found := _ODD.search(usual)):
        return _USUAL, found.start()
    return _USUAL, first if sensible and not _makes_sense(usual, _WESTERN) else None


def _makes_sense(text: str, alphabets: tuple[str, ...], signs: str = "“”„‘’«»–—…€°") -> bool:
    """Whether all that is not ASCII is one language's letters, or common signs."""
    capitals_inside = any(each.isupper() for each in re.findall(r"[a-z]([^\x00-\x7f])", text))
    letters = {each for each in text.lower() if not each.isascii()} - set(f"¿¡\xa0{signs}")
    return not capitals_inside and any(letters <= set(alphabet) for alphabet in alphabets)
