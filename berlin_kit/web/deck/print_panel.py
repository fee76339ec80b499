"""The print panel: how many sheets a choice would take, what the table lacks, and the one file to print."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event
from typing import Any

from berlin_kit.decks import built_in
from berlin_kit.decks.importing import Shortfall, shortfall
from berlin_kit.engine import tiles_needed
from berlin_kit.files import read_record
from berlin_kit.files.deck_memory import recall, remember
from berlin_kit.files.names import safe_stem
from berlin_kit.printing import (
    BOX_PARTS,
    PAPERS,
    PARTS,
    Paper,
    PrintChoices,
    PrintJob,
    are_many_sheets,
    choices_for_changes,
    how_to_print,
    last_choices,
    load_job,
    matching_last_print,
    pending_changes,
    print_job_or_pages,
    sheet_counts,
)
from berlin_kit.problems import Refused
from berlin_kit.texts import Phrase, tiles_and_themes
from berlin_kit.web.deck.asking import Asked
from berlin_kit.web.deck.borrowing import Lenders
from berlin_kit.web.deck.choices import from_page, in_language
from berlin_kit.web.deck.downloads import Downloads
from berlin_kit.web.deck.page_json import (
    NamedJson,
    OfferedJson,
    PartJson,
    PlanJson,
    PrintedJson,
    PrintFormJson,
    ReprintJson,
)
from berlin_kit.web.print_process import ReadyProcess, print_in_own_process


class PrintPanel:
    def __init__(self, downloads: Downloads, lenders: Lenders, stopping: Event) -> None:
        self._downloads, self._lenders, self._stopping = downloads, lenders, stopping
        self._ready = ReadyProcess(stopping)

    def print_form(self, asked: Asked, *, uses_letter: bool = False) -> PrintFormJson:
        """The cards are in the language in which they are shown, and at first the rest is in the page's.

        `uses_letter` says that this is the usual paper where the user lives.
        """
        self._ready.start()
        chosen = in_language(asked.deck.chosen, asked.language, None)
        if uses_letter and not _has_paper(asked):
            chosen = chosen.with_setup(paper=Paper(*PAPERS["letter"]))
        if _is_new_gift(asked) and not recall(asked.deck.path, "box-offered"):
            chosen = chosen.with_setup(only=tuple(each.name for each in BOX_PARTS))
        return PrintFormJson(
            choices=chosen.with_cards(language=chosen.cards.language or asked.words.language).to_json(),
            parts=[
                PartJson(name=each.name, title=asked.words.say(each.title), isUsual=each.is_usual)
                for each in BOX_PARTS
            ],
            papers=dict(PAPERS),
            lenders=[
                NamedJson(name=name, title=title) for name, title in self._lenders.titles(asked).items()
            ],
            lender=self._lenders.usual(asked),
            lastChanges=self._last_changes(asked),
        )

    def _last_changes(self, asked: Asked) -> OfferedJson | None:
        """The record takes them as printed, though the printer may have jammed."""
        deck, kit, path = asked.deck, asked.draft.kit, asked.deck.out / "kit-changed.pdf"
        if not kit or not path.is_file() or not matching_last_print(deck.choices, deck.out):
            return None
        return self._downloads.offer(
            path, asked.words("editor.changes-file", stem=safe_stem("kit", kit.own_name))
        )

    def plan(self, asked: Asked, *, choices: dict[str, Any]) -> PlanJson:
        """The choices are remembered for the deck."""
        chosen, words = from_page(choices, asked.deck.chosen), asked.words
        asked.deck.choose(chosen)
        if not _has_paper(asked):
            remember(asked.deck.path, "paper-offered", True)
        if _is_new_gift(asked):  # so that a cover that is unticked stays so
            remember(asked.deck.path, "box-offered", True)
        plan = PlanJson(
            players=chosen.players.seats,
            names=chosen.players.names,
            sheets="",
            parts="",
            notes=[],
            refusal="",
            shortage="",
            smallerHand=None,
            loan="",
            themeLoan="",
            reprint=_reprint(asked),
        )
        try:
            job = _job(chosen)
            counts = {"calibration": 1} if job.setup.calibrate else sheet_counts(job)
        except Refused as refusal:
            return {**plan, "refusal": refusal.problems[0].worded(words)}
        plan["sheets"] = words("done.sheets", count=sum(counts.values()))
        plan["parts"] = " · ".join(f"{words(f'part.{name}')}\u00a0{count}" for name, count in counts.items())
        kit, lacking = job.whole_kit or job.kit, _lacking(asked, chosen)
        facts = {
            "players": plan["players"],
            "needed": tiles_needed(job.rules, plan["players"]),
            "have": len(kit.tiles),
        }
        notes = [*kit.notes, *job.notes()]
        if are_many_sheets(counts.get("themes", 0), job.setup):
            notes.append(Phrase("editor.many-themes"))
        # While cards are on offer, the panel has enough to say.
        plan["notes"] = asked.said([*(() if lacking.tiles or lacking.themes else notes), *_cautions(job)])
        if job.shortage():
            plan["shortage"] = words("editor.too-few", **facts)
        elif lacking.themes:
            plan["shortage"] = words(
                "editor.few-themes"
                if asked.deck.last_good and asked.deck.last_good.themes
                else "editor.no-themes"
            )
        else:
            plan["notes"].insert(0, words("editor.enough", **facts))
        plan["smallerHand"] = lacking.smaller_hand
        plan["loan"] = (
            words.say(tiles_and_themes(lacking.tiles, lacking.themes))
            if lacking.tiles or lacking.themes
            else ""
        )
        plan["themeLoan"] = words.say(tiles_and_themes(0, lacking.themes)) if lacking.themes else ""
        return plan

    def print(self, asked: Asked, *, choices: dict[str, Any] | None) -> PrintedJson:
        """With no choices, only what has changed, with those of the last print."""
        job = _job(from_page(choices, asked.deck.chosen)) if choices else _job_of_changes(asked)
        printed = print_in_own_process(
            partial(print_job_or_pages, job, asked.deck.out), self._stopping, self._ready
        )
        take_out, files = asked.said(printed.take_out), printed.files
        if not files:
            return PrintedJson(files=[], advice=take_out or [asked.words("editor.nothing-changed")])
        if files[0].path.suffix == ".html":
            titles = (asked.words(f"part.{each.path.stem.removesuffix('-changed')}") for each in files)
            offered = [
                self._downloads.offer(each.path, title) for each, title in zip(files, titles, strict=True)
            ]
        else:
            stem = safe_stem("kit", job.kit.own_name)
            name = asked.words("editor.changes-file", stem=stem) if job.setup.changed else f"{stem}.pdf"
            offered, files = (
                [self._downloads.offer(files[0].path, name)],
                (replace(files[0], path=Path(name)),),
            )
        return PrintedJson(files=offered, advice=[*asked.said(how_to_print(files, job.setup)), *take_out])


def _has_paper(asked: Asked) -> bool:
    """Whether it was ever chosen: on the command line, in this panel, or for a print."""
    deck = asked.deck
    return bool(
        deck.choices.setup.paper != Paper() or recall(deck.path, "paper-offered") or last_choices(deck.out)
    )


def _is_new_gift(asked: Asked) -> bool:
    """Whether it has a cover picture or a dedication, and was never printed. Parts that were given count for more."""
    deck, own = asked.deck, asked.deck.last_good
    if not own or not (own.look.cover or own.about.description) or deck.choices.setup.only != PARTS:
        return False
    return not matching_last_print(deck.choices, deck.out)


def _job(choices: PrintChoices) -> PrintJob:
    themes = choices.cards.themes  # a folder of the same name must not stand in for a built-in deck
    return load_job(choices.with_cards(themes=themes and str(built_in("decks").get(themes, themes))))


def _job_of_changes(asked: Asked) -> PrintJob:
    deck = asked.deck
    parts, given = tuple(last_choices(deck.out)) or PARTS, deck.choices

    def as_one_file(last: PrintChoices) -> PrintChoices:
        last = last if last.cards.decks else last.with_cards(decks=given.cards.decks)
        return last.with_setup(changed=True, only=parts, html=given.setup.html, merge=not given.setup.html)

    return load_job(choices_for_changes(deck.out, as_one_file, [])[0])


def _reprint(asked: Asked) -> ReprintJson | None:
    deck, words = asked.deck, asked.words
    is_another_decks = "tiles" in last_choices(deck.out) and not matching_last_print(deck.choices, deck.out)
    if is_another_decks or not read_record(deck.out).printed:
        return None
    with suppress(Refused):
        pending = pending_changes(job := _job_of_changes(asked), deck.out)
        cards = [each.shown(job.kit.language) for entries in pending.cards.values() for each in entries]
        if pending.sheets or pending.take_out_notes:
            return ReprintJson(
                sheets=words("done.sheets", count=pending.sheets),
                cards=[*(words(f"part.{name}") for name in pending.other_parts), *cards],
                takeOut=asked.said(pending.take_out_notes),
            )
    return None


def _lacking(asked: Asked, choices: PrintChoices) -> Shortfall:
    """Nothing for a deck of themes alone, nor where the command line names other decks for that."""
    own, cards = asked.deck.last_good, choices.cards
    if not own or not own.tiles or asked.deck.target.original or cards.top_up or cards.decks[1:]:
        return Shortfall(0, 0, None)
    lacking = shortfall(own, choices.players.seats)
    return replace(lacking, themes=0) if cards.themes else lacking


def _cautions(job: PrintJob) -> Iterator[Phrase]:
    """What is better known before the paper is used."""
    kit = job.kit
    wanted = set(filter(None, (kit.language, job.setup.second_language)))
    texts = [*(tile.label for tile in kit.tiles if tile.label), *(theme.text for theme in kit.themes)]
    if lacking := sum(1 for text in texts if not wanted <= text.by_language.keys()):
        yield Phrase("editor.untranslated", count=lacking)
    if unlabelled := sum(1 for tile in kit.tiles if not tile.label):
        yield Phrase("editor.unlabelled", count=unlabelled)
