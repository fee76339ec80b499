"""The session with which a table in the browser opens: a new one, or the one that its folder kept."""

import os
import secrets
from collections.abc import Sequence
from dataclasses import replace

from berlin_kit.decks import Kit
from berlin_kit.engine import PLAYERS, Players, Rules
from berlin_kit.printing import PrintSetup
from berlin_kit.problems import Place, Refused, error
from berlin_kit.progress import Progress, no_progress
from berlin_kit.table.game_folder import GameFolder
from berlin_kit.table.header import FORMAT, GameKind, bot_names
from berlin_kit.table.plan import GamePlan
from berlin_kit.table.saved_game import SavedGame
from berlin_kit.table.session import Session, Sitter, forget_old_sessions
from berlin_kit.texts import Phrase


def new_session(
    folder: GameFolder,
    kind: GameKind,
    kit: Kit,
    rules: Rules,
    *,
    players: Players,
    bots: Sequence[str] = (),
    seed: int | None = None,
    setup: PrintSetup,
    progress: Progress = no_progress,
) -> Session:
    """Names reserve their seats, and a count is the most who may join. Refuses a table that could never start."""
    if (players.count or 0) + len(bots) > PLAYERS[-1] or (
        players.count is not None and players.count + len(bots) < 1
    ):
        raise Refused(
            error("player-count", None, Phrase("hint.change-bots"), count=(players.count or 0) + len(bots))
        )
    plan, largest = GamePlan.of(kind, kit, rules, _unguessable() if seed is None else seed, setup)
    largest.check_enough(rules, max(PLAYERS[0], len(players.names) + len(bots)))
    folder.check_free()
    folder.mention_unfinished_game()
    forget_old_sessions()
    header = folder.with_pictures(plan.header, largest, progress)
    named_bots = zip(bot_names(len(bots), players.names), bots, strict=True)
    return Session(
        replace(plan, header=header, draws_fresh_themes=seed is None),
        sitters=(*map(Sitter, players.names), *(Sitter(name, bot=kind) for name, kind in named_bots)),
        most_people=players.seats,
        is_by_invitation=bool(players.names),
    )


def resumed_session(folder: GameFolder, kind: GameKind) -> tuple[Session, SavedGame | None]:
    """There is no saved game if the table was stopped in its lobby. An unfinished game comes before any lobby."""
    lobby = Session.of_lobby(folder.folder) if folder.is_latest else None
    if lobby and lobby.plan.header.kind == kind and lobby.plan.header.id != folder.game_id():
        unfinished = folder.unfinished_game()
        if not unfinished or unfinished.header.kind != kind:
            return lobby, None
    if not folder.path.is_file():
        raise Refused(error("no-saved-game", Place(str(folder.folder))))
    header = (saved := folder.resume(kind)).history.header
    if kept := Session.of_game(id := folder.game_id()):
        return kept, saved
    plan = GamePlan(replace(header, id=id, players=(), bots={}, played_before={}))
    return Session(plan, sitters=tuple(map(Sitter, header.players))), saved


def next_plan(plan: GamePlan) -> GamePlan:
    """For another game with the same cards and rules."""
    header = replace(plan.header, id=os.urandom(8).hex(), seed=_unguessable(), format=FORMAT)
    return replace(plan, header=header, draws_fresh_themes=True)


def _unguessable() -> int:
    """A short seed could be found by trying them all against one's own hand."""
    return secrets.randbits(63)
