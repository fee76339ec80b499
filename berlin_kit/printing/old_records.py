"""Print records of formats 1 and 2, which know neither the cards' names nor the choices that were made.

Their fingerprints came from lists of options. Those lists are what the records hold, and so must never change.
"""

import hashlib
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import astuple, replace
from itertools import product
from pathlib import Path

from berlin_kit.artwork import SET_COLOURS, Crop, TileFace
from berlin_kit.decks import DeckEntry, Kit, KitReader, Tile, built_in
from berlin_kit.files.record import Record
from berlin_kit.printing.choices import PrintChoices
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.card_sheets import fitted_to_paper
from berlin_kit.printing.setup import CARD_PARTS, PAPERS, Paper, PrintSetup
from berlin_kit.problems import Place, Refused, error

_SAMPLE = 12  # cards of each kind, by which the choices are told


def old_card_fingerprint(entry: DeckEntry, language: str, setup: PrintSetup) -> str:
    looks: object = setup.theme_size_mm and [float(side) for side in setup.theme_size_mm]
    if isinstance(entry, Tile):
        picture = entry.picture and (entry.picture.digest, entry.fit, *_crop(entry, setup))
        looks = float(setup.tile_size_mm), picture
    facts: tuple[object, ...] = entry.printed(language), looks, setup.low_ink
    if setup.second_language or setup.sets > 1:
        facts += (entry.text and entry.text.beside(language, setup.second_language), setup.sets)
    return _digest(facts)


def old_part_fingerprints(part: str, job: PrintJob) -> set[str]:
    """Of the board, the stones, the pad or the rules. A length was an integer unless it had been typed."""
    setup, rules = job.setup, job.rules
    shown: dict[str, object] = {
        "board": (rules.slots, rules.start, float(setup.tile_size_mm)),
        "stones": (rules.stones, job.seats),
        "score-pad": (astuple(rules), job.seats),
        "rules": (astuple(rules), job.players.count),
    }
    papers = [astuple(setup.paper), *PAPERS.values()]
    rest = setup.sets, setup.low_ink, job.kit.language, hashlib.sha256().hexdigest()
    return {_digest((shown[part], paper, *rest)) for paper in papers}


def assumed_choices(asked: PrintChoices, record: Record, folder: Path) -> PrintChoices:
    """The paper and the backs of the PDFs that are there, and the options under which most cards are known."""
    known = {each for part in CARD_PARTS for each in record.printed.get(part, ())}
    sheets = (file.inputs.get("sheets", "") for file in record.files.values() if "tiles" in file.inputs)
    is_duplex = any(each.endswith("two-sided") for each in sheets)
    best, most = PrintChoices().with_cards(decks=asked.cards.decks), 0
    for kit in _possible_kits(asked, folder):
        sample = _sample(kit)
        for language, setup in _possible_setups(kit):
            count = sum(old_card_fingerprint(each, language, setup) in known for each in sample)
            if count > most:
                best, most = PrintChoices(replace(kit.choices, language=language), setup=setup), count
    if not most and not asked.cards.decks:
        raise Refused(error("last-deck-unknown", Place(str(folder))))
    return best.with_setup(
        paper=_paper_in(folder), backs="duplex" if is_duplex else "none", theme_size_mm=None
    )


def _sample(kit: Kit) -> list[DeckEntry]:
    return [*kit.tiles[:_SAMPLE], *kit.themes[:_SAMPLE]]


def _possible_kits(asked: PrintChoices, folder: Path) -> Iterator[Kit]:
    names = (
        [asked.cards.decks]
        if asked.cards.decks
        else [(each,) for each in (*built_in("decks"), str(folder.parent))]
    )
    for decks in names:
        with suppress(Refused):
            yield KitReader(replace(asked.cards, decks=decks)).kit()


def _possible_setups(kit: Kit) -> Iterator[tuple[str, PrintSetup]]:
    texts = [each.text for each in _sample(kit) if each.text]
    languages = list(dict.fromkeys([kit.language, *(each for text in texts for each in text.by_language)]))[
        :4
    ]
    usual, counts = fitted_to_paper(PrintSetup()), range(1, len(SET_COLOURS) + 1)
    for first, second, low_ink, sets in product(languages, [None, *languages], (False, True), counts):
        if first != second:
            yield first, replace(usual, second_language=second, low_ink=low_ink, sets=sets)


def _paper_in(folder: Path) -> Paper:
    import pypdfium2

    for name in "tiles.pdf", "kit.pdf", "themes.pdf":
        with (
            suppress(OSError, Refused, pypdfium2.PdfiumError),
            closing(pypdfium2.PdfDocument(folder / name)) as pdf,
        ):
            width, height = (round(side * 25.4 / 72, 1) for side in pdf.get_page_size(0))
            usual = (size for size in PAPERS.values() if abs(size[0] - width) + abs(size[1] - height) < 1)
            return Paper(*next(usual, (width, height)))
    return Paper()


def _crop(tile: Tile, setup: PrintSetup) -> tuple[object, ...]:
    """Nothing for a crop from the middle, which is how a record of format 1 knows every picture."""
    if not tile.picture or tile.fit == "contain":
        return (tile.crop.rotate,) if tile.crop.rotate else ()
    box = TileFace(setup.tile_size_mm).picture_box("cover", labelled=bool(tile.label))
    window, middle = (
        [round(each, 3) for each in crop.window(tile.picture.size, (box.width, box.height))]
        for crop in (tile.crop, Crop((0.5, 0.5)))
    )
    return () if window == middle and not tile.crop.rotate else (window, tile.crop.rotate)


def _digest(facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:20]
