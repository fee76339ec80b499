"""Files for a print-on-demand shop: a PNG for each tile, theme and back, and a manifest that lists them."""

import csv
import io
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from berlin_kit.decks import Theme, Tile
from berlin_kit.export.credits import credits_text
from berlin_kit.export.encoding import png
from berlin_kit.files import OutputFolder, spreadsheet_text
from berlin_kit.files.names import distinct_stems
from berlin_kit.printing import (
    Card,
    PrintJob,
    PrintSetup,
    Raster,
    back_card,
    cards_of,
    pdf_engine,
    rasterised,
)
from berlin_kit.problems import Problem, Refused, error
from berlin_kit.progress import Progress
from berlin_kit.texts import Phrase, Setting

LOWEST_DPI, HIGHEST_DPI = 72, 1200
_MOST_PX = 6000  # a side; a few such cards are in memory at once


@dataclass(frozen=True)
class ShopFiles:
    manifest: Path
    credits: Path
    tile_px: tuple[int, int]
    theme_px: tuple[int, int]
    removed: int  # files of an earlier export
    warnings: tuple[Problem, ...]
    notes: list[Phrase]


@dataclass(frozen=True)
class _Item:
    file: str
    kind: str
    raster: Raster
    id: str = ""
    text: str = ""
    back: str = ""


def export_png(job: PrintJob, out: Path, progress: Progress) -> ShopFiles:
    """Raises `Refused`, and changes nothing in `out`, if it cannot."""
    kit, setup = job.kit, job.setup
    if not LOWEST_DPI <= setup.dpi <= HIGHEST_DPI:
        raise Refused(
            error(
                "dpi-out-of-range", option=Setting("dpi"), value=setup.dpi, low=LOWEST_DPI, high=HIGHEST_DPI
            )
        )
    tile_back, theme_back = _back("tile", job), _back("theme", job)
    tiles, themes = cards_of(kit.tiles, job), cards_of(kit.themes, job)
    items = [
        *_faces("tile", kit.tiles, tiles, tile_back, kit.language),
        *([tile_back] if tiles else []),
        *_faces("theme", kit.themes, themes, theme_back, kit.language),
        *([theme_back] if themes else []),
    ]
    with OutputFolder(out, "png", set_aside=False) as folder, pdf_engine(setup, kit.words) as engine:
        rasters = [item.raster for item in items]
        with closing(rasterised(rasters, engine, partial(png, dpi=setup.dpi), progress)) as files:
            for item, content in zip(items, files, strict=True):
                folder.write(item.file, content)
        manifest = folder.write("manifest.csv", _manifest(items, setup))
        credited = folder.write("credits.txt", credits_text(job))
        removed = folder.remove_stale()
    sizes = tile_back.raster.size_px, theme_back.raster.size_px
    return ShopFiles(manifest, credited, *sizes, removed, tuple(job.warnings()), job.notes() + engine.notes)


def _back(kind: str, job: PrintJob) -> _Item:
    """It lies outside the folder of faces, so that all of that folder can be uploaded as faces."""
    raster = Raster.at(back_card(f"{kind}s", job.setup, job.look_of_backs), job.setup.dpi)
    if (side := max(raster.size_px)) > _MOST_PX:
        raise Refused(
            error(
                "too-many-pixels",
                option=Setting(f"{kind}-size"),
                dpi=Setting("dpi"),
                side=side,
                most=_MOST_PX,
            )
        )
    return _Item(f"back-of-{kind}s.png", "back", raster)


def _faces(
    kind: str, entries: Sequence[Tile | Theme], cards: Sequence[Card], back: _Item, language: str
) -> Iterator[_Item]:
    stems = distinct_stems(kind, (entry.id for entry in entries))
    for entry, card, stem in zip(entries, cards, stems, strict=True):
        raster = Raster(card, back.raster.size_px)
        yield _Item(f"{kind}s/{stem}.png", kind, raster, entry.id, entry.shown(language), back.file)


def _manifest(items: Sequence[_Item], setup: PrintSetup) -> bytes:
    table = csv.writer(file := io.StringIO())
    table.writerow(["file", "kind", "id", "text", "back", "width_px", "height_px", "dpi", "bleed_mm"])
    for item in items:
        texts = map(spreadsheet_text, (item.file, item.kind, item.id, item.text, item.back))
        table.writerow([*texts, *item.raster.size_px, setup.dpi, f"{setup.bleed_mm:g}"])
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles the accents
