"""The files that the page hands out: those of the preview, made in a temporary folder, and those that were kept."""

import secrets
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response

from berlin_kit.printing import PrintJob, PrintSetup, print_job
from berlin_kit.problems import Refused, has_errors
from berlin_kit.web.deck.asking import Asked
from berlin_kit.web.deck.page_json import OfferedJson
from berlin_kit.web.print_process import print_in_own_process
from berlin_kit.web.requests import malformed

_KEPT_FILES = 24


def file_names(setup: PrintSetup) -> dict[str, str]:
    """The files that the preview offers, each with the key of its title."""
    ending = "html" if setup.html else "pdf"
    if setup.calibrate:
        return {"kit.pdf" if setup.merge else f"calibration.{ending}": "part.calibration"}
    whole = {"kit.pdf": "preview.whole-kit"} if setup.merge else {}
    return whole | {f"{part}.{ending}": f"part.{part}" for part in setup.only}


class Downloads:
    def __init__(self, stopping: Event) -> None:
        self._stopping = stopping
        self._offered: dict[str, tuple[Path, str]] = {}  # by a name that cannot be guessed

    def file(self, asked: Asked, *, name: str) -> Response:
        """One of `file_names`, as `print` would write it. Raises `Refused` where `print` would."""
        draft, setup = asked.draft, asked.setup
        if name not in file_names(setup):
            raise malformed("name")
        if has_errors(draft.problems) or not draft.kit or not draft.rules:
            raise Refused(*draft.problems)
        if alone := tuple(part for part in setup.only if part == Path(name).stem):
            setup = replace(setup, only=alone, merge=False)
        with TemporaryDirectory(prefix="berlin-kit-") as folder:
            job = PrintJob(draft.kit, setup, draft.rules, draft.choices.players, draft.choices)
            print_in_own_process(partial(print_job, job, Path(folder)), self._stopping)
            return Response(Path(folder, name).read_bytes(), media_type="application/octet-stream")

    def offer(self, path: Path, title: str) -> OfferedJson:
        """A page is opened. Any other file is saved, with its title as its name."""
        self._offered[secret := secrets.token_hex(16)] = path, title
        self._offered = dict(list(self._offered.items())[-_KEPT_FILES:])
        return OfferedJson(url=f"_/offered/{quote(secret)}", title=title, isPage=path.suffix == ".html")

    def offered(self, request: Request) -> Response:
        path, title = self._offered.get(request.path_params["name"], (None, ""))
        if not path or not path.is_file():
            raise HTTPException(404)
        return FileResponse(path, filename=None if path.suffix == ".html" else title)
