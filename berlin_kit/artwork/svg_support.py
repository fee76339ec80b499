"""What of SVG is known to print rightly as a vector, and what cannot even be painted.

The first list is short on purpose: anything that is not on it is painted by resvg.
"""

import re
from xml.etree.ElementTree import Element

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_UNSIGNED = r"(?:\d+\.?\d*|\.\d+)"
_SHARE = r"0|1(\.0*)?|0?\.\d+"
_COLOUR = (
    r"none|#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}|rgb\(\d+, ?\d+, ?\d+\)"
    "|black|white|red|green|blue|yellow|orange|purple|pink|brown|gray|grey"
)
_NEXT = rf"(?:\s*,\s*|\s+){NUMBER}"
_TRANSFORM = (
    rf"(?:(?:matrix\({NUMBER}(?:{_NEXT}){{5}}|translate\({NUMBER}(?:{_NEXT})?|scale\({NUMBER}(?:{_NEXT})?"
    rf"|rotate\({NUMBER}(?:{_NEXT}{_NEXT})?)\)\s*)+"
)
_PAINT = {
    "fill": _COLOUR,
    "stroke": _COLOUR,
    "fill-rule": "nonzero|evenodd",
    "clip-rule": "nonzero|evenodd",  # it does nothing outside a clip path
    "fill-opacity": _SHARE,
    "stroke-opacity": "1",
    "opacity": "1",
    "stroke-width": rf"(?![0.]*(px)?$){_UNSIGNED}(px)?",
    "stroke-linecap": "butt|round|square",
    "stroke-linejoin": "miter|round|bevel",
    "stroke-miterlimit": r"[1-9]\d*\.?\d*",
    "stroke-dasharray": "none",
}
_ANY = ".*"
_COMMON = _PAINT | {"id": _ANY, "class": _ANY}
_PLACED = _COMMON | {"transform": _TRANSFORM}
_POINTS = {"points": rf"\s*{NUMBER}{_NEXT}(?:{_NEXT}{_NEXT})+\s*"}
_PLAIN: dict[str, dict[str, str]] = {
    "svg": _COMMON | dict.fromkeys(("viewBox", "xmlns", "version", "preserveAspectRatio", "role"), _ANY),
    "g": _PLACED,
    "path": _PLACED | {"d": r"\s*[Mm][-+.,\d\seEMmLlHhVvCcSsZz]*"},
    "rect": _PLACED | {"x": NUMBER, "y": NUMBER, "width": _UNSIGNED, "height": _UNSIGNED},
    "circle": _PLACED | {"cx": NUMBER, "cy": NUMBER, "r": _UNSIGNED},
    "ellipse": _PLACED | {"cx": NUMBER, "cy": NUMBER, "rx": _UNSIGNED, "ry": _UNSIGNED},
    "line": _PLACED | dict.fromkeys(("x1", "y1", "x2", "y2"), NUMBER),
    "polyline": _PLACED | _POINTS,
    "polygon": _PLACED | _POINTS,
}
_NUMBERS_A_COMMAND = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4}
_NOT_PAINTED = re.compile(
    r"<(?:\w+:)?(foreignObject|flowRoot|mesh[gG]radient|hatch|animate\w*|set|script)\b"
    r"|(@font-face|@media|@keyframes|calc|color-mix|oklch|conic-gradient)\s*[({\w]"
    r"|[:\"\s](oklab|lab|lch|hwb|color|contrast-color)\("
    r"|[\"{;]\s*(transform(?:-box)?|rotate|scale|translate)\s*:"
    r"|(vector-effect)\W+non-scaling"
)


def is_plain(root: Element) -> bool:
    """Whether a cleaned drawing has only shapes in flat colours."""
    for element in root.iter():
        if element.tag == "defs" and not len(element):
            continue
        known = _PLAIN.get(element.tag)
        if known is None or (element.tag == "svg" and element is not root):
            return False
        if len(element) and element.tag not in ("svg", "g"):
            return False
        attributes = {
            name: value for name, value in element.attrib.items() if not re.match("data-|aria-|{", name)
        }
        for declaration in filter(str.strip, attributes.pop("style", "").split(";")):
            name, _, value = map(str.strip, declaration.partition(":"))
            if name not in _PAINT or not re.fullmatch(_PAINT[name], value):
                return False
        if not all(
            name in known and re.fullmatch(known[name], value, re.DOTALL)
            for name, value in attributes.items()
        ):
            return False
        if not _is_whole(attributes.get("d", "")):
            return False
    return True


def not_painted(source: str) -> str:
    """The first thing in a drawing that a browser would show and resvg does not."""
    # An editor that puts HTML into a drawing usually adds plain text for programs that cannot show it.
    source = re.sub(r"(<switch\b[^>]*>)\s*<foreignObject\b", r"\1", source)
    found = _NOT_PAINTED.search(source)
    return next(filter(None, found.groups())) if found else ""


def _is_whole(path: str) -> bool:
    """Whether each command has its numbers. A smooth curve counts only after another curve."""
    before = ""
    for command, numbers in re.findall("([a-df-z])([^a-df-z]*)", path.lower()):
        count = len(re.findall(NUMBER, numbers))
        needed = _NUMBERS_A_COMMAND.get(command)
        if (count == 0 or count % needed) if needed else count:
            return False
        if (command == "s" and before not in ("c", "s")) or (before == "z" and command != "m"):
            return False
        before = command
    return True
