"""All that the page shows, as one JSON value, already in the page's language."""

from collections.abc import Mapping, Sequence

from berlin_kit.decks import Kit, built_in
from berlin_kit.preview.drawing import Drawing, Pile
from berlin_kit.preview.live import Showing
from berlin_kit.preview.marks import Entry, marks, text_of
from berlin_kit.preview.press import file_names
from berlin_kit.preview.project import Project, View
from berlin_kit.problems import Place, Problem, Severity, has_errors
from berlin_kit.texts import ENGLISH, AllOf, Phrase, Words, catalogue, languages, printable, spoken

_PAGE = "preview.page."
_MOST_PROBLEMS = 50
_AROUND = 60  # characters of a long line on each side of the mistake


def scene(project: Project, view: View, showing: Showing) -> dict[str, object]:
    drawing, problems = showing.drawing, showing.problems
    language = view.language or (drawing.kit.language if drawing else spoken())
    words = Words(spoken(language))
    notes = [*drawing.kit.notes] if drawing else []
    return {
        "language": language,
        "languages": sorted({*languages(), language, *(_languages_in(drawing.kit) if drawing else ())}),
        "spoken": words.language,
        "lowInk": view.low_ink,
        "words": {key.removeprefix(_PAGE): words(key) for key in catalogue(ENGLISH) if key.startswith(_PAGE)},
        "report": report(problems, words),
        "notes": [words.say(note) for note in notes],
        "files": [{"name": name, "title": words(title)} for name, title in file_names(project.setup).items()],
        "deck": drawing and _deck(project, showing, drawing, words),
    }


def report(problems: Sequence[Problem], words: Words) -> dict[str, object]:
    """Errors first, and no more than anyone would read."""
    errors = [problem for problem in problems if problem.severity is Severity.ERROR]
    warnings = [problem for problem in problems if problem.severity is Severity.WARNING]
    counts = [
        Phrase(f"count.{kind}", count=len(each))
        for kind, each in (("errors", errors), ("warnings", warnings))
        if each
    ]
    hidden = len(problems) - _MOST_PROBLEMS
    return {
        "broken": has_errors(problems),
        "summary": words.say(AllOf(counts)),
        "problems": [_problem(problem, words) for problem in (errors + warnings)[:_MOST_PROBLEMS]],
        "more": words("preview.more-problems", count=hidden) if hidden > 0 else "",
    }


def _problem(problem: Problem, words: Words) -> dict[str, object]:
    place = problem.place or Place("")
    line, (start, end) = printable(place.excerpt), place.span
    before, after = line[:start], line[end:]
    excerpt = [
        "…" * (len(before) > _AROUND) + before[-_AROUND:],
        line[start:end][: 2 * _AROUND],
        after[:_AROUND] + "…" * (len(after) > _AROUND),
    ]
    return problem.to_json(words) | {
        "title": f"{words(f'report.{problem.severity}')}[{problem.code}]",
        "place": printable(str(place)),
        "excerpt": excerpt if line.strip() else None,
    }


def _deck(project: Project, showing: Showing, drawing: Drawing, words: Words) -> dict[str, object]:
    kit, size = drawing.kit, project.round_size(showing.rules)
    # The problems of a broken file have lines that the last good version does not share.
    said = marks(kit, kit.warnings if has_errors(showing.problems) else showing.problems)
    short = words("preview.short-round", needed=size, have=len(kit.tiles)) if len(kit.tiles) < size else ""
    # Where classic only lends its tiles, the name is that of the deck being edited.
    own = kit.theme_decks if any(note.key == "note.classic-tiles" for note in kit.notes) else kit.tile_decks
    return {
        "name": " + ".join(deck.about.name.shown(kit.language) for deck in own),
        "css": drawing.css,
        "lowInk": drawing.low_ink,
        "bleed": project.setup.bleed_mm,
        "backsPrinted": project.setup.backs != "none",
        "round": {"size": size, "note": short},
        "tiles": _pile("tiles", drawing.tiles, kit.tiles, kit.language, said, words),
        "themes": _pile("themes", drawing.themes, kit.themes, kit.language, said, words),
    }


def _pile(
    of: str,
    pile: Pile,
    entries: Sequence[Entry],
    language: str,
    said: Mapping[Place | None, list[Phrase]],
    words: Words,
) -> dict[str, object]:
    return {
        "title": words(f"part.{of}"),
        "count": words(f"count.{of}", count=len(entries)),
        "width": pile.width_mm,
        "height": pile.height_mm,
        "back": pile.back,
        "entries": [
            {
                "id": entry.id,
                "label": entry.shown(language),
                "texts": list(text.by_language.values()) if (text := text_of(entry)) else [],
                "tags": entry.tags,
                "place": printable(str(entry.place)),
                "line": _line(entry.place or Place(""), words),
                "warnings": [words.say(phrase) for phrase in said.get(entry.place, ())],
                "html": html,
            }
            for entry, html in zip(entries, pile.fronts, strict=True)
        ],
    }


def _line(place: Place, words: Words) -> str:
    if place.file in built_in("decks"):  # its line is of no use to the designer
        return place.file
    return place.cell or words("preview.line", line=place.line)


def _languages_in(kit: Kit) -> set[str]:
    decks = (*kit.tile_decks, *kit.theme_decks)
    return {language for deck in decks for text, _ in deck.texts() for language in text.by_language}
