"""Which tables are to be played: every variant with every combination of the swept values."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice, product
from pathlib import Path
from typing import Any

from berlin_kit.bots import BOTS, Bot, bot_named
from berlin_kit.decks import load_variant
from berlin_kit.engine import OPTIONS, PLAYERS, InvalidRules, ResolvedRules, RuleOption, Rules
from berlin_kit.problems import Problem, Refused, did_you_mean, error, near
from berlin_kit.simulation.sweeps import MOST_COMBINATIONS, PLAYERS_AXIS
from berlin_kit.texts import AllOf, Phrase

USUAL_PLAYERS = 4
VariantSource = str | Path | Rules
_AXES = {**OPTIONS, PLAYERS_AXIS: RuleOption(PLAYERS_AXIS, USUAL_PLAYERS, PLAYERS)}


@dataclass(frozen=True)
class Combination:
    """One row of a study. It has `rules` to play by, or the reason why it is `refused`."""

    variant: str | None
    swept: Mapping[str, object]
    options: Mapping[str, object]  # every rule option, with the defaults filled in where they can be
    lineup: tuple[tuple[str, type[Bot]], ...]  # a name and a class for each seat, before the shuffle
    rules: ResolvedRules | None = None
    refused: Problem | None = None


def plan(
    variants: Sequence[VariantSource],
    settings: Mapping[str, object],
    sweep: Mapping[str, Iterable[object]],
    players: int | None,
    bots: Sequence[str | type[Bot]],
    of_deck: Mapping[str, object] | None = None,
) -> list[Combination]:
    """Raises `Refused` for a value that is wrong in itself. One that is wrong in company makes a refused row."""
    fixed = {name: _checked(name, value, OPTIONS) for name, value in settings.items()}
    axes = {name: list(dict.fromkeys(_checked(name, each, _AXES) for each in sweep[name])) for name in sweep}
    if empty := [name for name, values in axes.items() if not values]:
        raise Refused(error("bad-sweep", sweep=f"{empty[0]}="))
    if (count := len(variants or [None]) * math.prod(map(len, axes.values()))) > MOST_COMBINATIONS:
        raise Refused(error("too-many-combinations", count=count, most=MOST_COMBINATIONS))
    kinds = _kinds(bots)
    if PLAYERS_AXIS not in axes:
        players = _table_size(players, len(kinds))
    combinations = []
    for name, options in _named(variants):
        for values in product(*axes.values()):
            swept = dict(zip(axes, values, strict=True))
            chosen: dict[str, Any] = {**(of_deck or {}), **options, **fixed, **swept}
            lineup = tuple(islice(cycle(kinds), chosen.pop(PLAYERS_AXIS, players)))
            try:
                rules = Rules(**chosen).for_players(len(lineup))
                combinations.append(Combination(name, swept, rules.to_json(), lineup, rules))
            except InvalidRules as invalid:
                if count == 1 and not axes:
                    raise
                asked = Rules().to_json() | chosen
                combinations.append(Combination(name, swept, asked, lineup, refused=invalid.problem()))
    return combinations


def _checked(name: str, value: object, known: Mapping[str, RuleOption]) -> object:
    if name not in known:
        hint = did_you_mean(near(name, known))
        raise Refused(
            error("unknown-key", None, hint, owner=Phrase("owner.rules"), key=name, known=AllOf(known))
        )
    return known[name].checked(value)


def _table_size(players: int | None, bots: int) -> int:
    if players is None:
        players = bots if bots > 1 else USUAL_PLAYERS
    _checked(PLAYERS_AXIS, players, _AXES)
    if bots not in (1, players):
        raise Refused(error("bots-for-seats", count=bots, players=players))
    return players


def _kinds(bots: Sequence[str | type[Bot]]) -> list[tuple[str, type[Bot]]]:
    """A designer's bot goes by the name of its class, with a number if that name is taken."""
    names = {kind: name for name, kind in BOTS.items()}
    kinds = []
    for bot in bots or [""]:
        kind = bot_named(bot) if isinstance(bot, str) else bot
        if not (isinstance(kind, type) and issubclass(kind, Bot)):
            raise TypeError(f"a bot is a built-in name or a subclass of Bot, not {bot!r}")
        if kind not in names:
            names[kind] = _unused(kind.__name__, list(names.values()))
        kinds.append((names[kind], kind))
    return kinds


def _named(variants: Sequence[VariantSource]) -> list[tuple[str | None, Mapping[str, object]]]:
    """A variant goes by its file's name, as it was typed."""
    named: list[tuple[str | None, Mapping[str, object]]] = []
    for number, variant in enumerate(variants, 1):
        if isinstance(variant, Rules):
            named.append((f"#{number}" if len(variants) > 1 else None, variant.to_json()))
        else:
            name = _unused(Path(variant).stem or str(variant), [name for name, _ in named])
            named.append((name, load_variant(variant).options))
    return named or [(None, {})]


def _unused(name: str, taken: Sequence[str | None]) -> str:
    choices = [name, *(f"{name}-{number}" for number in range(2, len(taken) + 2))]
    return next(choice for choice in choices if choice not in taken)
