"""The carton: a tray and a lid that hold the whole box, laid out on as few sheets as they need."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from berlin_kit.artwork import Box
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.cards import Card, CardFacts, Turned
from berlin_kit.printing.layout.carton_faces import GUIDE_SIZES, face_of, guide_card
from berlin_kit.printing.layout.carton_nets import Edge, Half, Piece, SheetFiller, fewest_pieces
from berlin_kit.printing.layout.carton_size import Inside, possible_insides
from berlin_kit.printing.layout.grid import CAPTION_MM, EDGE_MM, Grid
from berlin_kit.printing.layout.parts import Part, Placed, cut_part
from berlin_kit.printing.setup import THINNEST_MM, Paper
from berlin_kit.problems import Problem, Refused, error, warning
from berlin_kit.texts import Phrase

LID_PLAY_MM = 1
_DEEPEST_LID_MM = 25
_DEEP_MM = 100  # more than a hand reaches into with ease
_GRIP_MM = 2  # of the tray, which shows beneath the lid


@dataclass(frozen=True)
class Carton:
    inside: Inside
    tray: Half
    lid: Half
    pieces: Sequence[Piece]  # the lid's first

    @property
    def is_upright(self) -> bool:
        return self.inside.depth_mm > min(self.inside.width_mm, self.inside.length_mm)


def carton_for(job: PrintJob) -> Carton:
    """Raises `Refused`, with the thickest card that would do, if it cannot be cut from this paper."""
    if carton := _simplest(job):
        return carton
    setup, inside = job.setup, min(possible_insides(job), key=lambda each: each.depth_mm)
    thinner = (tenths / 10 for tenths in range(math.ceil(setup.card_thickness_mm * 10) - 1, 0, -1))
    fitting = (
        each
        for each in thinner
        if each >= THINNEST_MM and _simplest(replace(job, setup=replace(setup, card_thickness_mm=each)))
    )
    hint = Phrase("hint.thinner-card", thickness=most) if (most := next(fitting, None)) else None
    room = _room(setup.paper)
    largest = f"{math.floor(room.height)} × {math.floor(room.width)}"
    raise Refused(
        error("carton-too-large", None, hint, size=_size(inside), paper=setup.paper.title, largest=largest)
    )


def carton_warnings(job: PrintJob) -> Iterator[Problem]:
    """So deep a carton is more often a slip, such as 3 for 0.3, than meant."""
    if "carton" in job.parts and (carton := _simplest(job)) and carton.inside.depth_mm > _DEEP_MM:
        yield warning("carton-deep", size=_size(carton.inside), thickness=job.setup.card_thickness_mm)


def _simplest(job: PrintJob) -> Carton | None:
    """The first of the shapes in fewest pieces. One that is deeper than it is wide is the last resort."""
    room, thick, cartons = _room(job.setup.paper), job.setup.card_thickness_mm, []
    for inside in possible_insides(job):
        # A wall's thickness lies inside its fold, and along the sides so does a tab's.
        tray = Half(
            "tray", inside.length_mm + 2 * thick, inside.width_mm + 4 * thick, inside.depth_mm + 2 * thick
        )
        lid = Half(
            "lid",
            tray.length_mm + 2 * thick + LID_PLAY_MM,
            tray.width_mm + 4 * thick + LID_PLAY_MM,
            min(tray.depth_mm - _GRIP_MM, _DEEPEST_LID_MM),
        )
        if (of_lid := fewest_pieces(lid, room)) and (of_tray := fewest_pieces(tray, room)):
            cartons.append(Carton(inside, tray, lid, of_lid + of_tray))
    return min(cartons, key=lambda each: (each.is_upright, len(each.pieces)), default=None)


def _room(paper: Paper) -> Box:
    """The captions stand in the side margins, since the length is what is short."""
    left, top = EDGE_MM + CAPTION_MM + 0.4, EDGE_MM + 0.2
    return Box(left, top, paper.width_mm - 2 * left, paper.height_mm - 2 * top)


def carton_part(job: PrintJob) -> Part:
    carton, paper = carton_for(job), job.setup.paper
    room = _room(paper)
    filler, sheets = SheetFiller(room), dict[int, list[Placed]]()
    for piece in carton.pieces:
        sheet, turn, left, top = filler.place(piece.box)
        sheets.setdefault(sheet, []).extend(_cards(piece.placed(turn, left, top), job))
    # A smaller drawing is better than a sheet for it alone.
    fitting = (each.width for each in GUIDE_SIZES if filler.has_room(each))
    guide = guide_card(job, next(fitting, min(GUIDE_SIZES[0].width, max(room.width, room.height))))
    sheet, turn, left, top = filler.place(Box(0, 0, guide.width_mm, guide.height_mm))
    width, height = (guide.height_mm, guide.width_mm) if turn else (guide.width_mm, guide.height_mm)
    sheets.setdefault(sheet, []).append(_turned(guide, Box(left, top, width, height), turn))
    how = job.words("carton.how", size=_size(carton.inside), thickness=job.setup.card_thickness_mm)
    grid = Grid(paper, (room.width,), (room.height,), sideways=True)
    part = cut_part("carton", job, grid, [_in_the_middle(each, room) for each in sheets.values()], how)
    return replace(part, sheets=[replace(each, has_marks=False) for each in part.sheets])


def _cards(piece: Piece, job: PrintJob) -> list[Placed]:
    """Each panel's face, and over them all the lines."""
    faces, box = [], piece.box
    for panel in piece.panels:
        # A tray's walls are folded up, where a lid's hang down.
        turn = (panel.turn + 180 * (panel.role == "wall" and piece.half.name == "tray")) % 360
        width, height = (
            (panel.box.height, panel.box.width) if turn % 180 else (panel.box.width, panel.box.height)
        )
        faces.append(_turned(face_of(piece.half, panel.role, width, height, job), panel.box, turn))

    def path(edges: list[Edge]) -> str:
        return "".join(
            "M{:.3f} {:.3f}L{:.3f} {:.3f}".format(*(each for x, y in edge for each in (x - box.x, y - box.y)))
            for edge in edges
        )

    facts = CardFacts(cuts=path(piece.cuts), folds=path(piece.folds))
    lines = Card("carton-lines.html", "lines", box.width, box.height, facts=facts, shades=job.look.shades)
    return [*faces, Placed(lines, box.x, box.y)]


def _turned(face: Card, box: Box, degrees: int) -> Placed:
    facts = CardFacts(cards=[Turned(face, box.width / 2, box.height / 2, degrees)])
    return Placed(
        Card("panel.html", face.style, box.width, box.height, facts=facts, shades=face.shades), box.x, box.y
    )


def _in_the_middle(cards: list[Placed], room: Box) -> list[Placed]:
    right = (room.x + room.width - max(each.x_mm + each.card.width_mm for each in cards)) / 2
    down = (room.y + room.height - max(each.y_mm + each.card.height_mm for each in cards)) / 2
    return [Placed(each.card, each.x_mm + right, each.y_mm + down) for each in cards]


def _size(inside: Inside) -> str:
    return " × ".join(f"{side:.0f}" for side in (inside.length_mm, inside.width_mm, inside.depth_mm))
