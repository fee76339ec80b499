"""Makes an SVG safe and fit to print: whole, sized, self-contained, and without scripts or metadata."""

import base64
import io
import re
from collections.abc import Iterator
from xml.etree import ElementTree

from berlin_kit.artwork.font import font_file
from berlin_kit.artwork.picture import BadPicture

MOST_BYTES = 20_000_000
_SVG = "http://www.w3.org/2000/svg"
_DROPPED = {"script", "foreignObject", "metadata", "title", "desc", "handler", "listener", "set", "animate"}
_PX_PER_UNIT = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_ARC = re.compile(
    r"[\s,]*".join(["", *[f"((?>{_NUMBER}))"] * 3, "([01])", "([01])", *[f"((?>{_NUMBER}))"] * 2])
)
_CSS_LINK = re.compile(r"""url\(\s*['"]?\s*([^)'"]*)|@import\s*['"]([^'"]*)""", re.IGNORECASE)
_INTRICATE = re.compile(
    rb"<(text|mask|filter|pattern|marker|switch|flowRoot)\b|paint-order|mix-blend-mode|filter[:=]"
)
_INSIDE = ("#", "data:image/", "data:font/", "data:application/")

ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


def cleaned(source: bytes, *, outline: bool = False, cover: bool = False) -> bytes:
    """`outline` keeps only a built-in picture's lines. Raises `BadPicture`."""
    try:
        root = ElementTree.fromstring(source.lstrip())
    except (ElementTree.ParseError, ValueError, LookupError):
        raise BadPicture("picture-damaged") from None
    if root.tag not in ("svg", f"{{{_SVG}}}svg"):
        raise BadPicture("picture-unknown-kind")
    _clean(root, depth=0)
    _size(root)
    if outline and (
        lines := [group for group in root if group.get("id", "").startswith("line") and len(group)]
    ):
        root[:] = lines
    root.set("xmlns", _SVG)
    root.set("preserveAspectRatio", "xMidYMid slice" if cover else "xMidYMid meet")
    return _without_variables(ElementTree.tostring(root, encoding="utf-8"))


def _without_variables(drawing: bytes) -> bytes:
    """Neither renderer knows CSS variables, and both would paint black."""
    if b"var(--" not in drawing:
        return drawing
    values = dict(re.findall(rb'(--[\w-]+)\s*:\s*([^;}"<]{1,200})', drawing))
    used = rb"var\((--[\w-]+)\s*(?:,([^()]*))?\)"
    return re.sub(used, lambda found: values.get(found[1]) or found[2] or found[0], drawing)


def is_intricate(drawing: bytes) -> bool:
    return bool(_INTRICATE.search(drawing))


def painted(drawing: bytes, size_px: tuple[int, int], ground: str) -> bytes:
    """A cleaned drawing as a JPEG, by a renderer that knows all of SVG."""
    import resvg_py
    from PIL import Image

    sized = drawing.decode().replace("<svg ", '<svg width="{}" height="{}" '.format(*size_px), 1)
    fonts, family = [str(font_file("Regular")), str(font_file("Bold"))], "Source Sans Pro"
    try:
        png = resvg_py.svg_to_bytes(
            sized,
            background=ground,
            dpi=96,
            font_files=fonts,
            font_family=family,
            sans_serif_family=family,
            serif_family=family,
        )
    except ValueError:
        raise BadPicture("picture-damaged") from None
    Image.open(io.BytesIO(png)).convert("RGB").save(jpeg := io.BytesIO(), "JPEG", quality=95, subsampling=0)
    return jpeg.getvalue()


def embedded_photos(drawing: bytes) -> Iterator[bytes]:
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
    box = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""))]
    if len(box) != 4 or min(box[2:]) <= 0:
        if width <= 0 or height <= 0:
            raise BadPicture("picture-without-size")
        box = [0, 0, width, height]
    root.set("viewBox", " ".join(f"{number:g}" for number in box))


def _px(length: str) -> float:
    found = re.fullmatch(rf"\s*({_NUMBER})\s*([a-z]*)\s*", length)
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
