"""Refusals carry a code and the facts. They are put into words only where they are shown."""

from collections.abc import Callable
from typing import Any

from berlin_kit.problems import Place, Problem, Refused, error
from berlin_kit.texts import AnyOf, Phrase, Words


class InvalidRules(Refused, ValueError):
    """No game can be played with these rules or players. The fact `option` names the one to change."""

    def __init__(self, code: str, /, **facts: Any) -> None:
        self.code = code
        self.facts = facts
        super().__init__(self.problem())
        self.args = (code,)

    def problem(self, place: Place | None = None) -> Problem:
        hint = Phrase("hint.several-sets", **self.facts) if "sets" in self.facts else None
        return error(self.code, place, hint, **self.facts)


class IllegalMove(ValueError):
    """The move breaks the rule named by `code`. Tiles appear in `facts` by their ids."""

    def __init__(self, code: str, /, **facts: Any) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts

    def phrase(self, label: Callable[[str], str] = str) -> Phrase:
        """The rule and what is legal instead, with each tile called by its `label`."""
        facts = dict(self.facts)
        for name in facts.keys() & {"tile", "up", "down"}:
            facts[name] = label(facts[name])
        if "tiles" in facts:
            facts["tiles"] = list(map(label, facts["tiles"]))
        if "open_slots" in facts:
            facts["open_slots"] = AnyOf(
                Phrase("slot-group", slot=slot, tiles=list(map(label, tiles)))
                for slot, tiles in facts["open_slots"].items()
            )
        return Phrase(f"illegal.{self.code}", **facts)

    def refusal(self, label: Callable[[str], str] = str) -> Refused:
        return Refused(error("illegal-move", reason=self.phrase(label)))

    def __str__(self) -> str:
        return Words().say(self.phrase())
