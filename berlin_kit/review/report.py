"""review.pdf and review.csv. The second needs no PDF engine."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from berlin_kit.artwork import Rendition, palette, prepare_all
from berlin_kit.decks import GAME, Deck, first_look
from berlin_kit.files import OutputFolder
from berlin_kit.printing import Page, PrintSetup, Section, masthead, pdf_engine, write_pdf
from berlin_kit.progress import no_progress
from berlin_kit.review.figures import ThemeFigures, TileFigures
from berlin_kit.review.findings import Findings
from berlin_kit.review.sheet import to_csv
from berlin_kit.table import STARS
from berlin_kit.texts import Phrase, printable

_PICTURE_MM, _MARGIN_MM = 13, 10


@dataclass(frozen=True)
class WrittenReview:
    report: Path
    sheet: Path
    notes: list[Phrase]


@dataclass(frozen=True)
class _ThemeRow:
    text: str
    bar: float | None  # in hundredths
    rating: str
    played: int
    passed: int
    notes: list[str]
    verdicts: list[str]
    now: str  # for an earlier wording, the present one


@dataclass(frozen=True)
class _TileCell:
    label: str
    picture: Rendition | None
    bar: float | None
    chance: float  # where the bar would end if people picked at random
    lines: list[str]
    is_unwanted: bool


def write_review(findings: Findings, out: Path, setup: PrintSetup, decks: Sequence[Deck]) -> WrittenReview:
    """It has the name and the look of the `decks` that it is about."""
    review, words = findings.review, findings.words
    title, tiles = words("review.title"), [_tile_cell(tile, findings) for tile in review.tried_tiles]
    prepare_all((cell.picture for cell in tiles if cell.picture), no_progress)
    names = (deck.about.name.shown(findings.language) for deck in decks if deck.about.states_name)
    name, look = next(names, GAME), first_look(decks)
    facts = {
        "title": title,
        "head": masthead(name, title, findings.scope, setup.paper.width_mm - 2 * _MARGIN_MM, look, setup),
        "palette": look.shades,
        "scope": findings.scope,
        "findings": findings.all(),
        "themes": [_theme_row(theme, findings) for theme in review.present_themes],
        "has_votes": any(theme.round_votes for theme in review.present_themes),
        "mean_bar": _stars_bar(review.ranking.mean_rating),
        "earlier": [_theme_row(theme, findings) for theme in review.themes if theme.earlier_wording_of],
        "tiles": tiles,
        "has_openmoji": any(cell.picture and cell.picture.picture.kind == "emoji" for cell in tiles)
        or bool(look.emblem and look.emblem.is_openmoji),
        "untried_themes": [printable(theme.text.shown(findings.language)) for theme in review.untried_themes],
        "untried_tiles": [printable(tile.text.shown(findings.language)) for tile in review.untried_tiles],
        "left_out": [(printable(str(each.path)), words.say(each.reason)) for each in review.left_out],
    }
    with OutputFolder(out, "review") as sheet_folder:
        sheet = sheet_folder.write("review.csv", to_csv(review, findings.language))
    with OutputFolder(out, "review") as folder, pdf_engine(setup, words, Phrase("lab.no-pango")) as engine:
        sections = [Section(title, list(engine.pdfs([Page("review.html", facts)])))]
        report = write_pdf(sections, f"{name} · {title}", folder, "review.pdf")
    return WrittenReview(report.path, sheet, engine.notes + sheet_folder.notes + folder.notes)


def _theme_row(theme: ThemeFigures, findings: Findings) -> _ThemeRow:
    review, present = findings.review, theme.earlier_wording_of
    verdicts = {
        "liked": review.verdicts.liked,
        "disliked": review.verdicts.disliked,
        "passed": review.verdicts.passed,
    }
    return _ThemeRow(
        printable(findings.name(theme)),
        None if theme.rating is None else _stars_bar(theme.rating),
        findings.rating(theme),
        theme.played,
        theme.passed,
        list(map(printable, theme.notes)),
        [name for name, themes in verdicts.items() if theme in themes],
        printable(present.text.shown(findings.language)) if present else "",
    )


def _stars_bar(stars: float) -> float:
    return 100 * stars / STARS[-1]


def _tile_cell(figures: TileFigures, findings: Findings) -> _TileCell:
    tile, picture = figures.tile(findings.language or ""), None
    if tile.picture:
        picture = Rendition(tile.picture, _PICTURE_MM, _PICTURE_MM, tile.fit, palette.WHITE, crop=tile.crop)
        picture = replace(picture, is_thumbnail=tile.picture.kind == "raster")
    return _TileCell(
        printable(findings.name(figures)),
        picture,
        100 * figures.taken / figures.offered if figures.offered else None,
        100 * figures.expected / max(1, figures.offered),
        [
            *findings.tile_counts(figures).split(" · "),
            *(findings.words("review.quoted", text=each) for each in figures.notes),
        ],
        figures in findings.review.verdicts.unwanted,
    )
