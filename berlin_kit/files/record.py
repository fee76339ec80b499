"""The record of which files in a folder we wrote, and of what was printed there."""

import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from berlin_kit.problems import Place, Refused, error

NAME = ".berlin-kit.json"
FORMAT = 3
# Format 1 was three files, which knew no printed file.
_PRINTED_1 = ".printed.json"
_EXPORTS_1 = {".exported-png.json": "png", ".exported-tts.json": "tts"}
# Anyone can edit a record, so only names of the kinds that we give are believed.
_OUR_NAME = re.compile(r"([a-z]+/)?[a-z0-9-]+\.(png|jpg|svg|json|csv|txt|pdf|html)|[^./\\:][^/\\:]*\.zip")
_DAMAGE = (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError)


@dataclass(frozen=True)
class OwnFile:
    digests: tuple[str, ...]  # of its bytes; the old and the new one while it is being replaced
    writer: str  # the job that wrote it, such as "print" or "png"
    inputs: Mapping[str, str] = field(default_factory=dict)  # digests of what it was made from


@dataclass
class Record:
    files: dict[str, OwnFile] = field(default_factory=dict)
    # For each part, the fingerprint of each of its cards, with the card's name. Formats 1 and 2 have no names.
    printed: dict[str, dict[str, str]] = field(default_factory=dict)
    choices: dict[str, Any] = field(
        default_factory=dict
    )  # for each part, those with which it was last printed
    outdated: list[str] = field(default_factory=list)  # the files of format 1 that it was read from
    is_damaged: bool = False

    def to_bytes(self) -> bytes:
        files = {name: asdict(file) for name, file in sorted(self.files.items())}
        data = {"format": FORMAT, "files": files, "printed": self.printed, "choices": self.choices}
        return json.dumps(data, indent=1).encode()


def read_record(folder: Path) -> Record:
    """With no record that can be read, it is empty."""
    path = folder / NAME
    if not os.path.exists(path):
        return _from_format_1(folder)
    with suppress(*_DAMAGE):
        data = _json(path)
        if data["format"] > FORMAT:
            raise Refused(error("later-format", Place(str(path)), format=data["format"], known=FORMAT))
        files = {
            name: OwnFile(tuple(file["digests"]), str(file["writer"]), dict(file["inputs"]))
            for name, file in data["files"].items()
            if _OUR_NAME.fullmatch(name)
        }
        return Record(files, _fingerprints(data["printed"]), dict(data.get("choices", {})))
    return Record(is_damaged=True)


def _from_format_1(folder: Path) -> Record:
    record = Record()
    with suppress(*_DAMAGE):
        record.printed = _fingerprints(_json(folder / _PRINTED_1)["parts"])
        record.outdated.append(_PRINTED_1)
    for file, writer in _EXPORTS_1.items():
        with suppress(*_DAMAGE):
            listed = _json(folder / file)["files"].items()
            record.files |= {
                name: OwnFile((str(digest),), writer)
                for name, digest in listed
                if _OUR_NAME.fullmatch(name) and not name.endswith((".pdf", ".html"))
            }
            record.outdated.append(file)
    return record


def _json(path: Path) -> Any:
    return json.loads(path.read_bytes()) if path.is_file() else None


def _fingerprints(data: Any) -> dict[str, dict[str, str]]:
    return {
        part: {str(each): str(cards[each]) if isinstance(cards, dict) else "" for each in cards}
        for part, cards in data.items()
    }


def is_output_folder(folder: Path) -> bool:
    """Whether we have written into it. What lies there is no part of a deck."""
    return any(os.path.exists(folder / name) for name in (NAME, _PRINTED_1, *_EXPORTS_1))
