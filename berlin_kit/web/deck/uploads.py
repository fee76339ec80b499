"""Files from the page. They wait in the system's temporary folder until a change takes them into the deck."""

import filecmp
import re
import shutil
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from threading import Lock

from berlin_kit.artwork import PICTURE_ENDINGS, inspect_pictures
from berlin_kit.artwork.metadata import without_metadata
from berlin_kit.decks.importing import Photo
from berlin_kit.decks.writing.edit import Edit, ItemChange
from berlin_kit.decks.writing.outline import NewPhoto
from berlin_kit.files import Batch, writing
from berlin_kit.texts import printable
from berlin_kit.web.requests import malformed


@dataclass
class Drop:
    """The files and folders that were dropped, or chosen, together."""

    folder: Path
    items: dict[int, Path] = field(default_factory=dict)
    originals: dict[Path, Path] = field(
        default_factory=dict
    )  # of the files that came from the deck's own folder

    @property
    def sources(self) -> list[Photo]:
        return [Photo(path, path.name) for _, path in sorted(self.items.items())]

    def keep(self, upload: Path, item: int, name: str) -> Path:
        """Under its own name, which begins with its folders if the item is a folder."""
        parts = [part for part in re.split(r"[/\\]", printable(name)) if part.strip(". ")]
        path = (own := self.folder / str(item)).joinpath(*parts)
        if not parts or not path.is_relative_to(own):
            raise malformed("name")
        with Batch(path.parent) as batch:  # which waits for a scanner that is holding the file
            batch.make_folder(path.parent)
            batch.move(upload, path.name)
        self.items[item] = own / parts[0]
        return path

    def prepare(self, path: Path, deck_folder: Path, sizes_in_deck: Collection[int]) -> None:
        """Checks a photo while the next is on its way. It is checked as its copy will be, and so only once."""
        if path.suffix.lower() not in PICTURE_ENDINGS:
            return
        parts = path.relative_to(self.folder).parts[1:]
        with suppress(OSError):
            for own in deck_folder.joinpath(*parts), deck_folder.joinpath(*parts[1:]):
                if own.is_file() and filecmp.cmp(own, path, shallow=False):
                    self.originals[path] = own
            if path not in self.originals and path.stat().st_size not in sizes_in_deck:
                content = path.read_bytes()
                if (clean := without_metadata(content)) != content:
                    path.write_bytes(clean)
        inspect_pictures([path])

    def lasting(self, edit: Edit) -> Edit:
        """No card may point at an upload, even where the temporary folder lies inside the deck's."""

        def kept(change: ItemChange) -> ItemChange:
            if not change.after or not (photo := change.after.photo):
                return change
            own = self.originals.get(photo.path)
            photo = NewPhoto(own, own.name) if own else replace(photo, may_stay=False)
            return replace(change, after=replace(change.after, photo=photo))

        return replace(edit, changes=tuple(map(kept, edit.changes)))


class Uploads:
    def __init__(self) -> None:
        self._folder: TemporaryDirectory[str] | None = None
        self._drops: dict[str, Drop] = {}
        self._lock = Lock()

    def drop(self, name: str) -> Drop:
        with self._lock:
            if name not in self._drops:
                self._drops[name] = Drop(self._new_folder())
            return self._drops[name]

    def discard(self, name: str) -> None:
        if drop := self._drops.pop(name, None):
            shutil.rmtree(drop.folder, ignore_errors=True)

    def copy_of(self, path: Path) -> Path:
        with self._lock, writing(path):
            return Path(shutil.copyfile(path, self._new_folder() / path.name))

    def close(self) -> None:
        if self._folder:
            self._folder.cleanup()

    def _new_folder(self) -> Path:
        self._folder = self._folder or TemporaryDirectory(prefix="berlin-kit-", ignore_cleanup_errors=True)
        return Path(mkdtemp(dir=self._folder.name)).resolve()
