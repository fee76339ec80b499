"""A game that is ready but for its players."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from berlin_kit.decks import Kit, matches_schema
from berlin_kit.engine import PLAYERS, InvalidRules, Players, Rules, tiles_needed
from berlin_kit.printing import PrintSetup, topped_up
from berlin_kit.resources import CONTENT
from berlin_kit.table.header import GameKind, Header, now


@dataclass(frozen=True)
class GamePlan:
    header: Header  # with no players, the rules as they were asked for, and the cards of the largest table
    tile_counts: Sequence[int] = ()  # where there is a top-up: how many of the tiles each size of table gets
    draws_fresh_themes: bool = True
    deck_files: Sequence[str] = ()  # the user's own, which remember where their games are

    @staticmethod
    def of(kind: GameKind, kit: Kit, rules: Rules, seed: int, setup: PrintSetup) -> tuple["GamePlan", Kit]:
        """With the kit of the largest table."""
        kits = [topped_up(kit, rules, Players(count), setup) for count in _playable(rules)]
        paper = setup.paper.width_mm, setup.paper.height_mm
        names = "12345678"[: _playable(rules)[0]]
        header = Header.of(
            kind, kits[-1], names, rules, seed, paper_mm=paper, second_language=setup.second_language
        )
        counts = [len(each.tiles) for each in kits]
        files = {os.path.realpath(deck.about.file) for deck in (*kit.tile_decks, *kit.theme_decks)}
        own = sorted(
            file for file in files if os.path.isfile(file) and not Path(file).is_relative_to(CONTENT)
        )
        return GamePlan(replace(header, players=(), rules=rules), counts, deck_files=own), kits[-1]

    def header_for(self, players: Sequence[str], bots: Mapping[str, str]) -> Header:
        """Refuses a table that could not play."""
        names, header = Players.of(players).names, self.header
        rules = header.rules.for_players(len(names))
        counts = dict(zip(_playable(header.rules), self.tile_counts, strict=False))
        tiles = header.tiles[: counts.get(len(names))]
        if (missing := (needed := tiles_needed(rules, len(names))) - len(tiles)) > 0:
            raise InvalidRules(
                "too-few-tiles", players=len(names), needed=needed, have=len(tiles), count=missing
            )
        return replace(header, players=names, rules=rules, tiles=tiles, bots=bots, at=now())

    def to_json(self) -> dict[str, object]:
        return {**vars(self), "header": self.header.to_json()}

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> "GamePlan":
        if not matches_schema(data["header"], "game", "header"):
            raise ValueError("not a header")
        return GamePlan(**{**data, "header": Header.from_json(data["header"])})


def _playable(rules: Rules) -> list[int]:
    """The numbers of players that the rules allow. If they allow none, that is refused."""
    counts: list[int] = []
    for count in PLAYERS:
        try:
            rules.for_players(count)
        except InvalidRules:
            if count == PLAYERS[-1] and not counts:
                rules.for_players(PLAYERS[0])
        else:
            counts.append(count)
    return counts
