"""berlin-kit merge"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Exit, Option, Typer, style

from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import DECKS, OUTPUT, AllowPaths, AsJson, Lang
from berlin_kit.cli.terminal import terminal
from berlin_kit.texts import AllOf, Phrase

if TYPE_CHECKING:
    from berlin_kit.decks.sending import Conflict
    from berlin_kit.decks.writing.edit import Edit

_CONFLICTS = "Conflicts"
_COLOURS = {"added": "green", "changed": "yellow", "removed": "red"}


def register(app: Typer) -> None:
    add_command(app, "merge", merge)


def merge(
    deck: Annotated[str, Argument(metavar="DECK", help="Your YAML deck, or its folder.")],
    other: Annotated[str, Argument(metavar="OTHER", help="The other copy: a zip, a folder or a file.")],
    base: Annotated[
        str | None,
        Option(
            "--base",
            metavar="DECK",
            rich_help_panel=DECKS,
            help="The copy that both began from. Default: the latest that was sent or merged.",
        ),
    ] = None,
    allow_paths: AllowPaths = None,
    theirs: Annotated[
        bool, Option("--theirs", rich_help_panel=_CONFLICTS, help="Settle every conflict as they have it.")
    ] = False,
    ours: Annotated[
        bool, Option("--ours", rich_help_panel=_CONFLICTS, help="Settle every conflict as you have it.")
    ] = False,
    dry_run: Annotated[
        bool, Option("--dry-run", rich_help_panel=OUTPUT, help="Show what would change, and write nothing.")
    ] = False,
    lang: Lang = None,
    as_json: AsJson = False,
) -> None:
    """Bring into your deck what someone has changed in another copy of it.

    Example: berlin-kit merge party/deck.yaml party-deck.zip --dry-run
    """
    from berlin_kit.decks.sending import key_of, merge_of
    from berlin_kit.decks.source.archives import is_zip
    from berlin_kit.decks.writing.deck_file import DeckFile

    if theirs and ours:
        raise BadParameter(terminal.words("hint.theirs-or-ours"))
    if is_zip(Path(deck)) and not is_zip(Path(other)):
        raise BadParameter(terminal.words("hint.own-deck-first", deck=other, other=deck))
    file = DeckFile.named(deck, allow_paths or ())
    with file.held():
        version = file.version()
        found = merge_of(version, other, base=base, allow_paths=allow_paths or ())
        keys = [key_of(each.item) for each in found.conflicts]
        edit = found.edit(theirs=keys if theirs else (), ours=keys if ours else ())
        notes = [] if dry_run else file.save(version, edit).notes
    still_open = () if theirs or ours else found.conflicts
    ids = {
        kind: [(each.before or each.item).id for each in edit.changes if each.kind == kind]
        for kind in _COLOURS
    }
    terminal.json(ids | {"conflicts": [each.item.id for each in still_open]})
    terminal.notes([*found.notes, *notes])
    language = lang or version.outline.language
    _show_changes(edit, language)
    title = "merge.settled-theirs" if theirs else "merge.settled-ours" if ours else "merge.conflict"
    for conflict in found.conflicts:
        _show_conflict(conflict, title, language)
    counts = AllOf(Phrase(f"merge.{kind}", count=len(each)) for kind, each in ids.items() if each)
    if counts:
        terminal.result(Phrase("merge.would-do" if dry_run else "merge.done", changes=counts, path=file.path))
    elif not found.conflicts:
        terminal.result(
            Phrase("merge.merged-before" if found.was_merged_before else "merge.nothing-new", path=file.path)
        )
    elif dry_run:
        terminal.result(Phrase("merge.nothing-written"))
    if ours and found.conflicts and not dry_run:
        terminal.result(Phrase("merge.kept-ours", count=len(found.conflicts)))
    if still_open:
        terminal.result(Phrase("merge.still-open", count=len(still_open)))
        terminal.result(Phrase("merge.how-to-settle"))
        raise Exit(1)


def _show_changes(edit: "Edit", language: str | None) -> None:
    from berlin_kit.decks.writing.showing import described

    for change in edit.changes:
        first, *details = map(terminal.words.say, described(change, language))
        terminal.result("\n    ".join([style(first, fg=_COLOURS[change.kind]), *details]))


def _show_conflict(conflict: "Conflict", title: str, language: str | None) -> None:
    from berlin_kit.decks.writing.showing import both_sides, comments_of, heading

    terminal.result(style(terminal.words(title, item=heading(conflict.item, language)), bold=True))
    ours, theirs = both_sides(conflict.as_change)
    if conflict.ours:
        ours += comments_of(conflict.ours)
    else:
        theirs += comments_of(conflict.item)
    for key, values in ("merge.yours", ours), ("merge.theirs", theirs):
        terminal.result("    " + terminal.words(key, values=values))
