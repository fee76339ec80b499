"""A kit's components as HTML, from the templates that make the PDFs; and the files that this HTML loads."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from berlin_kit.artwork import Rendition, inspect_pictures
from berlin_kit.decks import Kit
from berlin_kit.printing import Assets, Card, PageRenderer, PrintSetup, back_card, theme_card, tile_card
from berlin_kit.problems import Refused, error


@dataclass(frozen=True)
class Pile:
    """The tiles or the themes, in the kit's order."""

    fronts: tuple[str, ...]
    back: str
    width_mm: float
    height_mm: float


@dataclass(frozen=True)
class Drawing:
    kit: Kit
    low_ink: bool
    css: str
    tiles: Pile
    themes: Pile


class CardDrawer:
    """Draws again only the cards that have changed, until it is told that the templates have."""

    def __init__(self, setup: PrintSetup) -> None:
        self.assets = Assets(prefix="/assets/")
        self._setup = replace(setup, html=False)
        self.looked_for: set[Path] = set()  # the designer's files that templates have named
        self._kept: dict[tuple[str, bool], tuple[PageRenderer, dict[Card, str]]] = {}

    def forget_templates(self) -> None:
        self._kept.clear()

    def draw(self, kit: Kit, low_ink: bool) -> Drawing:
        """Raises `Refused` for a mistake in a template."""
        setup, look = replace(self._setup, low_ink=low_ink), (kit.words.language, low_ink)
        renderer, before = self._kept.get(look) or (PageRenderer(setup, kit.words, self.assets), {})
        renderer.looked_for = self.looked_for
        now: dict[Card, str] = {}

        def html(card: Card) -> str:
            if (drawn := before.get(card)) is None:
                drawn = renderer.card(card)
            if card.picture:
                # Each time, since the file behind a name changes when one of two copies of a photo is replaced.
                self.assets.url(card.picture.name, partial(unchanged_content, card.picture))
            now[card] = drawn
            return drawn

        def pile(of: str, cards: list[Card]) -> Pile:
            back = back_card(of, setup)
            return Pile(tuple(map(html, cards)), html(back), back.width_mm, back.height_mm)

        tiles = pile("tiles", [tile_card(tile, kit.language, setup) for tile in kit.tiles])
        themes = pile("themes", [theme_card(theme, kit.language, setup) for theme in kit.themes])
        css = renderer.render("kit.css")
        self._kept[look] = renderer, now
        return Drawing(kit, low_ink, css, tiles, themes)


def unchanged_content(rendition: Rendition) -> bytes:
    """Or a new picture would be cached under the old one's name, and later printed."""
    picture = rendition.picture
    if picture.kind != "emoji" and inspect_pictures([picture.path])[picture.path] != picture:
        raise Refused(error("picture-missing", name=picture.path.name, folder=picture.path.parent))
    return rendition.content()
