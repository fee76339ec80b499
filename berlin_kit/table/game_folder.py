"""The folder of a saved game: who holds it, and what becomes of the game that was there before."""

import hashlib
import itertools
import json
import os
from contextlib import ExitStack, suppress
from pathlib import Path

from berlin_kit.decks import Kit
from berlin_kit.files import Batch, OutputFolder, shell_word, writing
from berlin_kit.files.lock import locked
from berlin_kit.problems import Place, Refused, error
from berlin_kit.progress import Progress, no_progress
from berlin_kit.table.header import GameKind, Header
from berlin_kit.table.history import History
from berlin_kit.table.saved_game import SavedGame, as_lines, read_game
from berlin_kit.table.session import Session, forget_lobby, move_secrets_out
from berlin_kit.table.thumbnails import with_pictures
from berlin_kit.texts import Phrase

GAME = "game.jsonl"


class GameFolder:
    """One table holds it at a time, for as long as the `with` block lasts."""

    def __init__(self, folder: Path, name: str = GAME, *, may_put_away: bool = False) -> None:
        """With `may_put_away`, a new game may begin although a refereed one is unfinished."""
        self.folder = folder
        self.path = folder / name
        self.kept_as: Path | None = None  # the game that the last new one took the place of
        self._may_put_away = may_put_away
        self.notes: list[Phrase] = []
        self._lock = ExitStack()

    @staticmethod
    def to_resume(named: Path, *, lobby_will_do: bool = False, may_put_away: bool = False) -> "GameFolder":
        """`named` is the folder, or one of the games in it."""
        place, name = (named.parent, named.name) if named.suffix == ".jsonl" else (named, GAME)
        folder = GameFolder(place, name, may_put_away=may_put_away)
        if not folder.path.is_file() and not (lobby_will_do and named.is_dir()):
            raise Refused(error("no-saved-game", Place(str(folder.folder))))
        return folder

    def __enter__(self) -> "GameFolder":
        with writing(self.folder):
            Batch(self.folder).make_folder(self.folder)
            try:
                self._lock.enter_context(locked(self.folder, "game", timeout=0.3))
            except TimeoutError:
                raise Refused(error("second-referee", Place(str(self.folder)))) from None
        with suppress(Refused):  # they are then moved another time
            move_secrets_out(self.folder)
        return self

    def __exit__(self, *_: object) -> None:
        self.release()

    def release(self) -> None:
        self._lock.close()

    @property
    def is_latest(self) -> bool:
        """Whether it is the folder's present game, and not one that was put away."""
        return self.path.name == GAME

    @property
    def resume_word(self) -> str:
        """What to type after --resume."""
        return shell_word(self.folder if self.is_latest else self.path)

    @property
    def results_name(self) -> str:
        """`results`, or `results-2` for `game-2.jsonl`."""
        number = self.path.stem.removeprefix("game-")
        return f"results-{number}" if number.isdecimal() else "results"

    def game_id(self) -> str:
        """What tells the game that is here from any other. For format 1, which has no id, its first line does."""
        with suppress(OSError, ValueError, AttributeError, RecursionError), self.path.open("rb") as file:
            line = file.readline()
            return str(json.loads(line).get("id") or hashlib.sha256(line).hexdigest()[:16])
        return ""

    def unfinished_game(self) -> History | None:
        """The game that is here, if it can be resumed."""
        return unfinished_game(self.path)

    def mention_unfinished_game(self, out: Path) -> None:
        """To someone who starts a new table, perhaps because they forgot to say that it should be resumed."""
        if (game := self.unfinished_game()) and game.header.kind == "play":
            self.notes.append(Phrase("note.unfinished-here", round=game.game.round, folder=shell_word(out)))

    def _resuming(self, game: History) -> dict[str, str]:
        """The command that goes on with the game where it was played."""
        command = "referee" if game.header.kind == "table" else "play"
        in_browser = " --browser" if Session.of_game(self.game_id()) else ""
        return {"command": command + in_browser, "folder": self.resume_word}

    def resume(self, kind: GameKind) -> SavedGame:
        saved = read_game(self.path)
        if self.is_latest and saved.history.is_untouched and not Session.of_game(self.game_id()):
            saved = self._brought_back(kind) or saved
        header = saved.history.header
        if header.kind != "table" and (header.kind == "demo" or not header.has_dealer):
            raise Refused(error("not-resumable", Place(str(self.path))))
        if header.kind != kind:
            raise Refused(error("other-kind-of-game", Place(str(self.path)), **self._resuming(saved.history)))
        if saved.torn_line:
            self.notes.append(Phrase("note.torn-line", path=self.path, line=saved.torn_line))
        return saved

    def check_free(self) -> bool:
        """Refuses a new game where a refereed one is unfinished. Returns whether there is a game to keep."""
        if not self.path.is_file() or not self.path.stat().st_size:
            return False
        history = read_game(self.path).history
        if history.header.kind != "table":
            return True
        has_moves = history.game != History.new(history.header).game
        if has_moves and not history.game.is_over and not self._may_put_away:
            place, round = Place(str(self.path)), history.game.round
            raise Refused(error("game-unfinished", place, round=round, **self._resuming(history)))
        return has_moves or bool(history.remarks.made)

    def start(self, header: Header) -> SavedGame:
        """Begins a new file, and keeps the earlier game under a number."""
        self.path, self.kept_as = self.folder / GAME, None
        with OutputFolder(self.folder, "table") as folder:
            if self.check_free():
                self.kept_as = self._put_away(folder)
                self.notes.append(Phrase("note.game-kept", path=self.kept_as))
        content = as_lines([header.to_json()])
        with OutputFolder(self.folder, "table"), Batch(self.folder) as batch:
            batch.write(self.path.name, content)
        saved = SavedGame(self.path, History.new(header), len(content))
        saved.append((), saved.history)
        with suppress(OSError):  # Windows cannot open a folder, and has no need to
            descriptor = os.open(self.folder, os.O_RDONLY)
            os.fsync(descriptor)
            os.close(descriptor)
        forget_lobby(self.folder)
        return saved

    def with_pictures(self, header: Header, kit: Kit, progress: Progress = no_progress) -> Header:
        """Stores the small copies of the kit's pictures, which the header then names."""
        with OutputFolder(self.folder, "table") as folder:
            return with_pictures(header, kit, folder, progress)

    def drop_results(self) -> None:
        """For a game that has changed since it was over."""
        with suppress(Refused), OutputFolder(self.folder, "table") as folder:
            for name in self._results_files():
                folder.remove(name)

    def bring_back(self, kept: Path) -> None:
        """It takes the place of the present game, which has not been played."""
        GameFolder(self.folder, kept.name).drop_results()
        with Batch(self.folder) as batch:
            batch.move(kept, GAME)

    def _brought_back(self, kind: GameKind) -> SavedGame | None:
        """A game that was started by mistake, and never played, gives way to the unfinished one that it displaced."""
        numbered = (path for path in self.folder.glob("game-*.jsonl") if path.stem[5:].isdecimal())
        last = max(numbered, key=lambda path: int(path.stem[5:]), default=None)
        if not last or not (game := unfinished_game(last)) or game.header.kind != kind or game.is_untouched:
            return None
        self.bring_back(last)
        self.notes.append(Phrase("note.game-brought-back"))
        return read_game(self.path)

    def _results_files(self) -> list[str]:
        return [f"{self.results_name}.{ending}" for ending in ("pdf", "html")]

    def _put_away(self, folder: OutputFolder) -> Path:
        paths = [self.path, *(self.folder / name for name in self._results_files())]
        for number in itertools.count(1):
            numbered = {path.name: path.with_stem(f"{path.stem}-{number}") for path in paths}
            if not any(map(os.path.lexists, numbered.values())):
                break
        for name in (self.path.name, *filter(folder.is_ours, self._results_files())):
            folder.rename(name, numbered[name].name)
        return numbered[self.path.name]


def unfinished_game(path: Path) -> History | None:
    """None unless it can be resumed."""
    with suppress(Refused):
        history = read_game(path).history
        can_be_resumed = history.header.kind == "table" or (history.header.kind == "play" and history.dealer)
        return history if can_be_resumed and not history.game.is_over else None
    return None
