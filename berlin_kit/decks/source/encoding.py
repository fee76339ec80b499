"""Bytes to text, as Notepad, Excel and the rest save it."""

import re
from contextlib import suppress
from dataclasses import dataclass

from berlin_kit.problems import Place, Problem, Refused, error, warning

_UNICODE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32")
_USUAL = "Windows-1252"
_LEGACY = (_USUAL, "MacRoman", "cp850", "Windows-1250")
# A near tie goes to the commonest. Short Spanish texts from Windows look a little more Polish than Western.
_WEIGHTS = {_USUAL: 1.15, "Windows-1250": 0.5}
# Where a Mac and DOS have accented letters, Windows has signs. Apostrophes and dashes do stand in words.
_SIGN_IN_WORD = re.compile(
    rb"[A-Za-z][\x80-\x84\x86-\x91\x93-\x95\x98-\xa7][a-z]|[a-z][\x96\x97][a-z]{1,2}\b"
)
# What no Spanish, English or German text has. For a short one, chardet's scores differ only by noise.
_UNLIKELY = re.compile(
    r"[^\0-\x7fáéíóúüñäößÁÉÍÓÚÜÑÄÖ¿¡„“”‘’«»…–—€°]|[a-z][ÁÉÍÓÚÜÑÄÖ]|[^aeiouäöü]ß|\b[ÁÉÍÓÚÜÑÄÖú]\b"
    r"|[ß-ü][A-Z]|[A-Za-z][„¿¡]|[A-Za-z][“”‘«»°][a-z]|[a-z][–—][a-z]{1,2}\b|[a-z]’(?![stdmn]\b|ll|re|ve)[a-z]"
)
_UTF8_LETTER = re.compile(rb"[\xc2\xc3][\x80-\xbf]|\xf0\x9f[\x80-\xbf]{2}")


@dataclass(frozen=True)
class Decoded:
    text: str  # with every line end as a newline
    encoding: str
    warnings: tuple[Problem, ...] = ()


def decode(content: bytes, file: str) -> Decoded:
    # UTF-8 needs no guess, and loading chardet would make `validate` take half as long again.
    with suppress(UnicodeDecodeError):
        if b"\0" not in content:
            return Decoded(_tidy(content.decode()), "utf-8")
    import chardet

    likely = _likely(content)
    guesses = chardet.detect_all(
        content, ignore_threshold=True, include_encodings=_UNICODE + likely, no_match_encoding=likely[0]
    )
    scores = {each["encoding"]: each["confidence"] for each in guesses if each["encoding"]}
    if not scores:
        raise Refused(error("not-text", Place(file)))
    encoding = max(scores, key=lambda name: scores[name] * _WEIGHTS.get(name, 1))
    text = _tidy(content.decode(encoding, "replace"))
    if encoding not in _LEGACY:
        if "\0" in text or "\ufffd" in text:
            raise Refused(error("not-text", Place(file)))
        return Decoded(text, encoding)
    if _UTF8_LETTER.search(content) and encoding != "MacRoman":
        as_utf_8 = _tidy(content.decode(errors="replace"))
        raise Refused(error("mixed-encoding", _place(as_utf_8, "\ufffd", file)))
    is_undisputed = _tidy(content.decode(next(iter(scores)), "replace")) == text
    if encoding == _USUAL and is_undisputed and not _SIGN_IN_WORD.search(content):
        return Decoded(text, encoding)
    word = re.findall(r"[^\s,;]*[^\0-\x7f][^\s,;]*|$", text)[0]
    doubt = warning("unsure-encoding", _place(text, word, file), text=word[:40], encoding=encoding)
    return Decoded(text, encoding, (doubt,))


def _likely(content: bytes) -> tuple[str, ...]:
    likely = tuple(each for each in _LEGACY if not _UNLIKELY.search(content.decode(each, "replace")))
    return likely or (_LEGACY if _SIGN_IN_WORD.search(content) else (_USUAL, "Windows-1250"))


def _tidy(text: str) -> str:
    return re.sub("\r\r\n|\r\n?", "\n", text).lstrip("\ufeff").rstrip("\x1a")


def _place(text: str, word: str, file: str) -> Place:
    offset = max(0, text.find(word))
    start = text.rfind("\n", 0, offset) + 1
    line, column = text[start:].partition("\n")[0], offset - start
    span = column, column + len(word)
    return Place(file, text.count("\n", 0, offset) + 1, column + 1, excerpt=line, span=span)
