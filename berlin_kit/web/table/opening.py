"""One table, or a class of them, ready to be served. Each holds its folder until it is closed."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

from berlin_kit.problems import Problem, Refused
from berlin_kit.progress import Progress, no_progress
from berlin_kit.table import (
    GameFolder,
    GameKind,
    NewGame,
    Session,
    TableClass,
    new_session,
    resumed_session,
    start_game,
)
from berlin_kit.web.table.host import Host, TableOptions


def new_tables(
    wanted: NewGame,
    out: Path,
    options: TableOptions,
    *,
    count: int = 1,
    pause: float | None = None,
    progress: Progress = no_progress,
) -> list[Host]:
    """A referee who has named the players needs no lobby."""
    group = TableClass.new(out, count) if count > 1 else None
    hosts, overview_key = [], group.key if group else None
    with _holding() as held:
        for number, (name, path) in enumerate(group.folders.items() if group else [(None, out)]):
            folder = held.enter_context(GameFolder(path, may_put_away=options.is_from_page))
            seed = None if wanted.seed is None else wanted.seed + number
            session = new_session(folder, replace(wanted, seed=seed), progress)
            session = replace(
                session, overview_key=overview_key, pause=session.pause if pause is None else pause
            )
            if options.is_from_page and (unused := Session.of_lobby(path)):
                # Its invitations may have been printed the day before.
                session = replace(session, code=unused.code, port=unused.port)
            saved = start_game(folder, session) if wanted.kind == "table" and wanted.people.names else None
            if not saved:
                folder.mention_unfinished_game(out)
            hosts.append(Host(folder, session, saved, replace(options, name=name)))
    return hosts


def resumed_tables(
    named: Path, kind: GameKind, options: TableOptions, *, pause: float | None = None, is_class: bool = False
) -> tuple[list[Host], list[Problem]]:
    """`named` is a game, its folder, or a class's. The problems are of the tables that a class goes on without."""
    group = TableClass.saved_in(named, only_if_latest=not is_class) if kind == "play" else None
    hosts: list[Host] = []
    problems: list[Problem] = []
    for name, path in group.folders.items() if group else [(None, named)]:
        try:
            with _holding() as held:
                folder = held.enter_context(
                    GameFolder.to_resume(path, lobby_will_do=True, may_put_away=options.is_from_page)
                )
                session, saved = resumed_session(folder, kind, group.key if group else None)
        except Refused as refusal:
            problems += refusal.problems
            continue
        session = replace(session, pause=session.pause if pause is None else pause)
        if group:
            session = replace(session, overview_key=group.key)
        hosts.append(Host(folder, session, saved, replace(options, name=name)))
    if not hosts:
        raise Refused(*problems)
    return hosts, problems


@contextmanager
def _holding() -> Iterator[ExitStack]:
    """What is entered is let go only on a failure."""
    with ExitStack() as held:
        yield held
        held.pop_all()
