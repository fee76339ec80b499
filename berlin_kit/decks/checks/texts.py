"""A designer's texts: put in their languages, and checked for what would print wrong."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from berlin_kit.artwork import foreign_characters, system_has
from berlin_kit.decks.checks.schema import Checked, Steps
from berlin_kit.decks.deck import About, Text
from berlin_kit.decks.source import limits
from berlin_kit.decks.source.garbling import ungarbled
from berlin_kit.decks.source.nodes import Tree
from berlin_kit.problems import Place, Problem, error, warning
from berlin_kit.texts import ENGLISH, UNPRINTABLE, Phrase, base_language, tidied

_TWO_LETTER_CODES = re.findall(  # ISO 639-1
    "..",
    "aaabaeafakamanarasavayazbabebgbibmbnbobrbscacechcocrcscucvcydadedvdzeeeleneoeseteufafffifjfofrfygagdglgngugvha"
    "hehihohrhthuhyhziaidieigiiikioisitiujajvkakgkikjkkklkmknkokrkskukvkwkylalblglilnloltlulvmgmhmimkmlmnmrmsmtmyna"
    "nbndnengnlnnnonrnvnyocojomorospapiplpsptqurmrnrorurwsascsdsesgsiskslsmsnsosqsrssstsusvswtatetgthtitktltntotrts"
    "tttwtyugukuruzvevivowawoxhyiyozazhzu",
)
_TIGHT_KEY = re.compile(r"(label|emoji|image|text|id):(\S.*)", re.IGNORECASE)


def own_language(checked: Checked) -> str:
    return base_language(checked.data.get("language") or checked.tree.guessed_language or ENGLISH)


def about(checked: Checked, file: str) -> About:
    tree, data, language = checked.tree, checked.data, own_language(checked)
    name, description = (text(tree, (key,), data.get(key), language) for key in ("name", "description"))
    author, license, version = (
        single(tree, (key,), data.get(key)) for key in ("author", "license", "version")
    )
    of_file = Text({language: UNPRINTABLE.sub("", Path(file).stem)})
    return About(file, name or of_file, description, author, license, version, states_name=bool(name))


def text(tree: Tree, path: Steps, value: Any, language: str) -> Text | None:
    """`value` is one string in the deck's `language`, or one for each language."""
    typed_in = value if isinstance(value, dict) else {language: value}
    given: dict[str, str] = {}
    with_breaks: dict[str, str] = {}
    for tag in sorted(typed_in, key=lambda tag: (base_language(tag) != language, len(tag) > 3)):
        where = (*path, tag) if typed_in is value else path
        if (typed := single(tree, where, typed_in[tag])) and (spoken := base_language(tag)) not in given:
            given[spoken] = typed
            if " " in typed and "\n" in (raw := str(tree.node(*where).value)).strip():
                lines = filter(None, map(tidied, ungarbled(raw).split("\n")))
                with_breaks[spoken] = "\n".join(lines)[: limits.TEXT_CHARACTERS]
    return Text(given, with_breaks) if given else None


def note_unknown_languages(checked: Checked, texts: Iterable[tuple[Text, Place | None]]) -> None:
    """`xx` has the shape of a language's code, but is none."""
    places: dict[str, Place | None] = {own_language(checked): checked.tree.at("language")}
    for each, place in texts:
        for language in each.by_language.keys() - places.keys():
            places[language] = place
    for language, place in places.items():
        if len(language) == 2 and language not in _TWO_LETTER_CODES:
            checked.tree.notes.append(Phrase("note.unknown-language", place=place, language=language))


def single(tree: Tree, path: Steps, typed: str | None) -> str | None:
    if typed and (problem := _fault(tree, path, typed)):
        tree.problems.append(problem)
    return typed[: limits.TEXT_CHARACTERS] if typed else None


def _fault(tree: Tree, path: Steps, typed: str) -> Problem | None:
    if len(typed) > limits.TEXT_CHARACTERS:
        return error("text-too-long", tree.at(*path), most=limits.TEXT_CHARACTERS)
    if len(path) == 2 and (tight := _TIGHT_KEY.match(typed)):
        return error("yaml-space-missing", tree.at(*path), cure=f"{tight[1]}: {tight[2]}")
    if typed.isascii() and typed.isprintable():
        return None
    if "\ufffd" in typed:
        return error("letter-lost", tree.at(*path), text=typed)
    if isinstance(raw := tree.node(*path).value, str) and ungarbled(raw) != raw:
        return warning("garbled-text", tree.at(*path), text=tidied(raw), meant=typed)
    if control := UNPRINTABLE.search(typed):
        return error("control-character", tree.at(*path), character=f"U+{ord(control[0]):04X}")
    if foreign := foreign_characters(typed):
        if lacking := [each for each in foreign if not system_has(each)]:
            return warning(
                "no-font", tree.at(*path), characters=[f"{each} (U+{ord(each):04X})" for each in lacking[:3]]
            )
        return warning("system-font", tree.at(*path), characters=list(foreign[:5]))
    return None
