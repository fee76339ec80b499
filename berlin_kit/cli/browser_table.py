"""`referee --browser` and `play --browser`. Only the addresses go to stdout."""

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Thread

from berlin_kit.cli.games import ResultsFile
from berlin_kit.cli.print_box import tell_of_printing
from berlin_kit.cli.server_options import BrowserOptions
from berlin_kit.cli.terminal import terminal
from berlin_kit.decks import Kit
from berlin_kit.engine import Players, Rules
from berlin_kit.files import shell_word
from berlin_kit.printing import PrintChoices, PrintSetup, job_of, print_job_or_pages
from berlin_kit.problems import Refused
from berlin_kit.table import GameFolder, Header, SavedGame, Session, new_session, resumed_session, summary
from berlin_kit.texts import AllOf, Phrase
from berlin_kit.web.printing_apart import print_apart
from berlin_kit.web.server import open_in_browser
from berlin_kit.web.table import TableOptions, TableServer


def play_new_table(
    kit: Kit,
    rules: Rules,
    people: Players,
    bots: list[str],
    seed: int | None,
    out: Path,
    browser: BrowserOptions,
    pause: float | None,
) -> None:
    terminal.problems(kit.warnings)
    terminal.notes(kit.notes)
    with GameFolder(out) as folder:
        with terminal.progress() as progress:
            session = new_session(
                folder,
                "play",
                kit,
                rules,
                players=people,
                bots=bots,
                seed=seed,
                setup=PrintSetup(),
                progress=progress,
            )
        _run(_server(folder, session, None, browser, _with_pause(pause)), browser)


def play_saved_game(
    folder: GameFolder, browser: BrowserOptions, pause: float | None, language: str | None
) -> None:
    options = replace(_with_pause(pause), language=language)
    _run(_server(folder, *resumed_session(folder, "play"), browser, options), browser)


def referee_new_table(
    kit: Kit,
    rules: Rules,
    seed: int | None,
    out: Path,
    browser: BrowserOptions,
    choices: PrintChoices,
    results: ResultsFile,
) -> None:
    """The page asks who plays. The box is printed once that is known, while the game begins."""
    setup = choices.setup
    kit = kit.at_sizes(setup.face, setup.theme_size_mm, setup.second_language)
    terminal.problems(kit.warnings)
    terminal.notes(kit.notes)

    def print_box(names: tuple[str, ...]) -> None:
        job = job_of(replace(choices, players=Players.of(names)), kit, rules)
        try:
            printed = print_apart(partial(print_job_or_pages, job, out), server.stopping)
            tell_of_printing([(printed, setup)], out)
        except Refused as refusal:
            _tell_of(refusal)

    def on_start(header: Header) -> None:
        server.host.on_start = lambda header: None  # the same box serves to play again
        Thread(target=print_box, args=(header.players,)).start()

    with GameFolder(out) as folder:
        with terminal.progress() as progress:
            session = new_session(
                folder, "table", kit, rules, players=Players(), seed=seed, setup=setup, progress=progress
            )
        server = _server(folder, session, None, browser, _for_results(results))
        if results.setup:
            server.host.on_start = on_start
        _run(server, browser, writes_results=bool(results.setup))


def referee_saved_game(
    folder: GameFolder, browser: BrowserOptions, language: str | None, results: ResultsFile
) -> None:
    options = replace(_for_results(results), language=language)
    server = _server(folder, *resumed_session(folder, "table"), browser, options)
    _run(server, browser, writes_results=bool(results.setup))


def _with_pause(pause: float | None) -> TableOptions:
    return TableOptions() if pause is None else TableOptions(pause=pause)


def _for_results(results: ResultsFile) -> TableOptions:
    return TableOptions(setup=results.setup or PrintSetup(), own_paper=results.own_paper)


def _server(
    folder: GameFolder,
    session: Session,
    saved: SavedGame | None,
    browser: BrowserOptions,
    options: TableOptions,
) -> TableServer:
    terminal.speak(options.language, session.plan.header.language)
    terminal.notes(folder.notes)
    return TableServer(
        folder,
        session,
        saved,
        replace(options, port=browser.port, lan=browser.lan, public_url=browser.public_url),
    )


def _run(server: TableServer, browser: BrowserOptions, *, writes_results: bool = False) -> None:
    host = server.host

    def ready() -> None:
        print(server.screen_url, *[server.invitation_url] if host.kind == "play" else [], sep="\n")
        sys.stdout.flush()
        terminal.notes(_who_can_reach(server, browser))
        if not browser.no_open:
            open_in_browser(server.screen_url)

    if writes_results:
        server.write_results_at_end(_tell_of)
    try:
        server.run(ready)
    finally:
        terminal.notes(host.folder.notes)
        if host.table:
            if not host.table.history.game.winners:
                command = _command_again(host.kind, browser)
                terminal.note(Phrase("note.saved", command=command, folder=host.folder.resume_word))
            terminal.json(summary(host.table.history))


def _command_again(kind: str, browser: BrowserOptions) -> str:
    """With the options by which the phones got in."""
    words = ["play" if kind == "play" else "referee", "--browser"]
    if browser.lan:
        words.append("--lan")
    if browser.public_url:
        words += ["--public-url", shell_word(browser.public_url)]
    return " ".join(words)


def _who_can_reach(server: TableServer, browser: BrowserOptions) -> list[Phrase]:
    is_dealt, guests = server.host.kind == "play", server.addresses.for_guests()
    notes = [Phrase("note.table-running" if is_dealt else "note.referee-running")]
    if browser.public_url:
        notes.append(Phrase("note.table-public", url=guests.pop(0)))
    if browser.lan:
        notes.append(
            Phrase("note.table-on-network", urls=AllOf(guests)) if guests else Phrase("note.no-network")
        )
    elif not browser.public_url:
        notes.append(Phrase("note.table-local"))
    return notes


def _tell_of(outcome: Path | Refused) -> None:
    if not isinstance(outcome, Refused):
        terminal.note(Phrase("done.results", path=outcome))
    elif outcome.problems[0].code not in ("game-not-over", "printing-stopped"):
        terminal.problems(outcome.problems)
