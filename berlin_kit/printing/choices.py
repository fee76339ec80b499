"""All that a print is asked for, as one value. It is stored with the print's record, and sent to the editor's page."""

import json
import os
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from berlin_kit.decks import DeckChoices, built_in, load_variant
from berlin_kit.engine import Players
from berlin_kit.files import path_from
from berlin_kit.printing.setup import PrintSetup
from berlin_kit.resources import CONTENT
from berlin_kit.type_adapters import adapter_for


@dataclass(frozen=True)
class PrintChoices:
    """Files are only named here, so they are read afresh each time."""

    cards: DeckChoices = field(default_factory=DeckChoices)
    variant: str | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)  # single rule options
    players: Players = field(default_factory=Players)
    setup: PrintSetup = field(default_factory=PrintSetup)
    with_bases: bool = False  # an expansion gives the whole box, and not only its own cards

    def with_cards(self, **changes: Any) -> "PrintChoices":
        return replace(self, cards=replace(self.cards, **changes))

    def with_setup(self, **changes: Any) -> "PrintChoices":
        return replace(self, setup=replace(self.setup, **changes))

    def to_json(self) -> Any:
        return json.loads(json.dumps(asdict(self), default=str))

    @staticmethod
    def from_json(data: object) -> "PrintChoices":
        """Raises `ValueError` for the wrong shape, and `Refused` for a value that is out of range."""
        choices: PrintChoices = adapter_for(PrintChoices).validate_python(data)
        Players.of(choices.players.count)
        return choices

    def stored_in(self, folder: Path) -> Any:
        """As JSON whose paths start from that folder, so that they hold from any working folder."""

        def from_folder(name: str) -> str:
            if Path(name).is_relative_to(CONTENT):
                return Path(name).stem
            return name if _is_built_in(name) else os.path.join(".", path_from(folder, name))

        return self._with_paths(from_folder).to_json()

    @staticmethod
    def from_stored(data: object, folder: Path) -> "PrintChoices":
        def from_here(name: str) -> str:
            if name.lower() in (*built_in("decks"), *built_in("variants")):
                return name
            return path_from(Path(), os.path.join(folder, name.replace("\\", "/")))

        return PrintChoices.from_json(data)._with_paths(from_here)

    def _with_paths(self, moved: Callable[[str], str]) -> "PrintChoices":
        cards, templates = self.cards, self.setup.templates
        allowed = tuple(
            Path(moved(str(each))) for each in dict.fromkeys(cards.allow_paths + self.setup.allow_paths)
        )
        return (
            replace(self, variant=self.variant and moved(self.variant))
            .with_setup(templates=templates and Path(moved(str(templates))), allow_paths=allowed)
            .with_cards(
                decks=tuple(map(moved, cards.decks)),
                themes=cards.themes and moved(cards.themes),
                top_up=cards.top_up and moved(cards.top_up),
                allow_paths=allowed,
            )
        )


def variant_name(variant: str | None, language: str) -> str:
    """Empty unless there is a variant that states one."""
    about = load_variant(variant).about if variant else None
    return about.name.shown(language) if about and about.states_name else ""


def _is_built_in(name: str) -> bool:
    return name.lower() in (*built_in("decks"), *built_in("variants")) and not os.path.lexists(name)
