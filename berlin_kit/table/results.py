"""results.pdf, for a game that is over."""

from dataclasses import replace
from pathlib import Path

from berlin_kit.printing import Paper, Printed, PrintSetup, ResultsNote, or_as_pages, print_part, results_part
from berlin_kit.table.header import Named
from berlin_kit.table.history import History
from berlin_kit.table.thumbnails import look_of, tile_of
from berlin_kit.texts import Words


def write_results(
    history: History, folder: Path, name: str, words: Words, setup: PrintSetup, *, own_paper: bool = False
) -> Printed:
    """On the paper that was saved with the game, unless the setup has its `own_paper`."""
    if not own_paper:
        setup = replace(setup, paper=Paper(*history.header.paper_mm))
    game = history.game
    shown = {tile for each in game.rounds for tiles in each.board for tile in tiles}
    shown |= {score.tile for each in game.rounds for score in each.scores if score.tile}
    tiles = {
        id: tile_of(history.tiles.get(id, Named(id, id)), history.header.language, folder) for id in shown
    }
    notes = [ResultsNote(at.round, history.subject_of(at), note.text) for at, note in history.remarks.notes]
    header, look = history.header, look_of(history.header, folder)
    part = results_part(
        game,
        tiles,
        header.language,
        words,
        setup,
        notes=notes,
        title=header.title,
        look=look,
        variant=header.variant,
    )
    part = replace(part, name=name)
    return or_as_pages(lambda chosen: print_part(part, words, folder, chosen), setup)
