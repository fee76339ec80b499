"""The cover: the face of the box, what is in it, how to make it, and who is to be thanked."""

import math

from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.contents import contents, dedication, for_whom, licences, tile_credits
from berlin_kit.printing.layout.parts import Part
from berlin_kit.printing.layout.poster import poster_card
from berlin_kit.texts import Phrase

_MARGIN_MM = 10
_TEXTS_MM = 88  # beneath the poster, with a short dedication and a few credits
_CREDIT_LINE_MM, _CREDIT_LETTER_MM, _DEDICATION_LETTER_MM2 = 3.7, 1.3, 14


def cover_part(job: PrintJob) -> Part:
    """The poster gives up some height to keep all on one page. Many credits get a page of their own."""
    words, paper = job.words, job.setup.paper
    width, height = paper.width_mm - 2 * _MARGIN_MM, paper.height_mm - 2 * _MARGIN_MM
    credits, dedicated = tile_credits(job), dedication(job)
    lines = sum(math.ceil(len(each) * _CREDIT_LETTER_MM / (width / 2 - 4)) for each in credits)
    credits_mm = lines / 2 * _CREDIT_LINE_MM
    texts_mm = _TEXTS_MM * (190 / min(width, 190)) ** 0.5 + len(dedicated) * _DEDICATION_LETTER_MM2 / width
    texts_mm += 6 * dedicated.count("\n")
    is_apart = bool(credits) and height - texts_mm - credits_mm < height * 0.5
    poster_mm = max(height - texts_mm - (0 if is_apart else credits_mm), height * 0.45)
    versions = {deck.about.version: None for deck in job.kit.title_decks if deck.about.version}
    facts = {
        "poster": poster_card(job, width, min(poster_mm, width), stands_alone=False),
        "dedication": dedicated.split("\n") if dedicated else [],
        "facts": [
            for_whom(job),
            *filter(None, [job.variant_name]),
            *(words("sheet.version", version=version) for version in versions),
        ],
        "contents": contents(job),
        "steps": _steps(job),
        "licences": licences(job),
        "credits": credits,
        "credits_apart": is_apart,
        "pages": list(range(1 + (math.ceil((credits_mm + 15) / height) if is_apart else 0))),
    }
    return Part("cover", words("part.cover"), "cover.html", facts=facts, shades=job.look.shades)


def _steps(job: PrintJob) -> list[str]:
    words, setup = job.words, job.setup
    backs = {
        "none": Phrase("done.opaque-card"),
        "duplex": Phrase("cover.duplex", flip=Phrase(f"done.flip-{setup.flip}")),
        "fold": Phrase("done.fold"),
    }
    steps = [Phrase("done.actual-size", paper=setup.paper.name), backs[setup.backs], Phrase("cover.cut")]
    return list(map(words.say, steps))
