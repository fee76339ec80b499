"""berlin-kit validate"""

import os
import sys
from collections import Counter
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from berlin_kit.cli.command import add_command
from berlin_kit.cli.diagnostics import for_github
from berlin_kit.cli.options import OUTPUT, AllowPaths, AsJson, Lang
from berlin_kit.cli.terminal import terminal
from berlin_kit.decks import Deck, Reading, built_in, check_language, find, read
from berlin_kit.decks.advice import advise
from berlin_kit.decks.folders import files_in
from berlin_kit.problems import Problem, Refused, Severity, has_errors
from berlin_kit.texts import AllOf, Phrase


class Format(StrEnum):
    TEXT = "text"
    GITHUB = "github"


def register(app: typer.Typer) -> None:
    add_command(app, "validate", validate)


def validate(
    paths: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="PATH",
            show_default=False,
            help="Files, folders or built-in names. Default: this folder.",
        ),
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    allow_paths: AllowPaths = None,
    lang: Lang = None,
    as_json: AsJson = False,
    form: Annotated[
        Format, typer.Option("--format", rich_help_panel=OUTPUT, help="github: annotations for CI.")
    ] = Format.TEXT,
) -> None:
    """Check decks and variants, and explain every mistake.

    Example: berlin-kit validate party.yaml --strict
    """
    files, is_built_in = _files(paths)
    with terminal.progress() as progress:
        readings = [
            each
            if isinstance(each, Reading)
            else read(each, lang, allow_paths or [], progress, with_advice=True)
            for each in files
        ]
    # A broken base is met once for each of its expansions.
    met = (problem for reading in readings for problem in reading.problems)
    problems = list({(each.code, each.place): each for each in met}.values())
    decks = [reading.deck for reading in readings if reading.deck]
    if not has_errors(problems):
        check_language(lang, decks)
    for note in (note for reading in readings for note in reading.notes):
        terminal.note(note)
    compared = [[deck] for deck in decks] if is_built_in else [decks]
    found = [each for reading in readings for each in reading.advice]
    found += (each for together in compared for each in advise(together, lang))
    if as_json:
        variants = (reading.variant for reading in readings if reading.variant)
        terminal.json(
            {
                "problems": [problem.to_json(terminal.words) for problem in problems],
                "advice": [each.to_json(terminal.words) for each in found],
                "decks": [_deck_json(deck, lang) for deck in decks],
                "variants": [
                    {"file": each.about.file, "name": each.about.name.shown(lang), "rules": each.options}
                    for each in variants
                ],
            }
        )
    else:
        _tell(readings, problems, found, form)
    if has_errors(problems) or (strict and problems):
        raise typer.Exit(1)


def _files(names: list[str] | None) -> tuple[list[Path | Reading], bool]:
    """Each file to read, or the failure to find it; and whether they are the built-in ones, for want of others."""
    notes: list[Phrase] = []
    files: dict[str, Path | Reading] = {}
    is_home = Path.cwd().resolve() == Path(os.path.expanduser("~")).resolve()
    if not names and not is_home:
        here, notes = files_in(Path())
        files |= {str(path): path for path in here}
    for name in names or ():
        try:
            for path in find(name, "decks", "variants", notes=notes):
                files.setdefault(os.path.realpath(path), path)
        except Refused as refusal:
            files[name] = Reading(Path(name), refusal.problems)
    terminal.notes(notes)
    if files:
        return list(files.values()), False
    terminal.note(Phrase("note.home-not-checked" if is_home else "note.no-deck-here"))
    return [*built_in("decks").values(), *built_in("variants").values()], True


def _deck_json(deck: Deck, language: str | None) -> dict[str, object]:
    return {
        "file": deck.about.file,
        "name": deck.about.name.shown(language),
        "tiles": [{"id": tile.id, "label": tile.label and tile.label.shown(language)} for tile in deck.tiles],
        "themes": [{"id": theme.id, "text": theme.shown(language)} for theme in deck.themes],
    }


def _tell(readings: list[Reading], problems: list[Problem], advice: list[Problem], form: Format) -> None:
    if form is Format.GITHUB:
        for problem in problems + advice:
            terminal.result(for_github(problem, terminal.words))
    else:
        terminal.problems(problems + advice, sys.stdout)
    for reading in readings:
        if deck := reading.deck:
            tiles, themes = (
                Phrase("count.tiles", count=len(deck.tiles)),
                Phrase("count.themes", count=len(deck.themes)),
            )
            terminal.result(Phrase("report.deck", file=deck.about.file, tiles=tiles, themes=themes))
        elif reading.variant:
            terminal.result(Phrase("report.variant", file=reading.variant.about.file))
    counts = Counter(problem.severity for problem in problems)
    found = AllOf(
        Phrase(f"count.{severity}s", count=counts[severity]) for severity in Severity if counts[severity]
    )
    terminal.result(Phrase("report.found", problems=found) if problems else Phrase("report.clean"))
    if advice:
        terminal.result(Phrase("report.advised", count=len(advice)))
