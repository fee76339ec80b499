"""Many games of people, and what they say about a deck.

`saved_games` finds the files and `playtest` boils each down. `figures` adds them up for each theme and tile,
`pace` for the time, and `verdicts` says what is more than chance. `findings`, `terminal`, `sheet` and `report` tell it.
"""

from berlin_kit.review.figures import ThemeFigures, TileFigures
from berlin_kit.review.findings import Findings
from berlin_kit.review.report import write_review
from berlin_kit.review.review import Review, review_games, review_of
from berlin_kit.review.saved_games import Playtests, read_playtests, saved_games_in
from berlin_kit.review.terminal import for_terminal
from berlin_kit.review.verdicts import appeal

__all__ = [
    "Findings",
    "Playtests",
    "Review",
    "ThemeFigures",
    "TileFigures",
    "appeal",
    "for_terminal",
    "read_playtests",
    "review_games",
    "review_of",
    "saved_games_in",
    "write_review",
]
