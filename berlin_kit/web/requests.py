"""What a request brings, checked: who sends it, and its JSON."""

import inspect
import secrets
from collections.abc import Callable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, NotRequired

from berlin_kit.problems import Problem, Refused, error
from berlin_kit.type_adapters import adapter_for

if TYPE_CHECKING:
    from starlette.requests import Request


class Rejected(Refused):
    """A refusal with its own HTTP status. Any other is a 409."""

    def __init__(self, status: int, *problems: Problem) -> None:
        super().__init__(*problems)
        self.status = status


def malformed(name: str) -> Rejected:
    return Rejected(400, error("malformed-request", name=name))


def bearer(request: "Request") -> str:
    scheme, _, secret = request.headers.get("authorization", "").partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


def is_secret(given: str, secret: str | None) -> bool:
    return bool(secret) and secrets.compare_digest(given.encode(errors="replace"), (secret or "").encode())


def check_length(request: "Request", most: int, problem: Problem) -> None:
    stated = request.headers.get("content-length", "")
    if stated.isdecimal() and (len(stated) > 18 or int(stated) > most):
        raise Rejected(413, problem)


async def body_of(request: "Request", most: int) -> bytes:
    from starlette.requests import ClientDisconnect

    check_length(request, most, too_long := error("request-too-long", most=most // 1000))
    content = b""
    try:
        async for chunk in request.stream():
            if len(content := content + chunk) > most:
                raise Rejected(413, too_long)
    except ClientDisconnect:
        raise malformed("JSON") from None
    return content


def json_object(content: bytes) -> dict[str, Any]:
    from pydantic import ValidationError

    try:
        data: dict[str, Any] = adapter_for(dict[str, Any]).validate_json(content)
    except ValidationError:
        raise malformed("JSON") from None
    return data


def arguments_for(function: Callable[..., object], data: Mapping[str, Any]) -> dict[str, Any]:
    """The fields that the function takes as keyword-only parameters, each checked against its type."""
    from pydantic import ValidationError

    try:
        return dict(_checker(getattr(function, "__func__", function)).validate_python(data, strict=True))
    except ValidationError as failure:
        raise malformed(str(failure.errors()[0]["loc"][0])) from None


def _keywords_of(function: Callable[..., object]) -> dict[str, Any]:
    return {
        name: each.annotation if each.default is each.empty else NotRequired[each.annotation]
        for name, each in inspect.signature(function).parameters.items()
        if each.kind is each.KEYWORD_ONLY
    }


@cache
def _checker(function: Callable[..., object]) -> Any:
    from typing_extensions import TypedDict

    return adapter_for(TypedDict("Arguments", _keywords_of(function)))  # type: ignore[operator]


async def posted_arguments(request: "Request", answer: Callable[..., object], longest: int) -> dict[str, Any]:
    """Pydantic takes a tenth of a second to load, which a page's first, empty request need not wait for."""
    content = await body_of(request, longest)
    if content == b"{}" and not _keywords_of(answer):
        return {}
    return arguments_for(answer, json_object(content))


def require_key(request: "Request", key: str) -> None:
    if not is_secret(bearer(request), key):
        raise Rejected(401, error("no-key"))
