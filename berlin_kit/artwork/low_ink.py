"""The low-ink form of a built-in picture: its lines, with its darkest areas kept as a light grey.

Without those, a skunk or a bee is an outline that could be anything.
"""

import re
from xml.etree.ElementTree import Element

_GREY = "#d0d0d0"
_DARKEST = 0.42  # of white's brightness
_NAMED = {"black": "#000", "white": "#fff"}


def keep_outline(root: Element) -> None:
    lines = [group for group in root if group.get("id", "").startswith("line") and len(group)]
    if not lines:
        return
    colours = [group for group in root if group not in lines]
    # What is lighter turns white, since it may lie on top of something dark.
    has_dark = [_greyed(group, "#000") for group in colours]
    root[:] = list(root) if any(has_dark) else lines


def _greyed(element: Element, inherited: str) -> bool:
    """Returns whether anything in it is dark."""
    fill, has_dark = element.get("fill", inherited), False
    for name, colour in ("fill", fill), ("stroke", element.get("stroke", "none")):
        if colour != "none":
            is_dark = _brightness(colour) < _DARKEST
            element.set(name, _GREY if is_dark else "#fff")
            has_dark = has_dark or (is_dark and (name == "stroke" or not len(element)) and element.tag != "g")
    return any([has_dark, *(_greyed(child, fill) for child in element)])


def _brightness(colour: str) -> float:
    found = re.fullmatch("#([0-9a-f]{3}|[0-9a-f]{6})", _NAMED.get(colour, colour).lower())
    if not found:
        return 1
    red, green, blue = bytes.fromhex(
        found[1] if len(found[1]) == 6 else "".join(2 * each for each in found[1])
    )
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255
