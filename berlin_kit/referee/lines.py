"""The referee's line language: a typed line in; an entry, or something to show, out."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Literal, get_args

from berlin_kit.decks import slug
from berlin_kit.engine import (
    Compare,
    End,
    Game,
    Guess,
    IllegalMove,
    Lay,
    Leave,
    Move,
    Phase,
    Reveal,
    Tally,
    checked_name,
)
from berlin_kit.problems import Refused, did_you_mean, error, near
from berlin_kit.referee.names import closest
from berlin_kit.table import (
    Amend,
    Fix,
    GameEntry,
    History,
    Insert,
    Named,
    Note,
    Play,
    Rate,
    Redo,
    Rename,
    ShowTheme,
    Swap,
    Together,
    Undo,
)
from berlin_kit.texts import AnyOf, Phrase, Words, first_few, folded, printable, tidied

Query = Literal["board", "scores", "log", "help", "quit"]
QUERIES: tuple[Query, ...] = get_args(Query)
WITH_DETAILS = (
    "theme",
    "lay",
    "reveal",
    "points",
    "fix",
    "insert",
    "swap",
    "amend",
    "rename",
    "leave",
    "rate",
    "note",
)
COMMANDS = (*WITH_DETAILS, "undo", "redo", "end", *QUERIES)
_QUOTED = re.compile(r"""(?<![^\s,>?=+])("[^"]*"|“[^”]*”|„[^“]*“|«[^»]*»|'[^']*')(?=\s*(?:[,>?=]|$))""")
_MOST_LISTED = 12


def keywords(words: Words) -> dict[str, str]:
    """Each word that begins a line, with its command. The English ones always work."""
    typed = {folded(word): command for command in COMMANDS for word in words.synonyms(f"word.{command}")}
    return typed | {command: command for command in COMMANDS} | {"?": "help", "exit": "quit"}


def split(text: str, separator: str) -> list[str]:
    """The pieces between separators that are not inside quotes."""
    masked = _QUOTED.sub(lambda found: "_" * len(found[0]), text)
    cuts = [index for index, character in enumerate(masked) if character == separator]
    return [text[start + 1 : end] for start, end in zip([-1, *cuts], [*cuts, len(text)], strict=True)]


def unquoted(text: str) -> str:
    return text[1:-1].strip() if _QUOTED.fullmatch(text := text.strip()) else text


def as_typed(name: str) -> str:
    """The name in quotes, if it needs them."""
    return name if not re.search("[,>?=]|^[#+]", name) else f"'{name}'" if '"' in name else f'"{name}"'


def command_of(line: str, game: Game, words: Words) -> tuple[str | None, str]:
    """The command that the line begins with, if it is one in this phase, and the rest of the line."""
    first, _, rest = line.partition(" ")
    command = keywords(words).get(folded(first).removesuffix(":") if len(first) > 1 else first)
    has_signs = len(split(line, ">")) > 1 or len(split(line, "?")) > 1
    if command in ("fix", "insert") and re.match(r"\d+\W? +[^>?\s]", rest):
        return command, rest
    if command == "note" and rest:
        return command, rest
    if rest and has_signs:  # `theme park > car`, once the tiles are laid
        asks = command == "theme" and rest.endswith("?") and ">" not in rest
        if command not in WITH_DETAILS or (game.phase is not Phase.LAY and not asks):
            return None, line
    return (command, rest) if command in WITH_DETAILS or (command and not rest) else (None, line)


def choose(typed: str, candidates: Iterable[Named], kind: str, others: Iterable[Named] = ()) -> str:
    """The id of the one candidate meant. `others` are recognised too, so that the rules can say what is wrong."""
    typed, candidates = unquoted(typed), list(candidates)
    if not typed:
        raise Refused(error("name-missing"))
    found = closest(typed, candidates) or (named if len(named := closest(typed, others)) == 1 else [])
    if len(found) == 1:
        return found[0].id
    if found:
        labels = [each.label for each in found]
        if len(set(labels)) < len(labels):  # only another language tells them apart
            labels = [f"{each.label} ({', '.join(each.aliases) or each.id})" for each in found]
            raise Refused(
                error(
                    "ambiguous-name",
                    None,
                    Phrase("hint.other-language"),
                    name=typed,
                    candidates=AnyOf(labels),
                )
            )
        listed = first_few(labels, _MOST_LISTED)
        raise Refused(error("ambiguous-name", name=typed, candidates=AnyOf(listed)))
    by_word = {word: each.label for each in candidates for word in (*each.label.split(), each.label)}
    hint = did_you_mean(list(dict.fromkeys(by_word[word] for word in near(typed, by_word, 2))))
    if not hint:
        hint = (
            Phrase("hint.new-tile", name=typed)
            if kind == "deck"
            else Phrase("hint.choose", names=AnyOf(each.label for each in candidates))
        )
    raise Refused(error("unknown-name", None, hint, name=typed, among=Phrase(f"among.{kind}")))


def _as_one(entries: Sequence[GameEntry]) -> GameEntry:
    return entries[0] if len(entries) == 1 else Together(tuple(entries))


class LineReader:
    """Reads one line against the table as it stands. Raises `Refused` if it is unreadable or ambiguous."""

    def __init__(self, history: History, words: Words) -> None:
        self._history = history
        self._words = words
        self._game = history.game
        self._new_tiles: dict[str, str] = {}

    def read(self, line: str) -> GameEntry | Query:
        line = tidied(printable(line))
        command, rest = command_of(line, self._game, self._words)
        if command in ("note", "insert") and (move := self._legal_move(line)):
            return Play(move)  # `note > key`, with a tile that is called Note
        match command:
            case "rate":
                return _as_one([Rate(stars) for stars in self._stars(rest)])
            case "note":
                if not rest:
                    raise self._misshapen("note")
                return Note(rest)
            case "insert":
                number, typed = self._numbered(rest, "insert")
                self._game = self._history.round_so_far.before_insert(number)
                return Insert(number, self._one_move(typed, command, number))
            case "board" | "scores" | "log" | "help" | "quit":
                return command
            case "undo":
                return Undo()
            case "redo":
                return Redo()
            case "amend":
                number, typed = self._numbered(rest, "amend")
                points = self._by_player(typed, "amend")
                return Amend(number, {player: self._number(text, "amend") for player, text in points.items()})
            case "rename":
                old, new = self._pair(rest, "=", "rename")
                return Rename(self._game.players.index(self._player(old)), checked_name(unquoted(new)))
            case "theme":
                return self._theme(rest)
            case "swap":
                old, new = self._pair(rest, "=", "swap")
                return Swap(self.laid_tile(old), self._any_tile(new), self._new_tiles)
            case "fix":
                number, typed = self._numbered(rest, "fix")
                self._game = self._history.round_so_far.before_move(number)
                return Fix(number, self._one_move(typed, command, number), self._new_tiles)
        if command is None and (stones := self._several_stones(line)):
            return Together(tuple(map(Play, stones)))
        return Play(self._move(line), self._new_tiles)

    def laid_tile(self, typed: str) -> str:
        laid = [
            self._history.tiles.get(tile, Named(tile, tile))
            for tiles in self._game.board[::-1]
            for tile in tiles
        ]
        if not laid:
            return typed  # the rules will say that nothing is laid
        return choose(
            typed.strip().removeprefix("+") if not closest(unquoted(typed), laid) else typed,
            laid,
            "board",
            self._history.tiles.values(),
        )

    def _one_move(self, line: str, command: str, number: int) -> Move:
        """Each stone is a move of its own, so several are refused with the lines that would put them in."""
        if not (stones := self._several_stones(line)):
            return self._move(line)
        lines = []
        for index, stone in enumerate(stones):
            word = self._words.synonyms(f"word.{'insert' if index else command}")[0]
            by, tile = as_typed(stone.by), as_typed(self._history.label(stone.tile))
            lines.append(f"{word} {number + index} {by} ? {tile}")
        raise Refused(error("one-stone-a-line", lines="; ".join(lines)))

    def _move(self, line: str) -> Move:
        command, rest = command_of(line, self._game, self._words)
        theme = self._history.theme or ""
        match command:
            case "lay" if self._game.phase is not Phase.LAY:
                return Lay(theme, ())  # the rules will say why not, whatever the names
            case "lay":
                return Lay(theme, tuple(map(self._any_tile, self._items(rest, "lay"))))
            case "reveal":
                return Reveal(
                    {player: self.laid_tile(tile) for player, tile in self._by_player(rest, "reveal").items()}
                )
            case "points":
                return Tally(
                    theme,
                    {player: self._number(text) for player, text in self._by_player(rest, "points").items()},
                )
            case "leave":
                if not rest:
                    raise self._misshapen("leave")
                return Leave(self._player(rest))
            case "end":
                return End()
        if move := self._signed_move(line):
            return move
        first, known = line.partition(" ")[0], keywords(self._words)
        hint = did_you_mean(near(first, known)) if folded(first) not in known else None
        raise Refused(
            error("unreadable-line", None, hint or Phrase(f"hint.now-{self._game.phase}"), line=line[:80])
        )

    def _signed_move(self, line: str) -> Compare | Guess | None:
        if len(split(line, ">")) > 1:
            return Compare(*map(self.laid_tile, self._pair(line, ">", "compare")))
        if len(split(line, "?")) > 1:
            by, tile = self._pair(line, "?", "guess")
            return Guess(self._player(by), self.laid_tile(tile))
        return None

    def _several_stones(self, line: str) -> tuple[Guess, ...]:
        """`Cleo, Dan ? cat`, unless all that stands before the sign is one player's name."""
        *guessers, tile = split(line, "?")
        if len(guessers) != 1 or not tile.strip() or len(split(line, ">")) > 1:
            return ()
        names = split(guessers[0], ",")
        if len(names) < 2 or closest(guessers[0], [Named(name, name) for name in self._game.players]):
            return ()
        return tuple(Guess(self._player(name), self.laid_tile(tile)) for name in names)

    def _legal_move(self, line: str) -> Move | None:
        with suppress(Refused, IllegalMove):
            if move := self._signed_move(line):
                self._game.apply(move)
                return move
        return None

    def is_comment(self, line: str) -> bool:
        """A line that begins with #, unless it is a move of a player or a tile whose name does."""
        line = tidied(printable(line))
        if not line.startswith("#"):
            return not line
        names = [
            *self._game.seated,
            *(self._history.label(tile) for slot in self._game.board for tile in slot),
        ]
        first = folded(split(split(line, ">")[0], "?")[0].strip())
        is_a_name = len(first) > 1 and any(folded(name).startswith(first) for name in names)
        return not (is_a_name and first != folded(line))

    def _numbered(self, text: str, command: str) -> tuple[int, str]:
        if not (found := re.fullmatch(r"(\d{1,4})\W? +(.+)", text)):
            raise self._misshapen(command)
        return int(found[1]), found[2]

    def _stars(self, text: str) -> list[int]:
        """`4,5` and `4.5` could be one vote of four and a half."""
        if not re.fullmatch("[0-9]{1,4}([,;]? [0-9]{1,4}|(?:[,;][0-9]){2,})*", text):
            raise self._misshapen("rate")
        return list(map(int, re.findall("[0-9]+", text)))

    def _theme(self, typed: str) -> ShowTheme:
        header = self._history.header
        if not (bare := unquoted(typed)):
            return ShowTheme(self._history.next_theme(), "another")
        return ShowTheme(typed if typed in header.theme_texts else header.theme_meant(bare), "chosen")

    def _any_tile(self, typed: str) -> str:
        tiles, typed = self._history.tiles, typed.strip()
        if not typed.startswith("+") and not (typed := unquoted(typed)).startswith("+"):
            return choose(typed, tiles.values(), "deck")
        if not (label := unquoted(typed[1:])):
            raise Refused(error("name-missing"))
        labels = {id: tile.label for id, tile in tiles.items()} | self._new_tiles
        if known := [
            id for id, each in labels.items() if each.casefold() in (typed.casefold(), label.casefold())
        ]:
            return known[0]
        id, number = slug(label), 1
        while id in labels:
            id = f"{slug(label)}-{(number := number + 1)}"
        self._new_tiles[id] = label
        return id

    def _player(self, typed: str) -> str:
        seated, everyone = (
            [Named(name, name) for name in names] for names in (self._game.seated, self._game.players)
        )
        gone = [
            each
            for each in everyone
            if each not in seated and each.id.casefold() == unquoted(typed).casefold()
        ]
        return gone[0].id if gone else choose(typed, seated, "players", everyone)

    def _by_player(self, text: str, command: str) -> dict[str, str]:
        given: dict[str, str] = {}
        for item in self._items(text, command):
            name, value = self._pair(item, "=", command)
            if (player := self._player(name)) in given:
                raise Refused(error("named-twice", name=player))
            given[player] = value
        return given

    def _number(self, text: str, command: str = "points") -> int:
        if not re.fullmatch(r"[-+]?[0-9]{1,4}", number := re.sub("[−–]", "-", text.replace(" ", ""))):
            raise self._misshapen(command)
        return int(number)

    def _items(self, text: str, command: str) -> list[str]:
        items = [item for item in split(text, ",") if item.strip()]
        if not items:
            raise self._misshapen(command)
        # With one word for each, the commas may be left out.
        wanted = self._game.rules.tiles_in_play if command == "lay" else len(self._game.seated)
        pieces = text.split()
        is_whole = (
            all("=" in piece.strip("=") for piece in pieces) if command == "amend" else len(pieces) == wanted
        )
        return pieces if len(items) == 1 and is_whole else items

    def _pair(self, text: str, sign: str, command: str) -> tuple[str, str]:
        pieces = split(text, sign)
        if len(pieces) != 2 or not all(piece.strip() for piece in pieces):
            raise self._misshapen(command)
        return pieces[0], pieces[1]

    def _misshapen(self, command: str) -> Refused:
        return Refused(error("misshapen-line", example=Phrase(f"help.{command}.example")))
