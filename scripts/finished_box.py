"""A picture of a finished box on a table, put together from the very faces that are printed."""

import math
from pathlib import Path

from PIL import Image, ImageChops, ImageEnhance, ImageFilter

from berlin_kit.engine import Players
from berlin_kit.printing import (
    PrintChoices,
    Raster,
    back_card,
    board_card,
    cards_of,
    load_job,
    pdf_engine,
    rasterised,
    stone_card,
)
from berlin_kit.printing.layout.carton import carton_for
from berlin_kit.printing.layout.carton_faces import face_of
from berlin_kit.progress import no_progress

DECK = Path(__file__).parent / "harbour/deck.yaml"
SIZE_MM, PX_PER_MM, TABLE = (470, 256), 6, "#efe6d6"
TILT = 0.87  # how much the table's depth is shortened, as it is seen from the front and above
RISE = math.sqrt(1 - TILT**2)


class Scene:
    """Places are on the table, in millimetres from its far left corner."""

    def __init__(self):
        self.image = Image.new("RGB", [side * PX_PER_MM for side in SIZE_MM], TABLE)

    def lay(self, face, x, y, degrees=0, height=0, shadow=0.7):
        """Flat, with its far left corner at that place."""
        across, down = _directions(degrees)
        self._draw(face, (x, y * TILT - height * RISE), across, down, shadow, height * RISE)

    def stand(self, face, x, y, degrees, top, light):
        across, _ = _directions(degrees)
        shaded = ImageEnhance.Brightness(face).enhance(light)
        self._draw(shaded, (x, y * TILT - top * RISE), across, (0, RISE), 0, 0)

    def _draw(self, face, corner, across, down, shadow, drop):
        (a, c), (b, d), (x, y) = across, down, (each * PX_PER_MM for each in corner)
        size = a * d - b * c
        inverse = d / size, -b / size, (b * y - d * x) / size, -c / size, a / size, (c * x - a * y) / size
        layer = face.convert("RGBA").transform(
            self.image.size, Image.Transform.AFFINE, inverse, Image.Resampling.BICUBIC
        )
        if shadow:
            moved = ImageChops.offset(
                layer.getchannel("A"), round(shadow * 4), round((drop + shadow) * PX_PER_MM)
            )
            soft = moved.filter(ImageFilter.GaussianBlur(shadow * PX_PER_MM)).point(
                lambda value: value * 0.45
            )
            self.image.paste("#3a2c18", mask=soft)
        self.image.paste(layer, mask=layer)


def _directions(degrees):
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return (cos, sin * TILT), (-sin, cos * TILT)


def _faces(job):
    carton = carton_for(job)
    lid, tray = carton.lid, carton.tray
    cards = {
        "lid": face_of(lid, "base", lid.length_mm, lid.width_mm, job),
        "front": face_of(lid, "wall", lid.length_mm, lid.depth_mm, job),
        "end": face_of(lid, "wall", lid.width_mm, lid.depth_mm, job),
        "tray front": face_of(tray, "wall", lid.length_mm, tray.depth_mm, job),
        "tray end": face_of(tray, "wall", lid.width_mm, tray.depth_mm, job),
        "board": board_card(job, 45, piece=range(5)),
        "back": back_card("tiles", job.setup, job.look),
        "theme": cards_of(job.kit.themes[:1], job)[0],
        "stone": stone_card(1, 0),
        "other stone": stone_card(3, 2),
        **dict(enumerate(cards_of(job.kit.tiles[:6], job))),
    }
    rasters = [Raster.at(card, PX_PER_MM * 25.4) for card in cards.values()]
    with pdf_engine(job.setup, job.words) as engine:
        return carton, dict(
            zip(cards, rasterised(rasters, engine, Image.Image.copy, no_progress), strict=True)
        )


def finished_box():
    choices = PrintChoices(players=Players.of(4)).with_cards(decks=(str(DECK),), top_up="classic")
    (carton, faces), scene = _faces(load_job(choices)), Scene()
    scene.lay(faces["board"], 268, 28)
    for tile, x, y, degrees in (
        (0, 334, 73, 2),
        (1, 334, 120, -2),
        (2, 384, 118, 3),
        (3, 335, 166, 1),
        (4, 335, 212, -2),
        (5, 385, 211, 2),
    ):
        scene.lay(faces[tile], x, y, degrees)
    scene.lay(faces["stone"], 372, 72, 12, 1)
    scene.lay(faces["other stone"], 420, 110, -10, 1)
    scene.lay(faces["theme"], 356, 14, 3)
    for index in range(4):
        scene.lay(faces["back"], 22 + 54 * index, 216 - 3 * index * (3 - index), -9 + 6 * index)

    x, y, degrees, top = 22, 70, -11, carton.tray.depth_mm + 3
    turn = math.radians(degrees)
    front = x - carton.lid.width_mm * math.sin(turn), y + carton.lid.width_mm * math.cos(turn)
    scene.lay(faces["lid"], x, y, degrees, top, shadow=4)
    for wall, height in ("tray ", carton.tray.depth_mm), ("", top):
        scene.stand(faces[f"{wall}end"], x, y, degrees + 90, height, 0.66)
        scene.stand(faces[f"{wall}front"], *front, degrees, height, 0.84)
    return scene.image.reduce(2)
