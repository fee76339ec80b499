"""The top-up: a smaller hand, or else just the cards that the table lacks, from another deck."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from berlin_kit.decks import built_in, find
from berlin_kit.decks.importing import borrowed, shortfall, swapped
from berlin_kit.decks.lookup import decks_at_top
from berlin_kit.decks.writing.deck_file import Version
from berlin_kit.decks.writing.edit import Edit
from berlin_kit.decks.writing.gestures import set_rules
from berlin_kit.files.deck_memory import recall, remember
from berlin_kit.problems import Refused
from berlin_kit.texts import printable
from berlin_kit.web.deck.asking import Asked
from berlin_kit.web.deck.page_json import Section
from berlin_kit.web.requests import malformed

_USUAL_LENDER = "kids"  # its tiles and themes suit any table


class Lenders:
    def __init__(self, own_decks: Callable[[], Iterable[Path]]) -> None:
        self._own_decks = own_decks
        self._passed_over: set[str] = set()

    def titles(self, asked: Asked) -> dict[str, str]:
        """By name: the built-in decks, and the user's own that this page may read."""
        deck, own = asked.deck, list(self._own_decks())
        with suppress(Refused, OSError):
            own += (path for name in deck.choices.cards.decks[1:] for path in find(name, "decks"))
            own += decks_at_top(deck.folder)
        paths = dict.fromkeys(each.resolve() for each in own if each.resolve() != deck.path.resolve())
        return {name: asked.words(f"editor.built-in.{name}") for name in built_in("decks")} | {
            str(each): printable(each.parent.name if each.stem == "deck" else each.stem) for each in paths
        }

    def usual(self, asked: Asked) -> str:
        last = str(recall(asked.deck.path, "lender"))
        return last if last in self.titles(asked) else _USUAL_LENDER

    def top_up(self, asked: Asked, *, lender: str, smaller_hand: bool) -> None:
        """With the smaller hand, only themes can still be lacking. One Undo takes both back."""
        if lender not in self.titles(asked):
            raise malformed("lender")
        players, allowed = asked.deck.chosen.players.seats, asked.setup.allow_paths

        def smaller(version: Version) -> Edit:
            size = shortfall(version.outline.deck, players).smaller_hand
            return set_rules(version.outline, {"hand_size": size}) if size else Edit()

        def loan(version: Version) -> Edit:
            result = borrowed(version, built_in("decks").get(lender, lender), players, allow_paths=allowed)
            asked.notes.extend(each.message for each in result.warnings)
            return result.edit

        if smaller_hand:
            asked.save(smaller)
        asked.save(loan)
        remember(asked.deck.path, "lender", lender)

    def swap(self, asked: Asked, *, section: Section, id: str) -> None:
        name, allowed = self.usual(asked), asked.setup.allow_paths
        lender, passed = built_in("decks").get(name, name), self._passed_over
        asked.save(lambda now: swapped(now, section, id, lender, passed_over=passed, allow_paths=allowed))
        passed.add(id)
