"""The rules panel: a few named choices, each option with its range, and the lab's estimate of a game's length."""

import json
from collections.abc import Mapping
from contextlib import closing
from dataclasses import replace
from enum import StrEnum
from functools import cache, partial
from threading import Event, Timer
from typing import Any

from berlin_kit.artwork import cached
from berlin_kit.decks import Deck, built_in, load_rules, load_variant
from berlin_kit.decks.writing.deck_file import Version
from berlin_kit.decks.writing.edit import Edit
from berlin_kit.decks.writing.gestures import set_rules
from berlin_kit.engine import OPTIONS, Players, Rules
from berlin_kit.processes import in_parallel
from berlin_kit.texts import Words
from berlin_kit.web.deck.asking import Asked
from berlin_kit.web.deck.page_json import OptionJson, PresetJson, RulesFormJson
from berlin_kit.web.requests import malformed

_PRESETS = ("quick", "classic", "family", "detective", "marathon")
_GAMES = 60
_PATIENCE_S = 15


def rules_form(asked: Asked) -> RulesFormJson:
    own, language = _options_of(asked.deck.last_good), asked.words.language
    now, options, presets = Rules().to_json() | dict(own), [], []
    for name, option in OPTIONS.items():
        allowed = option.allowed
        limits = (allowed[0], allowed[-1]) if isinstance(allowed, range) else None
        choices = (
            []
            if isinstance(allowed, range)
            else list(allowed)
            if issubclass(allowed, StrEnum)
            else [True, False]
        )
        options.append(
            OptionJson(name=name, usual=option.default, value=now[name], range=limits, choices=choices)
        )
    for name in _PRESETS:
        about = load_variant(built_in("variants")[name]).about
        description = about.description.shown(language) if about.description else ""
        is_chosen = now == now | _preset(name)
        presets.append(
            PresetJson(
                name=name, title=about.name.shown(language), description=description, isChosen=is_chosen
            )
        )
    return RulesFormJson(options=options, presets=presets)


def rules(asked: Asked, *, options: dict[str, Any]) -> None:
    """Only these change, and None takes one out. Rules by which the deck's table could not play are refused."""
    if not options.keys() <= OPTIONS.keys():
        raise malformed("options")
    checked = {
        name: None if value is None else OPTIONS[name].checked(value) for name, value in options.items()
    }

    def edit(version: Version) -> Edit:
        deck = version.outline.deck
        own = {name: value for name, value in {**deck.rules, **checked}.items() if value is not None}
        load_rules(None, {}, _options_of(replace(deck, rules=own))).for_players(
            asked.deck.chosen.players.seats
        )
        return set_rules(version.outline, checked)

    asked.save(edit)


def preset(asked: Asked, *, name: str) -> None:
    if name not in _PRESETS:
        raise malformed("name")
    rules(asked, options=_preset(name))


def players(asked: Asked, *, count: int) -> None:
    """For whom the deck is meant, here and in the print panel."""
    chosen = asked.deck.chosen
    asked.deck.choose(replace(chosen, players=replace(Players.of(count), names=chosen.players.names[:count])))


def preset_lengths(asked: Asked) -> dict[str, str]:
    count = asked.deck.chosen.players.seats
    return {name: _said(_preset_length(name, count), asked.words) for name in _PRESETS}


class Estimator:
    """The bots play in a process of their own, so that rules that never end can be given up on."""

    def __init__(self) -> None:
        self._stop = Event()

    def estimate(self, asked: Asked) -> str:
        rules, count = (
            load_rules(None, {}, _options_of(asked.deck.last_good)),
            asked.deck.chosen.players.seats,
        )
        rules.for_players(count)
        self._stop.set()  # nobody waits for the one before
        stop = self._stop = Event()
        timer = Timer(_PATIENCE_S, stop.set)
        timer.daemon = True
        timer.start()
        try:
            with closing(in_parallel(partial(_length, rules), [count], 1, stop=stop)) as results:
                return _said(next(results, None), asked.words)
        finally:
            timer.cancel()


def _options_of(deck: Deck | None) -> Mapping[str, Any]:
    return deck.rules_with_bases if deck else {}


@cache
def _preset(name: str) -> dict[str, Any]:
    """Every option but the size of a hand, which goes by how many tiles the deck has."""
    options = Rules().to_json() | dict(load_variant(built_in("variants")[name]).options)
    return {option: value for option, value in options.items() if option != "hand_size"}


def _preset_length(name: str, players: int) -> Any:
    """Its games are played once on a computer."""
    rules = load_rules(built_in("variants")[name], {}, None)
    key = ("length", rules.to_json(), players, _GAMES)
    return json.loads(cached(key, lambda: json.dumps(_length(rules, players)).encode()))


def _length(rules: Rules, players: int) -> tuple[float, float] | None:
    """In minutes and in rounds. None if a game did not end."""
    from berlin_kit.simulation import simulate

    (run,) = simulate(rules, players=players, games=_GAMES, seed=1).runs
    return (run.minutes.mean, run.rounds.mean) if run.minutes and run.rounds and not run.cut_off else None


def _said(length: tuple[float, float] | None, words: Words) -> str:
    if length is None:
        return words("editor.very-long")
    return words("editor.estimate", minutes=round(length[0]), count=round(length[1]))
