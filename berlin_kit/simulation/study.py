"""What `simulate` returns."""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from berlin_kit.problems import Problem
from berlin_kit.progress import no_progress
from berlin_kit.simulation.estimates import Estimate
from berlin_kit.simulation.follow_ups import with_follow_ups
from berlin_kit.simulation.report import write_report
from berlin_kit.simulation.results import Results
from berlin_kit.texts import ENGLISH, Words


class Study(Results):
    def to_json(self, language: str = ENGLISH) -> dict[str, object]:
        return self.worded_json(Words(language))

    def worded_json(self, words: Words) -> dict[str, object]:
        runs = [{name: _plain(value, words) for name, value in vars(run).items()} for run in self.runs]
        return {"runs": runs, "seed": self.seed, "pace": asdict(self.pace), "interrupted": self.interrupted}

    def write(self, out: str | Path, language: str = ENGLISH, *, jobs: int = 1) -> tuple[Path, Path]:
        """Writes report.pdf and results.csv into the folder `out`: both, or neither.

        If its bots cannot tell whether skill and bluffing pay, more games are played for the report.
        """
        written = write_report(with_follow_ups(self, jobs, no_progress), Path(out), Words(language))
        return written.report, written.results


def _plain(value: object, words: Words) -> object:
    match value:
        case Estimate():
            return value.to_json()
        case Problem():
            return value.worded(words)
        case Mapping():
            return {str(key): _plain(each, words) for key, each in value.items()}
        case tuple():
            return [_plain(each, words) for each in value]
    return value
