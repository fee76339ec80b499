"""What is printed on each panel of the carton, and the drawing that shows how to fold it."""

import re
from dataclasses import replace

from berlin_kit.artwork import Box
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.cards import Card, CardFacts, caption
from berlin_kit.printing.layout.carton_nets import TAB_MM, Half, Role
from berlin_kit.printing.layout.contents import contents, dedication, expands, for_whom, licences
from berlin_kit.printing.layout.emblems import centred, emblem_in, ground_of
from berlin_kit.printing.layout.poster import poster_card, stacked

_GUIDE_MM = 27  # its height
GUIDE_SIZES = [Box(0, 0, width, _GUIDE_MM) for width in (180, 150, 120)]
_STEPS = ("cut", "fold", "glue")
_CORNER_MM = 8.5  # of a wall, for a set's letter


def face_of(half: Half, role: Role, width_mm: float, height_mm: float, job: PrintJob) -> Card:
    card = Card("panel.html", role, width_mm, height_mm, shades=job.look.shades)
    if role == "wall":
        return _wall(card, half, job)
    if role != "base":
        box = Box(0, 0, width_mm, height_mm).inset(2.2)
        box = replace(box, x=TAB_MM, width=width_mm - 2 * TAB_MM) if role == "base-tab" else box
        text = job.words(f"carton.{role}", half=job.words(f"carton.{half.name}"))
        words = caption(text, box, 8, card.shades.night, "plain", job.words.language)
        return replace(card, facts={"captions": [words]})
    if half.name == "lid":
        return poster_card(job, width_mm, height_mm, stands_alone=True)
    return _underside(card, job)


def _wall(card: Card, half: Half, job: PrintJob) -> Card:
    """The emblem and the title, side by side. The lid hides most of the tray, so that is spared the ink."""
    ground, ink = ground_of(job.look, job.setup)
    if half.name == "tray" and not job.setup.low_ink:
        ground, ink = card.shades.sky, card.shades.night
    height = min(card.height_mm - 5, 22)
    side, middle = min(height, card.width_mm / 6), card.height_mm / 2
    room = Box(0, middle - height / 2, card.width_mm - 2 * _CORNER_MM - side - 2.5, height)
    title = caption(job.kit.title, room, min(height * 1.7, 26), ink, "left", job.words.language)
    if len(title.text.lines) > 1:
        title = caption(job.title_lines, room, min(height * 1.7, 26), ink, "left", job.words.language)
    left = (card.width_mm - side - 2.5 - title.text.width_mm) / 2
    title = replace(title, box=replace(title.box, x=left + side + 2.5, width=title.text.width_mm))
    emblem = emblem_in(centred(left + side / 2, middle, side), job.look, ground, job.setup)
    return replace(card, facts={"ground": ground, "captions": [title]}, emblem=emblem)


def _underside(card: Card, job: PrintJob) -> Card:
    """As on the back of a box in a shop: what the game is, what is inside, and the small print."""
    words, shades = job.words, card.shades
    inner = Box(0, 0, card.width_mm, card.height_mm).inset(min(card.width_mm, card.height_mm) * 0.08)
    facts_in_a_row = (
        re.sub(r"(?<=\d) ", "\xa0", each) for each in (*expands(job), for_whom(job), *contents(job))
    )
    rows = [
        (job.kit.title, 0.15, 24, shades.signal, ""),
        (dedication(job), 0.2, 13, shades.night, "plain"),
        (words("rules.lead" if job.rules.stones else "rules.lead-open"), 0.16, 11, shades.night, ""),
        ("\xa0· ".join(facts_in_a_row), 0.13, 10, shades.night, "plain"),
        ("\n".join(licences(job)), 0.17, 7, shades.faint, "plain"),
    ]
    texts = [
        caption(text, replace(inner, height=inner.height * share), largest, colour, style, words.language)
        for text, share, largest, colour, style in rows
        if text
    ]
    spare = inner.height - sum(each.box.height for each in texts)
    space = min(spare / len(texts), 6)
    facts = CardFacts(captions=stacked(texts, inner.y + (spare - space * (len(texts) - 1)) / 2, space))
    return replace(card, facts=facts if job.setup.low_ink else facts | CardFacts(ground=shades.cream))


def guide_card(job: PrintJob, width_mm: float) -> Card:
    """Three steps side by side, each a drawing with its words."""
    words, shades, step_mm = job.words, job.look.shades, width_mm / len(_STEPS)
    texts = [
        caption(
            f"{number + 1}. {words(f'carton.step-{step}')}",
            Box((number + 0.52) * step_mm, 1, step_mm * 0.46, _GUIDE_MM - 2),
            8.5,
            shades.night,
            "plain left",
            words.language,
        )
        for number, step in enumerate(_STEPS)
    ]
    return Card("carton-guide.html", "guide", width_mm, _GUIDE_MM, facts={"captions": texts}, shades=shades)
