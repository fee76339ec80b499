"""Reads and measures a PDF as it is rendered."""

import re
import unicodedata

import pypdfium2
from PIL import ImageChops

PX_PER_MM = 8


def page_sizes(path):
    return [
        tuple(round(points / 72 * 25.4, 1) for points in page.get_size())
        for page in pypdfium2.PdfDocument(path)
    ]


def words(path):
    """All the text, on one line."""
    pages = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))
    return " ".join(unicodedata.normalize("NFKC", " ".join(pages)).split())


def lines_as_they_lie(path):
    """The lines of text that a reader of the PDF gets, from each page's top left to its bottom right."""
    lines = []
    for page in pypdfium2.PdfDocument(path):
        text = page.get_textpage()
        boxes = {
            found: text.get_charbox(found.start(), loose=True)
            for found in re.finditer(r"\S[^\r\n]*", text.get_text_range())
        }
        lines += [
            found[0] for found in sorted(boxes, key=lambda found: (-round(boxes[found][1]), boxes[found][0]))
        ]
    return lines


def absent(path, texts):
    """Those of the texts that are not printed, however their lines were broken."""

    def letters(text):
        return re.sub("[\\s\x02\ufffe-]", "", unicodedata.normalize("NFKC", text))

    printed = letters(words(path))
    return [text for text in texts if letters(text) not in printed]


def picture(path, page=0):
    return pypdfium2.PdfDocument(path)[page].render(scale=PX_PER_MM * 25.4 / 72).to_pil().convert("RGB")


def colour_at(image, x_mm, y_mm):
    return image.getpixel((round(x_mm * PX_PER_MM), round(y_mm * PX_PER_MM)))


def patch(image, x_mm, y_mm, width_mm, height_mm):
    left, top = round(x_mm * PX_PER_MM), round(y_mm * PX_PER_MM)
    return image.crop((left, top, left + round(width_mm * PX_PER_MM), top + round(height_mm * PX_PER_MM)))


def mask(image, colour, tolerance=30):
    red, green, blue = (
        band.point(lambda value, wanted=wanted: 255 * (abs(value - wanted) <= tolerance))
        for band, wanted in zip(image.split(), colour, strict=True)
    )
    return ImageChops.darker(ImageChops.darker(red, green), blue)


def extent(flags):
    """Left, top, right and bottom of a mask, in millimetres."""
    box = flags.getbbox()
    return box and tuple(side / PX_PER_MM for side in box)


def ink(image):
    return ImageChops.invert(mask(image, (255, 255, 255), 8))


def clear_margin(image):
    left, top, right, bottom = extent(ink(image))
    return min(left, top, image.width / PX_PER_MM - right, image.height / PX_PER_MM - bottom)


def stripes(flags):
    """The middles of the columns, and of the rows, in which a mask has something, in millimetres."""
    runs = (re.finditer(b"\1+", bytes(projection)) for projection in flags.getprojection())
    return tuple([(run.start() + run.end()) / 2 / PX_PER_MM for run in each] for each in runs)
