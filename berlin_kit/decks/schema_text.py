"""A JSON Schema as a text editor gets it: with examples, from which it completes a value."""

import json
from typing import Literal

from berlin_kit.artwork import emoji_names, find_emoji
from berlin_kit.resources import SCHEMAS


def schema_text(name: Literal["deck", "variant"], language: str) -> str:
    """With the name of every built-in picture, in that language. It is ASCII, which survives any shell."""
    schema = json.loads((SCHEMAS / f"{name}.schema.json").read_bytes())
    if name == "deck":
        emoji = schema["definitions"]["tile"]["properties"]["emoji"]
        names = sorted({each for _, each in emoji_names(language) if find_emoji(each, language)})
        emoji["examples"] = names or emoji["examples"]
    return json.dumps(schema, indent=1) + "\n"
