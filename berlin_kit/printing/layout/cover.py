"""The cover: the face of the box, what is in it, how to make it, and who is to be thanked."""

import math
from collections.abc import Mapping, Sequence

from berlin_kit.artwork import fit_text
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.contents import contents, dedication, for_whom, licences, tile_credits
from berlin_kit.printing.layout.parts import Part
from berlin_kit.printing.layout.poster import poster_card
from berlin_kit.texts import Phrase

_MARGIN_MM = 10
# As cover.html sets them:
_LINE_MM_A_PT, _CREDIT_PT = 1.3 * 25.4 / 72, 8
_AROUND_HEADING_MM, _AROUND_FACT_MM, _INDENT_MM, _GAPS_MM = 5.4, 9.5, 5, 10


def cover_part(job: PrintJob) -> Part:
    """The poster gives up some height to keep all on one page. Many credits get a page of their own."""
    words, paper = job.words, job.setup.paper
    width, height = paper.width_mm - 2 * _MARGIN_MM, paper.height_mm - 2 * _MARGIN_MM
    credits, dedicated = tile_credits(job), dedication(job)
    versions = {deck.about.version: None for deck in job.kit.title_decks if deck.about.version}
    texts = {
        "dedication": dedicated.split("\n") if dedicated else [],
        "facts": [
            for_whom(job),
            *filter(None, [job.variant_name]),
            *(words("sheet.version", version=version) for version in versions),
        ],
        "contents": contents(job),
        "steps": _steps(job),
        "licences": licences(job),
    }
    texts_mm = _texts_mm(texts, width, 8.5 if paper.width_mm < 180 else 10.5)
    # Of two columns, the longer may have a whole credit more.
    each_mm = [_height_mm([each], width / 2 - 4, _CREDIT_PT) for each in credits]
    credits_mm = (sum(each_mm) + max(each_mm, default=0)) / 2
    is_apart = bool(credits) and height - texts_mm - credits_mm < height * 0.5
    poster_mm = max(height - texts_mm - (0 if is_apart else credits_mm), height * 0.35)
    facts = {
        **texts,
        "poster": poster_card(job, width, min(poster_mm, width), stands_alone=False),
        "credits": credits,
        "credits_apart": is_apart,
        "pages": list(range(1 + (math.ceil((credits_mm + 15) / height) if is_apart else 0))),
    }
    return Part("cover", words("part.cover"), "cover.html", facts=facts, shades=job.look.shades)


def _texts_mm(texts: Mapping[str, Sequence[str]], width: float, size_pt: float) -> float:
    """The height of all that stands beneath the poster, but for the tiles' credits."""
    dedication_pt = size_pt * (1.4 if len("".join(texts["dedication"])) < 160 else 1.1)
    dedication_mm = _height_mm(texts["dedication"], width - 16, dedication_pt) + 5 * bool(texts["dedication"])
    facts_width = width - _AROUND_FACT_MM * len(texts["facts"])
    facts_mm = 1.4 * _height_mm([" ".join(texts["facts"])], facts_width, size_pt)
    contents_mm = _height_mm(texts["contents"], width * 0.36 - _INDENT_MM, size_pt)
    steps_mm = _height_mm(texts["steps"], width * 0.59 - _INDENT_MM, size_pt) + len(texts["steps"])
    headings_mm = 2 * (_AROUND_HEADING_MM + 1.2 * size_pt * _LINE_MM_A_PT)
    licences_mm = _height_mm(texts["licences"], width, _CREDIT_PT)
    return dedication_mm + facts_mm + max(contents_mm, steps_mm) + headings_mm + licences_mm + _GAPS_MM


def _height_mm(paragraphs: Sequence[str], width: float, size_pt: float) -> float:
    """Measured in bold type, so it is never too little."""
    lines = sum(len(fit_text(each or " ", width, 10_000, size_pt).lines) for each in paragraphs)
    return lines * size_pt * _LINE_MM_A_PT


def _steps(job: PrintJob) -> list[str]:
    words, setup = job.words, job.setup
    backs = {
        "none": Phrase("done.opaque-card"),
        "duplex": Phrase("cover.duplex", flip=Phrase(f"done.flip-{setup.flip}")),
        "fold": Phrase("done.fold"),
    }
    steps = [Phrase("done.actual-size", paper=setup.paper.title), backs[setup.backs], Phrase("cover.cut")]
    return list(map(words.say, steps))
