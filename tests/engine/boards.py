"""Positions drawn, not built move by move."""

import re

from berlin_kit import Compare, Game, Lay, Rules
from berlin_kit.engine import Stone, scored

TRIO = ("Ana", "Ben", "Cleo")
SEVEN = ("car", "key", "rose", "piano", "cat", "sock", "anchor")


def laid(players=TRIO, **options):
    game = Game(players, Rules(**options))
    return game.apply(Lay("What floats?", (*SEVEN, *map(str, range(30)))[: game.rules.tiles_in_play]))


def compared(game, *pairs):
    for pair in pairs:
        game = game.apply(Compare(*pair.split(">")))
    return game


def at_reveal(game):
    while game.active:
        game = game.apply(game.comparisons()[0])
    return game


def points(drawing, rules=None, **owners):
    """`4  car (Ben:Ana)` is car in slot 4, with a stone of Ana's colour that Ben put there."""
    rules = rules or Rules()
    board, stones = [()] * rules.slots, []
    for line in drawing.strip().splitlines():
        slot, tiles = line.split(maxsplit=1)
        for tile, guesses in re.findall(r"(\w+)(?: \((.*?)\))?", tiles):
            board[int(slot)] += (tile,)
            stones += [Stone(*guess.split(":"), tile) for guess in guesses.split()]
    return {score.player: score.points for score in scored(rules, tuple(board), tuple(stones), owners)}
