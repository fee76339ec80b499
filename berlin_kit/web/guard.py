"""Keeps a server to its own pages: other sites cannot reach it, and its pages can reach nothing else."""

import re
from collections.abc import Callable, Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from berlin_kit.problems import error
from berlin_kit.texts import Words

_LOOPBACK_NAMES = ("127.0.0.1", "localhost")
# Cards are placed by inline styles.
_SHARED = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_PAGE_POLICY = (
    f"{_SHARED}; script-src 'self'; connect-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; font-src 'self' data:"
)
# For a picture that is opened in a tab of its own.
_FILE_POLICY = f"{_SHARED}; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox"


def guarded(
    app: ASGIApp,
    words: Words,
    pages: Collection[str] = (),
    is_ours: Callable[[str], bool] = lambda host: False,
) -> ASGIApp:
    """A page's path ends in a slash, or in one of `pages`. `is_ours` says which names it has beside loopback's."""

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        is_page, asked = scope["path"].endswith(("/", *pages)), Headers(scope=scope)

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["Content-Security-Policy"] = _PAGE_POLICY if is_page else _FILE_POLICY
                headers["Cross-Origin-Resource-Policy"] = "same-origin"
                headers["X-Content-Type-Options"] = "nosniff"
                headers["Referrer-Policy"] = "no-referrer"
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        # Another site may link to the page, but not make it do anything.
        from_elsewhere = asked.get("sec-fetch-site", "none") not in ("none", "same-origin")
        # Any port will do, so that a tunnel works. It is the name that another site cannot give.
        host = re.sub(r":\d+$", "", asked.get("host", "").lower())
        is_welcome = (host in _LOOPBACK_NAMES or is_ours(host)) and (is_page or not from_elsewhere)
        answer = (
            app if is_welcome else JSONResponse({"problems": [error("foreign-host").to_json(words)]}, 403)
        )
        await answer(scope, receive, send_with_policy)

    return guard
