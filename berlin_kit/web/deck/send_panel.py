"""A copy to send, and the changes of one that has come back."""

from berlin_kit.decks.sending import Merge, copy_to_send, export_deck, key_of, merge_of
from berlin_kit.decks.tags import BORROWED
from berlin_kit.decks.writing import showing
from berlin_kit.decks.writing.edit import ItemChange
from berlin_kit.decks.writing.outline import DECK, Item
from berlin_kit.decks.writing.values import PICTURE, TAG, TEXT, VALUE
from berlin_kit.problems import Refused, error
from berlin_kit.texts import ENGLISH, Phrase, catalogue, tiles_and_themes
from berlin_kit.web.deck.asking import Asked
from berlin_kit.web.deck.downloads import Downloads
from berlin_kit.web.deck.page_json import CopyJson, DifferenceJson, MergeJson, OfferedJson, SideJson

_MOST_DRAWN = 200
_OVERRULED = "note.overruled"


class SendPanel:
    def __init__(self, downloads: Downloads) -> None:
        self._downloads = downloads
        self._merge: Merge | None = None

    def copy_to_send(self, asked: Asked) -> CopyJson:
        path, allowed, words = asked.deck.path, asked.setup.allow_paths, asked.words
        copy = copy_to_send(path, allow_paths=allowed, language=asked.language)
        least = (
            copy
            if copy.suits_email
            else copy_to_send(path, smaller=True, allow_paths=allowed, language=asked.language)
        )
        cards = tiles_and_themes(len(copy.deck.tiles), len(copy.deck.themes))
        photos = [Phrase("editor.send.photos", count=copy.pictures)] if copy.pictures else []
        bases = [
            Phrase("editor.send.base", name=each.about.name.shown(asked.language)) for each in copy.bases
        ]
        return CopyJson(
            name=copy.file_name,
            contents=" · ".join([words.say(cards), *asked.said([*photos, *bases])]),
            size=words.say(_size(copy.size_bytes)),
            smallerSize=words.say(_size(least.size_bytes)) if least.size_bytes < copy.size_bytes else "",
            suitsEmail=least.suits_email,
            notes=asked.said(copy.notes),
        )

    def send(self, asked: Asked, *, smaller: bool) -> OfferedJson:
        deck = asked.deck
        copy = export_deck(
            deck.path, deck.out, smaller=smaller, allow_paths=asked.setup.allow_paths, language=asked.language
        )
        return self._downloads.offer(deck.out / copy.file_name, copy.file_name)

    def differences(self, asked: Asked, *, drop: str = "") -> MergeJson | None:
        """Of an upload, or else of the copy that is on offer, if there is one. Nothing is written."""
        deck = asked.deck
        for source in deck.uploads.drop(drop).sources[:1] if drop else ():
            deck.offered_copy = source.path
        if not deck.offered_copy:
            return None
        other, deck.offered_copy = deck.offered_copy, None  # one that is refused is not offered again
        self._merge = merge = merge_of(
            deck.version(asked.words.language), other, allow_paths=asked.setup.allow_paths
        )
        deck.offered_copy, conflicts = other, [each.as_change for each in merge.conflicts]
        # These notes are shown as cards.
        lost = {asked.words.say(each.facts["item"]) for each in merge.notes if each.key == _OVERRULED}
        changes: dict[bool, list[DifferenceJson]] = {True: [], False: []}
        for at, each in enumerate(merge.changes):
            is_lost = asked.words.say(showing.heading(each.before or each.item)) in lost
            kind = "overruled" if is_lost else each.kind
            changes[is_lost].append(_difference(asked, each, at < _MOST_DRAWN, kind))
        return MergeJson(
            changes=changes[False],
            overruled=changes[True],
            conflicts=[
                _difference(asked, each, at < _MOST_DRAWN, "conflict") for at, each in enumerate(conflicts)
            ],
            notes=asked.said(each for each in merge.notes if each.key != _OVERRULED),
        )

    def merge(self, asked: Asked, *, refused: list[str], theirs: list[str], ours: list[str]) -> None:
        if not self._merge:
            raise Refused(error("entry-gone"))
        edit = self._merge.edit(refused, theirs, ours)
        asked.deck.deletions.keep(asked.save(lambda _: edit).edit, asked.deck.path)
        self._merge = asked.deck.offered_copy = None


def _size(size_bytes: int) -> Phrase:
    if size_bytes < 1_000_000:
        return Phrase("editor.send.kilobytes", size=max(1, round(size_bytes / 1000)))
    return Phrase("editor.send.megabytes", size=round(size_bytes / 10**6, 1))


def _difference(asked: Asked, change: ItemChange, is_drawn: bool, kind: str) -> DifferenceJson:
    item = change.before or change.item
    if kind == "conflict" and not (change.before and change.after):
        kind = "they-deleted" if change.before else "you-deleted"
    title = _key_name(item.id) if item.section == DECK else Phrase(f"editor.merge.{kind}.{item.section}")

    def side(own: Item | None, other: Item | None) -> SideJson | None:
        if not own:
            return None
        face = asked.face_of(own.entry) if own.entry and is_drawn else None
        plain = (TEXT + asked.language, PICTURE, "id", "fit", "focus", "zoom", "rotate") if face else ("id",)
        is_deleted = own is change.before and not other
        key = "editor.merge.comment-goes" if is_deleted else "editor.merge.comment"
        comments = [
            Phrase(key, text=each.lstrip("# "))
            for each in own.comments
            if not other or each not in other.comments
        ]
        # The card itself says enough, unless it is new to us or only a part of it differs.
        is_plain = face and not other and kind != "added"
        said = [_value(asked, own, each) for each in change.differences if each not in plain and not is_plain]
        return SideJson(face=face, lines=list(map(asked.words.say, [*said, *comments])))

    before, after = side(change.before, change.after), side(change.after, change.before)
    if item.section == DECK:  # a key that is not there has its usual value
        has_usual = item.id.startswith(("rules.", "look."))
        usual = SideJson(
            face=None, lines=[asked.words("editor.page.about.usual" if has_usual else "change.nothing")]
        )
        before, after = before or usual, after or usual
    return DifferenceJson(key=key_of(item), title=asked.words.say(title), before=before, after=after)


def _value(asked: Asked, item: Item, name: str) -> object:
    """A tag, a language and a rule's value are said as the rest of the page says them."""
    if name.startswith(TAG):
        tag = name.removeprefix(TAG)
        key = "editor.page.borrowed" if tag == BORROWED else f"tag.{tag}"
        shown = Phrase(key) if key in catalogue(ENGLISH) else tag
        return Phrase("change.tag" if item.values.get(name) else "change.no-tag", tag=shown)
    if name.startswith(TEXT) and (key := f"language.{name.removeprefix(TEXT)}") in catalogue(ENGLISH):
        text = item.values.get(name) or Phrase("change.nothing")
        return Phrase("change.named", name=asked.words(key).split(",")[0].capitalize(), value=text)
    if item.section != DECK or name != VALUE or not (value := item.values.get(VALUE)):
        return showing.said(item, [name])[0]
    return Phrase(key) if (key := f"editor.page.{item.id}.is-{value}") in catalogue(ENGLISH) else value


def _key_name(id: str) -> object:
    keys = f"editor.page.{id}.name", f"editor.page.about.{id.removeprefix('look.')}"
    return next((Phrase(key) for key in keys if key in catalogue(ENGLISH)), id)
