"""The print panel: how many sheets a choice would take, and the one file to print."""

import secrets
from collections import OrderedDict
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from threading import Event

from berlin_kit.engine import tiles_needed
from berlin_kit.export.names import safe_stem
from berlin_kit.files import read_record
from berlin_kit.printing import (
    CARD_PARTS,
    Comparison,
    PrintChoices,
    PrintJob,
    are_many_sheets,
    how_to_print,
    load_job,
    print_job_or_pages,
    sheet_counts,
)
from berlin_kit.texts import Phrase, Words
from berlin_kit.web.print_process import print_in_own_process

_KEPT_FILES = 12


@dataclass(frozen=True)
class Offered:
    name: str
    path: Path


class PrintPanel:
    def __init__(self, out: Path, stopping: Event) -> None:
        self._out, self._stopping = out, stopping
        self.offered: OrderedDict[str, Offered] = OrderedDict()  # by a name that cannot be guessed

    def plan(self, choices: PrintChoices, words: Words) -> dict[str, object]:
        job, players = load_job(choices), choices.players.seats
        kit, counts = (
            job.whole_kit or job.kit,
            {"calibration": 1} if job.setup.calibrate else sheet_counts(job),
        )
        parts = [f"{words(f'part.{name}')} {count}" for name, count in counts.items()]
        facts = {"players": players, "needed": tiles_needed(job.rules, players), "have": len(kit.tiles)}
        is_short = job.shortage() is not None
        record = read_record(self._out)
        comparison = Comparison(job, record)
        cards = [comparison.changes(part) for part in job.parts if part in CARD_PARTS and record.printed]
        return {
            "players": asdict(choices.players),
            "sheets": words("done.sheets", count=sum(counts.values())),
            "parts": " · ".join(parts),
            "isShort": is_short,
            "tiles": words("editor.too-few" if is_short else "editor.enough", **facts),
            "notes": [words.say(note) for note in (*kit.notes, *job.notes(), *_cautions(job, counts))],
            "changed": sum(len(each.entries) for each in cards),
            "hasChangedParts": bool(comparison.changed_parts()),
        }

    def print(self, choices: PrintChoices, words: Words) -> dict[str, object]:
        job = load_job(choices)
        printed = print_in_own_process(partial(print_job_or_pages, job, self._out), self._stopping)
        take_out, files = list(map(words.say, printed.take_out)), printed.files
        if not files:
            return {"files": [], "advice": take_out or [words("editor.nothing-changed")]}
        are_pages = files[0].path.suffix == ".html"
        if are_pages:
            offered = [
                self._offer(Offered(each.path.name, each.path), words(_title(each.path))) for each in files
            ]
        else:
            name = safe_stem("changes" if job.setup.changed else "kit", job.kit.own_name) + ".pdf"
            offered, files = (
                [self._offer(Offered(name, files[0].path), name)],
                (replace(files[0], path=Path(name)),),
            )
        advice = [*map(words.say, how_to_print(files, job.setup)), *take_out]
        return {"files": offered, "arePages": are_pages, "advice": advice}

    def _offer(self, file: Offered, title: str) -> dict[str, str]:
        self.offered[secret := secrets.token_hex(16)] = file
        if len(self.offered) > _KEPT_FILES:
            self.offered.popitem(last=False)
        return {"url": f"/_/printed/{secret}", "title": title}


def _cautions(job: PrintJob, sheets: Mapping[str, int]) -> Iterator[Phrase]:
    """What is better known before the paper is used."""
    kit = job.kit
    wanted = set(filter(None, (kit.language, job.setup.second_language)))
    texts = [*(tile.label for tile in kit.tiles if tile.label), *(theme.text for theme in kit.themes)]
    if lacking := sum(1 for text in texts if not wanted <= text.by_language.keys()):
        yield Phrase("editor.untranslated", count=lacking)
    if are_many_sheets(sheets.get("themes", 0), job.setup):
        yield Phrase("editor.many-themes")


def _title(path: Path) -> str:
    return f"part.{path.stem.removesuffix('-changed')}"
