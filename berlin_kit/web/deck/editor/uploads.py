"""A file from the page. It goes to disk as it arrives, inside the deck's folder, and from there into the deck."""

import filecmp
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request

from berlin_kit.artwork import BadPicture, inspect_pictures
from berlin_kit.decks.importing import Photo
from berlin_kit.decks.importing.importer import DOCUMENT_ENDINGS
from berlin_kit.decks.importing.photo_folders import left_out
from berlin_kit.decks.writing.gestures import set_picture
from berlin_kit.files import writing
from berlin_kit.problems import error
from berlin_kit.texts import Phrase, printable, tidied
from berlin_kit.web.deck.editor.changes import PageEdit
from berlin_kit.web.deck.editor.edited_deck import EditedDeck
from berlin_kit.web.requests import Fields, Rejected, check_length, malformed

MOST_BYTES = 200_000_000
_LISTS = (*DOCUMENT_ENDINGS, ".zip")


async def receive(request: Request, deck: EditedDeck, language: str) -> list[Phrase]:
    """`name` may begin with folders, which become tags. With `id`, it is that tile's new picture."""
    asked = request.query_params
    name = PurePosixPath(printable(asked.get("name", "")).replace("\\", "/"))
    check_length(
        request, MOST_BYTES, too_large := error("upload-too-large", name=name.name, most=MOST_BYTES // 10**6)
    )
    ending = name.suffix.lower() if name.suffix.lower() in _LISTS else ""
    change = PageEdit(deck, Fields({"group": asked.get("group")}), language)
    with _arrival(deck.folder, ending) as (path, file):
        try:
            async for chunk in request.stream():
                if file.tell() + len(chunk) > MOST_BYTES:
                    raise Rejected(413, too_large)
                file.write(chunk)
        except ClientDisconnect:
            raise malformed("file") from None
        file.close()
        if ending:
            await run_in_threadpool(
                change.add, [Photo(path, name.name)], as_tiles=asked.get("section") == "tiles"
            )
        else:
            tags = tuple(filter(None, map(tidied, name.parts[:-1])))
            await run_in_threadpool(_add_photo, change, Photo(path, name.name, tags), asked.get("id"))
    return change.notes


@contextmanager
def _arrival(folder: Path, ending: str) -> Iterator[tuple[Path, BinaryIO]]:
    missing = [each for each in (folder, *folder.parents) if not each.exists()]
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        descriptor, name = tempfile.mkstemp(f".part{ending}", ".berlin-kit-upload-", folder)
        try:
            with open(descriptor, "wb") as file:
                yield Path(name), file
        finally:
            Path(name).unlink()
            for each in missing:
                with suppress(OSError):  # it holds the deck now
                    each.rmdir()


def _add_photo(change: PageEdit, photo: Photo, tile: str | None) -> None:
    with suppress(OSError, ValueError):  # one that came from the deck's own folder needs no copy
        if (own := change.deck.folder / photo.name).is_file() and filecmp.cmp(own, photo.path, shallow=False):
            photo = Photo(own, photo.name, photo.tags)
    picture = inspect_pictures([photo.path])[photo.path]  # before the deck is held, since it takes longest
    if tile is None:
        change.add([photo])
    elif isinstance(picture, BadPicture):
        change.notes.append(left_out(photo, picture).message)
    else:
        change.save(lambda outline: set_picture(outline, tile, picture, photo.name))
