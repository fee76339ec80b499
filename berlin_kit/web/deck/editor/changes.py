"""What each `do` of POST /_/change does to the deck."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from berlin_kit.artwork import MOST_ZOOM, TURNS, Crop, built_in_picture
from berlin_kit.decks import built_in
from berlin_kit.decks.importing import ImportOptions, Pasted, Photo, Source, imported
from berlin_kit.decks.writing import gestures
from berlin_kit.decks.writing.deck_file import Version
from berlin_kit.decks.writing.edit import Edit
from berlin_kit.decks.writing.outline import Outline
from berlin_kit.decks.writing.values import TEXT
from berlin_kit.engine import OPTIONS
from berlin_kit.problems import Refused, error
from berlin_kit.texts import UNPRINTABLE, Phrase, is_language_code, tidied
from berlin_kit.web.deck.editor.edited_deck import EditedDeck
from berlin_kit.web.deck.editor.scene import photos_beside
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

        def edit(outline: Outline) -> Edit:
            card = outline.card(section, self.deck.sitting.present_id(section, id))
            if (now := card.values.get(TEXT + language, "")) not in (was, text):
                raise Refused(error("text-changed", text=now))
            return gestures.set_text(outline, section, card.id, language, text)

        self.save(edit)

    def picture(self) -> None:
        id, picture = self.fields.get("id", str), built_in_picture(self.fields.get("code", str))
        if picture is None:
            raise malformed("code")
        self.save(lambda outline: gestures.set_picture(outline, id, picture))

    def crop(self) -> None:
        fields = self.fields
        id, zoom, rotate = fields.get("id", str), fields.get("zoom", float), fields.get("rotate", int)
        x, y, is_whole = fields.optional("x", float), fields.optional("y", float), fields.get("whole", bool)
        focus = None if x is None or y is None else (x, y)
        if rotate not in TURNS or not 1 <= zoom <= MOST_ZOOM or not all(map(math.isfinite, focus or ())):
            raise malformed("crop")
        crop = Crop(focus, zoom, rotate)
        self.save(lambda outline: gestures.set_crop(outline, id, crop, "contain" if is_whole else "cover"))

    def tag(self) -> None:
        chosen, tag, carried = (
            self._chosen(),
            _line(self.fields.get("tag", str)),
            self.fields.get("carried", bool),
        )
        if not tag:
            raise malformed("tag")
        self.save(
            lambda outline: sum(
                (gestures.tag(outline, *each, tag, carried=carried) for each in chosen.items()), Edit()
            )
        )

    def delete(self) -> None:
        chosen = self._chosen()
        self.save(lambda outline: sum((gestures.delete(outline, *each) for each in chosen.items()), Edit()))

    def move(self) -> None:
        section, ids, before = self._section(), self.fields.texts("ids"), self.fields.optional("before", str)
        self.save(lambda outline: gestures.move(outline, section, ids, before))

    def paste(self) -> None:
        self.add([Pasted(self.fields.get("text", str))], as_tiles=self._section() == "tiles")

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
        self.add(photos)

    def about(self) -> None:
        key, text = self.fields.get("key", str), _line(self.fields.get("text", str))
        if key not in ("name", "author", "language"):
            raise malformed("key")
        value = self._language("text") if key == "language" else text
        self.save(lambda outline: gestures.set_key(outline, key, value))

    def rules(self) -> None:
        """Only the options that are sent change. One that is null is taken out."""
        sent = self.fields.get("options", dict)
        if not sent.keys() <= OPTIONS.keys():
            raise malformed("options")
        checked = {
            name: None if value is None else OPTIONS[name].checked(value) for name, value in sent.items()
        }
        self.save(lambda outline: gestures.set_rules(outline, checked))

    def copy(self) -> None:
        """Of a built-in deck, or else of the one that is shown."""
        name = self.fields.optional("deck", str)
        if name is not None and name not in built_in("decks"):
            raise malformed("deck")
        self.deck.start_from(built_in("decks")[name] if name else self.deck.reading.path, self.language)
        self.notes.append(Phrase("editor.copied", path=self.deck.target.path.resolve()))

    def undo(self) -> None:
        self.notes += self.deck.undo()

    def redo(self) -> None:
        self.notes += self.deck.redo()

    def add(self, sources: Sequence[Source], *, as_tiles: bool = False) -> None:
        options = ImportOptions(
            as_tiles, user_language=self.language, allow_paths=self.deck.project.setup.allow_paths
        )

        def edit(version: Version) -> Edit:
            result = imported(version, sources, options)
            self.notes += [*result.notes, *(problem.message for problem in result.warnings)]
            return result.edit

        notes = self.deck.change(edit, self.language, self.fields.optional("group", str))
        self.notes += notes

    def save(self, edit: Callable[[Outline], Edit]) -> None:
        group = self.fields.optional("group", str)
        self.notes += self.deck.change(lambda version: edit(version.outline), self.language, group)

    def _section(self) -> str:
        if (section := self.fields.get("section", str)) not in ("tiles", "themes"):
            raise malformed("section")
        return section

    def _chosen(self) -> dict[str, list[str]]:
        chosen = {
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
