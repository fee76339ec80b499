"""What the players have said of the rounds: their votes and their notes."""

from dataclasses import dataclass, replace

from berlin_kit.table.entries import GameEntry, Note, Rate


@dataclass(frozen=True, eq=False)
class Remark:
    entry: Rate | Note
    round: int
    theme: str  # of that round at the time, so that it counts even if the round is never finished
    source: GameEntry  # the entry itself, or the one that it came together in


@dataclass(frozen=True)
class Remarks:
    made: tuple[Remark, ...] = ()

    @property
    def votes(self) -> list[tuple[Remark, Rate]]:
        """A player's later vote on a round replaces their earlier one."""
        votes: dict[object, tuple[Remark, Rate]] = {}
        for each in self.made:
            if isinstance(each.entry, Rate):
                votes[(each.entry.by, each.round) if each.entry.by else each] = each, each.entry
        return list(votes.values())

    @property
    def notes(self) -> list[tuple[Remark, Note]]:
        return [(each, each.entry) for each in self.made if isinstance(each.entry, Note)]

    def with_one(self, remark: Remark) -> "Remarks":
        return replace(self, made=(*self.made, remark))
