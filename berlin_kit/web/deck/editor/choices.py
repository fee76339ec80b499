"""The choices that the page sends for a print or a game."""

from dataclasses import replace

from berlin_kit.decks import built_in
from berlin_kit.engine import Players, listed_names
from berlin_kit.printing import PrintChoices
from berlin_kit.texts import is_language_code
from berlin_kit.web.requests import malformed


def from_page(sent: object, given: PrintChoices) -> PrintChoices:
    """A page may name no file, so all that does stays as the command line has `given` it."""
    try:
        asked = PrintChoices.from_json(sent)
    except ValueError:
        raise malformed("choices") from None
    if not all(map(is_language_code, filter(None, (asked.cards.language, asked.setup.second_language)))):
        raise malformed("language")
    named = Players.of(listed_names(", ".join(asked.players.names)), 0)
    choices = replace(
        given,
        players=Players(max(asked.players.seats, len(named.names)), named.names),
        setup=replace(asked.setup, templates=given.setup.templates, allow_paths=given.setup.allow_paths),
    )
    return choices.with_setup(
        html=given.setup.html, merge=not given.setup.html, dpi=given.setup.dpi
    ).with_cards(
        top_up=_other_deck(asked.cards.top_up, given.cards.top_up),
        themes=_other_deck(asked.cards.themes, given.cards.themes),
        without=asked.cards.without,
        language=asked.cards.language,
    )


def _other_deck(name: str | None, from_command_line: str | None) -> str | None:
    if not name or name == from_command_line:
        return name or None
    if name not in built_in("decks"):
        raise malformed("deck")
    return str(built_in("decks")[name])
