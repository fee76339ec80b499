"""Templates to HTML, in Jinja's sandbox. A designer's own templates take the place of ours, file by file."""

import hashlib
import os
import re
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Literal
from urllib.parse import unquote

from berlin_kit.artwork import (
    COLOURS,
    NO_LOOK,
    BadPicture,
    Line,
    Look,
    Rendition,
    find_emoji,
    font_file,
    inspect_pictures,
    is_right_to_left,
    palette,
    split_emoji,
)
from berlin_kit.decks import AllowedFolders, content_of, decode
from berlin_kit.printing.layout.cards import Card
from berlin_kit.printing.layout.grid import CAPTION_MM, EDGE_MM
from berlin_kit.printing.pages.assets import SCHEME, Assets
from berlin_kit.printing.pages.own_templates import FONT_ENDINGS
from berlin_kit.printing.setup import Paper, PrintSetup
from berlin_kit.problems import Place, Refused, error
from berlin_kit.resources import TEMPLATES
from berlin_kit.texts import Phrase, Words

# A plain link in a designer's template, which is made to go through `file` like any other.
_LINK = re.compile(
    r"""(url\(\s*['"]?|\b(?:src|href)\s*=\s*['"]|@import\s+['"])(?!data:|#|\s*['"]?\{)([^'"(){}\n]+)(?=['")])"""
)
_EMOJI_IN_TEXT = (
    '<img alt="{}" src="{}" style="width:1.2em;height:1.2em;margin:-0.3em 0;vertical-align:0.05em">'
)


@dataclass(frozen=True)
class Page:
    """One HTML document, before it is filled in."""

    template: str
    facts: Mapping[str, object]


class PageRenderer:
    """Raises `Refused`, with the file and the line, for any mistake in a template."""

    def __init__(self, setup: PrintSetup, words: Words, assets: Assets | None = None) -> None:
        from jinja2 import FunctionLoader, StrictUndefined

        from berlin_kit.printing.pages.sandbox import Sandbox

        if setup.templates and not os.path.isdir(setup.templates):
            raise Refused(error("no-templates", Place(str(setup.templates))))
        self.setup, self.words = setup, words
        self.assets = assets or Assets(None if setup.html else SCHEME)
        self.looked_for: set[Path] = set()  # the designer's files that a template has named, found or not
        self._own_sources: dict[str, str] = {}
        self._urls: dict[tuple[object, ...], str] = {}
        self._jinja = Sandbox(
            loader=FunctionLoader(self._source),
            autoescape=True,
            undefined=StrictUndefined,
            auto_reload=False,
            finalize=self._finished,
        )
        self._jinja.filters["mm"] = lambda length: f"{length:.3f}mm"
        self._jinja.filters["pictured"] = self._pictured
        self._jinja.globals.update(
            t=words,
            language=words.language,
            low_ink=setup.low_ink,
            for_browser=setup.html,
            palette=NO_LOOK.shades,
            colours=COLOURS,
            edge_mm=EDGE_MM,
            caption_mm=CAPTION_MM,
            print_advice=self._print_advice,
            font=self._font,
            picture=self._picture,
            drawing=self._drawing,
            file=self._file,
        )

    def __reduce__(self) -> tuple[object, ...]:
        """A worker process that is not forked makes one of its own."""
        return PageRenderer, (self.setup, self.words)

    def render(self, template: str, /, **facts: object) -> str:
        try:
            return self._jinja.get_template(template).render(facts)
        except Exception as failure:
            if place := self._blamed(failure):
                if isinstance(failure, Refused):
                    raise Refused(
                        *(replace(each, place=each.place or place) for each in failure.problems)
                    ) from None
                raise Refused(
                    error("template-mistake", place, reason=str(getattr(failure, "message", None) or failure))
                ) from None
            raise

    def card(self, card: Card) -> str:
        """One component's HTML, to be shown with the `stylesheet` of its look."""
        return self.render("card.html", card=card, x_mm=0, y_mm=0, palette=card.shades)

    def stylesheet(self, look: Look = NO_LOOK) -> str:
        return self.render("kit.css", palette=look.shades)

    def page(self, page: Page) -> str:
        return self.render(page.template, **{"paper": self.setup.paper, **page.facts})

    def own_stylesheets(self) -> list[tuple[Path, str]]:
        """The designer's CSS files that are in use, filled in. Each comes before the one that includes it."""
        self.render("kit.css")
        paths = [Path(path) for path in reversed(self._own_sources) if path.endswith(".css")]
        return [
            (path, self.render(path.relative_to(self.setup.templates or "").as_posix())) for path in paths
        ]

    def _source(self, name: str) -> tuple[str, str, Callable[[], bool]] | None:
        if self.setup.templates and os.path.isfile(own := self.setup.templates / name):
            text = self._own_sources[str(own)] = decode(self._read(own, name), str(own)).text
            return (
                _LINK.sub(lambda link: f"{link[1]}{{{{ file({link[2].strip()!r}) }}}}", text),
                str(own),
                lambda: True,
            )
        ours = TEMPLATES / name
        if ours.resolve().is_relative_to(TEMPLATES.resolve()) and ours.is_file():
            return ours.read_text("utf-8"), str(ours), lambda: True
        return None

    def _blamed(self, failure: Exception) -> Place | None:
        """The innermost line of a designer's template that the failure came through."""
        frames = [
            (frame.filename, frame.lineno or 1) for frame in traceback.extract_tb(failure.__traceback__)
        ]
        for file, line in reversed(frames):
            if file in self._own_sources:
                text = "".join(self._own_sources[file].split("\n")[line - 1 : line])
                return Place(file, line, excerpt=text, span=(len(text) - len(text.lstrip()), len(text)))
        # One of ours may have failed on what a designer's no longer defines.
        return Place(next(iter(self._own_sources))) if self._own_sources else None

    def _finished(self, value: object) -> object:
        """Here and not in a template, so that a designer's own templates get emoji and direction too."""
        return self._pictured(value, value.right_to_left) if isinstance(value, Line) else value

    def _pictured(self, text: str, right_to_left: bool | None = None) -> object:
        """A user's text as HTML, with its emoji drawn from the built-in pictures."""
        if text.isascii() and not right_to_left:
            return text
        from markupsafe import Markup, escape

        html = Markup()
        for piece, is_emoji in split_emoji(text):
            if is_emoji and (picture := find_emoji(piece, self.words.language)):
                url = self._picture(Rendition(picture, 10, 10, "contain", palette.WHITE, self.setup.low_ink))
                html += Markup(_EMOJI_IN_TEXT).format(piece, url)
            else:
                html += escape(piece)
        is_turned = is_right_to_left(text) if right_to_left is None else right_to_left
        return Markup("\u202b{}\u202c").format(html) if is_turned else html

    def _print_advice(self, paper: Paper, two_sided: bool) -> str:
        words, is_turned = self.words, paper != self.setup.paper
        advice = words(
            "sheet.on-paper-sideways" if is_turned else "sheet.on-paper", paper=self.setup.paper.title
        )
        flip = Phrase(f"done.flip-{self.setup.flip}")
        return f"{advice} {words('sheet.both-sides', flip=flip) if two_sided else words('sheet.one-side')}"

    def _font(self, weight: Literal["Regular", "Bold"]) -> str:
        weight = "Bold" if weight == "Bold" else "Regular"
        if (key := ("font", weight)) not in self._urls:
            self._urls[key] = self.assets.url(f"{weight}.ttf", font_file(weight).read_bytes)
        return self._urls[key]

    def _picture(self, rendition: Rendition) -> str:
        self.assets.origins[name := rendition.name] = rendition.picture.path
        return self.assets.url(name, rendition.content)

    def _drawing(self, template: str, **facts: Any) -> str:
        """The URL of an SVG template, filled in."""
        if template == "emblem.svg" and self.setup.low_ink:
            facts = {**facts, "ink": palette.STEEL, "accent": palette.MIST}
        if (key := (template, *facts.items())) not in self._urls:
            self._urls[key] = self._listed(self.render(template, **facts).strip().encode(), ".svg")
        return self._urls[key]

    def _file(self, name: str) -> str:
        """The URL of a picture or a font in the designer's templates folder."""
        if (key := (name,)) not in self._urls:
            path = (self.setup.templates or TEMPLATES) / unquote(name)
            content, ending = self._read(path, name), path.suffix.lower()
            if ending not in FONT_ENDINGS:
                if isinstance(picture := inspect_pictures([path])[path], BadPicture):
                    raise Refused(error(picture.code, name=name, **picture.facts))
                if not picture.transparent:  # a cut-out is left as it is: its ground is not known here
                    rendition = Rendition(picture, 300, 300, "contain", palette.WHITE)
                    content, ending = rendition.content(), Path(rendition.name).suffix
            self._urls[key] = self._listed(content, ending)
        return self._urls[key]

    def _listed(self, content: bytes, ending: str) -> str:
        return self.assets.url(hashlib.sha256(content).hexdigest()[:24] + ending, partial(bytes, content))

    def _read(self, path: Path, name: str) -> bytes:
        if re.match(r"[a-zA-Z][a-zA-Z0-9+.-]+:|//", name):
            raise Refused(error("picture-is-url", name=name))
        real = Path(os.path.realpath(path))
        if not AllowedFolders(self.setup.templates or TEMPLATES, self.setup.allow_paths).hold(real):
            raise Refused(error("picture-outside", name=name, folder=real.parent))
        self.looked_for.add(path)
        if not real.is_file():
            raise Refused(error("picture-missing", name=name, folder=path.parent))
        return content_of(real, str(path))
