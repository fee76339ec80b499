"""A cell's value as it was typed. A spreadsheet keeps `50%` as 0.5, and `24:00` as a day."""

import datetime
import re
from fractions import Fraction

_CURRENCY = re.compile(r"\[\$([^\]-]+)|(?<!\[)([$€£¥])")


def cell_text(value: object, number_format: str = "") -> str:
    match value:
        case str():
            return re.sub("_x000[dD]_", "", value) if "_x" in value else value
        case bool():
            return str(value).upper()
        case float() | int():
            return _number(value, number_format.partition(";")[0])
        case datetime.timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
        case datetime.time() | datetime.datetime():
            return re.sub(r"(:\d\d):00$", r"\1", str(value).removesuffix(" 00:00:00"))
    return str(value)


def changes_the_text(number_format: str) -> bool:
    return _number(0.5, number_format) != "0.5" or _number(7, number_format) != "7"


def _number(value: float, number_format: str) -> str:
    plain, bare = f"{value:.15g}", re.sub(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]', "", number_format)
    if "%" in bare:
        return f"{value * 100:.13g}%"
    if re.fullmatch("0+", bare) and plain.isdecimal():
        return plain.zfill(len(bare))
    if "?/" in bare and value > 0:
        whole, part = divmod(Fraction(value).limit_denominator(999), 1)
        return " ".join(str(each) for each in (whole, part) if each)
    if sign := _CURRENCY.search(number_format):
        comes_first = re.search("[#0]", number_format[sign.end() :].rpartition("]")[2])
        return f"{sign[1] or sign[2]}{plain}" if comes_first else f"{plain} {sign[1] or sign[2]}"
    return plain
