"""What each `do` of POST /_/change does to the deck."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from berlin_kit.artwork import MOST_ZOOM, TURNS, Crop, built_in_picture
from berlin_kit.decks import Deck, built_in, read
from berlin_kit.decks.from_list import listed_lines
from berlin_kit.decks.picture_search import language_of
from berlin_kit.decks.writing.additions import Additions
from berlin_kit.decks.writing.photos import Photo
from berlin_kit.decks.writing.revision import Revision, Section
from berlin_kit.engine import OPTIONS, Rules
from berlin_kit.problems import Place, Refused, error
from berlin_kit.texts import UNPRINTABLE, Phrase, Words, is_language_code, tidied
from berlin_kit.web.deck.editor.edited_deck import EditedDeck
from berlin_kit.web.deck.editor.scene import photos_beside, typed_text
from berlin_kit.web.requests import Fields, malformed


@dataclass
class PageEdit:
    deck: EditedDeck
    fields: Fields
    language: str  # the page's
    notes: list[Phrase] = field(default_factory=list)  # what to tell the designer

    def carry_out(self) -> None:
        do = self.fields.get("do", str)
        if do not in _CHANGES:
            raise malformed("do")
        _CHANGES[do](self)

    def text(self) -> None:
        """`was` is the text when the typing began. If the file has another by now, that is not overwritten."""
        section, id, language = self._section(), self.fields.get("id", str), self._language("language")
        was, text = self.fields.get("was", str), _lines(self.fields.get("text", str))

        def edit(revision: Revision) -> None:
            if (now := typed_text(revision.entry(section, id), language)) not in (was, text):
                raise Refused(error("text-changed", text=now))
            if now != text:
                revision.set_text(section, id, language, text)

        self.save(edit)

    def picture(self) -> None:
        id, picture = self.fields.get("id", str), built_in_picture(self.fields.get("code", str))
        if picture is None:
            raise malformed("code")
        self.save(lambda revision: revision.set_picture(id, picture))

    def crop(self) -> None:
        fields = self.fields
        id, zoom, rotate = fields.get("id", str), fields.get("zoom", float), fields.get("rotate", int)
        x, y, is_whole = fields.optional("x", float), fields.optional("y", float), fields.get("whole", bool)
        focus = None if x is None or y is None else (x, y)
        if rotate not in TURNS or not 1 <= zoom <= MOST_ZOOM or not all(map(math.isfinite, focus or ())):
            raise malformed("crop")
        crop = Crop(focus, zoom, rotate)
        self.save(lambda revision: revision.set_crop(id, crop, "contain" if is_whole else "cover"))

    def tag(self) -> None:
        chosen, tag, carried = (
            self._chosen(),
            _line(self.fields.get("tag", str)),
            self.fields.get("carried", bool),
        )
        if not tag:
            raise malformed("tag")

        def edit(revision: Revision) -> None:
            for section, ids in chosen.items():
                revision.tag(section, ids, tag, carried=carried)

        self.save(edit)

    def delete(self) -> None:
        chosen = self._chosen()

        def edit(revision: Revision) -> None:
            for section, ids in chosen.items():
                revision.delete(section, ids)

        self.save(edit)

    def move(self) -> None:
        section, ids, before = self._section(), self.fields.texts("ids"), self.fields.optional("before", str)
        self.save(lambda revision: revision.move(section, list(dict.fromkeys(ids)), before))

    def paste(self) -> None:
        section, text = (
            self._section(),
            self.fields.get("text", str).replace("\r\n", "\n").replace("\r", "\n"),
        )
        self.add_lines(section, [_line(entry) for _, _, entry in listed_lines(text)])

    def add_lines(self, section: Section, lines: list[str]) -> None:
        if section == "tiles":
            self._take_language_of(lines)

        def fill(additions: Additions, deck: Deck) -> None:
            if section == "themes":
                additions.add_themes(lines)
            else:
                additions.add_words(lines, deck.language if deck.states_language else self.language)

        self.add(fill)

    def photos_beside(self) -> None:
        """Those in the deck's own folder: all of them, or the ones that are named."""
        folder = self.deck.folder
        if "names" in self.fields.data:
            names = self.fields.texts("names")
            named = (
                each
                for each in photos_beside(folder, math.inf)
                if each.path.relative_to(folder).as_posix() in names
            )
            photos = [Photo(each.path, each.name) for each in named]
        else:
            photos = photos_beside(folder)
        self.add(lambda additions, _: additions.add_photos(photos))

    def about(self) -> None:
        key, text = self.fields.get("key", str), _line(self.fields.get("text", str))
        if key not in ("name", "author", "language"):
            raise malformed("key")
        value = self._language("text") if key == "language" else text
        self.save(lambda revision: revision.set_about(key, value))

    def rules(self) -> None:
        """Only the options that are sent change. One that is null, or as in the standard rules, is taken out."""
        sent, usual = self.fields.get("options", dict), Rules().to_json()
        if not sent.keys() <= OPTIONS.keys():
            raise malformed("options")
        checked = {
            name: None if value is None else OPTIONS[name].checked(value) for name, value in sent.items()
        }

        def edit(revision: Revision) -> None:
            options = {**revision.deck.rules, **checked}
            revision.set_rules(
                {
                    name: value
                    for name, value in options.items()
                    if name not in sent or value not in (None, usual[name])
                }
            )

        self.save(edit)

    def copy(self) -> None:
        """Of a built-in deck, or else of the one that is shown."""
        name = self.fields.optional("deck", str)
        if name is not None and name not in built_in("decks"):
            raise malformed("deck")
        reading = read(built_in("decks")[name]) if name else self.deck.reading
        if not reading.deck:
            raise Refused(
                *reading.problems or [error("variant-as-deck", Place(str(reading.path)), name=reading.path)]
            )
        self.deck.start_from(reading.deck, self.language)
        self.notes.append(Phrase("editor.copied", path=self.deck.target.path.resolve()))

    def undo(self) -> None:
        self.deck.undo()

    def redo(self) -> None:
        self.deck.redo()

    def add(self, fill: Callable[[Additions, Deck], None]) -> None:
        def edit(revision: Revision) -> None:
            fill(additions := Additions(revision.deck), revision.deck)
            revision.add(additions)
            self.notes += [*additions.skipped, *(problem.message for problem in additions.warnings)]

        self.save(edit)

    def save(self, edit: Callable[[Revision], None]) -> None:
        notes = self.deck.change(edit, self.language, self.fields.optional("group", str))
        self.notes += notes

    def _take_language_of(self, words: list[str]) -> None:
        """A teacher's first list is seldom in the language of her browser."""
        deck = self.deck.last_good
        if deck and not deck.entries:
            assumed = deck.language if deck.states_language and not self.deck.is_new else self.language
            if (language := language_of(words, assumed)) != assumed:
                self.save(lambda revision: revision.set_about("language", language))
                name = Words(self.language).synonyms(f"language.{language}")[0]
                self.notes.append(Phrase("editor.language-taken", language=name))

    def _section(self) -> Section:
        if (section := self.fields.get("section", str)) not in ("tiles", "themes"):
            raise malformed("section")
        return "tiles" if section == "tiles" else "themes"

    def _chosen(self) -> dict[Section, list[str]]:
        chosen: dict[Section, list[str]] = {
            "tiles": self.fields.texts("tiles"),
            "themes": self.fields.texts("themes"),
        }
        return {section: ids for section, ids in chosen.items() if ids}

    def _language(self, name: str) -> str:
        if not is_language_code(code := self.fields.get(name, str)):
            raise malformed(name)
        return code


_CHANGES: dict[str, Callable[[PageEdit], None]] = {
    each.__name__: each
    for each in (
        *(PageEdit.text, PageEdit.picture, PageEdit.crop, PageEdit.tag, PageEdit.delete, PageEdit.move),
        *(
            PageEdit.paste,
            PageEdit.photos_beside,
            PageEdit.about,
            PageEdit.rules,
            PageEdit.copy,
            PageEdit.undo,
            PageEdit.redo,
        ),
    )
}


def _line(typed: str) -> str:
    return tidied(UNPRINTABLE.sub(" ", typed))


def _lines(typed: str) -> str:
    return "\n".join(filter(None, map(_line, typed.splitlines())))
