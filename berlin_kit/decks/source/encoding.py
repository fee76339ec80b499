"""Bytes to text, as Notepad, Excel and the rest save it."""

import codecs
import re

from berlin_kit.problems import Place, Problem, Refused, error, warning

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UTF8_LETTER = re.compile(rb"[\xc2\xc3][\x80-\xbf]|\xf0\x9f[\x80-\xbf]{2}")
# What the accents of old Mac and DOS files, and the letters of other alphabets, look like as Windows-1252.
_MISREAD = re.compile("[a-zA-Z][‡ˆ‰Ž˜Ÿƒ†‚„¢£¤]|[a-zA-Z][‹›¡³¹¿][a-z]|[À-ÿ]{4}")


def decode(content: bytes, file: str) -> tuple[str, list[Problem]]:
    """The text with every line end as a newline, and any warning about its encoding."""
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
        text = _newlines(content.decode("cp1252", errors="replace"))
        odd = _MISREAD.search(text)
        if "\ufffd" in text:  # no Windows-1252 file has that byte
            at = text.index("\ufffd")
            raise Refused(
                error("unsure-encoding", _place(text, at, file), text=text[max(0, at - 2) : at + 3])
            ) from None
        return text, [warning("unsure-encoding", _place(text, odd.start(), file), text=odd[0])] if odd else []
    if "\0" in text:
        raise Refused(error("not-text", Place(file)))
    return _newlines(text).lstrip("\ufeff").rstrip("\x1a"), []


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
