"""What Home shows of each deck."""

from berlin_kit.artwork import Picture, Rendition, palette
from berlin_kit.decks import Tile, first_look, read, with_bases
from berlin_kit.decks.reader import YAML_ENDINGS
from berlin_kit.printing import Assets
from berlin_kit.problems import Severity
from berlin_kit.table import games_of
from berlin_kit.web.home.deck_list import ListedDeck
from berlin_kit.web.home.page_json import DeckCardJson
from berlin_kit.web.play import unfinished_games

_SHOWN = 4
_PICTURE_MM = 14


def deck_card(listed: ListedDeck, language: str, assets: Assets) -> DeckCardJson:
    reading = read(listed.path)
    deck = reading.deck or reading.partial_deck
    games = games_of(listed.path, deck)
    unfinished = next((each for each in unfinished_games(games) if not each.is_try_out), None)
    unfinished = unfinished or next(unfinished_games(games[:1]), None)
    tiles = [tile for each in with_bases([deck])[::-1] for tile in each.tiles] if deck else []
    return DeckCardJson(
        id=listed.id,
        isDeck=reading.variant is None,
        title=deck.about.name.shown(language) if deck and deck.about.states_name else listed.name,
        tiles=len(deck.tiles) if deck else 0,
        themes=len(deck.themes) if deck else 0,
        errors=sum(
            each.severity is Severity.ERROR and each.code != "empty-deck" for each in reading.problems
        ),
        isEmpty=any(each.code == "empty-deck" for each in reading.problems),
        colour=first_look([deck] if deck else []).shades.custom_properties["--colour"],
        pictures=[
            _url(tile, tile.picture, assets)
            for tile in _spread([each for each in tiles if each.picture])
            if tile.picture
        ],
        words=[each.shown(deck.language) for each in (deck.tiles or deck.themes)[:_SHOWN]] if deck else [],
        canRename=listed.path.suffix.lower() in YAML_ENDINGS and reading.deck is not None,
        playedAt=games[0].stat().st_mtime if games else None,
        unfinished=unfinished.to_json() if unfinished else None,
    )


def _spread(tiles: list[Tile]) -> list[Tile]:
    """The deck's own photos tell it from others best."""
    photos = [tile for tile in tiles if tile.picture and tile.picture.kind != "emoji"]
    return [*photos, *(tile for tile in tiles[: _SHOWN * 2] if tile not in photos[:_SHOWN])][:_SHOWN]


def _url(tile: Tile, picture: Picture, assets: Assets) -> str:
    small = Rendition(
        picture,
        _PICTURE_MM,
        _PICTURE_MM,
        tile.fit,
        palette.CREAM,
        crop=tile.crop,
        is_thumbnail=picture.kind == "raster",
    )
    return assets.url(small.name, small.content)
