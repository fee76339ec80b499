"""The carton closes, holds the box, and stays on its sheets."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from berlin_kit import Paper, PrintSetup, Refused, Rules, load_decks
from berlin_kit.printing import PrintJob, fitted_to_paper
from berlin_kit.printing.layout.board import board_part
from berlin_kit.printing.layout.carton import carton_for, carton_part, carton_warnings
from tests import ruler
from tests.command import kit, save
from tests.printing.folding import bounds, folded, lies_on, overlap

classic = cache(load_decks)


def job(tiles=120, themes=100, slots=7, paper="a4", **options):
    cards = replace(classic(), tiles=classic().tiles[:1] * tiles, themes=classic().themes[:1] * themes)
    return PrintJob(cards, fitted_to_paper(PrintSetup(Paper.named(paper), **options)), Rules(slots=slots))


def outline(box):
    return [
        (box.x, box.y),
        (box.x + box.width, box.y),
        (box.x + box.width, box.y + box.height),
        (box.x, box.y + box.height),
    ]


def size_when_folded(carton, half):
    """Checks that the half closes."""
    panels = folded([piece for piece in carton.pieces if piece.half == half])
    (base,), walls = ([corners for role, corners in panels if role == each] for each in ("base", "wall"))
    upright = Counter(corner for wall in walls for corner in wall)
    assert len(walls) == 4 and len(upright) == 8 and set(upright.values()) == {2}
    assert {corner for corner in upright if corner[2] == 0} == set(base)
    tabs = [(role, corners) for role, corners in panels if role.endswith("-tab")]
    assert sum(role == "corner-tab" for role, _ in tabs) == 4
    for role, tab in tabs:
        assert sum(lies_on(tab, other) for other in (walls if role == "corner-tab" else [base])) == 1
    assert not any(overlap(one, other) for (_, one), (_, other) in combinations(tabs, 2))
    return [high - low for low, high in bounds(list(upright))]


@given(
    tiles=st.integers(1, 600),
    themes=st.integers(1, 200),
    slots=st.integers(3, 15),
    paper=st.sampled_from(["a4", "letter", "a3", "148x210", "297x210"]),
    thickness=st.sampled_from([0.1, 0.3, 1, 2, 3]),
    side=st.sampled_from([20, 30, 45, 63.5]),
)
@example(tiles=120, themes=100, slots=7, paper="letter", thickness=3, side=45)
@example(tiles=120, themes=100, slots=15, paper="a4", thickness=1, side=45)
def test_a_carton_closes_and_holds_the_box_or_is_refused(tiles, themes, slots, paper, thickness, side):
    asked = job(tiles, themes, slots, paper, card_thickness_mm=thickness, tile_size_mm=side)
    carton = None
    with suppress(Refused):
        carton = carton_for(asked)
    if carton is None:
        assert (tiles * side + themes * 90) * thickness > 9000 or paper == "148x210"
        return
    (length, width, depth), lid = size_when_folded(carton, carton.tray), size_when_folded(carton, carton.lid)
    assert 0.5 <= lid[0] - length - 2 * thickness <= 2 and 0.5 <= lid[1] - width - 4 * thickness <= 2
    assert lid[2] < depth

    stacks, floor = carton.inside.stacks, [(0, 0), (length - 2 * thickness, width - 4 * thickness)]
    board = [each.card for sheet in board_part(asked).sheets for each in sheet.cards]
    assert sum(each.cards for each in stacks if each.box.width == each.box.height == side) >= tiles
    assert sum(each.cards for each in stacks if each.box.width != each.box.height) >= themes
    assert all(lies_on(outline(each.box), floor) for each in stacks)
    assert not any(overlap(outline(one.box), outline(other.box)) for one, other in combinations(stacks, 2))
    assert lies_on([sorted((board[0].width_mm, board[0].height_mm), reverse=True)], floor)
    assert (max(each.cards for each in stacks) + len(board) + 1) * thickness < depth - thickness

    for piece in carton.pieces:
        assert not any(overlap(one.corners, other.corners) for one, other in combinations(piece.panels, 2))
    room = [(7, 7), (asked.setup.paper.width_mm - 7, asked.setup.paper.height_mm - 7)]
    for sheet in carton_part(asked).sheets:
        things = [
            outline(
                replace(
                    stacks[0].box,
                    x=each.x_mm,
                    y=each.y_mm,
                    width=each.card.width_mm,
                    height=each.card.height_mm,
                )
            )
            for each in sheet.cards
            if each.card.style in ("lines", "guide")
        ]
        assert all(lies_on(each, room) for each in things)
        assert not any(overlap(one, other) for one, other in combinations(things, 2))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_default_box_is_one_tray_and_one_lid_on_two_sheets(paper):
    default = replace(job(paper=paper), kit=classic())
    carton = carton_for(default)
    assert (carton.inside.length_mm, carton.inside.width_mm) == (184, 94) and carton.inside.depth_mm <= 28
    assert len(carton.pieces) == len(carton_part(default).sheets) == 2


def test_it_is_for_the_whole_box_and_as_deep_as_its_cards_are_thick():
    def depth(**options):
        return carton_for(job(**options)).inside.depth_mm

    assert depth(only=("carton",)) == depth() < depth(backs="fold") < depth(card_thickness_mm=1)


def test_thick_cards_get_a_wider_carton_and_a_very_deep_one_is_pointed_out():
    thick, thickest = (job(only=("carton",), card_thickness_mm=each) for each in (2, 3))
    inside = carton_for(thick).inside
    assert inside.depth_mm < inside.width_mm == 139 and not list(carton_warnings(thick))
    assert [each.code for each in carton_warnings(thickest)] == ["carton-deep"]


def test_a_refusal_names_the_thickest_card_that_fits():
    with pytest.raises(Refused) as refusal:
        carton_for(job(900, card_thickness_mm=3))
    thickest = refusal.value.problems[0].hint.facts["thickness"]
    assert carton_for(job(900, card_thickness_mm=thickest))
    with pytest.raises(Refused):
        carton_for(job(900, card_thickness_mm=thickest + 0.1))


def test_the_deepest_carton_stays_on_the_paper_with_its_title_on_every_wall():
    deck = save("deck.yaml", "name: Wide & <b>deep\nextends: classic\n")
    kit("print", deck, "--only", "carton", "--paper", "letter", "--card-thickness", "3", "--out", "box")
    pages = range(len(ruler.page_sizes("box/carton.pdf")))
    assert min(ruler.clear_margin(ruler.picture("box/carton.pdf", page)) for page in pages) >= 6.9
    assert ruler.words("box/carton.pdf").count("<b>deep") == 8 + 2 + len(pages)


def test_every_cut_and_fold_is_drawn_over_the_faces():
    kit("print", "classic", "--only", "carton", "--out", "box")
    tray = carton_part(replace(job(), kit=classic())).sheets[1]
    (lines,) = (each for each in tray.cards if each.card.style == "lines")
    dark = ruler.mask(ruler.picture("box/carton.pdf", 1), (0, 0, 0), 170)
    for edge in (lines.card.facts["folds"] + lines.card.facts["cuts"]).split("M")[1:]:
        x1, y1, x2, y2 = map(float, edge.replace("L", " ").split())
        x, y = lines.x_mm + (x1 + x2) / 2, lines.y_mm + (y1 + y2) / 2
        across, down = (2.5, 0.4) if y1 == y2 else (0.4, 2.5)
        assert ruler.patch(dark, x - across, y - down, 2 * across, 2 * down).getbbox(), edge
