"""Decks to measure with."""

from itertools import cycle

from PIL import Image, ImageFilter

from berlin_kit.decks.picture_search import search_pictures

TWELVE_MP = 4000, 3000


def photo_deck(folder, count, ending="jpg", size=(600, 600)):
    """Writes deck.yaml, and returns its photos. Each differs, and has a photo's mix of smooth shapes and grain."""
    grain = Image.effect_noise(size, 40).filter(ImageFilter.GaussianBlur(0.6)).convert("RGB")
    photos = [folder / f"p{number:04}.{ending}" for number in range(count)]
    for photo in photos:
        shapes = Image.merge("RGB", [Image.effect_noise((8, 6), 90) for _ in "RGB"])
        picture = Image.blend(shapes.resize(size, Image.Resampling.BILINEAR), grain, 0.3)
        picture.save(photo, quality=90, compress_level=3)
    _write_deck(folder, [f"image: {photo.name}" for photo in photos])
    return photos


def drawing_deck(folder, count):
    """Writes deck.yaml, with a built-in picture on each tile."""
    pictures = cycle(each.character for each in search_pictures("", "en"))
    _write_deck(folder, [f'emoji: "{next(pictures)}"' for _ in range(count)])


def _write_deck(folder, pictures):
    tiles = "".join(f"  - label: Tile {number}\n    {line}\n" for number, line in enumerate(pictures))
    (folder / "deck.yaml").write_text(f"themes: [Heavy]\ntiles:\n{tiles}", "utf-8")


DECKS = {"built-in pictures": drawing_deck, "photos": photo_deck}
