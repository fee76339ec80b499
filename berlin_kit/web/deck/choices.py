"""The choices with which a deck is shown and printed: those of the command line, the page, and the last visit."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from berlin_kit.decks import built_in
from berlin_kit.engine import Players, listed_names
from berlin_kit.files.deck_memory import recall, remember
from berlin_kit.printing import PrintChoices, fitted_to_paper, last_choices, matching_last_print
from berlin_kit.problems import Refused
from berlin_kit.resources import TEMPLATES
from berlin_kit.texts import is_language_code
from berlin_kit.web.requests import malformed

USUAL_PLAYERS = 4


def from_page(sent: object, given: PrintChoices) -> PrintChoices:
    """A page may name no file, so all that does stays as it is `given`."""
    try:
        asked = PrintChoices.from_json(sent)
    except ValueError:
        raise malformed("choices") from None
    cards, setup = asked.cards, given.setup
    codes = cards.language, cards.card_language, asked.setup.second_language
    if not all(map(is_language_code, filter(None, codes))):
        raise malformed("language")
    named = Players.of(listed_names(", ".join(asked.players.names)), 0)
    players = Players(max(asked.players.count or USUAL_PLAYERS, len(named.names)), named.names)
    kept = {name: getattr(setup, name) for name in ("templates", "allow_paths", "html", "dpi", "changed")}
    choices = replace(given, players=players, setup=replace(asked.setup, merge=not setup.html, **kept))
    return choices.with_cards(
        themes=cards.themes if cards.themes in (None, *built_in("decks")) else given.cards.themes,
        without=cards.without,
        language=cards.language,
        card_language=cards.card_language,
    )


def in_language(choices: PrintChoices, language: str, usual: str | None) -> PrintChoices:
    """With the cards in it. If it was their second language, the two change places."""
    before = choices.cards.card_language or choices.cards.language or usual
    if choices.setup.second_language == language:
        choices = choices.with_setup(second_language=None if before == language else before)
    return choices.with_cards(card_language=language)


def remember_choices(deck: Path, given: PrintChoices, chosen: PrintChoices) -> None:
    templates = chosen.setup.templates
    remember(deck, "print", [given.to_json(), chosen.to_json(), templates and templates.name])


def recalled_choices(deck: Path, given: PrintChoices, out: Path) -> PrintChoices:
    """As the page was left, or else as the deck was last printed. An option that is newly given counts for more."""
    usual = given
    with suppress(Refused, ValueError, TypeError, KeyError):  # what is kept beside a deck may be damaged
        if kept := recall(deck, "print"):
            given_then, chosen, name = kept
        else:
            last = last_choices(out) if matching_last_print(given, out) else {}
            printed = last["tiles"].with_setup(only=tuple(last))
            given_then, chosen, name = PrintChoices().to_json(), printed.to_json(), None
        usual = given.with_setup(templates=given.setup.templates or templates_beside(deck).get(name))
        recalled = from_page(_updated(chosen, given_then, given.to_json()), usual)
        fitted_to_paper(recalled.setup)
        return recalled.with_setup(calibrate=given.setup.calibrate)  # a test page is wanted only once
    return replace(usual, players=replace(given.players, count=given.players.count or USUAL_PLAYERS))


def _updated(chosen: Any, given_then: Any, given_now: Any) -> Any:
    defaults = PrintChoices().to_json()
    for group in "cards", "players", "setup":
        for name, value in given_now[group].items():
            if value not in (given_then[group].get(name), defaults[group][name]):
                chosen[group][name] = value
    return chosen


def templates_beside(deck: Path) -> dict[str, Path]:
    """The folders next to it that replace one of our templates, by their names."""
    ours = {"custom.css", *(each.name for each in TEMPLATES.iterdir() if each.is_file())}
    found = {}
    with suppress(OSError):
        for folder in sorted(deck.parent.iterdir()):
            with suppress(OSError):
                if not folder.is_symlink() and any(each.name in ours for each in folder.iterdir()):
                    found[folder.name] = folder
    return found
