"""berlin-kit list"""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated

from typer import Argument, Typer

from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import AsJson, Lang
from berlin_kit.cli.terminal import terminal
from berlin_kit.decks import About, built_in, check_language, read
from berlin_kit.decks.picture_search import search_pictures
from berlin_kit.texts import Phrase, folded

# What --json gives for one thing, and its line for people.
Listed = tuple[dict[str, object], str]


class ListKind(StrEnum):
    DECKS = "decks"
    VARIANTS = "variants"
    PICTURES = "pictures"


def register(app: Typer) -> None:
    add_command(app, "list", listing)


def listing(
    kind: Annotated[
        ListKind | None,
        Argument(
            metavar="KIND",
            case_sensitive=False,
            show_default=False,
            help="decks, variants or pictures. Default: the first two.",
        ),
    ] = None,
    word: Annotated[
        list[str] | None,
        Argument(
            metavar="WORD", show_default=False, help="A word to look for, in Spanish, English or German."
        ),
    ] = None,
    lang: Lang = None,
    as_json: AsJson = False,
) -> None:
    """Show the built-in decks, variants and pictures.

    Example: berlin-kit list pictures gato
    """
    check_language(lang)
    wanted = " ".join(word or ())
    listers = {ListKind.DECKS: _decks, ListKind.VARIANTS: _variants, ListKind.PICTURES: _pictures}
    found = {
        each: list(listers[each](wanted))
        for each in ([kind] if kind else [ListKind.DECKS, ListKind.VARIANTS])
    }
    terminal.json({each.value: [facts for facts, _ in rows] for each, rows in found.items()})
    for each, rows in found.items() if not as_json else ():
        terminal.result(Phrase(f"listing.{each}") if rows else Phrase("listing.nothing", word=wanted))
        for _, line in rows:
            terminal.result(f"  {line}")


def _decks(word: str) -> Iterator[Listed]:
    for name, path in built_in("decks").items():
        if (deck := read(path).deck) and _mentions(deck.about, word):
            tags = sorted(
                {tag for entries in (deck.tiles, deck.themes) for entry in entries for tag in entry.tags}
            )
            title, tiles, themes = (
                deck.about.name.shown(terminal.words.language),
                len(deck.tiles),
                len(deck.themes),
            )
            counts = terminal.words.say(
                [Phrase("count.tiles", count=tiles), Phrase("count.themes", count=themes)]
            )
            facts = {"name": name, "title": title, "tiles": tiles, "themes": themes, "tags": tags}
            yield facts, f"{name:<11}{title}: {counts}\n{'':<13}--tag {', '.join(tags)}"


def _variants(word: str) -> Iterator[Listed]:
    for name, path in built_in("variants").items():
        if (variant := read(path).variant) and _mentions(variant.about, word):
            about, language = variant.about, terminal.words.language
            description = about.description.shown(language) if about.description else ""
            options = " ".join(f"{key}={str(value).lower()}" for key, value in variant.options.items())
            facts: dict[str, object] = {
                "name": name,
                "title": about.name.shown(language),
                "description": description,
                "rules": variant.options,
            }
            yield facts, f"{name:<11}{description}\n{'':<13}{options}".rstrip()


def _pictures(word: str) -> Iterator[Listed]:
    for each in search_pictures(word, terminal.words.language):
        yield {"emoji": each.character, "name": each.name}, f"{each.character}  {each.name}"


def _mentions(about: About, word: str) -> bool:
    texts = [
        about.file,
        *about.name.by_language.values(),
        *(about.description.by_language.values() if about.description else ()),
    ]
    return any(folded(word) in folded(text) for text in texts)
