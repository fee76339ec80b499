"""The one object between a game and those who play it. It never blocks, prints or asks."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from random import Random

from berlin_kit.bots import BOTS, MOST_ROUNDS, Bluffer, Bot
from berlin_kit.engine import Compare, Count, Guess, IllegalMove, Lay, Phase, Reveal
from berlin_kit.table.actions import Action, GuessAt, PassStones, PickTile, RevealNow
from berlin_kit.table.entries import Amend, Deal, GameEntry, Pick, Play, Rate, Ready, Seat, ShowTheme
from berlin_kit.table.game_folder import GameFolder
from berlin_kit.table.history import History
from berlin_kit.table.permissions import is_for_host, may_as_host, may_as_seat
from berlin_kit.table.saved_game import SavedGame

_LONGEST_CHOICE_S = 20


@dataclass(frozen=True)
class Change:
    entry: GameEntry
    before: History
    after: History


class Table:
    """A seat is a player's name. The host, who is the referee or has the screen, is None.

    `pause` is the seconds that are kept for stones after each comparison, and that a bot takes to compare. With
    None there is no clock: everyone takes turns in seat order, as people must who share one prompt.
    """

    def __init__(
        self,
        saved: SavedGame,
        folder: GameFolder,
        pause: float | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.folder = folder
        self.saved = saved
        self._pause, self._clock = pause, clock
        self._moved_at = clock()  # of the last lay or comparison
        self._choosing_until: dict[str, float] = {}
        self._bots: dict[tuple[str, str, tuple[str, ...]], Bot] = {}
        # So that a resumed game's bots do not repeat the chances of its first round.
        self._chance = f"/{len(self.history.shown)}" if self.history.shown else ""

    @property
    def history(self) -> History:
        """Always what is on disk."""
        return self.saved.history

    @property
    def is_cut_off(self) -> bool:
        return _is_cut_off(self.history)

    def has_done(self, action_id: str) -> bool:
        return action_id in self.saved.actions

    def note_choosing(self, seat: str, *, has_tile: bool) -> None:
        """No bot compares for a while, if a person has chosen a tile and may be about to put a stone on it."""
        self._choosing_until[seat] = self._clock() + _LONGEST_CHOICE_S if has_tile else 0

    def waiting(self) -> tuple[str, ...]:
        return self._waiting(self.history, self._moved_at)

    def pause_left(self) -> float | None:
        """The seconds that are left for stones before the next comparison may be made."""
        if self._pause is None or self.history.game.phase is not Phase.COMPARE or not self.history.deciding:
            return None
        return left if (left := self._moved_at + self._pause - self._clock()) > 0 else None

    def seconds_to_next_change(self) -> float | None:
        """Until the pause ends or a bot compares. None if only a person can change anything."""
        history = self.history
        if self._pause is None or history.game.active not in history.bots or _is_cut_off(history):
            return self.pause_left()
        return max(0, self._bot_compares_at(history, self._moved_at) - self._clock())

    def may(self, seat: str | None) -> list[str]:
        """What this seat can do now."""
        history = self.history
        if seat is None:
            return may_as_host(history)
        return may_as_seat(history, seat, holds_for_stones=self._holds_for_stones(history, self._moved_at))

    def open(self) -> list[Change]:
        """Draws the theme and deals, if the saved game stops short of that."""
        return self._save(list(_following(self.history)))

    def act(self, seat: str | None, action: Action, action_id: str | None = None) -> list[Change]:
        """The changes are on disk when it returns. Raises `Refused`, and changes nothing, if it is not allowed.

        An action that comes again with the same id changes nothing.
        """
        if action_id and self.has_done(action_id):
            return []
        entry = self._as_host(action) if seat is None else self._as_seat(seat, action)
        change = Change(entry, self.history, self.history.after(entry))
        changes, after = [change], change.after
        if (
            isinstance(entry, Amend)
            and entry.theme == after.theme
            and after.theme
            and after.game.phase is Phase.LAY
            and not after.dealer
        ):
            another = ShowTheme(after.next_theme(), "drawn")  # the one on show has been played after all
            changes.append(Change(another, after, after.after(another)))
        self._save(changes := [*changes, *_following(changes[-1].after)], action_id)
        if change.before.game.is_over and change.after.game != change.before.game:
            self.folder.drop_results()
        return changes

    def move_bots(self) -> list[Change]:
        """Makes every move that a bot can make now."""
        history, moved_at = self.history, self._moved_at
        changes: list[Change] = []
        while entry := self._bots_entry(history, moved_at):
            made = [change := Change(entry, history, history.after(entry)), *_following(change.after)]
            if any(_starts_the_clock(each.entry) for each in made):
                moved_at = self._clock()
            changes += made
            history = changes[-1].after
        return self._save(changes)

    def _save(self, changes: list[Change], action_id: str | None = None) -> list[Change]:
        if changes:
            # That a bot has no more stones to place is not worth a line: asked again, it may decide afresh.
            entries = [
                each.entry
                for each in changes
                if not (isinstance(each.entry, Ready) and each.entry.by in each.before.bots)
            ]
            self.saved.append(entries, changes[-1].after, action_id)
        if any(_starts_the_clock(each.entry) for each in changes):
            self._moved_at = self._clock()
            self._choosing_until.clear()
        return changes

    def _as_host(self, action: Action) -> GameEntry:
        history = self.history
        if not is_for_host(action, history):
            raise IllegalMove("game-over" if history.game.is_over else "not-now").refusal()
        if isinstance(action, RevealNow) and history.dealer:
            return Play(Reveal(dict(history.dealer.picks)))
        if isinstance(action, Play) and isinstance(action.move, Count) and history.game.moves:
            self._check_laid(*(each.tile for each in action.move.outcomes.values() if each.tile))
        assert isinstance(action, GameEntry)
        return action

    def _as_seat(self, seat: str, action: Action) -> GameEntry:
        game, may = self.history.game, self.may(seat)
        match action:
            case Rate() if seat in game.seated:
                return replace(action, by=seat)
            case PickTile() if "pick" in may:
                return Pick(seat, action.tile)
            case Compare() if "compare" in may:
                self._check_laid(action.up, action.down)
                return Play(action)
            case Compare() if game.active:
                raise (
                    IllegalMove("stones-first").refusal()
                    if seat == game.active
                    else IllegalMove("not-your-turn", player=game.active).refusal()
                )
            case GuessAt() if game.suspect and action.suspect != game.suspect:
                raise IllegalMove("too-late-to-guess", suspect=game.suspect).refusal()
            case GuessAt() if (
                "take_back" not in may and seat not in self.history.ready and self.history.dealer
            ):
                self._check_laid(action.tile)
                return Play(Guess(seat, action.tile))
            case PassStones() if "ready" in may:
                return Ready(seat)
            case Seat(bot=None) if "take_back" in may:
                return Seat(seat, None)
        raise IllegalMove("game-over" if game.is_over else "not-now").refusal()

    def _check_laid(self, *tiles: str) -> None:
        """The engine's refusal would tell a seat the label of any tile whose id it tries."""
        if not all(any(tile in slot for slot in self.history.game.board) for tile in tiles):
            raise IllegalMove("not-on-board").refusal()

    def _holds_for_stones(self, history: History, moved_at: float) -> bool:
        if not history.deciding:
            return False
        return history.game.active is None or self._pause is None or self._clock() < moved_at + self._pause

    def _waiting(self, history: History, moved_at: float) -> tuple[str, ...]:
        game = history.game
        if _is_cut_off(history):
            return ()
        if history.dealer and game.phase is Phase.LAY:
            return tuple(name for name in game.seated if name not in history.dealer.picks)
        if self._holds_for_stones(history, moved_at):
            return history.deciding
        return (game.active,) if game.active else ()

    def _bots_entry(self, history: History, moved_at: float) -> GameEntry | None:
        game, dealer, waiting = history.game, history.dealer, self._waiting(history, moved_at)
        # With a clock, a bot places its stones even when there is no pause to wait for them.
        candidates = waiting[:1] if self._pause is None else (*history.deciding, *waiting)
        name = next((name for name in candidates if name in history.bots), None)
        if name is None or dealer is None:
            return None
        bot = self._bot(name, history)
        if game.phase is Phase.LAY:
            return Pick(name, bot.pick(game, dealer.hand(name)))
        if name in history.deciding:
            tile = bot.guess(game, dealer.picked(name))
            return Play(Guess(name, tile)) if tile else Ready(name)
        if self._clock() < self._bot_compares_at(history, moved_at):
            return None
        return Play(bot.compare(game, dealer.picked(name)))

    def _bot_compares_at(self, history: History, moved_at: float) -> float:
        choosing = (self._choosing_until.get(name, 0) for name in history.deciding)
        return max([moved_at + (self._pause or 0), *choosing])

    def _bot(self, name: str, history: History) -> Bot:
        kind, players = history.bots[name], history.game.players
        if (key := (name, kind, players)) not in self._bots:  # what a bot remembers, it remembers by name
            random = Random(f"{history.header.seed}/seat/{players.index(name)}{self._chance}")
            self._bots[key] = BOTS.get(kind, Bluffer)(name, random)
        return self._bots[key]


def _following(history: History) -> Iterator[Change]:
    """The changes that nobody has to ask for."""
    while entry := _automatic_entry(history):
        yield (change := Change(entry, history, history.after(entry)))
        history = change.after


def _automatic_entry(history: History) -> GameEntry | None:
    game, dealer = history.game, history.dealer
    if game.phase is Phase.LAY and not _is_cut_off(history):
        if history.theme is None:
            return ShowTheme(history.next_theme(), "drawn")
        if dealer and not history.is_dealt:
            return Deal(history.hands())
        if dealer and len(dealer.picks) == len(game.seated):
            return Play(dealer.copy().lay(history.theme))
    if dealer and game.phase is Phase.REVEAL and not history.deciding:
        return Play(Reveal(dict(dealer.picks)))
    return None


def _is_cut_off(history: History) -> bool:
    game = history.game
    return (
        len(game.rounds) >= MOST_ROUNDS
        and not game.is_over
        and all(name in history.bots for name in game.seated)
    )


def _starts_the_clock(entry: GameEntry) -> bool:
    return isinstance(entry, Play) and isinstance(entry.move, Lay | Compare)
