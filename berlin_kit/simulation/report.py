"""report.pdf and results.csv, written together or not at all."""

from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from pathlib import Path

from berlin_kit.files import OutputFolder
from berlin_kit.printing import Page, PdfEngine, PrintSetup, Section, pdf_engine, write_pdf
from berlin_kit.simulation import charts
from berlin_kit.simulation.findings import findings
from berlin_kit.simulation.results import Results, Run
from berlin_kit.simulation.sheet import to_csv
from berlin_kit.simulation.tables import comparison, figures
from berlin_kit.simulation.wording import Wording
from berlin_kit.texts import Phrase, Words

_REPORT, _RESULTS = "report.pdf", "results.csv"
_MOST_PAGES = 12  # with more combinations than this, nobody reads a page on each


def check_writable(out: Path, words: Words) -> None:
    """Raises, before a long run, the `Refused` that would come after it. It leaves nothing behind."""
    with suppress(_Rehearsed), OutputFolder(out, "lab") as folder, _engine(words):
        for name in _REPORT, _RESULTS:
            folder.write(name, b"")
        raise _Rehearsed


class _Rehearsed(Exception):
    pass


@dataclass(frozen=True)
class WrittenReport:
    report: Path
    results: Path
    notes: list[Phrase]


def write_report(study: Results, out: Path, words: Words) -> WrittenReport:
    words = Words(words.language)  # on paper, no flags
    say, title = Wording(study, words), words("lab.title")
    facts = {
        "title": title,
        "interrupted": study.interrupted,
        "small_print": say.small_print(),
        "leaves": _leaves(say),
    }
    with OutputFolder(out, "lab") as folder, _engine(words) as engine:
        sections = [Section(title, list(engine.pdfs([Page("report.html", facts)])))]
        report = write_pdf(sections, f"Conexión Berlin · {title}", folder, _REPORT)
        results = folder.write(_RESULTS, to_csv(study, words))
    return WrittenReport(report.path, results, engine.notes + folder.notes)


def _engine(words: Words) -> AbstractContextManager[PdfEngine]:
    return pdf_engine(PrintSetup(), words, Phrase("lab.no-pango"))


def _leaves(say: Wording) -> list[dict[str, object]]:
    runs = say.study.runs
    played = [run for run in runs if run.games]
    if len(runs) == len(played) == 1:
        return [_about_one(say, runs[0])]
    overview: dict[str, object] = {
        "label": "",
        "table": say.table(*runs),
        "rules": say.rules(*runs),
        "findings": findings(say, runs),
        "tables": comparison(say),
        "charts": charts.of_study(say),
    }
    return [overview, *(_about_one(say, run) for run in played if len(played) <= _MOST_PAGES)]


def _about_one(say: Wording, run: Run) -> dict[str, object]:
    return {
        "label": say.label(run),
        "table": say.table(run),
        "rules": say.rules(run),
        "findings": findings(say, [run]),
        "figures": figures(say, run, wins=False),
        "lengths": charts.of_lengths(say, run),
        "charts": charts.of_wins(say, run),
    }
