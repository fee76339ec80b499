"""What is in the whole box and who made it, as the cover and the carton tell it."""

from contextlib import suppress
from dataclasses import replace

from berlin_kit.engine import PLAYERS, InvalidRules, tiles_needed
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.card_sheets import fitted_to_paper
from berlin_kit.printing.setup import CARD_PARTS, PARTS
from berlin_kit.texts import first_few


def usual_box(job: PrintJob) -> PrintJob:
    """With all the usual parts, whichever are printed now."""
    return replace(job, setup=fitted_to_paper(replace(job.setup, only=PARTS)))


def stone_count(job: PrintJob) -> int:
    seats = job.players.seats
    return seats * (seats - 1) * job.rules.stones


def contents(job: PrintJob) -> list[str]:
    words, parts = job.words, usual_box(job).parts
    lines = [
        words(f"count.{part}", count=len(job.kit.sections[part])) for part in CARD_PARTS if part in parts
    ]
    if "board" in parts:
        lines.append(words("cover.board", count=job.rules.slots))
        lines.append(words("rules.piece.markers", count=job.players.seats))
        lines += [words("rules.piece.stones", count=stone_count(job))] if job.rules.stones else []
        lines.append(words("cover.papers"))
    return lines


def for_whom(job: PrintJob) -> str:
    """As many players as were asked for, or else as the tiles are enough for."""
    most, tiles = PLAYERS[0], len((job.whole_kit or job.kit).tiles)
    for players in PLAYERS:
        with suppress(InvalidRules):  # these rules are not for so many
            most = players if tiles_needed(job.rules, players) <= tiles else most
    if job.players.count or most == PLAYERS[0]:
        return job.words("rules.for-players", count=job.players.count or most)
    return job.words("cover.for-players", fewest=PLAYERS[0], most=most)


def dedication(job: PrintJob) -> str:
    """The first description that the box's decks have."""
    described = (deck.about.description for deck in job.kit.title_decks)
    return next((text.printed(job.kit.box_language or job.kit.language) for text in described if text), "")


def byline(job: PrintJob) -> str:
    authors = {deck.about.author: None for deck in job.kit.title_decks if not deck.is_built_in}
    return " · ".join(filter(None, authors))


def expands(job: PrintJob) -> list[str]:
    """A line that names the bases, for an expansion's own box."""
    names = [base.about.name.shown(job.words.language) for deck in job.kit.expansions for base in deck.bases]
    return [job.words("cover.expands", names=first_few(list(dict.fromkeys(names))))] if job.whole_kit else []


def tile_credits(job: PrintJob) -> list[str]:
    """Each credit once, with the tiles that it is for."""
    labels: dict[str, list[str]] = {}
    for tile in job.kit.tiles:
        if tile.credit:
            labels.setdefault(tile.credit, []).append(tile.shown(job.kit.language))
    return [f"{credit} ({', '.join(names)})" for credit, names in labels.items()]


def licences(job: PrintJob) -> list[str]:
    """Of the decks, and of the pictures and the typeface that came with berlin-kit."""
    kit, words = job.kit, job.words
    decks = {deck.path: deck for deck in (*kit.tile_decks, *kit.theme_decks)}.values()
    lines = [
        job.credit_of(deck)
        for deck in decks
        if deck.about.states_name or deck.about.author or deck.about.license
    ]
    lines.append(job.picture_credit)  # the rules' example has some, if no tile does
    pictures = [*(tile.picture for tile in kit.tiles), *job.look.pictures]
    if any(each and each.kind == "emoji" and not each.is_openmoji for each in pictures):
        lines.append(words("cover.own-pictures"))
    return [*lines, words("cover.typeface")]
