"""What pages load: their own files, and the pictures and fonts that their templates have asked for.

A name in a request is only ever looked up in a table of ours, and never used as a path.
"""

from functools import partial

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from berlin_kit.artwork import NO_LOOK
from berlin_kit.printing import Assets, PageRenderer, PrintSetup
from berlin_kit.problems import Refused
from berlin_kit.resources import TEMPLATES
from berlin_kit.texts import Words
from berlin_kit.web.fonts import web_font

_FOR_EVER = {"Cache-Control": "private, max-age=31536000, immutable"}  # an asset's name follows its content
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript"}


class PageFiles:
    """One folder of templates/web, and the files that all pages share. `root` begins each of their paths."""

    def __init__(self, folder: str, words: Words, assets: Assets, root: str = "/") -> None:
        # Without the designer's templates: a mistake in those must not take away the page that reports it.
        self._renderer = PageRenderer(PrintSetup(), words, assets)
        self._folder, self._assets, self._root = folder, assets, root
        for weight in "Regular", "Bold":
            assets.url(f"{weight}.woff", partial(web_font, weight))
        self._files: dict[tuple[str, str], tuple[str, str]] = {}
        for route, each in ("page", folder), ("shared", "shared"):
            for path in (TEMPLATES / "web" / each).rglob("*"):
                name = path.relative_to(TEMPLATES / "web" / each).as_posix()
                if path.suffix in _MEDIA_TYPES:
                    is_template = path.name == "colours.css"
                    text = self._colours() if is_template else path.read_text("utf-8")
                    self._files[route, name] = text, _MEDIA_TYPES[path.suffix]

    def _colours(self) -> str:
        return self._renderer.render("web/shared/colours.css", shades=NO_LOOK.shades.custom_properties)

    def page(self, path: str, template: str, **facts: object) -> Route:
        html = self._renderer.render(f"web/{self._folder}/{template}", **facts)

        async def show(request: Request) -> Response:
            return HTMLResponse(html)

        return Route(path, show)

    def routes(self) -> list[Route]:
        return [
            Route(self._root + "page/{name:path}", partial(self._file, "page")),
            Route(self._root + "shared/{name:path}", partial(self._file, "shared")),
            Route(self._root + "assets/{name}", self._asset),
        ]

    async def _file(self, route: str, request: Request) -> Response:
        if (found := self._files.get((route, request.path_params["name"]))) is None:
            raise HTTPException(404)
        return Response(found[0], media_type=found[1])

    def _asset(self, request: Request) -> Response:
        try:
            content = self._assets.content(name := request.path_params["name"])
        except Refused:
            content = None
        if content is None:
            raise HTTPException(404)
        return Response(content, media_type=Assets.media_type(name), headers=_FOR_EVER)
