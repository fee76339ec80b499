"""A cell's value as its spreadsheet shows it. The file keeps `$3.50` as 3.5 and a format, and `24:00` as a day."""

import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from berlin_kit.texts import Words, spoken

# A format's pieces: a quoted text, an escaped sign, padding, something in brackets, or a run of codes.
_PIECE = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|(?i:general|y+|m+|d+)|[#0?][#0?,.]*|\.[#0]+|.')
_DIGITS = re.compile(r"[#0?.]*[#0?][#0?,.]*|(?i:general)")
_WINDOWS_LANGUAGES = {0x07: "de", 0x09: "en", 0x0A: "es"}  # the low byte of the code in `[$€-407]`
_WIDE_ENOUGH = Context(prec=400, rounding=ROUND_HALF_UP)


def cell_text(value: object, number_format: str = "") -> str:
    match value:
        case str():
            return re.sub("_x000[dD]_", "", value) if "_x" in value else value
        case bool():
            return str(value).upper()
        case float() | int():
            return _number(value, number_format) if number_format else f"{value:.15g}"
        case datetime.timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
        case datetime.date() if _is_for_a_day(number_format):
            return _date(value, number_format)
        case datetime.time() | datetime.datetime():
            return re.sub(r"(:\d\d):00$", r"\1", str(value).removesuffix(" 00:00:00"))
    return str(value)


def _number(value: float, number_format: str) -> str:
    for_positive, *others = _sections(number_format)
    pieces = others[0] if value < 0 and others else for_positive
    sign = "-" if value < 0 and not others else ""
    places = [index for index, piece in enumerate(pieces) if _DIGITS.fullmatch(piece)]
    if "/" in pieces and len(places) > 1:
        whole, part = divmod(Fraction(abs(value)).limit_denominator(999), 1)
        return sign + (" ".join(str(each) for each in (whole, part) if each) or "0")
    if len(places) != 1:  # such as a telephone number's, or a power of ten
        return f"{value:.15g}"
    shown = list(map(_literal, pieces))
    shown[places[0]] = _digits(abs(value) * (100 if "%" in pieces else 1), pieces[places[0]])
    return sign + "".join(shown).strip()


def _digits(value: float, pattern: str) -> str:
    if pattern.lower() == "general":
        return f"{value:.15g}"
    before, _, after = pattern.rstrip(",").partition(".")
    rounded = _WIDE_ENOUGH.quantize(Decimal(f"{value:.15g}"), Decimal(10) ** -min(len(after), 30))
    whole, _, decimals = format(rounded, ",f" if "," in before else "f").partition(".")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return whole.zfill(before.count("0")) + (f".{decimals}" if decimals else "")


def _is_for_a_day(number_format: str) -> bool:
    codes = {piece[0].lower() for piece in _sections(number_format)[0]}
    return bool(codes & set("ymd")) and not codes & set("hs") and "[$-F800]" not in number_format


def _date(day: datetime.date, number_format: str) -> str:
    stated = re.search(r"\[\$[^\]]*-([0-9A-Fa-f]{3,8})\]", number_format)
    words = Words(spoken(_WINDOWS_LANGUAGES.get(int(stated[1], 16) & 0xFF) if stated else None))
    month, weekday = words.synonyms("months")[day.month - 1], words.synonyms("weekdays")[day.weekday()]
    codes = {
        "d": [str(day.day), f"{day.day:02}", weekday[:3], weekday],
        "m": [str(day.month), f"{day.month:02}", month[:3], month],
        "y": [f"{day.year % 100:02}"] * 2 + [str(day.year)] * 2,
    }
    return "".join(
        codes[piece[0].lower()][min(len(piece), 4) - 1] if piece[0].lower() in codes else _literal(piece)
        for piece in _sections(number_format)[0]
    ).strip()


def _sections(number_format: str) -> list[list[str]]:
    """The pieces for a positive number, and then those for a negative one and so on."""
    sections: list[list[str]] = [[]]
    for piece in _PIECE.findall(number_format[:255]):
        if piece == ";":
            sections.append([])
        else:
            sections[-1].append(piece)
    return sections


def _literal(piece: str) -> str:
    if piece.startswith("[$"):  # a currency, and after a hyphen its country
        return piece[2:-1].partition("-")[0]
    if len(piece) > 1 and piece[0] in "[_*":  # a colour, a condition or padding
        return ""
    return piece.strip('"').removeprefix("\\")
