"""What the players have said of the rounds: their votes and their notes."""

from dataclasses import dataclass, replace

from berlin_kit.table.entries import GameEntry, Note, Rate, RemarkEntry, Reword


@dataclass(frozen=True, eq=False)
class Remark:
    id: int  # from 1, in the order in which they were made
    entry: RemarkEntry
    round: int
    theme: str  # of that round at the time, so that it counts even if the round is never finished
    seat: int | None  # of the player who voted
    source: GameEntry  # the entry itself, or the one that it came together in


@dataclass(frozen=True)
class Remarks:
    made: tuple[Remark, ...] = ()
    next_id: int = 1

    @property
    def votes(self) -> list[tuple[Remark, Rate]]:
        """A player's later vote on a round replaces their earlier one."""
        votes: dict[object, tuple[Remark, Rate]] = {}
        for each in self.made:
            if isinstance(each.entry, Rate):
                votes[each if each.seat is None else (each.seat, each.round)] = each, each.entry
        dropped = {each.entry.note for each in self.made if isinstance(each.entry, Reword)}
        return [(each, vote) for each, vote in votes.values() if each.id not in dropped]

    @property
    def notes(self) -> list[tuple[Remark, Note]]:
        """Each in its latest wording."""
        texts = {each.entry.note: each.entry.text for each in self.made if isinstance(each.entry, Reword)}
        return [
            (each, replace(each.entry, text=text))
            for each in self.made
            if isinstance(each.entry, Note) and (text := texts.get(each.id, each.entry.text))
        ]

    def with_one(self, remark: Remark) -> "Remarks":
        return Remarks((*self.made, remark), remark.id + 1)

    def without(self, source: GameEntry | None) -> "Remarks":
        return replace(self, made=tuple(each for each in self.made if each.source is not source))
