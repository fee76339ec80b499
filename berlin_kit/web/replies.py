"""JSON in and out, the same for every page."""

import json
import os
import traceback
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from berlin_kit.problems import Problem, Refused, unexpected
from berlin_kit.texts import ENGLISH, Words, catalogue

if TYPE_CHECKING:
    from starlette.requests import Request
    from starlette.responses import Response
    from starlette.routing import Route


def json_route(
    path: str,
    answer: Callable[["Request"], Awaitable[object]],
    words_for: Callable[["Request"], Words],
    method: str = "GET",
) -> "Route":
    """What `answer` returns is sent as JSON, unless it is a response. Any failure is told in the sender's words."""
    from starlette.responses import Response
    from starlette.routing import Route

    async def reply(request: "Request") -> Response:
        faults: list[Problem] = []
        with collecting(faults):
            try:
                value = await answer(request)
            except Refused as refusal:
                return refusal_reply(refusal, words_for(request))
            return value if isinstance(value, Response) else json_reply(value)
        return json_reply({"problems": [each.to_json(words_for(request)) for each in faults]}, 500)

    return Route(path, reply, methods=[method])


def json_reply(value: object, status: int = 200) -> "Response":
    from starlette.responses import Response

    # As ASCII, which also carries a file name that is not valid Unicode.
    return Response(json.dumps(value, separators=(",", ":")), status, media_type="application/json")


def refusal_reply(refusal: Refused, words: Words) -> "Response":
    """507 where it is the disk that refuses."""
    status = getattr(refusal, "status", 507 if is_disk_refusal(refusal) else 409)
    return json_reply({"problems": [problem.to_json(words) for problem in refusal.problems]}, status)


def is_disk_refusal(refusal: Refused) -> bool:
    return isinstance(refusal.__cause__, OSError)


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
