"""The balance lab: many games of bots, and what they say about the rules.

`plan` lists the combinations, `batches` spreads their games over the cores, `playing` turns a batch
into whole-number sums, and `results` turns sums into figures with intervals. `findings`, `terminal` and
`report` put those into words, tables and files.
"""

from berlin_kit.simulation.estimates import Estimate
from berlin_kit.simulation.follow_ups import with_follow_ups
from berlin_kit.simulation.lab import Interrupted, simulate
from berlin_kit.simulation.report import check_writable, write_report
from berlin_kit.simulation.results import Run
from berlin_kit.simulation.study import Study
from berlin_kit.simulation.sweeps import read_sweeps
from berlin_kit.simulation.terminal import for_terminal

__all__ = [
    "Estimate",
    "Interrupted",
    "Run",
    "Study",
    "check_writable",
    "for_terminal",
    "read_sweeps",
    "simulate",
    "with_follow_ups",
    "write_report",
]
