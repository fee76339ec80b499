"""The print panel's choices, as a project to print or to play."""

from dataclasses import replace

from berlin_kit.decks import Kit, built_in
from berlin_kit.engine import Players, Rules
from berlin_kit.printing import BACKS, FLIPS, PARTS, Paper, choice, fitted_to_paper, read_size
from berlin_kit.problems import Refused, Severity
from berlin_kit.texts import is_language_code, printable, tidied
from berlin_kit.web.deck.project import Project
from berlin_kit.web.requests import Fields, malformed

_NOT_FOR_SCHOOL = ("adult", "gender")
_USUAL_PLAYERS = 4


def first_choices(project: Project) -> dict[str, object]:
    """Those of the command line."""
    setup = project.setup
    is_named = setup.paper.name.isalnum()
    theme_size = setup.theme_size_mm
    return {
        "players": project.players.count or _USUAL_PLAYERS,
        "names": ", ".join(project.players.names),
        "paper": setup.paper.name.lower()
        if is_named
        else f"{setup.paper.width_mm:g}x{setup.paper.height_mm:g}",
        "backs": setup.backs,
        "sets": setup.sets,
        "second": setup.second_language or "",
        "topUp": project.top_up or "",
        "themes": project.themes or "",
        "forSchool": set(_NOT_FOR_SCHOOL) <= set(project.without),
        "lowInk": setup.low_ink,
        "only": setup.only,
        "tileSize": setup.tile_size_mm,
        "themeSize": f"{theme_size[0]:g}x{theme_size[1]:g}" if theme_size else "",
        "bleed": setup.bleed_mm,
        "flip": setup.flip,
        "offsetX": setup.back_offset_mm[0],
        "offsetY": setup.back_offset_mm[1],
        "calibrate": setup.calibrate,
    }


def chosen(project: Project, fields: Fields, language: str | None) -> Project:
    names = [name for each in fields.get("names", str).split(",") if (name := tidied(printable(each)))]
    theme_size = fields.get("themeSize", str)
    setup = replace(
        project.setup,
        paper=Paper.named(fields.get("paper", str)),
        backs=choice("backs", fields.get("backs", str), BACKS),
        sets=fields.get("sets", int),
        second_language=fields.get("second", str) or None,
        low_ink=fields.get("lowInk", bool),
        only=tuple(part for part in PARTS if part in fields.texts("only")),
        tile_size_mm=fields.get("tileSize", float),
        theme_size_mm=read_size(theme_size, "theme-size") if theme_size else None,
        bleed_mm=fields.get("bleed", float),
        flip=choice("flip", fields.get("flip", str), FLIPS),
        back_offset_mm=(fields.get("offsetX", float), fields.get("offsetY", float)),
        calibrate=fields.get("calibrate", bool),
        merge=not project.setup.html,
    )
    without = [tag for tag in project.without if tag not in _NOT_FOR_SCHOOL]
    return replace(
        project,
        players=Players.of(names if len(names) > 1 else fields.get("players", int)),
        top_up=_other_deck(fields, "topUp", project.top_up),
        themes=_other_deck(fields, "themes", project.themes),
        without=(*without, *_NOT_FOR_SCHOOL) if fields.get("forSchool", bool) else tuple(without),
        language=_language(fields) or language,
        setup=fitted_to_paper(setup),
    )


def _language(fields: Fields) -> str | None:
    if (code := fields.optional("language", str)) and not is_language_code(code):
        raise malformed("language")
    return code


def _other_deck(fields: Fields, name: str, from_command_line: str | None) -> str | None:
    """A page may name no file."""
    given = fields.get(name, str)
    if given in built_in("decks") and given != from_command_line:
        return str(built_in("decks")[given])
    if given and given != from_command_line:
        raise malformed(name)
    return given or None


def kit_and_rules(project: Project) -> tuple[Kit, Rules]:
    draft = project.read(project.language)
    if draft.kit is None or draft.rules is None:
        raise Refused(*(each for each in draft.problems if each.severity is Severity.ERROR))
    return draft.kit, draft.rules
