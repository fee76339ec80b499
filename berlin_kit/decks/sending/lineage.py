"""Which copies a deck descends from. They are kept in a hidden folder beside it, and a zip names them by digest.

If that folder is lost, no card is: the next merge only has no common copy to go by.
"""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from berlin_kit.artwork import Picture
from berlin_kit.decks.lookup import MANIFEST
from berlin_kit.decks.reader import DECK_ENDINGS, content_of
from berlin_kit.decks.sending.standalone import DECK_NAME, Standalone
from berlin_kit.decks.writing.photos import clean_facts
from berlin_kit.files import Batch
from berlin_kit.problems import Place, Refused, error

COPIES = ".berlin-kit-copies"
_DIGEST = re.compile("[0-9a-f]{32,64}")


@dataclass(frozen=True)
class KeptCopy:
    """A deck as it was when it went from one person to another."""

    digest: str  # of its content and its ancestors, so that going back to an old wording makes a new copy
    content: str  # the digest of its text and its pictures alone
    ancestors: Sequence[str]
    text: str
    pictures: Mapping[str, str]  # each one's identity, by the value that names it


@dataclass(frozen=True)
class Lineage:
    ancestors: Sequence[str] = ()
    content: str = ""  # that of the last of them, unless something has been merged since
    # For each copy that was merged with conflicts left open, a digest of what each is about.
    open_conflicts: Mapping[str, Sequence[str]] = field(default_factory=dict)
    originals: Mapping[str, str] = field(default_factory=dict)  # of the pictures that were made smaller
    # For a deck on this computer that was copied or merged from, by its path's digest: the copy that it was then.
    neighbours: Mapping[str, str] = field(default_factory=dict)
    overruled: Sequence[str] = ()  # a digest of each change of the other side over which ours was kept

    def identity(self, picture: Picture) -> str:
        """The same for a picture that has only lost its metadata, or that we have made smaller."""
        own = clean_facts(picture)[0]
        return self.originals.get(own, own)

    def with_copy(self, files: Standalone) -> tuple["Lineage", KeptCopy]:
        """A deck that has not changed since its last copy is that copy again."""
        text = files.texts[DECK_NAME].decode()
        pictures = {value: self.identity(picture) for value, picture in files.used.items()}
        content = digest_of(text, *sorted(pictures.items()))
        if self.ancestors and content == self.content:
            return self, KeptCopy(self.ancestors[-1], content, self.ancestors[:-1], text, pictures)
        copy = KeptCopy(digest_of(content, *sorted(self.ancestors)), content, self.ancestors, text, pictures)
        return replace(self, ancestors=(*self.ancestors, copy.digest), content=content), copy

    def descending_from(self, copy: KeptCopy) -> "Lineage":
        line = (*copy.ancestors, copy.digest)
        if set(self.ancestors) <= set(line):
            return replace(self, ancestors=line, content=copy.content)
        return (
            self
            if copy.digest in self.ancestors
            else replace(self, ancestors=_joined(self.ancestors, line), content="")
        )

    def as_manifest(self, pictures: Iterable[str]) -> bytes:
        """For a zip that holds the pictures with these digests."""
        held = set(pictures)
        originals = {own: original for own, original in self.originals.items() if own in held}
        return _as_json(replace(self, originals=originals, neighbours={}))


@dataclass(frozen=True)
class LineageChange:
    """What a merge does to a deck's lineage. It is taken back with the merge, so that the copy can be merged anew."""

    deck: Path
    before: Lineage
    after: Lineage
    copies: Sequence[KeptCopy]

    def stage(self, batch: Batch) -> None:
        now, after = lineage_of(self.deck), self.after
        if now != self.before:  # a copy has been sent meanwhile
            gone = set(self.before.ancestors) - set(after.ancestors)
            ancestors = tuple(each for each in _joined(now.ancestors, after.ancestors) if each not in gone)
            after = replace(
                after, ancestors=ancestors, content="", originals={**now.originals, **after.originals}
            )
        stage_lineage(batch, self.deck, after, self.copies)

    def inverted(self) -> "LineageChange":
        return replace(self, before=self.after, after=self.before)


def digest_of(*facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:32]


def place_of(deck: Path) -> str:
    return digest_of(os.path.normcase(os.path.realpath(deck)))


def lineage_of(deck: Path) -> Lineage:
    """From beside the deck, or else from the zip that it came in. What is damaged counts as not there."""
    found = _read(deck.parent / COPIES / _record_name(deck))
    if found is None and deck.name == DECK_NAME:
        found = _read(deck.parent / MANIFEST)
    return _as_lineage(found)


def former_lineages(deck: Path) -> list[Lineage]:
    """Those of the decks in its folder that are no longer there. It may be one of them, renamed."""
    with suppress(OSError):
        stems = {
            _record_name(each)
            for each in deck.parent.iterdir()
            if each.suffix.lower() in (*DECK_ENDINGS, ".txt")
        }
        records = sorted((deck.parent / COPIES).glob("of-*.json"))
        return [_as_lineage(_read(each)) for each in records if each.name not in stems]
    return []


def kept_copy(digest: str, *decks: Path) -> KeptCopy | None:
    """From beside the first of the decks that has it."""
    for found in (_read(deck.parent / COPIES / f"{digest}.json") for deck in decks):
        if found and isinstance(text := found.get("text"), str) and isinstance(found.get("pictures"), dict):
            pictures = {name: each for name, each in found["pictures"].items() if isinstance(each, str)}
            return KeptCopy(
                digest, str(found.get("content")), _digests(found.get("ancestors")), text, pictures
            )
    return None


def stage_lineage(batch: Batch, deck: Path, lineage: Lineage, copies: Sequence[KeptCopy]) -> None:
    """`batch` is for the deck's folder."""
    if os.path.islink(folder := deck.parent / COPIES):
        raise Refused(error("not-our-file", Place(str(deck.parent)), count=1, names=[COPIES]))
    for copy in copies:
        if kept_copy(copy.digest, deck) is None:
            batch.write(f"{folder.name}/{copy.digest}.json", _as_json(copy))
    if lineage != lineage_of(deck):
        batch.write(f"{folder.name}/{_record_name(deck)}", _as_json(lineage))


def _record_name(deck: Path) -> str:
    """A spreadsheet shares it with the editor's copy of it."""
    return f"of-{deck.stem}.json"


def _joined(one: Sequence[str], other: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*one, *other)))


def _as_json(value: KeptCopy | Lineage) -> bytes:
    return json.dumps({"format": 1, **asdict(value)}, indent=1, sort_keys=True).encode() + b"\n"


def _read(path: Path) -> dict[str, Any] | None:
    with suppress(Refused, ValueError, RecursionError):
        if isinstance(found := json.loads(content_of(path, "")), dict):
            return found
    return None


def _as_lineage(found: dict[str, Any] | None) -> Lineage:
    """A zip comes from anyone, and a digest becomes a file's name, so nothing else is let through."""
    given = found or {}
    conflicts, originals, neighbours = (
        each if isinstance(each := given.get(key), dict) else {}
        for key in ("open_conflicts", "originals", "neighbours")
    )
    return Lineage(
        _joined(_digests(given.get("ancestors")), ()),
        "".join(_digests([given.get("content")])),
        {copy: _digests(conflicts[copy]) for copy in _digests(list(conflicts))},
        _digest_pairs(originals),
        _digest_pairs(neighbours),
        _digests(given.get("overruled")),
    )


def _digest_pairs(given: dict[str, Any]) -> dict[str, str]:
    return {key: each for key, each in given.items() if len(_digests([key, each])) == 2}


def _digests(given: object) -> tuple[str, ...]:
    return (
        tuple(each for each in given if isinstance(each, str) and _DIGEST.fullmatch(each))
        if isinstance(given, list)
        else ()
    )
