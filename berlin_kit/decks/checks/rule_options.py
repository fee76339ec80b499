"""From data that matches the schema to rule options that can be played together."""

from typing import Any

from berlin_kit.decks.checks.schema import Checked
from berlin_kit.decks.checks.texts import about
from berlin_kit.decks.deck import Variant
from berlin_kit.engine import PLAYERS, InvalidRules, Rules


def build_variant(checked: Checked, file: str) -> Variant:
    return Variant(about(checked, file), checked_options(checked, {}))


def checked_options(checked: Checked, inherited: dict[str, Any]) -> dict[str, Any]:
    """The `rules` of a variant or of a deck. An expansion's must go with those that it has `inherited`."""
    options: dict[str, Any] = checked.data.get("rules", {})
    if options and not checked.flawed & {
        ("rules", each) for each in ("slots", "start_slot", "tiles_in_play", "round_end")
    }:
        try:
            Rules(**inherited | options).for_players(PLAYERS[0])
        except InvalidRules as invalid:
            checked.tree.problems.append(invalid.problem(checked.tree.at("rules", invalid.facts["option"])))
    return options
