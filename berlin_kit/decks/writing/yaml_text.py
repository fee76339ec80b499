"""Values as YAML, written so that other YAML tools read them as we do."""

import json
import re

Data = str | list["Data"] | dict[str, "Data"]

_PLAIN = re.compile(
    r"(?!(?i:y|n|yes|no|on|off|true|false|null)$)(?:[^\W\d_]|[¿¡\u2190-\U0010ffff])[^:#\[\]{}\\\n]*"
)
_NEEDS_ESCAPE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


class Bare(str):
    """A number or a truth value, which stands without quotes."""


def bare(value: object) -> Bare:
    return Bare(f"{value:g}" if isinstance(value, float) else str(value).lower())


def on_one_line(data: Data, *, in_braces: bool = False, quote: str = "") -> str:
    """`quote` is the mark that the designer uses there, if any."""
    if isinstance(data, list):
        return f"[{', '.join(on_one_line(each, in_braces=True, quote=quote) for each in data)}]"
    if isinstance(data, dict):
        return f"{{{', '.join(pair(key, each, in_braces=True, quote=quote) for key, each in data.items())}}}"
    if isinstance(data, Bare):
        return data
    if _NEEDS_ESCAPE.search(data):
        return _NEEDS_ESCAPE.sub(
            lambda found: f"\\u{ord(found[0]):04x}", json.dumps(data, ensure_ascii=False)
        )
    if quote == "'":
        return "'" + data.replace("'", "''") + "'"
    is_plain = _PLAIN.fullmatch(data) and data == data.strip() and not (in_braces and re.search("[,?]", data))
    return data if is_plain and not quote else json.dumps(data, ensure_ascii=False)


def pair(key: str, data: Data, *, in_braces: bool = False, quote: str = "") -> str:
    return f"{on_one_line(key, quote=quote)}: {on_one_line(data, in_braces=in_braces, quote=quote)}"


def item_lines(data: Data, dash: str) -> list[str]:
    """An entry of a list, a key on each line. `dash` is what stands before its first."""
    first, *rest = (
        [pair(key, each) for key, each in data.items()] if isinstance(data, dict) else [on_one_line(data)]
    )
    return [dash + first, *(" " * len(dash) + line for line in rest)]
