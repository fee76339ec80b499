"""The preview's scene, with what the editor needs beside it."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypedDict

from berlin_kit.artwork import DEFAULT_THEME_MM, PICTURE_ENDINGS, Rendition, palette
from berlin_kit.decks import Deck, DeckEntry, Kit, Tile, built_in, find, legibility, load_rules, read
from berlin_kit.decks.advice import advise
from berlin_kit.decks.checks.warnings import SIZE_CODES
from berlin_kit.decks.importing import Photo, photos_in
from berlin_kit.engine import Rules
from berlin_kit.printing import Assets, PrintSetup, unused_templates
from berlin_kit.problems import EntryKey, Problem, Refused, Severity, has_errors
from berlin_kit.processes import collector_paused
from berlin_kit.resources import CONTENT
from berlin_kit.texts import ENGLISH, Words, catalogue, printable
from berlin_kit.web.deck.drawing import unchanged_content
from berlin_kit.web.deck.editor.edited_deck import EditedDeck
from berlin_kit.web.deck.live import Showing
from berlin_kit.web.deck.project import Switches, round_size
from berlin_kit.web.deck.scene import scene
from berlin_kit.web.replies import collecting, page_texts

# The page shows these in its own way: as an empty field, as pictures to choose from, or as its first step.
_SELF_EVIDENT = ("missing-translation", "missing-second-language", "no-picture", "no-pictures", "empty-deck")
_WHOLE_PHOTO_MM = 90


class RemarkJson(TypedDict):
    severity: str
    text: str


class PhotoJson(TypedDict):
    url: str  # of the whole of it, upright but not turned
    size: tuple[float, float]
    box: tuple[float, float]
    focus: tuple[float, float] | None
    zoom: float
    rotate: int
    whole: bool


class EditJson(TypedDict):
    text: str  # in the cards' language, or else empty
    original: str  # in the deck's language, while it is being translated
    picture: str | None  # "photo" or "emoji"
    remarks: list[RemarkJson]


def typed_text(entry: DeckEntry, language: str) -> str:
    return entry.text.printed(language) if entry.text and language in entry.text.by_language else ""


def photos_beside(folder: Path, depth: float = 1) -> list[Photo]:
    """Not all the way down unless asked: the folder may be all of someone's documents."""
    with suppress(Refused):  # a new deck has no folder yet
        return [
            each for each in photos_in(folder, depth).photos if each.path.suffix.lower() in PICTURE_ENDINGS
        ]
    return []


def editor_scene(edited: EditedDeck, switches: Switches) -> dict[str, object]:
    words, setup = Words(switches.page_language or ENGLISH), edited.project.setup
    with edited.lock, collector_paused():
        deck, problems = edited.last_good, list(edited.reading.problems)
        is_current = edited.reading.partial_deck is not None
        language = switches.language or (deck.language if deck and not edited.is_new else words.language)
        if deck and is_current:
            problems = [each for each in problems if each.code not in SIZE_CODES]
            problems += legibility(
                deck.tiles,
                deck.themes,
                setup.face,
                setup.theme_size_mm or DEFAULT_THEME_MM,
                language,
                setup.second_language,
            )
        problems = [each for each in problems if each.code not in _SELF_EVIDENT]
        shown = deck and _with_distinct_ids(deck)
        keys = (
            {entry.place.entry for entry in shown.entries if entry.place} if shown and is_current else set()
        )
        reported, drawing, rules = (
            [each for each in problems if not _is_mended_on_card(each, keys)],
            None,
            Rules(),
        )
        if shown:
            with collecting(reported):
                drawing = edited.drawer.draw(_kit_of(shown, language, setup), switches.low_ink)
            with suppress(Refused):
                round_size(edited.project, own := load_rules(None, {}, shown.rules))
                rules = own
        plain = scene(
            edited.project, replace(switches, language=language), Showing(drawing, rules, tuple(reported), ())
        )
        about = _about(edited, words, is_current=is_current, is_broken=has_errors(problems))
        revision = edited.revision
    remarks = _remarks(problems if is_current else [], words)
    result: dict[str, object] = {**plain, "files": [], "editor": about, "revision": revision}
    result["words"] = plain["words"] | page_texts(words, "editor.page")
    if shown and plain["deck"]:
        piles = {}
        for section, pile in ("tiles", plain["deck"]["tiles"]), ("themes", plain["deck"]["themes"]):
            pairs = zip(pile["entries"], shown.sections[section], strict=True)
            cards = [{**card, **_edit(entry, language, shown, remarks)} for card, entry in pairs]
            piles[section] = {**pile, "entries": cards}
        result["deck"] = {**plain["deck"], **piles}
    return result


def advice_for(edited: EditedDeck, switches: Switches) -> dict[str, object]:
    """Apart from the scene, so that a change need not wait for it."""
    words, deck = Words(switches.page_language or ENGLISH), edited.reading.partial_deck
    others = [read(path).deck for name in _used_with(edited) for path in find(name, "decks")]
    found = advise([*filter(None, others), deck], switches.language) if deck else []
    own = [each for each in found if deck and each.place and each.place.file == deck.about.file]
    remarks = _remarks(own, words)
    sections = deck.sections if deck else {}
    return {
        **{
            section: {
                each.id: remarks[each.place.entry]
                for each in entries
                if each.place and each.place.entry in remarks
            }
            for section, entries in sections.items()
        },
        "unused": [each.message.facts["name"] for each in own if each.code == "unused-picture"],
    }


def _used_with(edited: EditedDeck) -> list[str]:
    return [*edited.project.cards.decks[1:], *filter(None, [edited.project.cards.themes])]


def photo_json(tile: Tile, setup: PrintSetup, assets: Assets) -> PhotoJson | None:
    if not tile.picture or tile.picture.kind == "emoji":
        return None
    whole = Rendition(
        tile.picture, _WHOLE_PHOTO_MM, _WHOLE_PHOTO_MM, "contain", palette.CREAM, is_thumbnail=True
    )
    box = setup.face.picture_box("cover", labelled=bool(tile.label))
    return PhotoJson(
        url=assets.url(whole.name, partial(unchanged_content, whole)),
        size=tile.picture.size,
        box=(box.width, box.height),
        focus=tile.crop.focus,
        zoom=tile.crop.zoom,
        rotate=tile.crop.rotate,
        whole=tile.fit == "contain",
    )


def _kit_of(deck: Deck, language: str, setup: PrintSetup) -> Kit:
    """The deck alone. What a game would add to it is not the designer's to edit."""
    return Kit(
        deck.tiles,
        deck.themes,
        language,
        (deck,),
        (deck,),
        notes=tuple(unused_templates(setup.templates)),
        own_decks=(deck,),
    )


def _with_distinct_ids(deck: Deck) -> Deck:
    """A second entry with the same id is an error that the page cannot mend, since it knows cards by their ids."""
    tiles, themes = (
        {each.id: each for each in reversed(deck.tiles)},
        {each.id: each for each in reversed(deck.themes)},
    )
    return replace(
        deck,
        tiles=tuple(each for each in deck.tiles if tiles[each.id] is each),
        themes=tuple(each for each in deck.themes if themes[each.id] is each),
    )


def _is_mended_on_card(problem: Problem, cards: set[EntryKey | None]) -> bool:
    is_mendable = problem.severity is not Severity.ERROR or _own_text(problem) is not None
    return is_mendable and any(entry in cards for entry in problem.entries)


def _own_text(problem: Problem) -> str | None:
    """The key of what the editor says of it, which names no line and no key of the file."""
    is_unusable_picture = problem.severity is Severity.ERROR and problem.code.startswith("picture-")
    key = f"editor.on-card.{problem.code}"
    return key if key in catalogue(ENGLISH) else "editor.on-card.picture" if is_unusable_picture else None


def _remarks(problems: Sequence[Problem], words: Words) -> dict[EntryKey | None, list[RemarkJson]]:
    remarks: dict[EntryKey | None, list[RemarkJson]] = defaultdict(list)
    for problem in problems:
        key = _own_text(problem)
        text = (
            words(key, **problem.message.facts, message=problem.message)
            if key
            else words.say(problem.message)
        )
        for entry in problem.entries:
            remarks[entry].append(RemarkJson(severity=problem.severity.value, text=text))
    return dict(remarks)


def _edit(
    entry: DeckEntry, language: str, deck: Deck, remarks: dict[EntryKey | None, list[RemarkJson]]
) -> EditJson:
    text = typed_text(entry, language)
    is_translated = bool(entry.text) and (language != deck.language or not text)
    picture = entry.picture if isinstance(entry, Tile) else None
    return EditJson(
        text=text,
        original=entry.printed(deck.language) if is_translated else "",
        picture=None if not picture else "emoji" if picture.kind == "emoji" else "photo",
        remarks=remarks.get(entry.place.entry if entry.place else None, []),
    )


def _about(edited: EditedDeck, words: Words, *, is_current: bool, is_broken: bool) -> dict[str, object]:
    deck, original, is_new = edited.last_good, edited.target.original, edited.is_new
    return {
        "isNew": is_new,
        "copyOf": original and ("built-in" if original.is_relative_to(CONTENT) else "sheet"),
        "earlierCopy": edited.target.earlier_copy and printable(str(edited.target.earlier_copy)),
        "canEdit": is_current and not original,
        "isBroken": is_broken,
        "canUndo": edited.sitting.can_undo,
        "canRedo": edited.sitting.can_redo,
        "folder": printable(str(edited.folder.resolve())),
        "photosBeside": len(photos_beside(edited.folder)) if deck and not deck.entries else 0,
        "builtIn": {name: words(f"editor.built-in.{name}") for name in built_in("decks")},
        "name": deck.about.name.shown(deck.language) if deck else "",
        "author": (deck and deck.about.author) or "",
        "language": deck.language if deck and not is_new else words.language,
        "languages": sorted({each for text, _ in deck.texts() for each in text.by_language}) if deck else [],
        "rules": deck.rules if deck else {},
    }
