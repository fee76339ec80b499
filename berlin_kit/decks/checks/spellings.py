"""Spellings that we understand, but that a text editor marks as wrong, since it goes by the schema alone."""

import json
from collections.abc import Iterator
from contextlib import suppress

from berlin_kit.decks.checks.schema import Schema, scalar
from berlin_kit.decks.source.nodes import Node, Tree
from berlin_kit.problems import Problem, advice
from berlin_kit.texts import languages


def unusual_spellings(tree: Tree, node: Node, part: Schema) -> Iterator[Problem]:
    if isinstance(node.value, list):
        if "items" in part:
            for item in node.value:
                yield from unusual_spellings(tree, item, part["items"])
    elif isinstance(node.value, dict):
        fields = part.get("properties", {})
        if "text" in fields and (tags := [key for key in node.value if key in languages()]):
            yield advice(
                "unusual-spelling", tree.place(node), typed=f"{tags[0]}: …", usual=f"text: {{{tags[0]}: …}}"
            )
        for name, key in (node.keys or {}).items() if fields else ():
            if name in fields and key.value != name:
                yield advice("unusual-spelling", tree.place(key), typed=key.value, usual=name)
            if name in fields:
                yield from unusual_spellings(tree, node.value[name], fields[name])
    elif node.value and ("minItems" in part or "string" not in part.get("type", ())) and part:
        meant = scalar(node.value, part)
        if not _is_read_as(node, meant):
            usual = meant if isinstance(meant, str) else json.dumps(meant)
            yield advice("unusual-spelling", tree.place(node), typed=node.value, usual=usual)


def _is_read_as(node: Node, meant: object) -> bool:
    """By YAML 1.2, which knows neither `yes` nor a decimal comma."""
    typed = str(node.value)
    if isinstance(meant, str):
        return typed == meant
    if node.width != len(typed):  # between quotes it is a text
        return False
    if meant is None or isinstance(meant, bool):
        return typed.lower() in (("null", "~") if meant is None else (str(meant).lower(),))
    with suppress(ValueError):
        return float(typed) == meant
    return False
