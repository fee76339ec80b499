"""The rules in force: the defaults, then a deck's own, then a variant, then single settings."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from berlin_kit.decks.checks.schema import scalar, schema
from berlin_kit.decks.deck import Variant
from berlin_kit.decks.lookup import find
from berlin_kit.decks.reader import read
from berlin_kit.decks.source.nodes import plain_key
from berlin_kit.engine import OPTIONS, Rules
from berlin_kit.problems import Place, Refused, did_you_mean, error, has_errors, near
from berlin_kit.texts import AllOf, Phrase


def load_variant(name: str | Path) -> Variant:
    readings = [read(path) for path in find(name, "variants")]
    if has_errors(problems := [problem for reading in readings for problem in reading.problems]):
        raise Refused(*problems)
    variants = [reading.variant for reading in readings if reading.variant]
    if len(variants) != 1:
        raise Refused(error("not-one-variant", Place(str(name))))
    return variants[0]


def read_setting(setting: str) -> tuple[str, object]:
    """An option's name and value from `name=value`, read as in a variant file. `Rules` checks the value."""
    typed, equals, value = setting.partition("=")
    name = plain_key(typed)
    if not equals:
        raise Refused(error("bad-setting", setting=setting))
    if name not in OPTIONS:
        hint = did_you_mean(near(name, OPTIONS))
        raise Refused(
            error("unknown-key", None, hint, owner=Phrase("owner.rules"), key=typed, known=AllOf(OPTIONS))
        )
    return name, scalar(
        value, schema("variant")["properties"]["rules"]["properties"][name]
    ) if value.strip() else "?"


def load_rules(
    variant: str | Path | None, settings: Mapping[str, object], of_deck: Mapping[str, object] | None = None
) -> Rules:
    options = {} if variant is None else load_variant(variant).options
    chosen: dict[str, Any] = {**(of_deck or {}), **options, **settings}
    return Rules(**chosen)
