"""Bytes to text, as Notepad, Excel and the rest save it."""

import codecs
import re
from dataclasses import dataclass

from berlin_kit.decks.source.legacy_encodings import LEGACY_NAMES, guess_legacy_encoding
from berlin_kit.problems import Place, Problem, Refused, error, warning

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UTF8_LETTER = re.compile(rb"[\xc2\xc3][\x80-\xbf]|\xf0\x9f[\x80-\xbf]{2}")


@dataclass(frozen=True)
class Decoded:
    text: str  # with every line end as a newline
    encoding: str
    warnings: tuple[Problem, ...] = ()


def decode(content: bytes, file: str) -> Decoded:
    encoding = _encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as failure:
        if encoding != "utf-8" or re.search(b"[\0-\x08]", content):
            raise Refused(error("not-text", Place(file))) from None
        if _UTF8_LETTER.search(content):
            before = _newlines(content[: failure.start].decode())
            place = _place(_newlines(content.decode(errors="replace")), len(before), file)
            raise Refused(error("mixed-encoding", place)) from None
        return _from_legacy(content, file)
    if "\0" in text:
        raise Refused(error("not-text", Place(file)))
    return Decoded(_newlines(text).lstrip("\ufeff").rstrip("\x1a"), encoding)


def _from_legacy(content: bytes, file: str) -> Decoded:
    encoding, doubtful = guess_legacy_encoding(content)
    text = _newlines(content.decode(encoding, errors="replace"))
    if doubtful is None:
        return Decoded(text, encoding)
    at = len(_newlines(content[:doubtful].decode(encoding, errors="replace")))
    word = next(each[0] for each in re.finditer(r"[^\t\n ,;]+|$", text) if each.end() >= at)
    facts = {"text": word[:40], "encoding": LEGACY_NAMES[encoding]}
    if "\ufffd" in text:  # no file in that encoding has such a byte
        raise Refused(error("unsure-encoding", _place(text, at, file), **facts))
    return Decoded(text, encoding, (warning("unsure-encoding", _place(text, at, file), **facts),))


def _encoding(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    if re.match(rb"([^\0]\0){4}", content):
        return "utf-16-le"
    return "utf-16-be" if re.match(rb"(\0[^\0]){4}", content) else "utf-8"


def _newlines(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _place(text: str, offset: int, file: str) -> Place:
    start = text.rfind("\n", 0, offset) + 1
    line = text[start:].partition("\n")[0]
    column = offset - start
    return Place(file, text.count("\n", 0, offset) + 1, column + 1, excerpt=line, span=(column, column + 1))
