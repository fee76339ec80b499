"""Makes an SVG safe and fit to print: whole, sized, self-contained, and without scripts or metadata."""

import base64
import math
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from berlin_kit.artwork.low_ink import keep_outline
from berlin_kit.artwork.picture import BadPicture, Picture
from berlin_kit.artwork.svg_support import NUMBER, is_plain, not_painted

MOST_BYTES = 20_000_000
_SHAPE_PX = 10_000  # the longer side of a drawing's `Picture`
_SVG = "http://www.w3.org/2000/svg"
_DROPPED = {"script", "foreignObject", "metadata", "title", "desc", "handler", "listener", "set", "animate"}
_PX_PER_UNIT = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_ARC = re.compile(
    r"[\s,]*".join(["", *[f"((?>{NUMBER}))"] * 3, "([01])", "([01])", *[f"((?>{NUMBER}))"] * 2])
)
_CSS_LINK = re.compile(r"""url\(\s*['"]?\s*([^)'"]*)|@import\s*['"]([^'"]*)""", re.IGNORECASE)
_INSIDE = ("#", "data:image/", "data:font/", "data:application/")

ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


def inspect(path: Path, digest: str) -> Picture:
    """Raises `BadPicture` for a drawing that would stop a print."""
    root = _parsed(source := path.read_bytes())
    _, _, width, height = _view_box(root)
    scale = _SHAPE_PX / max(width, height)
    size = max(1, round(width * scale)), max(1, round(height * scale))
    left_out = not_painted(source.replace(b"\0", b"").decode(errors="replace"))
    if is_plain(root):
        return Picture(path, "svg", digest, *size, left_out=left_out)
    from berlin_kit.artwork import painting, raster

    drawing = cleaned(source)
    for embedded in _embedded_photos(drawing):
        raster.check(embedded)
    painting.painted(drawing, (max(1, size[0] // 100), max(1, size[1] // 100)))
    return Picture(path, "svg", digest, *size, intricate=True, left_out=left_out)


def cleaned(source: bytes, *, outline: bool = False, cover: bool = False, rotate: int = 0) -> bytes:
    """`outline` is the low-ink form of a built-in picture. Raises `BadPicture`."""
    root = _parsed(source)
    if outline:
        keep_outline(root)
    if rotate:
        _turn(root, rotate)
    root.set("xmlns", _SVG)
    root.set("preserveAspectRatio", "xMidYMid slice" if cover else "xMidYMid meet")
    return _in_light_colours(_without_variables(ElementTree.tostring(root, encoding="utf-8")))


def _parsed(source: bytes) -> ElementTree.Element:
    try:
        root = ElementTree.fromstring(source.lstrip())
    except (ElementTree.ParseError, ValueError, LookupError):
        raise BadPicture("picture-damaged") from None
    if root.tag not in ("svg", f"{{{_SVG}}}svg"):
        raise BadPicture("picture-unknown-kind")
    _clean(root, depth=0)
    _size(root)
    return root


def _view_box(root: ElementTree.Element) -> list[float]:
    return [float(number) for number in re.findall(NUMBER, root.get("viewBox", ""))]


def _turn(root: ElementTree.Element, degrees: int) -> None:
    left, top, width, height = _view_box(root)
    x, y = left + width / 2, top + height / 2
    turned = ElementTree.Element("g", transform=f"rotate({degrees} {x:g} {y:g})")
    turned[:], root[:] = list(root), [turned]
    if degrees != 180:
        root.set("viewBox", f"{x - height / 2:g} {y - width / 2:g} {height:g} {width:g}")


def _without_variables(drawing: bytes) -> bytes:
    """Neither renderer knows CSS variables, and both would paint black."""
    if b"var(--" not in drawing:
        return drawing
    values = dict(re.findall(rb'(--[\w-]+)\s*:\s*([^;}"<]{1,200})', drawing))
    used = rb"var\((--[\w-]+)\s*(?:,([^()]*))?\)"
    return re.sub(used, lambda found: values.get(found[1]) or found[2] or found[0], drawing)


def _in_light_colours(drawing: bytes) -> bytes:
    """Paper is light. Neither renderer knows `light-dark()`, which draw.io writes for every colour."""
    colour = rb"(?:[^(),]|\((?:[^()]|\([^()]*\))*\)){1,200}"
    return re.sub(rb"(?i)light-dark\(\s*(%b),%b\)" % (colour, colour), rb"\1", drawing)


def _embedded_photos(drawing: bytes) -> Iterator[bytes]:
    for found in re.finditer(rb'href="data:image/(?!svg)[^",]*base64,([^"]*)"', drawing):
        try:
            yield base64.b64decode(re.sub(rb"&#\d+;|%0[AD]", b"", found[1]) + b"==")
        except ValueError:
            raise BadPicture("picture-damaged") from None


def _clean(element: ElementTree.Element, depth: int) -> None:
    if depth > 100:
        raise BadPicture("picture-damaged")
    element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
    for name, value in list(element.attrib.items()):
        link = name.rpartition("}")[2] == "href"
        if (
            name.lower().startswith("on")
            or (link and element.tag == "a")
            or (not link and "{http://www.w3.org/XML" not in name and "{" in name)
        ):
            del element.attrib[name]
        elif link:
            _check_link(value)
        else:
            _check_css(value)
    if element.tag == "style":
        _check_css(element.text or "")
    if path := element.get("d"):
        element.set("d", re.sub(r"([aA])([^a-df-zA-DF-Z]*)", _without_flat_arcs, path))
    # What is left in another namespace is an editor's notes, which can name the author and their folders.
    element[:] = [
        child
        for child in element
        if (tag := child.tag.removeprefix(f"{{{_SVG}}}"))[0] != "{" and tag not in _DROPPED
    ]
    for child in element:
        _clean(child, depth + 1)


def _check_css(text: str) -> None:
    for found in _CSS_LINK.finditer(text):
        _check_link(found[1] or found[2] or "")


def _check_link(link: str) -> None:
    if link.strip() and not link.strip().startswith(_INSIDE):
        raise BadPicture("picture-links-out", link=link[:80])


def _size(root: ElementTree.Element) -> None:
    """Leaves a viewBox and no fixed size, so that the drawing scales to its place."""
    width, height = (_px(root.attrib.pop(side, "")) for side in ("width", "height"))
    box = _view_box(root)
    if len(box) != 4 or min(box[2:]) <= 0 or not all(map(math.isfinite, box)):
        if not (0 < width < math.inf and 0 < height < math.inf):
            raise BadPicture("picture-without-size")
        box = [0, 0, width, height]
    root.set("viewBox", " ".join(f"{number:.10g}" for number in box))


def _px(length: str) -> float:
    found = re.fullmatch(rf"\s*({NUMBER})\s*([a-z]*)\s*", length)
    return float(found[1]) * _PX_PER_UNIT.get(found[2], 0) if found else 0


def _without_flat_arcs(segment: re.Match[str]) -> str:
    """An arc of radius zero is a straight line by the standard, but WeasyPrint garbles it."""
    command, arcs = segment[1], _ARC.findall(segment[2])
    flat = [not (float(arc[0]) and float(arc[1])) for arc in arcs]
    if not any(flat):
        return segment[0]
    line = "l" if command == "a" else "L"
    return "".join(
        line + " ".join(arc[5:]) if is_flat else command + " ".join(arc)
        for arc, is_flat in zip(arcs, flat, strict=True)
    )
