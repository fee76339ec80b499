"""Cards into the deck, all through the one importer: a pasted list, dropped files, and the photos beside it."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from berlin_kit.artwork import PICTURE_ENDINGS
from berlin_kit.decks.importing import Import, ImportOptions, Pasted, Photo, Source, imported
from berlin_kit.decks.lookup import main_deck
from berlin_kit.decks.sending import descends_from
from berlin_kit.decks.writing.deck_file import Version
from berlin_kit.decks.writing.edit import Edit
from berlin_kit.problems import Refused
from berlin_kit.texts import Phrase
from berlin_kit.web.deck.asking import Asked, checked_language
from berlin_kit.web.deck.choices import in_language
from berlin_kit.web.deck.drawing import card_of
from berlin_kit.web.deck.page_json import PasteJson, Section
from berlin_kit.web.deck.scene import photos_beside
from berlin_kit.web.requests import malformed

_MOST_SHOWN = 60


def pasted(asked: Asked, *, section: Section, text: str, columns: list[str] | None = None) -> PasteJson:
    """What `paste` would add. Nothing is written."""
    version = asked.deck.version(asked.words.language)
    result = imported(version, [Pasted(text)], _paste_options(asked, section, columns or []))
    cards = [each for each in result.edit.changes if each.item.entry]
    language, second = _languages(asked, result.edit)
    setup = replace(asked.setup, second_language=second or asked.setup.second_language)
    entries = filter(None, (each.item.entry for each in cards[:_MOST_SHOWN]))
    added = sum(each.kind == "added" for each in cards)
    told = (each for each in _told(result) if each.key != "note.language-taken")  # it has a field
    return PasteJson(
        faces=[asked.face(card_of(each, asked.draft, setup, language)) for each in entries],
        added=added,
        changed=len(cards) - added,
        notes=asked.said(told),
        columns=list(result.columns),
    )


def paste(asked: Asked, *, section: Section, text: str, columns: list[str] | None = None) -> None:
    """`columns` has their languages, once the user has corrected them."""

    def edit(version: Version) -> Edit:
        result = imported(version, [Pasted(text)], _paste_options(asked, section, columns or []))
        asked.notes.extend(() if result.edit.changes else _told(result))  # else they have been shown
        return result.edit

    _save(asked, edit)


def _paste_options(asked: Asked, section: Section, columns: list[str]) -> ImportOptions:
    if len(set(columns[:2])) != len(columns):
        raise malformed("columns")
    checked = tuple(each and checked_language(each) for each in columns)
    return replace(asked.import_options(as_tiles=section == "tiles"), columns=checked if any(checked) else ())


def _languages(asked: Asked, edit: Edit) -> tuple[str, str | None]:
    """That in which these cards will be shown, and that of their translations if they are in just two."""
    texts = (each.item.entry.text for each in edit.changes if each.item.entry)
    found = list(dict.fromkeys(code for text in texts if text for code in text.by_language))
    first = found[0] if found and not asked.draft.cards else asked.language
    return first, next(each for each in found if each != first) if len(
        found
    ) == 2 and first in found else None


def _save(asked: Asked, make: Callable[[Version], Edit]) -> None:
    """Cards that come with translations are shown and printed with them."""
    second = None

    def edit(version: Version) -> Edit:
        nonlocal second
        made = make(version)
        _, second = _languages(asked, made)
        return made

    asked.save(edit)
    if second and not asked.setup.second_language:
        chosen = in_language(asked.deck.chosen, asked.language, None)
        asked.deck.choose(chosen.with_setup(second_language=second))


def files(asked: Asked, *, drop: str, section: Section = "themes") -> bool:
    """Returns whether they are a copy of this deck, which is then on offer for merging. `section` is a list's."""
    deck, dropped = asked.deck, asked.deck.uploads.drop(drop)
    sources = dropped.sources
    if len(sources) == 1 and (sources[0].path.is_dir() or sources[0].name.lower().endswith(".zip")):
        other = None
        with suppress(Refused):
            other = main_deck(sources[0].path)
        if other and not deck.is_new and descends_from(other, deck.path):
            deck.offered_copy = sources[0].path
            return True
        if other and deck.is_new and sources[0].path.is_file():  # so that it can be sent back and merged
            deck.start_from(sources[0].path, asked.words.language, lambda _: Edit())
            deck.uploads.discard(drop)
            return False
    try:
        options = asked.import_options(as_tiles=section == "tiles")
        _add(
            asked, [each for each in sources if _is_readable(asked, each, options)], options, dropped.lasting
        )
    finally:
        deck.uploads.discard(drop)
    return False


def _is_readable(asked: Asked, source: Photo, options: ImportOptions) -> bool:
    """One that is not is named, and does not keep the others out. The importer sees to that among photos."""
    if source.path.is_dir() or source.path.suffix.lower() in PICTURE_ENDINGS:
        return True
    version = asked.deck.version(asked.words.language)
    try:
        imported(version, [source], options)
    except Refused as refusal:
        problem = refusal.problems[0]
        line = problem.place and (problem.place.cell or problem.place.line)
        name = f"{source.name}:{line}" if line else source.name
        asked.notes.append(Phrase("editor.left-out", name=name, reason=problem.worded(asked.words)))
        return False
    return True


def beside(asked: Asked, *, names: list[str] | None = None) -> None:
    """The photos in the deck's own folder: all of them, or the ones that are named."""
    folder = asked.deck.folder
    found = photos_beside(folder, 1 if names is None else math.inf)
    photos = [each for each in found if names is None or each.path.relative_to(folder).as_posix() in names]
    _add(asked, photos, asked.import_options(as_tiles=True), lambda edit: edit)


def _add(
    asked: Asked, sources: Sequence[Source], options: ImportOptions, amend: Callable[[Edit], Edit]
) -> None:
    def edit(version: Version) -> Edit:
        result = imported(version, sources, options)
        asked.notes.extend(_told(result))
        return amend(result.edit)

    _save(asked, edit)


def _told(result: Import) -> list[Phrase]:
    return [*result.notes, *(problem.message for problem in result.warnings)]
