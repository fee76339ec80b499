"""JSON in and out, the same for every page."""

import json
import os
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from berlin_kit.problems import Problem, Refused, unexpected
from berlin_kit.texts import ENGLISH, Words, catalogue

if TYPE_CHECKING:
    from starlette.responses import Response


def json_reply(value: object, status: int = 200) -> "Response":
    from starlette.responses import Response

    # As ASCII, which also carries a file name that is not valid Unicode.
    return Response(json.dumps(value, separators=(",", ":")), status, media_type="application/json")


def page_texts(words: Words, *sections: str) -> dict[str, str]:
    """The texts that a page's script words itself, with their {facts} still to be filled in."""
    texts = {**catalogue(ENGLISH), **catalogue(words.language)}
    return {
        key.removeprefix(f"{section}."): text
        for section in sections
        for key, text in texts.items()
        if key.startswith(f"{section}.")
    }


@contextmanager
def collecting(problems: list[Problem]) -> Iterator[None]:
    """Adds any failure to `problems`: a server must outlive it."""
    try:
        yield
    except Refused as refusal:
        problems += refusal.problems
    except Exception as failure:
        if os.environ.get("BERLIN_KIT_DEBUG"):
            traceback.print_exc()
        problems.append(unexpected(failure))
