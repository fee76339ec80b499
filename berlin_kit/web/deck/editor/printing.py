"""The print panel: how many sheets a choice would take, and the one file to print."""

import io
import secrets
from collections import OrderedDict
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from threading import Event

from berlin_kit.engine import tiles_needed
from berlin_kit.export.names import safe_stem
from berlin_kit.files import read_record
from berlin_kit.printing import (
    PrintJob,
    are_many_sheets,
    changed_count,
    changed_parts,
    how_to_print,
    print_kit_or_pages,
    sheet_counts,
)
from berlin_kit.texts import Phrase, Words
from berlin_kit.web.deck.editor.choices import kit_and_rules
from berlin_kit.web.deck.project import Project
from berlin_kit.web.printing_apart import print_apart

_KEPT_FILES = 12


@dataclass(frozen=True)
class Offered:
    name: str
    paths: tuple[Path, ...]

    def content(self) -> bytes:
        """What has changed may be several PDFs, and the page offers one."""
        if len(self.paths) == 1:
            return self.paths[0].read_bytes()
        import pikepdf

        with ExitStack() as stack:
            whole, *others = (stack.enter_context(pikepdf.open(path)) for path in self.paths)
            for other in others:
                whole.pages.extend(other.pages)
            whole.save(file := io.BytesIO())
        return file.getvalue()


class PrintPanel:
    def __init__(self, out: Path, stopping: Event) -> None:
        self._out, self._stopping = out, stopping
        self.offered: OrderedDict[str, Offered] = OrderedDict()  # by a name that cannot be guessed

    def plan(self, project: Project, words: Words) -> dict[str, object]:
        kit, rules = kit_and_rules(project)
        job, players = PrintJob(kit, project.setup, rules, project.players), project.players.seats
        counts = {"calibration": 1} if project.setup.calibrate else sheet_counts(job)
        parts = [f"{words(f'part.{name}')} {count}" for name, count in counts.items()]
        facts = {"players": players, "needed": tiles_needed(rules, players), "have": len(kit.tiles)}
        is_short = kit.shortage(rules, players) is not None
        record = read_record(self._out)
        return {
            "sheets": words("done.sheets", count=sum(counts.values())),
            "parts": " · ".join(parts),
            "isShort": is_short,
            "tiles": words("editor.too-few" if is_short else "editor.enough", **facts),
            "notes": [words.say(note) for note in (*kit.notes, *_cautions(job, counts))],
            "changed": changed_count(job, record),
            "hasChangedParts": bool(changed_parts(job, record)),
        }

    def print(self, project: Project, words: Words, *, only_changed: bool) -> dict[str, object]:
        kit, rules = kit_and_rules(project)
        setup = replace(project.setup, merge=False, changed=True) if only_changed else project.setup
        work = partial(print_kit_or_pages, kit, self._out, rules, project.players)
        printed = print_apart(partial(work, setup), self._stopping)
        if only_changed and (
            parts := changed_parts(PrintJob(kit, setup, rules, project.players), read_record(self._out))
        ):
            others = print_apart(partial(work, replace(setup, changed=False, only=parts)), self._stopping)
            printed = replace(printed, files=printed.files + others.files)
        if not printed.files:
            return {"files": [], "advice": [words("editor.nothing-changed")]}
        paths = tuple(file.path for file in printed.files)
        are_pages = paths[0].suffix == ".html"
        if are_pages:
            files = [self._offer(Offered(path.name, (path,)), words(_title(path))) for path in paths]
        else:
            name = safe_stem("changes" if only_changed else "kit", kit.own_name) + ".pdf"
            files = [self._offer(Offered(name, paths), name)]
        advice = list(map(words.say, how_to_print(printed, setup)))
        return {"files": files, "arePages": are_pages, "advice": advice}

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
