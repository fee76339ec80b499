"""`referee --browser` and `play --browser`. Only the addresses go to stdout."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event, Thread

from berlin_kit.cli.games import ResultsFile
from berlin_kit.cli.print_box import tell_of_printing
from berlin_kit.cli.server_options import BrowserOptions
from berlin_kit.cli.terminal import terminal
from berlin_kit.engine import Players
from berlin_kit.files import shell_word
from berlin_kit.printing import PrintChoices, PrintSetup, job_of, print_job_or_pages
from berlin_kit.problems import Refused
from berlin_kit.table import GameKind, Header, NewGame, summary
from berlin_kit.texts import AllOf, Phrase
from berlin_kit.web.app import App
from berlin_kit.web.print_process import print_in_own_process
from berlin_kit.web.server import open_in_browser
from berlin_kit.web.table import Host, Reach, TableOptions, Tables, new_tables, resumed_tables


def run_new(
    wanted: NewGame,
    out: Path,
    browser: BrowserOptions,
    results: ResultsFile,
    *,
    pause: float | None = None,
    count: int = 1,
    to_print: PrintChoices | None = None,
) -> None:
    """`to_print` is the box, which is printed once it is known who plays, while the game begins."""
    app, options = App(), _options(wanted.kind, results)
    terminal.problems(wanted.kit.warnings)
    terminal.notes(wanted.kit.notes)
    if to_print:
        options = replace(options, on_start=_box_printer(wanted, to_print, out, app.server.stopping))
    with terminal.progress() as progress:
        hosts = new_tables(wanted, out, options, count=count, pause=pause, progress=progress)
    _run(app, hosts, browser)


def run_saved(
    named: Path,
    kind: GameKind,
    browser: BrowserOptions,
    results: ResultsFile,
    language: str | None,
    pause: float | None = None,
) -> None:
    hosts, problems = resumed_tables(
        named, kind, replace(_options(kind, results), language=language), pause=pause
    )
    terminal.speak(language, hosts[0].header.words.language)
    terminal.problems(problems)
    _run(App(), hosts, browser)


def _options(kind: GameKind, results: ResultsFile) -> TableOptions:
    """Only the referee writes its results unasked."""
    on_results = _tell_of if kind == "table" and results.setup else None
    return TableOptions(
        setup=results.setup or PrintSetup(), own_paper=results.own_paper, on_results=on_results
    )


def _box_printer(
    wanted: NewGame, choices: PrintChoices, out: Path, stopping: Event
) -> Callable[[Header], None]:
    has_begun = Event()  # the same box serves to play again

    def print_box(header: Header) -> None:
        job = job_of(replace(choices, players=Players.of(header.players)), wanted.kit, wanted.rules)
        job = replace(job, is_before_game=True)
        try:
            printed = print_in_own_process(partial(print_job_or_pages, job, out), stopping)
            tell_of_printing([(printed, job.setup)], out)
        except Refused as refusal:
            _tell_of(refusal)

    def on_start(header: Header) -> None:
        if not has_begun.is_set():
            has_begun.set()
            Thread(target=print_box, args=(header,)).start()

    return on_start


def _run(app: App, hosts: list[Host], browser: BrowserOptions) -> None:
    first, kind = hosts[0], hosts[0].session.kind

    def begin() -> None:
        tables = app.tables.add(hosts, Reach(browser.lan, browser.public_url, browser.port))
        print(
            tables.screen_url(first), *map(tables.invitation_url, hosts if kind == "play" else ()), sep="\n"
        )
        sys.stdout.flush()
        terminal.notes(_who_can_reach(tables, first))
        if not browser.no_open:
            open_in_browser(tables.screen_url(first))

    terminal.notes(
        [note for host in hosts for note in host.folder.notes][: 1 if first.options.name else None]
    )
    try:
        app.server.run(begin)
    finally:
        histories = [host.table.history for host in hosts if host.table]
        if not first.options.name:
            terminal.notes(first.folder.notes)
        if not all(history.game.is_over for history in histories):
            folder = shell_word(first.out) if first.options.name else first.folder.resume_word
            terminal.note(Phrase("note.saved", command=_command_again(kind, browser), folder=folder))
        if first.options.name:
            terminal.json(
                {"tables": {host.options.name: host.table and summary(host.table.history) for host in hosts}}
            )
        elif histories:
            terminal.json(summary(histories[0]))


def _command_again(kind: str, browser: BrowserOptions) -> str:
    """With the options by which the phones got in."""
    words = ["play" if kind == "play" else "referee", "--browser"]
    if browser.lan:
        words.append("--lan")
    if browser.public_url:
        words += ["--public-url", shell_word(browser.public_url)]
    return " ".join(words)


def _who_can_reach(tables: Tables, host: Host) -> list[Phrase]:
    addresses, guests = tables.addresses, tables.addresses.for_guests()
    running = "class" if host.options.name else "table" if host.session.kind == "play" else "referee"
    notes = [Phrase(f"note.{running}-running")]
    if addresses.public_url:
        notes.append(Phrase("note.table-public", url=guests.pop(0)))
    if addresses.lan:
        notes.append(
            Phrase("note.table-on-network", urls=AllOf(guests)) if guests else Phrase("note.no-network")
        )
    elif not addresses.public_url:
        notes.append(Phrase("note.table-local"))
    return notes


def _tell_of(outcome: Path | Refused) -> None:
    if not isinstance(outcome, Refused):
        terminal.notes([Phrase("done.results", path=outcome)])
    elif outcome.problems[0].code not in ("game-not-over", "printing-stopped"):
        terminal.problems(outcome.problems)
