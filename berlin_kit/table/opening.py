"""The one way to start a game and to resume one, at the prompt and in the browser."""

import os
import secrets
from dataclasses import dataclass, field, replace

from berlin_kit.decks import Kit
from berlin_kit.engine import PLAYERS, Players, Rules
from berlin_kit.printing import PrintSetup, topped_up, variant_name
from berlin_kit.problems import Place, Refused, error
from berlin_kit.progress import Progress, no_progress
from berlin_kit.table.fresh_themes import played_before
from berlin_kit.table.game_folder import GameFolder
from berlin_kit.table.game_list import note_game
from berlin_kit.table.header import FORMAT, GameKind, bot_names
from berlin_kit.table.plan import GamePlan
from berlin_kit.table.saved_game import SavedGame
from berlin_kit.table.session import Occupant, Session, forget_old_sessions
from berlin_kit.texts import Phrase

USUAL_BOT = "bluffer"


@dataclass(frozen=True)
class NewGame:
    """What is asked for. Raises `Refused` for a table that could never start."""

    kind: GameKind
    kit: Kit
    rules: Rules
    setup: PrintSetup = field(default_factory=PrintSetup)
    people: Players = field(
        default_factory=Players
    )  # names reserve their seats, and a count is the most who may join
    bots: tuple[str, ...] = ()  # the kind of each
    seed: int | None = None
    variant: str | None = None  # that the rules were taken from

    def __post_init__(self) -> None:
        seats = (self.people.count or 0) + len(self.bots)
        if seats > PLAYERS[-1] or (self.people.count is not None and seats < PLAYERS[0]):
            raise Refused(error("player-count", None, Phrase("hint.change-bots"), count=seats))
        fewest = max(PLAYERS[0], len(self.people.names) + len(self.bots))
        topped_up(self.kit, self.rules, Players(fewest), self.setup).check_enough(self.rules, fewest)


def new_session(folder: GameFolder, wanted: NewGame, progress: Progress = no_progress) -> Session:
    seed, names = _unguessable() if wanted.seed is None else wanted.seed, wanted.people.names
    plan, largest = GamePlan.of(wanted.kind, wanted.kit, wanted.rules, seed, wanted.setup)
    folder.check_free()
    forget_old_sessions()
    header = folder.with_pictures(plan.header, largest, progress)
    header = replace(header, variant=variant_name(wanted.variant, header.words.language))
    people = (Occupant(name, bot=USUAL_BOT if wanted.kind == "demo" else None) for name in names)
    bots = zip(bot_names(len(wanted.bots), names), wanted.bots, strict=True)
    return Session(
        replace(plan, header=header, draws_fresh_themes=wanted.seed is None),
        occupants=(*people, *(Occupant(name, bot=kind) for name, kind in bots)),
        most_people=wanted.people.seats,
        is_by_invitation=bool(names),
    )


def start_game(folder: GameFolder, session: Session) -> SavedGame:
    """With all of the session's occupants."""
    plan, occupants = session.plan, session.occupants
    header = plan.header_for(
        [each.name for each in occupants], {each.name: each.bot for each in occupants if each.bot}
    )
    if plan.draws_fresh_themes:
        header = replace(header, played_before=played_before(header, folder.folder))
    saved = folder.start(header)
    if header.kind != "demo":
        note_game(plan.deck_files, folder.folder, header.id)
    return saved


def resumed_session(
    folder: GameFolder, kind: GameKind, overview_key: str | None = None
) -> tuple[Session, SavedGame | None]:
    """There is no saved game if the table was stopped in its lobby.

    An unfinished game comes before any lobby, but for one of the class that is being resumed.
    """
    lobby = Session.of_lobby(folder.folder) if folder.is_latest else None
    if lobby and lobby.kind == kind and lobby.plan.header.id != folder.game_id():
        unfinished = folder.unfinished_game()
        if (
            not unfinished
            or unfinished.header.kind != kind
            or (overview_key and lobby.overview_key == overview_key)
        ):
            return lobby, None
    if not folder.path.is_file():
        raise Refused(error("no-saved-game", Place(str(folder.folder))))
    header = (saved := folder.resume(kind)).history.header
    kept = Session.of_game(id := folder.game_id())
    if kept and len(kept.occupants) == len(header.players):
        return kept, saved
    plan = GamePlan(replace(header, id=id, players=(), bots={}, played_before={}))
    return Session(plan, occupants=tuple(map(Occupant, header.players))), saved


def next_plan(plan: GamePlan) -> GamePlan:
    """For another game with the same cards and rules."""
    header = replace(plan.header, id=os.urandom(8).hex(), seed=_unguessable(), format=FORMAT)
    return replace(plan, header=header, draws_fresh_themes=True)


def _unguessable() -> int:
    """A short seed could be found by trying them all against one's own hand."""
    return secrets.randbits(63)
