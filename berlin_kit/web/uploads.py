"""A file from a page. It goes to disk as it arrives."""

from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TYPE_CHECKING

from berlin_kit.files import writing
from berlin_kit.problems import error
from berlin_kit.web.requests import Rejected, check_length, malformed

if TYPE_CHECKING:
    from starlette.requests import Request

MOST_BYTES = 200_000_000


async def received(request: "Request", folder: Path, name: str, ending: str = "") -> Path:
    """Into a temporary folder, under a name of ours with that ending. `name` is what the user calls it."""
    from starlette.requests import ClientDisconnect

    check_length(
        request, MOST_BYTES, too_large := error("upload-too-large", name=name, most=MOST_BYTES // 10**6)
    )
    with writing(folder), NamedTemporaryFile(dir=folder, suffix=ending, delete=False) as file:
        try:
            async for chunk in request.stream():
                if file.tell() + len(chunk) > MOST_BYTES:
                    raise Rejected(413, too_large)
                file.write(chunk)
        except ClientDisconnect:
            raise malformed("file") from None
    return Path(file.name)
