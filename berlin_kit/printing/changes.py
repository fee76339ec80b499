"""How the box differs from what was last printed into a folder."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from berlin_kit.artwork import NO_LOOK, PRINT_DPI
from berlin_kit.decks import DeckEntry
from berlin_kit.files.record import Record
from berlin_kit.printing.fingerprints import Fingerprints
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.backs import back_card
from berlin_kit.printing.layout.box_parts import laid_out
from berlin_kit.printing.layout.card_sheets import cards_of
from berlin_kit.printing.old_records import old_card_fingerprint, old_part_fingerprints
from berlin_kit.printing.setup import CARD_PARTS, Paper
from berlin_kit.texts import Phrase, first_few

_FEW_CARDS = 6


@dataclass(frozen=True)
class PartChanges:
    now: dict[
        str, str
    ]  # for the record: each card's fingerprint and name, or one for a part that has no cards
    is_new: bool  # there is something to print
    entries: Sequence[DeckEntry] = ()  # the cards to print
    take_out: Sequence[str] = ()  # the cards that are in the box, but no longer in the deck
    unnamed: int = 0  # how many more such cards there are, which an old record does not name
    has_cards_in_box: bool = False  # some that were printed are still right
    left_out: Sequence[str] = ()  # the ids of its bases' cards that are not in the box

    @property
    def replaces_all(self) -> bool:
        """Then there is no use in naming them."""
        return bool(self.take_out) and not self.has_cards_in_box and len(self.take_out) > _FEW_CARDS

    def notes(self, part: str) -> list[Phrase]:
        if self.replaces_all:
            return [Phrase(f"done.take-out-all-{part}")]
        names = [Phrase("quoted", text=name) if "," in name else name for name in self.take_out]
        notes = [Phrase(f"done.take-out-{part}", names=first_few(names, 60), count=len(names))]
        more = [Phrase("done.take-out-unnamed", cards=Phrase(f"count.{part}", count=self.unnamed))]
        return (notes if self.take_out else []) + (more if self.unnamed else [])


class Comparison:
    """Once a card is cut out, its paper and its bleed no longer show. So all is compared on the same paper."""

    def __init__(self, job: PrintJob, record: Record) -> None:
        self._asked, self._record = job, record
        self._job = replace(job, setup=replace(job.setup, paper=Paper(1200, 1200), bleed_mm=0, dpi=PRINT_DPI))
        self._fingerprints = Fingerprints(self._job.setup, job.words)

    def changes(self, part: str, last: Mapping[str, str] | None = None) -> PartChanges:
        """Against the record, unless `last` has another state of that part."""
        last = self._record.printed.get(part, {}) if last is None else last
        return self._of_cards(part, last) if part in CARD_PARTS else self._of_other(part, last)

    def changed_parts(self) -> list[str]:
        """Those other than the cards that were printed, but not as they are now."""
        return [part for part in self._asked.parts if part not in CARD_PARTS and self.changes(part).is_new]

    def _of_other(self, part: str, last: Mapping[str, str]) -> PartChanges:
        # These two show their paper.
        job = self._asked if part in ("cover", "carton") else self._job
        now = {self._fingerprints.of_part(laid_out(part, job)): part}
        old = {file.inputs[part] for file in self._record.files.values() if part in file.inputs}
        if last or not old:
            return PartChanges(now, is_new=bool(last) and last.keys() != now.keys())
        has_look = (
            bool(self._job.look.colour or self._job.look.emblem) and part != "stones"
        )  # no old print had one
        return PartChanges(now, is_new=has_look or old.isdisjoint(old_part_fingerprints(part, self._asked)))

    def _of_cards(self, part: str, last: Mapping[str, str]) -> PartChanges:
        job = self._job
        own = {id(each) for each in job.kit.sections[part]}
        entries = (job.whole_kit or job.kit).sections[part]
        is_old = "" in last.values()
        now, new, gone, left_out = {}, [], dict(last), []
        back = self._fingerprints.of_back(
            back_card(part, job.setup, job.look_of_backs), back_card(part, job.setup)
        )
        cards = cards_of(entries, job)
        fingerprints = [self._fingerprints.of_card(card, back) for card in cards]
        # A base's cards belong to the box only if it was printed here, and they were not left out of that.
        unwanted = self._record.printed.get(f"{part}-left-out", {})
        has_bases = job.setup.changed and any(
            key in last and id(entry) not in own for entry, key in zip(entries, fingerprints, strict=True)
        )
        for entry, card, key in zip(entries, cards, fingerprints, strict=True):
            keys = [key]
            if is_old and (old := old_card_fingerprint(entry, job.kit.language, self._asked.setup)) in last:
                if card.emblem or card.shades != NO_LOOK.shades or (back and job.look_of_backs):
                    gone[old] = entry.shown(job.kit.language)  # no old print had a look
                else:
                    keys.append(old)
            is_known = any(key in last for key in keys)
            if is_known or id(entry) in own or (has_bases and entry.id not in unwanted):
                now[keys[0]] = entry.shown(job.kit.language)
                new += [] if is_known else [entry]
            else:
                left_out.append(entry.id)
            for key in keys:
                gone.pop(key, None)
        replaced = {entry.shown(job.kit.language) for entry in new}
        names = [
            job.words("sheet.the-old", name=name) if name in replaced else name
            for name in gone.values()
            if name
        ]
        return PartChanges(
            now, bool(new), new, names, len(gone) - len(names), len(gone) < len(last), left_out
        )
