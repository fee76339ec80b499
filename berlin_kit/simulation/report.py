"""report.pdf and results.csv, written together or not at all."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from berlin_kit.files import Batch
from berlin_kit.problems import Refused
from berlin_kit.simulation import charts
from berlin_kit.simulation.findings import findings
from berlin_kit.simulation.results import Run, Study
from berlin_kit.simulation.sheet import to_csv
from berlin_kit.simulation.tables import comparison, figures
from berlin_kit.simulation.wording import Wording
from berlin_kit.texts import Phrase, Words

_REPORT, _RESULTS = "report.pdf", "results.csv"
_MOST_PAGES = 12  # with more combinations than this, nobody reads a page on each


def check_writable(out: Path) -> None:
    """Raises, before a long run, the `Refused` that would come after it. It leaves nothing behind."""
    from berlin_kit.printing import install_command, weasy

    try:
        weasy.load()
    except Refused as refusal:
        hint = Phrase("lab.no-pango", command=install_command())
        raise Refused(*(replace(problem, hint=hint) for problem in refusal.problems)) from None
    with suppress(_Rehearsed), Batch(out) as batch:
        for name in _REPORT, _RESULTS:
            batch.write(name, b"")
        raise _Rehearsed


class _Rehearsed(Exception):
    pass


def write_report(study: Study, out: Path, words: Words) -> tuple[Path, Path]:
    from berlin_kit.printing import PageRenderer, PrintSetup, Section, to_pdfs, write_pdf

    renderer, say, title = PageRenderer(PrintSetup(), words), Wording(study, words), words("lab.title")
    page = renderer.render(
        "report.html",
        title=title,
        paper=renderer.setup.paper,
        interrupted=study.interrupted,
        small_print=say.small_print(),
        leaves=_leaves(say),
    )
    sections = [Section(title, list(to_pdfs([page], renderer)))]
    with Batch(out) as batch:
        report = write_pdf(sections, f"Conexión Berlin · {title}", batch, _REPORT)
        return report.path, batch.write(_RESULTS, to_csv(study, words))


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
