"""Finds the picture that a tile names: built in, or a file inside the folders that a deck may read."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path

from berlin_kit.artwork import PICTURE_ENDINGS, Picture, emoji_as_typed, emoji_name, find_emoji, is_named_in
from berlin_kit.decks.picture_search import near_names, search_pictures
from berlin_kit.decks.source.allowed_folders import AllowedFolders
from berlin_kit.decks.source.garbling import ungarbled
from berlin_kit.decks.source.nodes import Tree
from berlin_kit.problems import Place, did_you_mean, error, near, warning
from berlin_kit.texts import ENGLISH, Phrase, languages, tidied

# Looking for near names is slow, and nobody reads more suggestions than this in one run.
_MOST_SUGGESTIONS = 20


class PictureNames:
    def __init__(self, folder: Path, allowed: Iterable[Path], tree: Tree) -> None:
        self._folder = folder
        self._allowed = AllowedFolders(folder, allowed)
        self._problems, self._looked_for = tree.problems, tree.looked_for
        self._notes = tree.notes
        self._listings: dict[Path, dict[str, list[str]]] = {}
        self._suggestions = 0

    def emoji(self, typed: str, language: str, place: Callable[[], Place]) -> Picture | None:
        """The place is worked out only if there is something to say of it."""
        if picture := find_emoji(typed, language):
            is_a_name = picture.is_openmoji and typed[:2].isalpha()
            if is_a_name and language != ENGLISH and not is_named_in(typed, language):
                self._doubt_language(typed, language, picture, place())
            return picture
        hint = None
        if not typed.strip("?") or "\ufffd" in typed:
            hint = Phrase("hint.emoji-lost")
        elif self._may_suggest():
            hint = did_you_mean(near_names(typed[:60], language))
        self._problems.append(error("unknown-emoji", place(), hint, name=typed))
        return None

    def _doubt_language(self, typed: str, language: str, picture: Picture, place: Place) -> None:
        """`Boot` is read as the English name, but in a German deck it is more likely a boat."""
        if language in languages() and self._may_suggest():
            found = search_pictures(typed, language)[:3]
            if found and picture not in [each.picture for each in found]:
                taken = emoji_name(emoji_as_typed(picture), language)
                self._notes.append(
                    Phrase("note.foreign-emoji", place=place, name=typed, taken=taken, meant=found[0].name)
                )

    def file(self, typed: str, place: Place) -> Path | None:
        if re.match(r"[a-zA-Z][a-zA-Z0-9+.-]+://|data:|\\\\|//", typed):
            self._problems.append(error("picture-is-url", place, name=typed))
            return None
        wanted = Path(typed.strip('"').replace("\\", "/").replace("\0", "\ufffd"))
        path, exact = self._walked(wanted)
        real = Path(os.path.realpath(path))
        if not self._allowed.hold(real):
            self._problems.append(error("picture-outside", place, name=typed, folder=real.parent))
            return None
        self._looked_for += [path, real]
        if not os.path.isfile(real):
            # It may turn up in other capitals, or in a folder that is not there yet.
            self._looked_for += islice(filter(os.path.isdir, path.parents), 1)
            hint = (
                Phrase("hint.emoji-as-image")
                if "." not in typed and find_emoji(typed, "en") and not self.lacks_ending(typed)
                else self._near(path, wanted.parent)
            )
            self._problems.append(error("picture-missing", place, hint, name=typed, folder=real.parent))
        else:
            if not exact:
                actual = Path(*path.parts[-len(wanted.parts) :]).as_posix()
                self._problems.append(warning("picture-case", place, name=typed, actual=actual))
            return real
        return None

    def lacks_ending(self, typed: str) -> bool:
        """Whether it is a picture's name as Windows and a Mac show it, without its ending."""
        return any(_loose(typed) + ending in self._listing(self._folder) for ending in PICTURE_ENDINGS)

    def _walked(self, wanted: Path) -> tuple[Path, bool]:
        """The file that Windows or a Mac would open by this name, and whether its letter case is as typed."""
        path, exact = self._folder, True
        for part in wanted.parts:
            names = self._listing(path).get(_loose(part), [part])
            same = [name for name in names if tidied(ungarbled(name)) == part]
            exact = exact and bool(same)
            path /= (same or names)[0]
        return path, exact

    def _listing(self, folder: Path) -> dict[str, list[str]]:
        if folder not in self._listings:
            listing = self._listings[folder] = {}
            try:
                names = sorted(os.listdir(folder))
            except OSError:
                names = []
            for name in names:
                listing.setdefault(_loose(name), []).append(name)
        return self._listings[folder]

    def _near(self, path: Path, typed_folder: Path) -> Phrase | None:
        if not self._may_suggest():
            return None
        names = [name for names in self._listing(path.parent).values() for name in names]
        stems = {unicodedata.normalize("NFC", Path(name).stem): name for name in names}
        return did_you_mean([(typed_folder / stems[stem]).as_posix() for stem in near(path.stem, stems)])

    def _may_suggest(self) -> bool:
        self._suggestions += 1
        return self._suggestions <= _MOST_SUGGESTIONS


def _loose(name: str) -> str:
    return tidied(ungarbled(name)).casefold()
