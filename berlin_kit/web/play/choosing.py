"""What Play offers for a deck, as it was left last time, and the game that its choices stand for."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from berlin_kit.decks import Kit
from berlin_kit.engine import PLAYERS, InvalidRules, Players, Rules, checked_name, listed_names, tiles_needed
from berlin_kit.files.deck_memory import recall, remember
from berlin_kit.printing import PrintChoices, last_choices, load_game, matching_last_print, printed_rules
from berlin_kit.table import USUAL_BOT, USUAL_PAUSE_S, NewGame
from berlin_kit.texts import Words
from berlin_kit.web.play.games import Playable
from berlin_kit.web.play.page_json import PlayChoicesJson

_MOST_BOTS = 3


def last_print(deck: Playable) -> PrintChoices | None:
    """Other decks may have been printed into the same folder."""
    is_its_own = matching_last_print(PrintChoices().with_cards(decks=(str(deck.file),)), deck.out)
    return last_choices(deck.out).get("tiles") if is_its_own else None


def remembered_choices(deck: Playable, kit: Kit) -> PlayChoicesJson:
    """The names and the languages are those of the last print, if that has changed them since the last game."""
    printed = _of_print(deck)
    usual = PlayChoicesJson(
        way="box" if printed else "phones",
        names=", ".join(deck.choices.players.names),
        you="",
        tables=1,
        cards=kit.language,
        second=deck.choices.setup.second_language or "",
        pause=USUAL_PAUSE_S,
    )
    with suppress(LookupError, TypeError, AttributeError):
        kept = recall(deck.file, "play")
        printed = {name: value for name, value in printed.items() if kept["printed"].get(name) != value}
        printed = {**kept["choices"], **printed}
    changes = {name: value for name, value in printed.items() if type(value) is type(usual.get(name))}
    return usual | changes  # type: ignore[return-value]


def remember_choices(deck: Playable, choices: PlayChoicesJson) -> None:
    remember(deck.file, "play", {"choices": choices, "printed": _of_print(deck)})


def _of_print(deck: Playable) -> dict[str, str]:
    if not (last := last_print(deck)):
        return {}
    names = ", ".join(f'"{name}"' if listed_names(name) != [name] else name for name in last.players.names)
    given = {
        "names": names,
        "cards": last.cards.card_language or last.cards.language,
        "second": last.setup.second_language,
    }
    return {"way": "box"} | {name: value for name, value in given.items() if value}


def most_players(kit: Kit, rules: Rules) -> int:
    """0 if its tiles are too few for any table."""
    for count in reversed(PLAYERS):
        with suppress(InvalidRules):
            if tiles_needed(rules, count) <= len(kit.tiles) + len(kit.reserve.tiles if kit.reserve else ()):
                return count
    return 0


def game_for(deck: Playable, choices: PlayChoicesJson, words: Words) -> NewGame:
    """With the printed box, it has the last print's rules and choice of cards."""
    printed = last_print(deck) if choices["way"] == "box" else None
    cards = replace(printed or deck.choices, with_bases=True)
    if printed:
        language = printed.cards.card_language or printed.cards.language or choices["cards"]
        cards = cards.with_cards(language=words.language, card_language=language or None)
    else:
        cards = cards.with_cards(language=words.language, card_language=choices["cards"] or None)
        cards = cards.with_setup(
            second_language=choices["second"] if choices["second"] not in ("", choices["cards"]) else None
        )
    kit, rules = load_game(cards)
    rules = (printed_rules(deck.out) if printed else None) or rules
    game = partial(NewGame, kit=kit, rules=rules, setup=cards.setup, variant=cards.variant)
    if choices["way"] == "box":
        names = list(map(checked_name, listed_names(choices["names"]))) if choices["names"].strip() else None
        return game("table", people=Players.of(names))
    if choices["way"] == "phones":
        return game("play")
    bots = (USUAL_BOT,) * max(1, min(_MOST_BOTS, most_players(kit, rules) - 1))
    you = checked_name(choices["you"].strip() or words("play.you"))
    return game("play", people=Players.of([you], 1), bots=bots)
