"""The low-ink form of a built-in picture: its lines, with its darkest areas kept as a light grey.

Without those, a skunk or a sloth is a few strokes that could be anything.
"""

import re
from xml.etree.ElementTree import Element

_GREY = "#d0d0d0"
_EDGE = "#a8a8a8"
# Of white's brightness. A grey says nothing by its hue, so it is kept although it is lighter.
_DARKEST, _DARKEST_GREY = 0.42, 0.65
_NAMED = {"black": "#000", "white": "#fff"}


def keep_outline(root: Element) -> None:
    lines = [group for group in root if group.get("id", "").startswith("line") and len(group)]
    if not lines:
        return
    has_dark = [_greyed(group, "#000") for group in root if group not in lines]
    root[:] = list(root) if any(has_dark) else lines


def _greyed(element: Element, inherited: str) -> bool:
    """Returns whether anything in it is dark. What is lighter turns white, since it may lie on something dark."""
    fill, stroke = element.get("fill", inherited), element.get("stroke", "none")
    if stroke != "none":
        element.set("stroke", _GREY if _is_dark(stroke) else "#fff")
    if element.tag == "g":
        return any([_greyed(child, fill) for child in element])  # noqa: C419 (each must be changed)
    if fill != "none":
        element.set("fill", _GREY if _is_dark(fill) else "#fff")
        if stroke == "none" and not _is_dark(fill):  # many a shape has no line round it, and would vanish
            element.attrib |= {"stroke": _EDGE, "stroke-width": "0.5"}
    return _is_dark(fill) or _is_dark(stroke)


def _is_dark(colour: str) -> bool:
    found = re.fullmatch("#([0-9a-f]{3}|[0-9a-f]{6})", _NAMED.get(colour, colour).lower())
    if not found:
        return False
    red, green, blue = bytes.fromhex(
        found[1] if len(found[1]) == 6 else "".join(2 * each for each in found[1])
    )
    is_grey = max(red, green, blue) - min(red, green, blue) < 12
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255 < (_DARKEST_GREY if is_grey else _DARKEST)
