"""The one importer: tells what each source is, and turns it into cards."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from berlin_kit.decks.deck import Deck, DeckEntry, Text, Theme, Tile, slug
from berlin_kit.decks.folders import files_in
from berlin_kit.decks.from_list import ListedLine, after_tabs_note, listed_lines, with_tabs
from berlin_kit.decks.from_sheets.columns import two_languages
from berlin_kit.decks.importing.additions import Additions, Import, in_language
from berlin_kit.decks.importing.list_shapes import is_turned, own_emoji, shaped
from berlin_kit.decks.importing.photo_folders import Photo, not_photos, photos_in
from berlin_kit.decks.importing.top_up import borrowed
from berlin_kit.decks.lookup import MANIFEST, find
from berlin_kit.decks.picture_search import language_of, signs_of
from berlin_kit.decks.reader import (
    ANKI_ENDINGS,
    DECK_ENDINGS,
    YAML_ENDINGS,
    Reading,
    content_of,
    file_name,
    is_plain_list,
    is_variant,
    read,
    read_tree,
    tree_of_text,
    without_fence,
)
from berlin_kit.decks.source import limits
from berlin_kit.decks.source.archives import unpacked
from berlin_kit.decks.source.encoding import decode
from berlin_kit.decks.source.garbling import ungarbled
from berlin_kit.decks.tags import own_languages
from berlin_kit.decks.writing.deck_file import DeckFile, Saved, Version, sound_deck
from berlin_kit.decks.writing.outline import Outline
from berlin_kit.decks.writing.photos import files_of
from berlin_kit.problems import Place, Refused, Severity, error, warning
from berlin_kit.processes import collector_paused
from berlin_kit.progress import Progress, no_progress
from berlin_kit.texts import UNPRINTABLE, Phrase, first_few, languages, spoken, tidied

# What the copy of a card no longer shows, so that this is the last chance to say it.
_DOUBTS_OF_READING = (
    *("unsure-encoding", "garbled-text", "cut-at-hash", "hash-in-text"),
    *("lines-joined", "hidden-rows", "unknown-column"),
)
_REPEATS = {"duplicate-label", "duplicate-theme"}  # of rows, which are skipped like those of a list
DOCUMENT_ENDINGS = (*DECK_ENDINGS, ".txt", ".json", *ANKI_ENDINGS)
_UNREADABLE_LISTS = (".doc", ".docx", ".odt", ".rtf", ".pages", ".pdf", ".xls", ".numbers")


@dataclass(frozen=True)
class Pasted:
    text: str


# A text is a file's name, a folder's, or a built-in deck's.
Source = str | Path | Pasted | Photo


@dataclass(frozen=True)
class ImportOptions:
    as_tiles: bool | None = None  # what the lines of a list are. None: themes, but tiles under headers
    language: str | None = None  # in which the words are meant. None: the deck's
    second_language: str | None = None  # of what follows a tab
    user_language: str | None = None  # to look for pictures in, where the deck states none
    allow_paths: Sequence[Path] = ()
    guesses_second: bool = False  # rather than leave translations out for want of a `second_language`
    columns: tuple[str, ...] = ()  # as in `Import`, where the user has corrected them


def imported(
    version: Version, sources: Sequence[Source], options: ImportOptions, progress: Progress = no_progress
) -> Import:
    """Raises `Refused` if one source cannot be read. A deck that has no cards yet takes their language."""
    with collector_paused():
        importer = _Importer(version, options, progress)
        for are_photos, run in groupby(sources, _is_photo):
            if are_photos:  # together, so that an edited copy finds its original
                photos = [as_file(each) for each in run if not isinstance(each, Pasted)]
                importer.additions.add_photos(photos, progress)
            else:
                for source in run:
                    importer.add(source)
        result = importer.additions.finished(spoken(options.user_language))
    return replace(result, columns=importer.columns)


def add_to_deck(
    name: str,
    sources: Sequence[Source],
    options: ImportOptions,
    top_up: tuple[str, int] | None = None,
    progress: Progress = no_progress,
) -> tuple[Import, Saved]:
    """All of it, or nothing. `top_up` is the deck that lends what so many players then still lack."""
    file = DeckFile.named(name, options.allow_paths)
    with file.held():
        version = file.version()
        if version.errors:
            raise Refused(*version.errors)
        result = imported(version, sources, options, progress)
        if result.warnings and not (result.edit.changes or result.skipped):
            raise Refused(*result.warnings, error("nothing-to-add", Place(str(file.path))))
        if top_up:
            loan = borrowed(
                version, *top_up, allow_paths=options.allow_paths, beside=result.edit.items("added")
            )
            result = replace(
                result,
                edit=result.edit + loan.edit,
                notes=result.notes + loan.notes,
                warnings=result.warnings + loan.warnings,
            )
        # New text in an old encoding that was guessed wrongly would be garbled.
        result.warnings.extend(each for each in version.reading.problems if each.code == "unsure-encoding")
        return result, file.save(version, result.edit)


def decks_in(folder: Path) -> list[Path]:
    """Those that make it a deck's folder, the main one first. One that lies deeper may be anybody's."""
    found = sorted(
        (path for path in files_in(folder, below_too=False)[0] if not is_variant(path)),
        key=lambda path: (path.suffix.lower() not in YAML_ENDINGS, path.stem.lower() != "deck"),
    )
    return found[:1] if os.path.isfile(folder / MANIFEST) else found


def as_file(source: str | Path | Photo) -> Photo:
    """A zip is the folder that it unpacks to."""
    if not isinstance(source, Photo):
        path = Path(source) if os.path.lexists(source) else find(source, "decks")[0]
        source = Photo(path, path.name)
    if source.name.lower().endswith(".zip") and os.path.isfile(source.path):
        return Photo(unpacked(source.path, Path(source.place.file)), source.place.file)
    return source


def _is_photo(source: Source) -> bool:
    """Any file is taken for one, unless its name says otherwise."""
    if isinstance(source, Pasted):
        return False
    path, name = (source.path, source.name) if isinstance(source, Photo) else (source, str(source))
    return os.path.isfile(path) and not name.lower().endswith((*DOCUMENT_ENDINGS, *_UNREADABLE_LISTS, ".zip"))


class _Importer:
    def __init__(self, version: Version, options: ImportOptions, progress: Progress) -> None:
        self.additions = Additions(version.outline)
        self.columns: tuple[str, ...] = ()
        self._deck, self._path = version.outline.deck, version.reading.path
        self._options, self._progress = options, progress

    def add(self, source: Source) -> None:
        if isinstance(source, Pasted):
            self._add_pasted(re.sub("\r\n?|[\u2028\u2029\x0b]", "\n", source.text))
            return
        file = as_file(source)
        ending = Path(file.name).suffix.lower()
        if os.path.isdir(file.path):
            self._add_folder(file)
        elif ending in _UNREADABLE_LISTS:
            raise Refused(error("unreadable-list", file.place, ending=ending))
        else:
            self._add_document(file)

    def _add_folder(self, folder: Photo) -> None:
        found, own = photos_in(folder.path), os.path.realpath(self._path)
        documents = decks_in(folder.path)
        if own in map(os.path.realpath, documents):
            documents = []  # it is the deck's own folder, whose photos are meant
        decks = [deck for path in documents if (deck := self._add_document(Photo(path, path.name)))]
        if not found.photos and not documents:
            raise Refused(*found.warnings, error("no-photos", folder.place))
        self.additions.warnings += found.warnings
        used = {each.path for deck in decks for each in files_of(deck)}
        if used or any(deck.path.suffix.lower() in YAML_ENDINGS for deck in decks):
            if unused := [
                each.name for each in found.photos if Path(os.path.realpath(each.path)) not in used
            ]:
                self.additions.notes.append(
                    Phrase("note.photos-unused", names=first_few(unused), count=len(unused))
                )
        else:
            self.additions.add_photos(found.photos, self._progress)
            others = [
                each for each in found.others if each not in documents and os.path.realpath(each) != own
            ]
            self.additions.notes += not_photos(others)

    def _add_document(self, file: Photo) -> Deck | None:
        path, name = file.path, file_name(file.path) if file.path.name == file.name else file.name
        if path.suffix.lower() == ".txt":
            decoded = decode(content_of(path, name), name)
            if self._is_list(text := with_tabs(without_fence(decoded.text))):
                self.additions.warnings += decoded.warnings
                self._add_list(text, name)
                return None
        if path.suffix.lower() in YAML_ENDINGS:
            version = DeckFile(path, self._options.allow_paths).version()
            sound_deck(version.reading)
            return self._add_deck(version.reading, version.outline)
        language = self._options.language or self.additions.language
        reading = read(path, language, self._options.allow_paths, self._progress)
        # An upload lies under a name that its owner has never seen.
        notes = (Phrase(each.key, **(each.facts | {"file": file.name})) for each in reading.notes)
        return self._add_deck(replace(reading, notes=tuple(notes)), None)

    def _add_pasted(self, text: str) -> None:
        if self._is_list(listed := with_tabs(without_fence(text))):
            self._add_list(listed, "")
        else:
            tree = tree_of_text(text, ".txt", "", self._options.language or self.additions.language)
            self._add_deck(read_tree(tree, self._path, None, self._options.allow_paths), None)

    def _is_list(self, text: str) -> bool:
        """Headers that only name two languages do not say whether these are tiles or themes."""
        headers = text.lstrip().partition("\n")[0].strip().split("\t")
        return is_plain_list(text) or (self._options.as_tiles is not None and bool(two_languages(headers)))

    def _add_deck(self, reading: Reading, outline: Outline | None) -> Deck:
        errors = {each.code for each in reading.problems if each.severity is Severity.ERROR}
        deck = reading.partial_deck if errors <= _REPEATS and not outline else None
        deck, additions = deck or sound_deck(reading), self.additions
        additions.notes += reading.notes
        additions.warnings += [each for each in reading.problems if each.code in _DOUBTS_OF_READING]
        if additions.is_empty and deck.states_language:
            additions.language = deck.language
        entries: Sequence[DeckEntry] = deck.entries
        if not deck.states_language:
            is_plain = all(len(text.by_language) == 1 for text, _ in deck.texts())
            words = [each.shown() for each in deck.entries if each.text and is_plain]
            entries = in_language(entries, deck.language, self._language_of(words))
        elif not self._deck.states_language and not additions.is_empty:
            entries = in_language(entries, deck.language, additions.language)
        additions.add_entries(entries, find_pictures=outline is None, source=outline)
        return deck

    def _add_list(self, text: str, name: str) -> None:
        options, notes = self._options, self.additions.notes
        lines = listed_lines(text, notes)
        if not lines:
            raise Refused(error("empty-list", Place(name) if name else None))
        as_tiles = bool(options.as_tiles)
        lines, named = shaped(lines, notes, are_words=as_tiles, are_translated=bool(options.second_language))
        lines = [self._checked(line, name) for line in lines]
        rows = [
            [own_emoji(each) if as_tiles else (each, None) for each in (line.text, *line.others[:1])]
            for line in lines
        ]
        firsts, seconds = ([row[at][0] for row in rows if at < len(row)] for at in (0, 1))
        self.columns = self._columns(firsts, seconds, named)
        main = next(filter(None, self.columns))
        entries: list[DeckEntry] = []
        for line, row in zip(lines, rows, strict=True):
            if not options.columns and is_turned([words for words, _ in row], self.columns):
                row.reverse()
            kept = {code: words for code, (words, _) in zip(self.columns, row, strict=False) if code}
            own = self.additions.language
            texts = Text(dict(sorted(kept.items(), key=lambda each: each[0] != own)) or {main: row[0][0]})
            id = slug(texts.shown(), "tile" if as_tiles else "theme")
            picture = row[0][1] or row[-1][1]
            entries.append(
                Tile(id, texts, picture, tags=line.tags) if as_tiles else Theme(id, texts, line.tags)
            )
        notes += after_tabs_note([each for line in lines for each in line.others[1:]])
        self.additions.add_entries(entries, find_pictures=True)

    def _columns(
        self, firsts: list[str], seconds: list[str], named: tuple[str, str] | None
    ) -> tuple[str, ...]:
        """Their languages: as the user or the headers say, or else as their words show."""
        options = self._options
        if not seconds:
            return (self._taken(next(filter(None, options.columns), None) or self._language_of(firsts)),)
        if stated := options.columns if len(options.columns) == 2 else named:
            kept = sorted(
                filter(None, stated),
                key=lambda each: (each != options.language, each == options.second_language),
            )
            self._taken(kept[0])
            return stated
        if options.columns:
            return self._languages_of_pairs(firsts, seconds, self._taken(options.columns[0]))
        if self._are_reversed(firsts, seconds):
            return self._languages_of_pairs(seconds, firsts)[::-1]
        return self._languages_of_pairs(firsts, seconds)

    def _are_reversed(self, firsts: list[str], seconds: list[str]) -> bool:
        """Whether the translations plainly come first."""
        additions, options = self.additions, self._options
        has_language = self._deck.states_language and not additions.is_empty
        own = options.language or (additions.language if has_language else "")
        other = options.second_language or self._other_language(own)

        def evidence(texts: list[str], translations: list[str]) -> int:
            columns = {own: texts, other: translations}.items()
            return sum(signs_of(*each) + additions.count_known(*each) for each in columns)

        return evidence(seconds, firsts) > 2 * evidence(firsts, seconds)

    def _languages_of_pairs(
        self, texts: list[str], translations: list[str], language: str = ""
    ) -> tuple[str, str]:
        second = self._options.second_language
        shown = None if second else language_of(texts)
        language = language or self._language_of(texts, second, shown, are_paired=True)
        if second:
            return language, second
        likely = language_of(translations) or language_of(translations, other_than=language)
        guess = likely if likely and likely != language else self._other_language(language)
        if guess and self._options.guesses_second:
            return language, guess
        key = "note.second-unknown" if likely in (None, language, shown) else "note.second-left-out"
        self.additions.notes.append(Phrase(key, texts=first_few(translations), language=likely))
        return language, ""

    def _other_language(self, language: str) -> str:
        """The deck's, if it has just one beside this."""
        others = own_languages(self._deck) - {language}
        return others.pop() if language and len(others) == 1 else ""

    def _checked(self, line: ListedLine, name: str) -> ListedLine:
        place = Place(name, line.number, 1, excerpt=line.text, span=(0, len(line.text))) if name else None
        typed = (line.text, *line.others)
        if any(len(each) > limits.TEXT_CHARACTERS for each in typed[:2]):
            raise Refused(error("text-too-long", place, most=limits.TEXT_CHARACTERS))
        if "\ufffd" in line.text:
            raise Refused(error("letter-lost", place, text=line.text))
        if (meant := ungarbled(line.text)) != line.text:
            self.additions.warnings.append(warning("garbled-text", place, text=line.text, meant=meant))
        text, *others = (tidied(UNPRINTABLE.sub(" ", ungarbled(each))) for each in typed)
        return replace(line, text=text or "?", others=tuple(filter(None, others)))

    def _language_of(
        self,
        texts: Sequence[str],
        second: str | None = None,
        shown: str | None = None,
        *,
        are_paired: bool = False,
    ) -> str:
        """That in which texts are stored that name none. `shown` is one that they are known to look like."""
        additions, language = self.additions, self._options.language
        if not language and (additions.is_empty or (second and not self._deck.states_language)):
            usual = additions.language if self._deck.states_language else spoken(self._options.user_language)
            language = shown or language_of(texts, rather_than=usual) or usual
        elif not language and self._deck.states_language and additions.language in languages():
            # Foreign words with no translations belong to a deck of one language like any others.
            own = own_languages(self._deck)
            plain = language_of(texts, rather_than=additions.language) if are_paired or len(own) > 1 else None
            language = plain if are_paired or plain in own else None
        language = language or additions.language
        if second and language == second:
            language = None if self._options.language else language_of(texts, other_than=second)
        if not language:
            raise Refused(error("first-language-unknown", language=_name_of(second or "")))
        return self._taken(language)

    def _taken(self, language: str) -> str:
        """An empty deck takes it: a teacher's first list is seldom in the language of her computer."""
        additions = self.additions
        if additions.is_empty and language != additions.language:
            additions.language = language
            if not self._options.language:
                additions.notes.append(Phrase("note.language-taken", language=_name_of(language)))
        return language


def _name_of(language: str) -> object:
    return Phrase(f"language-name.{language}") if language in languages() else language
