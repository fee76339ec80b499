"""Cards as HTML, from the templates that make the PDFs; and the files that this HTML loads."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import RLock

from berlin_kit.artwork import NO_LOOK
from berlin_kit.decks import DeckEntry
from berlin_kit.printing import Assets, Card, PageRenderer, PrintSetup, back_card, entry_card
from berlin_kit.problems import Problem, Refused
from berlin_kit.texts import Words
from berlin_kit.web.deck.draft import Draft
from berlin_kit.web.deck.page_json import FaceJson
from berlin_kit.web.replies import collecting


def card_of(entry: DeckEntry, draft: Draft, setup: PrintSetup, language: str | None = None) -> Card:
    assert draft.kit
    return entry_card(entry, language or draft.kit.language, setup, draft.kit.look)


class CardDrawer:
    """While a designer's template has a mistake, it draws with those that were last read without one."""

    def __init__(self) -> None:
        self.assets = Assets("_/assets/")
        self.looked_for: set[Path] = set()  # the designer's files that templates have named
        self._lock = RLock()
        self._renderers: dict[tuple[PrintSetup, str], PageRenderer] = {}
        self._last_good: PageRenderer | None = None
        self._is_broken = False

    def forget_templates(self) -> None:
        self._renderers = {}

    def checked(self, draft: Draft) -> Draft:
        """Only by drawing does it come out whether a designer's templates are sound, and which files they name."""
        setup, kit = draft.choices.setup, draft.kit
        problems: list[Problem] = []
        with self._lock:
            if setup.templates and kit:
                with collecting(problems):
                    renderer = self._renderer(setup, kit.words)
                    renderer.stylesheet(kit.look)
                    for section, entries in kit.sections.items():
                        renderer.card(back_card(section, setup, kit.look))
                        for entry in entries:
                            renderer.card(card_of(entry, draft, setup))
                    self._last_good = renderer
            self._is_broken = bool(problems)
        return replace(draft, problems=(*draft.problems, *problems))

    def face(self, card: Card, setup: PrintSetup, words: Words) -> FaceJson:
        with self._lock:
            html = self._sound_renderer(setup, words).card(card)
        if card.picture:  # the file behind a name changes when one of two copies of a photo is replaced
            self.assets.url(card.picture.name, card.picture.content)
        return FaceJson(html=html, width=card.width_mm, height=card.height_mm)

    def stylesheet(self, draft: Draft, setup: PrintSetup) -> str:
        look, words = (draft.kit.look, draft.kit.words) if draft.kit else (NO_LOOK, Words())
        with self._lock, suppress(Refused):
            return self._sound_renderer(setup, words).stylesheet(look)
        return ""

    def _sound_renderer(self, setup: PrintSetup, words: Words) -> PageRenderer:
        if self._is_broken:
            return self._last_good or self._renderer(replace(setup, templates=None), words)
        return self._renderer(setup, words)

    def _renderer(self, setup: PrintSetup, words: Words) -> PageRenderer:
        key = PrintSetup(low_ink=setup.low_ink, templates=setup.templates, allow_paths=setup.allow_paths)
        if not (renderer := self._renderers.get((key, words.language))):
            renderer = PageRenderer(replace(setup, html=False), words, self.assets)
            renderer.looked_for = self.looked_for
            self._renderers[key, words.language] = renderer
        return renderer
