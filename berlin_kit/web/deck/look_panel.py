"""The panel for a deck's name and look, with the lid, a back and the board as they would print."""

from contextlib import suppress
from dataclasses import replace

from berlin_kit.artwork import suggested_colours
from berlin_kit.decks import Tile
from berlin_kit.engine import Rules
from berlin_kit.printing import PrintJob, look_samples
from berlin_kit.problems import Refused, error
from berlin_kit.web.deck.asking import Asked
from berlin_kit.web.deck.choices import templates_beside
from berlin_kit.web.deck.faces import thumbnail_url
from berlin_kit.web.deck.page_json import LookFormJson

_THUMBNAIL_MM = 16
_COLOURS = ("#b3261e", "#d97706", "#1b7f5c", "#0b6fa4", "#6d3fa0", "#c2477f")


def look_form(asked: Asked) -> LookFormJson:
    draft, deck = asked.draft, asked.deck.last_good
    if not draft.kit or not deck:
        raise Refused(*draft.problems or [error("entry-gone")])
    about, look, samples = deck.about, deck.look, {}
    texts = {
        "name": about.name.shown(deck.language) if about.states_name else "",
        "description": about.description and about.description.printed(deck.language),
        "author": about.author,
        "version": about.version,
        "license": about.license,
    }
    pictures = {"look.emblem": look.emblem, "look.back": look.back, "look.cover": look.cover}
    kit = replace(draft.kit, box_language=draft.choices.cards.language or asked.words.language)
    with suppress(Refused):
        job = PrintJob(kit, asked.setup, draft.rules or Rules(), draft.choices.players)
        samples = {name: asked.face(card) for name, card in look_samples(job).items()}
    templates = asked.setup.templates
    return LookFormJson(
        texts={key: text or "" for key, text in texts.items()},
        colour=look.colour or "",
        colours=list(dict.fromkeys([*(suggested_colours(look.cover) if look.cover else ()), *_COLOURS])),
        pictures={
            key: thumbnail_url(asked, each, _THUMBNAIL_MM, look.crop_of(each).rotate)
            for key, each in pictures.items()
            if each
        },
        samples=samples,
        templates=[] if asked.deck.choices.setup.templates else list(templates_beside(asked.deck.path)),
        template=templates.name if templates else "",
    )


def own_photos(asked: Asked) -> list[dict[str, str]]:
    """Those of the deck's first tiles, from which the look can take one."""
    tiles = (each for each in asked.draft.cards.values() if isinstance(each, Tile))
    return [
        {
            "name": each.shown(asked.language),
            "url": thumbnail_url(asked, each.picture, _THUMBNAIL_MM, each.crop.rotate),
            "tile": each.id,
        }
        for each in tiles
        if each.picture and each.picture.kind != "emoji"
    ][:120]


def templates(asked: Asked, *, name: str) -> None:
    """One of the folders beside the deck, or else ours."""
    asked.deck.choose(asked.deck.chosen.with_setup(templates=templates_beside(asked.deck.path).get(name)))
