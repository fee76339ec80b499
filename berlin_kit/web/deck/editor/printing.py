"""The print panel: how many sheets a choice would take, and the one file to print."""

import io
import secrets
from collections import OrderedDict
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from threading import Event

from berlin_kit.engine import tiles_needed
from berlin_kit.printing import (
    PrintJob,
    changed_count,
    how_to_print,
    print_kit_or_pages,
    sheet_counts,
)
from berlin_kit.texts import Words
from berlin_kit.web.deck.editor.choices import kit_and_rules
from berlin_kit.web.deck.project import Project
from berlin_kit.web.printing_apart import print_apart

_KEPT_FILES = 12


@dataclass(frozen=True)
class Offered:
    name: str
    paths: tuple[Path, ...]

    def content(self) -> bytes:
        """The changed tiles and the changed themes are two PDFs, and the page offers one."""
        if len(self.paths) == 1:
            return self.paths[0].read_bytes()
        import pikepdf

        with pikepdf.open(self.paths[0]) as whole, pikepdf.open(self.paths[1]) as rest:
            whole.pages.extend(rest.pages)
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
        return {
            "sheets": words("done.sheets", count=sum(counts.values())),
            "parts": " · ".join(parts),
            "isShort": is_short,
            "tiles": words("editor.too-few" if is_short else "editor.enough", **facts),
            "notes": [words.say(note) for note in kit.notes],
            "changed": changed_count(job, self._out),
        }

    def print(self, project: Project, words: Words, *, only_changed: bool) -> dict[str, object]:
        kit, rules = kit_and_rules(project)
        setup = replace(project.setup, merge=False, changed=True) if only_changed else project.setup
        work = partial(print_kit_or_pages, kit, self._out, rules, project.players, setup)
        printed = print_apart(work, self._stopping)
        if not printed.files:
            return {"files": [], "advice": [words("editor.nothing-changed")]}
        paths = tuple(file.path for file in printed.files)
        are_pages = paths[0].suffix == ".html"
        if are_pages:
            files = [self._offer(Offered(path.name, (path,)), words(_title(path))) for path in paths]
        else:
            name = "changes.pdf" if only_changed else "kit.pdf"
            files = [self._offer(Offered(name, paths), name)]
        advice = list(map(words.say, how_to_print(printed, setup)))
        return {"files": files, "arePages": are_pages, "advice": advice}

    def _offer(self, file: Offered, title: str) -> dict[str, str]:
        self.offered[secret := secrets.token_hex(16)] = file
        if len(self.offered) > _KEPT_FILES:
            self.offered.popitem(last=False)
        return {"url": f"/_/printed/{secret}", "title": title}


def _title(path: Path) -> str:
    return f"part.{path.stem.removesuffix('-changed')}"
