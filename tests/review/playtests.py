"""Saved games of make-believe people, who have tastes and take their time."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from berlin_kit import Lay, Reveal, Rules, load_decks
from berlin_kit.table import Deal, Header, History, Note, Pick, Play, Rate, ShowTheme
from berlin_kit.table.entries import entry_to_json
from berlin_kit.table.saved_game import as_lines

PLAYERS = "Ana", "Ben", "Cleo", "Dev"
NOTES = "Too easy for Ben", "Nobody knew what it meant", "Cleo laughed until she cried 😂"


def write_playtests(folder, count, deck="kids", *, dud=None, skipped=None, avoided=None, kind="play", seed=1):
    """People rate `dud` low, pass over `skipped`, and never pick `avoided`. A comparison takes 20 s, the rest 70."""
    kit, random = load_decks(deck, language="en"), Random(seed)
    header = Header.of(kind, kit, PLAYERS, Rules(), 0)
    digests = {tile.id: {"digest": tile.picture.digest} for tile in kit.tiles if tile.picture}
    header = replace(
        header, tiles=tuple(replace(tile, picture=digests.get(tile.id, {})) for tile in header.tiles)
    )
    texts = {theme.id: theme.label for theme in header.themes}
    Path(folder).mkdir(parents=True, exist_ok=True)
    for number in range(count):
        own = replace(header, seed=random.randrange(10**9), id=f"{random.getrandbits(64):016x}")
        lines = _game(own, random, texts.get(dud), texts.get(skipped), avoided)
        Path(folder, f"game-{number + 1}.jsonl").write_bytes(as_lines([own.to_json(), *lines]))


def _game(header, random, dud, skipped, avoided):
    history, lines, now = History.new(header), [], datetime(2026, 1, 1, tzinfo=UTC)

    def enter(entry, seconds=0):
        nonlocal history, now
        history, now = history.after(entry), now + timedelta(seconds=seconds)
        lines.append(entry_to_json(entry) | {"at": now.isoformat(timespec="milliseconds")})

    while not history.game.winners:
        enter(ShowTheme(history.next_theme(), "drawn"))
        while random.random() < (0.9 if history.theme == skipped else 0.05):
            enter(ShowTheme(history.next_theme(), "another"))
        if history.dealer:
            enter(Deal(history.hands()))
            for name, hand in history.hands().items():
                enter(Pick(name, random.choice([tile for tile in hand if tile != avoided])))
            lay, owners = history.dealer.copy().lay(history.theme), dict(history.dealer.picks)
        else:
            lay = Lay(history.theme, tuple(random.sample(sorted(history.tiles), 7)))
            owners = dict(zip(PLAYERS, [tile for tile in lay.tiles if tile != avoided], strict=False))
        enter(Play(lay), 50)
        while history.game.active:
            enter(Play(random.choice(history.game.comparisons())), 20)
        enter(Play(Reveal(owners)), 20)
        for name, stars in zip(PLAYERS, votes(random, 1.6 if lay.theme == dud else 3.7), strict=True):
            enter(Rate(stars, name))
        if random.random() < 0.1:
            enter(Note(random.choice(NOTES)))
    return lines


def votes(random, mean, voters=4):
    """Those at one table share a mood."""
    mood = random.gauss(0, 0.4)
    return tuple(min(5, max(1, round(random.gauss(mean + mood, 0.8)))) for _ in range(voters))
