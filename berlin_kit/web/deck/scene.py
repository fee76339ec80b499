"""All that the page shows, as one JSON value, already in the page's language."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from berlin_kit.decks import DeckEntry, Kit, built_in
from berlin_kit.printing import PrintChoices
from berlin_kit.problems import EntryKey, Place, Problem, Severity, has_errors
from berlin_kit.texts import AllOf, Phrase, Words, languages, printable, spoken
from berlin_kit.web.deck.downloads import file_names
from berlin_kit.web.deck.drawing import Drawing, Pile
from berlin_kit.web.deck.live import Showing
from berlin_kit.web.deck.project import Switches, round_size
from berlin_kit.web.deck.scene_types import DeckJson, PileJson, ProblemJson, ReportJson, Scene
from berlin_kit.web.replies import page_texts

_MOST_PROBLEMS = 50
_AROUND = 60  # characters of a long line on each side of the mistake


def scene(project: PrintChoices, switches: Switches, showing: Showing) -> Scene:
    drawing, problems = showing.drawing, showing.problems
    language = switches.language or (drawing.kit.language if drawing else spoken())
    words = Words(spoken(switches.page_language, language), on_command_line=not switches.page_language)
    notes = drawing.kit.notes if drawing else ()
    return {
        "language": language,
        "languages": sorted({*languages(), language, *(_languages_in(drawing.kit) if drawing else ())}),
        "spoken": words.language,
        "lowInk": switches.low_ink,
        "words": page_texts(words, "page", "preview.page") | _tag_texts(words),
        "report": report(problems, words),
        "notes": [words.say(note) for note in notes],
        "files": [{"name": name, "title": words(title)} for name, title in file_names(project.setup).items()],
        "deck": _deck(project, showing, drawing, words) if drawing else None,
    }


def _tag_texts(words: Words) -> dict[str, str]:
    return {f"tag.{tag}": text for tag, text in page_texts(words, "tag").items()}


def report(problems: Sequence[Problem], words: Words) -> ReportJson:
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


def _problem(problem: Problem, words: Words) -> ProblemJson:
    place = problem.place or Place("")
    line, (start, end) = printable(place.excerpt), place.span
    before, after = line[:start], line[end:]
    excerpt = [
        f"…{before[-_AROUND:]}" if len(before) > _AROUND else before,
        line[start:end][: 2 * _AROUND],
        f"{after[:_AROUND]}…" if len(after) > _AROUND else after,
    ]
    return {
        **problem.to_json(words),
        "title": f"{words(f'report.{problem.severity}')}[{problem.code}]",
        "place": printable(str(place)),
        "excerpt": excerpt if line.strip() else None,
    }


def _deck(project: PrintChoices, showing: Showing, drawing: Drawing, words: Words) -> DeckJson:
    kit, size = drawing.kit, round_size(project, showing.rules)
    said = _by_entry(showing.on_cards)
    short = words("preview.short-round", needed=size, have=len(kit.tiles)) if len(kit.tiles) < size else ""
    return {
        "name": kit.own_name,
        "css": drawing.css,
        "lowInk": drawing.low_ink,
        "bleed": project.setup.bleed_mm,
        "backsPrinted": project.setup.backs != "none",
        "round": {"size": size, "note": short},
        "tiles": _pile("tiles", drawing.tiles, kit.tiles, kit.language, said, words),
        "themes": _pile("themes", drawing.themes, kit.themes, kit.language, said, words),
    }


def _by_entry(problems: Sequence[Problem]) -> dict[EntryKey | None, list[Phrase]]:
    said: dict[EntryKey | None, list[Phrase]] = defaultdict(list)
    for problem in problems:
        for entry in problem.entries:
            said[entry].append(problem.on_card or problem.message)
    return said


def _pile(
    of: str,
    pile: Pile,
    entries: Sequence[DeckEntry],
    language: str,
    said: Mapping[EntryKey | None, list[Phrase]],
    words: Words,
) -> PileJson:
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
                "texts": list(entry.text.by_language.values()) if entry.text else [],
                "tags": entry.tags,
                "place": printable(str(entry.place)),
                "line": _line(entry.place or Place(""), words),
                "warnings": [
                    words.say(phrase) for phrase in said.get(entry.place.entry if entry.place else None, ())
                ],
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
