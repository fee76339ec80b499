"""The decks that an expansion extends."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from berlin_kit.decks.built_in import built_in
from berlin_kit.decks.checks.schema import Checked
from berlin_kit.decks.combining import KnownCards
from berlin_kit.decks.deck import Deck, with_bases
from berlin_kit.decks.source.nodes import Tree
from berlin_kit.problems import Place, Refused, did_you_mean, error, near, warning
from berlin_kit.texts import AllOf, Phrase, first_few


def read_bases(checked: Checked, folder: Path, read: Callable[[Path, Place], Deck]) -> tuple[Deck, ...]:
    """`read` raises `Refused` for a base that cannot be used. That becomes one of the tree's problems."""
    tree, given = checked.tree, checked.data.get("extends") or []
    bases = []
    for index, name in enumerate(given if isinstance(given, list) else [given]):
        if not name:
            continue
        place, path = tree.at("extends", index), _path_of(name, folder)
        tree.looked_for.append(path)
        try:
            if os.path.isfile(path):
                bases.append(read(path, place))
                if os.path.isdir(folder / name) and (others := _other_lists(path)):
                    tree.problems.append(warning("base-folder", place, name=name, files=first_few(others)))
            elif tree.node("extends").anchored:  # it may be older than the meaning that its name has now
                tree.notes.append(Phrase("note.own-key", place=tree.at("extends"), key="extends"))
            else:
                hint = did_you_mean(near(name, [*built_in("decks"), *_names_in(folder)]))
                raise Refused(error("base-missing", place, hint, name=name, known=AllOf(built_in("decks"))))
        except Refused as refusal:
            tree.problems += refusal.problems
    return tuple(bases)


def warn_of_cards_in_bases(tree: Tree, deck: Deck) -> None:
    for base in with_bases(deck.bases):
        known = KnownCards(deck.language, base.entries)
        for entry in filter(known.has, deck.entries):
            facts = {"text": entry.shown(deck.language), "base": base.about.name.shown(deck.language)}
            tree.problems.append(warning("card-in-base", entry.place, **facts))


def _path_of(name: str, folder: Path) -> Path:
    """The designer's own file outranks a built-in name."""
    path = Path(os.path.normpath(folder / name.replace("\\", "/").replace("\0", "\ufffd")))
    if os.path.isfile(path):
        return path
    return built_in("decks").get(name.lower()) or (path / "deck.yaml" if os.path.isdir(path) else path)


def _other_lists(deck: Path) -> list[str]:
    """Beside a deck, and printed with it where its folder is named."""
    names = sorted(set(_names_in(deck.parent)) - {deck.name})
    return [name for name in names if re.fullmatch(r"(?i)\w.*\.(ya?ml|csv|tsv|xlsx|ods|txt)", name)]


def _names_in(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)[:2000]
    except OSError:
        return []
