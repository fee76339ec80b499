"""Checks nodes against a JSON Schema, and says each mismatch in the designer's words, at its place."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any

from berlin_kit.artwork import PICTURE_ENDINGS, find_emoji
from berlin_kit.decks.from_sheets.columns import column
from berlin_kit.decks.from_yaml.syntax_errors import quoted
from berlin_kit.decks.source.garbling import ungarbled
from berlin_kit.decks.source.nodes import Node, Tree, plain_key
from berlin_kit.decks.source.values import read_focus, read_number, read_turn
from berlin_kit.problems import Problem, Refused, did_you_mean, error, near
from berlin_kit.resources import SCHEMAS
from berlin_kit.texts import ENGLISH, AllOf, AnyOf, Phrase, Words, folded, languages, tidied

if TYPE_CHECKING:
    from jsonschema import ValidationError

FORMAT = 1
Schema = dict[str, Any]
Steps = tuple[str | int, ...]


@dataclass
class Checked:
    """A file's plain data, less whatever did not match the schema."""

    tree: Tree
    data: dict[str, Any]
    # Where something was taken out. What is then missing there is not a second mistake.
    flawed: set[Steps] = field(default_factory=set)


@cache
def schema(name: str) -> Schema:
    """With its references filled in, which halves the time that checking takes."""
    whole = json.loads((SCHEMAS / f"{name}.schema.json").read_bytes())

    def inlined(part: Any) -> Any:
        if not isinstance(part, dict):
            return part
        if link := part.get("allOf", [part])[0].get("$ref"):
            return inlined(whole["definitions"][link.rpartition("/")[2]])
        return {
            key: inlined(each)
            for key, each in part.items()
            if key not in ("definitions", "examples") and not (key == "description" and isinstance(each, str))
        }

    return dict(inlined(whole))


def matches_schema(data: object, name: str, definition: str | None = None) -> bool:
    """Only yes or no, but many times as fast as jsonschema, which is then needed only to say what is wrong."""
    from fastjsonschema import JsonSchemaValueException

    try:
        _compiled(name, definition)(data)
    except JsonSchemaValueException:
        return False
    return True


@cache
def _compiled(name: str, definition: str | None) -> Any:
    import fastjsonschema

    part = schema(name)
    if definition:
        definitions = json.loads((SCHEMAS / f"{name}.schema.json").read_bytes())["definitions"]
        part = {"definitions": definitions, "$ref": f"#/definitions/{definition}"}
    return fastjsonschema.compile(part, use_default=False)


def check(tree: Tree, name: str) -> Checked:
    if not isinstance(tree.root.value, dict):
        hint = Phrase("hint.bare-list") if isinstance(tree.root.value, list) else None
        raise Refused(error("not-a-deck", tree.place(tree.root), hint))
    checked = Checked(tree, plain(tree.root, schema(name)) or {})
    stated = checked.data.get("format")
    if isinstance(stated, int) and stated > FORMAT:
        raise Refused(error("later-format", tree.at("format"), format=stated, known=FORMAT))
    if matches_schema(checked.data, name):
        return checked
    for found in list(_mismatches(checked.data, name)):
        if _is_users_own(found, tree, name):
            key = str(found.absolute_path[0])
            if checked.data.pop(key, None) is not None:
                tree.notes.append(Phrase("note.own-key", place=tree.at(key), key=key))
            continue
        for problem, path in _explained(found, tree):
            if problem:
                tree.problems.append(problem)
                checked.flawed.add(path[:2] if len(path) > 1 else ())
            _take_out(checked.data, path)
    return checked


def _is_users_own(found: "ValidationError", tree: Tree, name: str) -> bool:
    """An anchored key may be older than the meaning that its name has now."""
    key = found.absolute_path[0] if found.absolute_path else None
    return name == "deck" and key in ("fit", "rules", "extends", "look") and tree.node(str(key)).anchored


def plain(node: Node, part: Schema) -> Any:
    """A text stays as typed, unless the schema wants a number, a truth value or one of some words there."""
    value = node.value
    if isinstance(value, str):
        return scalar(value, part)
    if isinstance(value, list):
        return [plain(item, part.get("items", {})) for item in value]
    fields = part.get("properties", {})
    if "text" in fields and value.keys() & set(languages()):  # a theme given as just its translations
        return {"text": plain(node, {})}
    pairs = ((key, plain(each, fields.get(key, {}))) for key, each in value.items())
    return {key: each for key, each in pairs if each is not None or key not in fields}


def _truth(text: str) -> bool | str | None:
    """From its word in any of our languages. Any other text stays, to be refused."""
    for language in ENGLISH, *languages():
        for value, key in (True, "truth.is-true"), (False, "truth.is-false"):
            if folded(text) in map(folded, Words(language).synonyms(key)):
                return value
    return text or None


def scalar(typed: str, part: Schema) -> Any:
    text = tidied(ungarbled(typed))
    kinds = part.get("type", ())
    if "minItems" in part:
        return read_focus(text) or text or None
    if kinds == "number":
        return number if (number := read_number(text)) is not None else text or None
    if "enum" in part and plain_key(text) in part["enum"]:
        return plain_key(text)
    if "integer" in kinds:
        if "enum" in part and (turn := read_turn(text)) is not None:
            return turn
        if whole := re.fullmatch(r"([-+]?[0-9]{1,9})(\.0+)?", text):
            return int(whole[1])
        if "null" in kinds and text.lower() in ("none", "null", "~"):
            return None
    if kinds == "boolean":
        return _truth(text)
    return text or None


def _mismatches(data: object, name: str) -> Iterator["ValidationError"]:
    from jsonschema import Draft7Validator

    return Draft7Validator(schema(name)).iter_errors(data)


def _explained(found: "ValidationError", tree: Tree) -> Iterator[tuple[Problem | None, Steps]]:
    """Each mistake behind a mismatch, with the path of what to take out."""
    path: Steps = tuple(found.absolute_path)
    node = tree.node(*path)
    part: Any = found.schema
    instance: Any = found.instance
    key = next((step for step in reversed(path) if isinstance(step, str)), "")
    place, typed = tree.place(node), node.value if isinstance(node.value, str) else "…"
    if found.validator == "additionalProperties":
        extras = [each for each in instance if each not in part["properties"]]
        owners = {extra: _belongs_under(node, path, extra) for extra in extras}
        first_astray = next((extra for extra in extras if owners[extra]), None)
        for extra in extras:
            problem = None
            if extra == first_astray:  # one slip of indentation, however many keys it moved
                cure = Phrase("hint.indent-under", key=owners[extra])
                problem = error("yaml-indentation", tree.place((node.keys or {})[extra]), cure)
            elif not owners[extra]:
                problem = _unknown_key(tree, path, extra, list(part["properties"]))
            yield problem, (*path, extra)
    elif path == ("look",):
        yield error("bad-look", place), path
    elif key in ("focus", "zoom"):
        yield error("bad-focus" if key == "focus" else "bad-zoom", tree.at(*path[:3])), path[:3]
    elif "propertyNames" in found.schema_path:
        yield _unknown_key(tree, path, instance, []), (*path, instance)
    elif found.validator == "pattern":
        yield error("unknown-language", place, language=typed), path
    elif "enum" in part or part["type"] == "boolean":
        choices = part.get("enum", ["true", "false"])
        hint = did_you_mean(near(typed, map(str, choices)))
        yield error("unknown-value", place, hint, option=key, value=typed, choices=AnyOf(choices)), path
    elif "minimum" in part:
        yield (
            error("out-of-range", place, option=key, value=typed, low=part["minimum"], high=part["maximum"]),
            path,
        )
    elif isinstance(instance, list) and node.inline and "string" in part["type"]:
        typed = re.sub(r"\](, *\w+: .*|\}+ *)$", "]", place.excerpt[node.column - 1 :][:200])
        yield error("needs-quotes", place, cure=quoted(typed)), path
    else:
        kind = "entry" if isinstance(path[-1], int) and len(path) == 2 else part["type"][0]
        yield (
            error("wrong-type", place, Phrase(f"hint.{kind}"), key=key, expected=Phrase(f"kind.{kind}")),
            path,
        )


def _belongs_under(parent: Node, path: Steps, name: str) -> str | None:
    """The key, left empty, under which this one would be right."""
    if not path:
        homes = [key for key in ("rules", "look") if name in _keys_of(key)]
    else:
        homes = ["label", "text"] if name in languages() else []
    values = parent.value if isinstance(parent.value, dict) else {}
    return next((home for home in homes if home in values and not values[home].value), None)


def _keys_of(section: str) -> list[str]:
    return list(schema("deck")["properties"][section]["properties"])


def _unknown_key(tree: Tree, path: Steps, name: str, known: list[str]) -> Problem | None:
    """`known` is empty for a text, whose keys are languages."""
    parent = tree.node(*path)
    keys, value = parent.keys or {}, tree.node(*path, name)
    key = keys.get(name, parent)
    place = tree.place(key)
    if not path and value.anchored:
        return None  # kept there only to be repeated elsewhere
    meant = near(name, known) or [each for each in _synonyms(name) if each in known][:1]
    is_text = len(keys) == 1 and isinstance(value.value, str)
    if not meant and path and path[0] not in ("rules", "look") and is_text:
        if path[0] == "tiles" and len(path) == 2 and (kind := _kind_of_picture(str(value.value))):
            return error("label-as-key", place, cure=f"{{label: {key.value}, {kind}: {value.value}}}")
        return error("colon-in-text", place, cure=quoted(f"{key.value}: {value.value}"))
    if not known:
        return error("unknown-language", place, language=key.value)
    owner = Phrase(f"owner.{path[0] if path else 'file'}")
    hint = did_you_mean(meant)
    if not path and (
        homes := [each for each in ("rules", "look") if each in known and name in _keys_of(each)]
    ):
        hint = Phrase("hint.indent-under", key=homes[0])
    elif re.fullmatch("(label|text)_[a-z]{2}", name):
        hint = Phrase("hint.per-language", key=name[:-3])
    return error("unknown-key", place, hint, owner=owner, key=key.value, known=AllOf(known))


def _kind_of_picture(typed: str) -> str | None:
    if typed.lower().endswith(PICTURE_ENDINGS):
        return "image"
    return "emoji" if not any(map(str.isalnum, typed)) and find_emoji(typed, "en") else None


def _synonyms(name: str) -> list[str]:
    """The keys that a word of the glossary, or a spreadsheet's header, stands for."""
    sections = [
        key
        for key in ("tiles", "themes", "rules")
        for each in languages()
        if folded(Words(each)(f"section.{key}")) == folded(name)
    ]
    field = known.field if (known := column(name[:40])) else ""
    return [*sections, field, *{"theme": ["text"], "label": ["name", "text"]}.get(field, [])]


def _take_out(data: Any, path: Steps) -> None:
    for step in path[:-1]:
        data = data[int(step)] if isinstance(data, list) else (data or {}).get(step)
    if isinstance(data, dict):
        data.pop(path[-1], None)
    elif isinstance(data, list) and isinstance(path[-1], int):
        data[path[-1]] = None
