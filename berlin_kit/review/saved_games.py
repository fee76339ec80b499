"""Finds saved games and reads them, each game once."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path

from berlin_kit.files import Stamp, stamp
from berlin_kit.problems import Place, Refused, error
from berlin_kit.processes import collector_paused, in_parallel, workers_for
from berlin_kit.progress import Progress
from berlin_kit.review.playtest import Cards, Playtest, read_playtest
from berlin_kit.texts import Phrase

_BATCH = 25
_SECONDS_A_GAME = 0.01
_REMEMBERED_CARDS = 8


@dataclass(frozen=True)
class LeftOut:
    path: Path
    reason: Phrase


Playtests = tuple[list[Playtest], list[LeftOut]]


def saved_games_in(places: Sequence[Path]) -> list[Path]:
    """Files as they are named, and folders all the way down."""
    found: dict[str, Path] = {}
    for place in places:
        if not place.exists():
            raise Refused(error("no-games", Place(str(place))))
        for path in _in_folder(place) if place.is_dir() else [place]:
            found.setdefault(os.path.realpath(path), path)
    return list(found.values())


def _in_folder(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders.sort()
        for name in sorted(names):
            path = Path(parent, name)
            if name.lower().endswith(".jsonl") and not name.startswith(".") and path.is_file():
                yield path


def read_playtests(paths: Sequence[Path], progress: Progress) -> Playtests:
    """What several copies of a game have in common counts once."""
    return _each_once(_read_all(paths, progress, []))


class PlaytestReader:
    """For a page that stays open: it reads a game again only when that has changed."""

    def __init__(self) -> None:
        self._games: dict[tuple[Path, Stamp], Playtest | LeftOut] = {}
        self._cards: list[Cards] = []
        self._playtests: Playtests = [], []

    def read(self, paths: Sequence[Path], progress: Progress) -> Playtests:
        """The very same value, as long as no game has changed."""
        keys = []
        for path in paths:
            with suppress(OSError):
                keys.append((path, stamp(path)))
        if keys != list(self._games):
            new = [key for key in keys if key not in self._games]
            read = _read_all([path for path, _ in new], progress, self._cards)
            games = self._games | dict(zip(new, read, strict=True))
            self._games = {key: games[key] for key in keys}
            self._playtests = _each_once(list(self._games.values()))
        return self._playtests


def _read_all(paths: Sequence[Path], progress: Progress, known: list[Cards]) -> list[Playtest | LeftOut]:
    batches = [paths[start : start + _BATCH] for start in range(0, len(paths), _BATCH)]
    read: list[Playtest | LeftOut] = []
    workers = workers_for(len(paths) * _SECONDS_A_GAME) if len(batches) > 1 else 0
    with closing(in_parallel(_read_batch, batches, workers)) as results:
        for batch in results:
            read += (_sharing_cards(each, known) for each in batch)
            progress("saved-games", len(read), len(paths))
    return read


def _each_once(read: list[Playtest | LeftOut]) -> Playtests:
    copies = _copies([each for each in read if isinstance(each, Playtest)])
    read = [copies.get(each.path, each) for each in read]
    return (
        [each for each in read if isinstance(each, Playtest)],
        [each for each in read if isinstance(each, LeftOut)],
    )


def _read_batch(paths: Sequence[Path]) -> list[Playtest | LeftOut]:
    known: list[Cards] = []
    with collector_paused():
        return [_sharing_cards(_read(path), known) for path in paths]


def _read(path: Path, shared_entries: int | None = None) -> Playtest | LeftOut:
    try:
        return read_playtest(path, shared_entries) or LeftOut(path, Phrase("review.left-out.bots"))
    except Refused as refusal:
        return LeftOut(path, refusal.problems[0].message)


def _sharing_cards(read: Playtest | LeftOut, known: list[Cards]) -> Playtest | LeftOut:
    """Each game holds its whole deck, and a thousand of those would not fit."""
    if isinstance(read, LeftOut):
        return read
    if read.cards in known:
        return replace(read, cards=known[known.index(read.cards)])
    known[:] = [read.cards, *known[:_REMEMBERED_CARDS]]
    return read


def _copies(playtests: list[Playtest]) -> dict[Path, Playtest | LeftOut]:
    """A copy that only begins like another is left out. Of one that was played on by itself, the rest counts.

    Format 1 has no id and no times, so there two games that differ at all are two games.
    """
    kept: dict[object, list[Playtest]] = {}
    copies: dict[Path, Playtest | LeftOut] = {}
    for game in sorted(playtests, key=lambda each: -each.entries):
        alike = kept.setdefault(game.id or str(_lines(game)[0]), [])
        shared, original = max(
            ((_shared_entries(each, game), each.path) for each in alike), default=(-1, None)
        )
        if shared >= game.entries:
            copies[game.path] = LeftOut(game.path, Phrase("review.left-out.copy", path=original))
            continue
        if alike and game.id:
            copies[game.path] = _read(game.path, shared)
        alike.append(game)
    return copies


def _shared_entries(one: Playtest, other: Playtest) -> int:
    pairs = zip(_lines(one)[1:], _lines(other)[1:], strict=False)
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


def _lines(game: Playtest) -> list[object]:
    lines = [line for line in game.path.read_bytes().splitlines() if line.strip()]
    return list(map(json.loads, lines[: game.entries + 1]))
