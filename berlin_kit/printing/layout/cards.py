"""What each component's template is given. The same cards serve the sheets, the preview and the exports."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TypedDict

from berlin_kit.artwork import (
    DEFAULT_THEME_MM,
    LINE_HEIGHT,
    NO_LOOK,
    Box,
    Colour,
    FittedText,
    Look,
    Rendition,
    Shades,
    fit_text,
    theme_texts,
)
from berlin_kit.decks import DeckEntry, Theme, Tile
from berlin_kit.printing.layout.emblems import Emblem, centred, emblem_in, ground_of
from berlin_kit.printing.setup import PrintSetup
from berlin_kit.texts import Words

_LEADING = 1.22  # of a text that is not bold, where a label has `LINE_HEIGHT`


@dataclass(frozen=True)
class Caption:
    """A text in its place."""

    text: FittedText
    box: Box
    colour: str
    style: str = ""  # CSS classes: "plain" for a text that is not bold, and "left"


def caption(
    text: str, box: Box, largest_pt: float, colour: str, style: str = "", language: str = "en"
) -> Caption:
    """In the middle of the box's height. The caption's own box is only as tall as its lines."""
    leading = _LEADING / LINE_HEIGHT if "plain" in style else 1
    fitted = fit_text(text, box.width, box.height / leading, largest_pt, language)
    height = fitted.height_mm * leading
    return Caption(fitted, Box(box.x, box.y + (box.height - height) / 2, box.width, height), colour, style)


class CardFacts(TypedDict, total=False):
    """What only some kinds of card tell their template."""

    safe_mm: float  # a tile: how far from its edge all that matters stays
    of: str  # a back: "tiles" or "themes"
    colour: Colour  # a stone or a marker
    holder: Colour  # a stone
    slot_mm: float  # the rest are the board's
    top_mm: float  # where on the whole tower this piece begins
    whole_mm: float
    middles: dict[int, float]  # of each slot, from the top of the whole tower
    shown: list[int]  # the slots on this piece
    start: int
    inner: str  # a card with a second language: the template of the rest of it
    second: FittedText
    second_box: Box
    second_language: str
    initials: str  # a card of an expansion
    initials_box: Box
    plain: str  # the template of the rest of it
    letter: str  # a set's mark
    fill: str
    ink: str
    heading: FittedText  # a note on a sheet of changes
    heading_box: Box
    ground: str  # a surface in the deck's colour
    captions: Sequence[Caption]
    cards: Sequence["Turned"]  # that lie on it
    cuts: str  # the outline of a carton's piece, as SVG paths
    folds: str


@dataclass(frozen=True)
class Card:
    """Anything that is cut out. Its size includes the bleed, and its boxes are measured from the bleed's edge."""

    template: str
    style: str  # CSS classes
    width_mm: float
    height_mm: float
    bleed_mm: float = 0
    text: FittedText | None = None
    text_box: Box | None = None
    picture: Rendition | None = None
    picture_box: Box | None = None
    facts: CardFacts = field(default_factory=CardFacts, hash=False)
    shades: Shades = NO_LOOK.shades
    emblem: Emblem | None = None  # only if it shows one other than the usual tower


@dataclass(frozen=True)
class Turned:
    """A card that lies on another: where its middle is, and how far it is turned clockwise."""

    card: Card
    x_mm: float
    y_mm: float
    degrees: float


def entry_card(entry: DeckEntry, language: str, setup: PrintSetup, look: Look) -> Card:
    if isinstance(entry, Tile):
        return tile_card(entry, language, setup, look)
    return theme_card(entry, language, setup, look)


def tile_card(tile: Tile | None, language: str, setup: PrintSetup, look: Look = NO_LOOK) -> Card:
    """With no tile, a blank to draw on."""
    face, bleed, shades = setup.face, setup.bleed_mm, look.shades
    side, safe = face.size_mm + 2 * bleed, face.safe_mm + bleed
    ground = shades.white if setup.low_ink else shades.cream
    card = Card("tile.html", "tile blank", side, side, bleed, facts={"safe_mm": safe}, shades=shades)
    has_corner = not tile or not tile.picture or (tile.picture.kind == "emoji" and tile.fit == "contain")
    if look.emblem and has_corner:
        corner = Box(safe, safe, face.size_mm * 0.115, face.size_mm * 0.115)
        card = replace(card, emblem=emblem_in(corner, look, ground, setup))
    if tile is None:
        return replace(card, text_box=_shifted(face.text_box(), bleed))
    labelled, pictured = bool(tile.label), bool(tile.picture)
    spoken = tile.label.language_for(language) if tile.label else language
    text = face.text(tile.printed(language), spoken, labelled=labelled, pictured=pictured)
    text_box = _shifted(face.text_box(labelled=labelled, pictured=pictured), bleed)
    second = None
    if tile.label and (other := tile.label.beside(language, setup.second_language)):
        fitted = face.second_text(other, setup.second_language or "", pictured=pictured)
        second = face.second_box(pictured=pictured), fitted
    if tile.picture is None:
        card = replace(card, style="tile words", text=text, text_box=text_box)
        return _with_initials(_with_second(card, second, setup), tile.initials, setup)
    box = face.picture_box(tile.fit, labelled=labelled)
    picture = Rendition(
        tile.picture, box.width, box.height, tile.fit, ground, setup.low_ink, setup.dpi, tile.crop
    )
    style = f"tile {tile.fit}" if labelled else f"tile {tile.fit} unlabelled"
    card = replace(
        card, style=style, text=text, text_box=text_box, picture=picture, picture_box=_shifted(box, bleed)
    )
    return _with_initials(_with_second(card, second, setup), tile.initials, setup)


def theme_card(theme: Theme | None, language: str, setup: PrintSetup, look: Look = NO_LOOK) -> Card:
    """With no theme, a blank to write on."""
    (width, height), bleed = setup.theme_size_mm or DEFAULT_THEME_MM, setup.bleed_mm
    spoken = theme.text.language_for(language) if theme else language
    other = theme.text.beside(language, setup.second_language) if theme else None
    second = (other, setup.second_language or "") if other else None
    (box, text), *others = theme_texts(
        theme.printed(language) if theme else "", spoken, width, height, second
    )
    style = f"theme {'wide' if width > height else 'tall'}" + ("" if theme else " blank")
    card = Card(
        "theme.html",
        style,
        width + 2 * bleed,
        height + 2 * bleed,
        bleed,
        text if theme else None,
        _shifted(box, bleed),
    )
    card = _with_second(_with_band(card, look, setup), others[0] if others else None, setup)
    return _with_initials(card, theme.initials if theme else "", setup)


def _with_band(theme: Card, look: Look, setup: PrintSetup) -> Card:
    """The band takes the deck's colour, and has the emblem in its middle."""
    if not look.colour and not look.emblem:
        return theme
    bleed = theme.bleed_mm
    width, height = theme.width_mm - 2 * bleed, theme.height_mm - 2 * bleed
    width, height = (width * 0.2, height) if width > height else (width, height * 0.26)
    ground = ground_of(look, setup)[0] if look.colour else look.shades.sky
    side = min(width, height)
    box = centred(bleed + width / 2, bleed + height / 2, max(side * 0.4, min(side * 0.75, side - 4.6)))
    return replace(
        theme,
        style=f"{theme.style} coloured" if look.colour else theme.style,
        shades=look.shades,
        emblem=emblem_in(box, look, ground, setup),
    )


def blank_card(of: str, setup: PrintSetup, look: Look = NO_LOOK) -> Card:
    return tile_card(None, "", setup, look) if of == "tiles" else theme_card(None, "", setup, look)


def take_out_cards(of: str, names: Sequence[str], words: Words, setup: PrintSetup) -> list[Card]:
    """Notes, of the size of the "tiles" or the "themes", which name the cards that are no longer in the deck."""
    blank, inset = blank_card(of, setup), setup.face.safe_mm + setup.bleed_mm + 1
    width, height = blank.width_mm - 2 * inset, blank.height_mm - 2 * inset
    heading_box, box = (
        Box(inset, inset, width * 0.8, height * 0.2),
        Box(inset, inset + height * 0.24, width, height * 0.76),
    )
    heading = fit_text(words("sheet.take-out"), heading_box.width, heading_box.height, 10, words.language)
    each = 6 if of == "tiles" else 3
    return [
        replace(
            blank,
            template="take-out.html",
            style="take-out",
            text=fit_text(
                "\n".join(f"– {name}" for name in names[start : start + each]), box.width, box.height, 11
            ),
            text_box=box,
            facts={"heading": heading, "heading_box": heading_box},
        )
        for start in range(0, len(names), each)
    ]


def _with_initials(card: Card, initials: str, setup: PrintSetup) -> Card:
    """In the top right corner, or beside a set's letter. Its template wraps the usual one."""
    if not initials:
        return card
    side = max(3.2, (min(card.width_mm, card.height_mm) - 2 * card.bleed_mm) / 10)
    inset = card.bleed_mm + max(setup.face.safe_mm, 2.2)
    right = card.width_mm - inset
    if "wide" in card.style:  # in the band, where no text comes
        right = card.bleed_mm + (card.width_mm - 2 * card.bleed_mm) * 0.2 - 1.4
    elif card.style.startswith("tile") and setup.sets > 1:
        right -= side * 1.4
    box = Box(right - side, inset, side, side)
    facts = card.facts | CardFacts(initials=initials, initials_box=box, plain=card.template)
    return replace(card, template="expansion.html", facts=facts)


def _with_second(card: Card, second: tuple[Box, FittedText] | None, setup: PrintSetup) -> Card:
    """Its template wraps the usual one, so that a designer's own gets the second language too."""
    if second is None:
        return card
    facts = card.facts | CardFacts(
        inner=card.template,
        second=second[1],
        second_box=_shifted(second[0], card.bleed_mm),
        second_language=setup.second_language or "",
    )
    return replace(card, template="second-language.html", facts=facts)


def _shifted(box: Box, bleed_mm: float) -> Box:
    return replace(box, x=box.x + bleed_mm, y=box.y + bleed_mm)
