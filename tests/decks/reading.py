from berlin_kit.decks import read
from berlin_kit.texts import Words
from tests.command import save


def deck_of(content, name="deck.yaml", language=None):
    reading = read(save(name, content), language)
    assert reading.deck, list(map(str, reading.problems))
    return reading.deck


def found_in(content, name="deck.yaml", language=None):
    """Each problem as (code, line, column), and all their words."""
    problems = read(save(name, content), language).problems
    return [(each.code, each.place.line, each.place.column) for each in problems], " ".join(
        each.worded(Words(on_command_line=True)) for each in problems
    )


def summary(deck):
    tiles = [
        (tile.id, tile.label and tile.shown(), tile.picture and tile.picture.digest, tile.tags)
        for tile in deck.tiles
    ]
    return deck.language, tiles, [theme.shown() for theme in deck.themes]
