"""Writes the types of the pages' JSON, as Python declares them, for TypeScript's checker to read."""

import typing
from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType

from typing_extensions import is_typeddict

ROOT = Path(__file__).parent.parent
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def declared(kind, found):
    """TypeScript's name for a type. Each TypedDict on the way is added to `found`."""
    origin, inner = typing.get_origin(kind), typing.get_args(kind)
    if is_typeddict(kind):
        if kind.__name__ not in found:
            found[kind.__name__] = ""  # it may hold itself
            found[kind.__name__] = "".join(
                f"  {name}{'' if name in kind.__required_keys__ else '?'}: {declared(each, found)};\n"
                for name, each in typing.get_type_hints(kind).items()
            )
        return kind.__name__
    if origin in (UnionType, typing.Union):
        return " | ".join(declared(each, found) for each in inner)
    if origin is typing.Literal:
        return " | ".join(map(repr, inner))
    if origin in (list, tuple, Sequence):
        return f"Array<{declared(inner[0], found)}>"
    if origin in (dict, Mapping):
        return f"Record<string, {declared(inner[1], found)}>"
    return "any" if kind in (typing.Any, object) else PLAIN[kind]


def declarations():
    found = {}
    for path in sorted(ROOT.glob("berlin_kit/web/**/page_json.py")):
        module = import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
        for kind in filter(is_typeddict, vars(module).values()):
            declared(kind, found)
    return "".join(f"interface {name} {{\n{fields}}}\n" for name, fields in found.items())


if __name__ == "__main__":
    (ROOT / "build").mkdir(exist_ok=True)
    (ROOT / "build/pages.d.ts").write_text(declarations(), "utf-8")
