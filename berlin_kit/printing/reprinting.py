"""Printing only what has changed, with the choices of the last print."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from berlin_kit.decks import DeckEntry, find
from berlin_kit.engine import InvalidRules, Rules
from berlin_kit.files import OutputFolder, read_record, shell_word
from berlin_kit.printing.changes import Comparison, PartChanges
from berlin_kit.printing.choices import PrintChoices
from berlin_kit.printing.fingerprints import fingerprint
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.box_parts import laid_out, sheets_of
from berlin_kit.printing.layout.card_sheets import cards_a_sheet, cards_of, cards_part
from berlin_kit.printing.layout.cards import take_out_cards
from berlin_kit.printing.layout.parts import Part
from berlin_kit.printing.layout.set_marks import with_letters
from berlin_kit.printing.loading import load_job
from berlin_kit.printing.old_records import assumed_choices
from berlin_kit.printing.setup import ALL_PARTS, CARD_PARTS, PARTS, PartName
from berlin_kit.problems import Place, Refused, error
from berlin_kit.texts import AllOf, Phrase

RULES_IN_FORCE = "rules-in-force"  # in the record, beside each part's choices


def last_choices(folder: Path) -> dict[PartName, PrintChoices]:
    """For each part that was printed there. Those of a record that was edited beyond use are left out."""
    stored, found = read_record(folder).choices, {}
    for part in filter(stored.__contains__, (*PARTS, *ALL_PARTS)):  # the tiles' first
        with suppress(ValueError, Refused):
            found[part] = PrintChoices.from_stored(stored[part], folder)
    return found


def printed_rules(folder: Path) -> Rules | None:
    """Those on the sheet of rules that goes with the tiles that were printed there, whatever the deck says now."""
    last, stored = last_choices(folder), read_record(folder).choices
    with suppress(KeyError, TypeError, InvalidRules):
        if last["rules"].cards.decks == last["tiles"].cards.decks:
            return Rules(**stored[RULES_IN_FORCE])
    return None


def matching_last_print(choices: PrintChoices, folder: Path) -> PrintChoices | None:
    """The setup with which these decks were last printed there, so that the box there is not replaced by another."""
    last = last_choices(folder).get("tiles")
    if last is None or not _files(last) & _files(choices):
        return None
    cards = last.cards
    language = cards.language if last.setup.second_language or cards.card_language else None
    choices = PrintChoices(setup=replace(last.setup, html=False))
    return choices.with_cards(language=language, card_language=cards.card_language)


def _files(choices: PrintChoices) -> set[Path]:
    with suppress(Refused):
        return {path.resolve() for name in choices.cards.decks or ["classic"] for path in find(name, "decks")}
    return set()


def choices_for_changes(
    folder: Path, with_given: Callable[[PrintChoices], PrintChoices], notes: list[Phrase]
) -> list[PrintChoices]:
    """Each part keeps the choices that it was last printed with, except for those that `with_given` replaces.

    There are several only if the parts were printed in different ways.
    """
    asked, last, record = with_given(PrintChoices()), last_choices(folder), read_record(folder)
    usual = next(iter(last.values()), PrintChoices())
    if not record.printed and not asked.cards.decks:
        raise Refused(error("nothing-printed", Place(str(folder))))
    if unknown := [part for part in CARD_PARTS if part in record.printed and part not in last]:
        last |= dict.fromkeys(unknown, usual := assumed_choices(asked, record, folder))
        notes.append(Phrase("note.choices-assumed", options=_as_typed(with_given(usual))))
    elif last:
        notes.append(Phrase("note.choices-kept", options=_as_typed(with_given(usual))))
    groups: dict[str, tuple[PrintChoices, list[PartName]]] = {}
    # A cover or a carton that was printed stays part of the box, unless only some parts are asked for.
    wanted = {*asked.setup.only, *(last if set(PARTS) <= set(asked.setup.only) else ())}
    for part in (each for each in dict.fromkeys((*PARTS, *ALL_PARTS)) if each in wanted):
        choices = with_given(last.get("tiles" if asked.setup.merge else part, usual))
        groups.setdefault(fingerprint(choices), (choices, []))[1].append(part)
    return [choices.with_setup(only=tuple(parts)) for choices, parts in groups.values()]


def _as_typed(choices: PrintChoices) -> str:
    """Those that decide which cards there are, and how they look."""
    setup, cards = choices.setup, choices.cards
    options = {"paper": setup.paper.name.lower(), "backs": setup.backs, "lang": cards.language}
    options |= {"second-lang": setup.second_language, "sets": str(setup.sets) if setup.sets > 1 else None}
    options |= {"card-lang": cards.card_language, "variant": choices.variant}
    options |= {"templates": shell_word(setup.templates) if setup.templates else None}
    options |= {"tag": ",".join(cards.tags), "without": ",".join(cards.without), "top-up": cards.top_up}
    typed = [*cards.decks, *(f"--{name} {value}" for name, value in options.items() if value)]
    return " ".join([*typed, *["--low-ink"] * setup.low_ink, *["--html"] * setup.html])


@dataclass(frozen=True)
class PendingChanges:
    """What printing only the changes would come to."""

    sheets: int  # of paper, for all sets
    cards: Mapping[str, Sequence[DeckEntry]]  # to print, of the "tiles" and of the "themes"
    take_out: Mapping[str, Sequence[str]]  # likewise, by name
    take_out_notes: Sequence[Phrase]  # the same in words, with those that an old record cannot name
    other_parts: Sequence[str]  # that have changed too. They are among the sheets only in one merged file


def pending_changes(job: PrintJob, out: Path) -> PendingChanges:
    """Writes nothing. The job is one of those of `choices_for_changes`."""
    folder = OutputFolder(out, "print")
    folder.record = read_record(out)
    comparison = Comparison(job, folder.record)
    found = {each.name: each.changes for each in _reprints(job, folder, comparison)}
    parts = [_sheets(name, job, each) for name, each in found.items() if each.is_new]
    cards = {name: each for name, each in found.items() if name in CARD_PARTS}
    return PendingChanges(
        sum(sheets_of(part) * (1 if part.holds_all_sets else job.setup.sets) for part in parts),
        {name: each.entries for name, each in cards.items()},
        {name: each.take_out for name, each in cards.items()},
        [note for name, each in cards.items() for note in each.notes(name)],
        [name for name in found if name not in cards and found[name].is_new] or comparison.changed_parts(),
    )


def has_pending_changes(out: Path) -> bool:
    with suppress(Refused):
        for choices in choices_for_changes(out, lambda last: last.with_setup(changed=True), []):
            pending = pending_changes(load_job(choices), out)
            if pending.sheets or pending.take_out_notes or pending.other_parts:
                return True
    return False


def parts_on_paper(job: PrintJob, out: Path) -> list[str]:
    """Those that a table has from the last print, if this job is for the same box. Not those with its names."""
    earlier = job.choices and matching_last_print(job.choices, out)
    if not job.choices or not earlier or job.setup.changed:
        return []
    setups = (
        replace(each.setup, only=PARTS, merge=False, html=False, allow_paths=())
        for each in (job.choices, earlier)
    )
    is_same_box = len(set(map(fingerprint, setups))) == 1
    return [part for part in last_choices(out) if is_same_box and part not in ("stones", "score-pad")]


@dataclass(frozen=True)
class _Reprint:
    name: str
    changes: PartChanges
    last: dict[str, str]  # the state of the part that they are counted from
    earlier_sheets: list[str]
    replaces_them: bool


def _reprints(job: PrintJob, folder: OutputFolder, comparison: Comparison) -> list[_Reprint]:
    printed, found = folder.record.printed, []
    for name in job.parts if job.setup.merge else (each for each in job.parts if each in CARD_PARTS):
        # The same cards with other options are a second try, as after choosing the wrong paper.
        sheets = list(filter(folder.is_ours, sheets_of_changes(name)))
        tried, last_try = _try_at(name, job), printed.get(f"{name}-sheet", {})
        is_second_try = bool(sheets) and last_try.keys() == tried.keys() and last_try != tried
        last = printed.get(f"{name}-before" if is_second_try else name, {})
        found.append(
            _Reprint(name, comparison.changes(name, last), last, sheets, is_second_try or not last_try)
        )
    return found


def changed_parts(job: PrintJob, folder: OutputFolder, to_do: list[Phrase]) -> list[Part]:
    """The sheets of changes, which the folder's record takes as printed. `to_do` gets the cards to take out.

    One merged file has the other parts that have changed too. Without it, those are only named.
    """
    comparison, printed, parts = Comparison(job, folder.record), folder.record.printed, []
    earlier_sheets: dict[str, bool] = {}  # whether each is being made again
    if not job.setup.merge and (others := comparison.changed_parts()):
        names = AllOf(Phrase(f"part.{part}") for part in others)
        folder.notes.append(Phrase("note.parts-changed", names=names, parts=",".join(others)))
    for reprint in _reprints(job, folder, comparison):
        name, changes = reprint.name, reprint.changes
        if reprint.last or changes.is_new:
            printed[name] = changes.now
        to_do += changes.notes(name)
        for sheet in reprint.earlier_sheets:
            earlier_sheets[sheet] = earlier_sheets.get(sheet, True) and reprint.replaces_them
        if changes.is_new:
            printed[f"{name}-before"], printed[f"{name}-sheet"] = reprint.last, _try_at(name, job)
            parts.append(_sheets(name, job, changes))
    for sheet, is_made_again in earlier_sheets.items():
        if is_made_again and parts and (job.setup.merge or not sheet.startswith("kit")):
            folder.remove(sheet)
        else:  # nobody knows whether it has been printed
            kept = folder.rename(sheet, folder.free_name(sheet))
            folder.notes.append(Phrase("note.changes-kept", path=folder.path / sheet, kept=kept))
    return parts


def sheets_of_changes(part: str) -> list[str]:
    return [f"{part}-changed.pdf", f"{part}-changed.html", "kit-changed.pdf"]


def _try_at(name: str, job: PrintJob) -> dict[str, str]:
    """What is printed, with how."""
    contents: object = job.kit.sections.get(name) or (job.rules, job.players)
    contents = (contents, job.look) if job.look else contents
    options = replace(job.setup, only=PARTS, merge=False, allow_paths=(), templates=None)
    return {fingerprint(contents): fingerprint(options, job.kit.language)}


def _sheets(name: str, job: PrintJob, changes: PartChanges) -> Part:
    if name not in CARD_PARTS:
        return laid_out(name, job)
    cards, sets = cards_of(changes.entries, job), job.setup.sets
    named = () if changes.replaces_all else changes.take_out
    part = cards_part(name, job, cards * sets + take_out_cards(name, named, job.words, job.setup))
    if sets > 1:  # they share their sheets, since a few cards would leave each set's nearly empty
        numbers = [number for number in range(sets) for _ in cards]
        part = with_letters(part, numbers, cards_a_sheet(name, job.setup))
    return replace(part, name=f"{name}-changed")
