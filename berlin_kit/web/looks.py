"""A deck's name and look, as a page shows them."""

from typing import TypedDict

from berlin_kit.artwork import Look
from berlin_kit.printing import Assets

_EMBLEM_MM = 24


class LookJson(TypedDict):
    title: str
    colours: dict[str, str]  # CSS's custom properties
    emblem: str | None  # None: the tower
    isRound: bool


def look_json(title: str, look: Look, assets: Assets) -> LookJson:
    emblem = look.emblem_at(_EMBLEM_MM)
    return LookJson(
        title=title,
        colours=dict(look.shades.custom_properties),
        emblem=assets.url(emblem.name, emblem.content) if emblem else None,
        isRound=bool(emblem and emblem.fit == "cover"),
    )
