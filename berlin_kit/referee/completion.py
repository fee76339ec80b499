"""What Tab offers: only what could be typed next, in this phase."""

import re
from collections.abc import Iterable

from berlin_kit.engine import Game, Phase
from berlin_kit.problems import Refused
from berlin_kit.referee.lines import WITH_DETAILS, as_typed, command_of, split, unquoted
from berlin_kit.referee.names import closest, matches, with_words
from berlin_kit.table import History, Named
from berlin_kit.texts import Words

# The text to be replaced, which ends at the cursor, and what may replace it.
Offer = tuple[str, list[str]]
_ALWAYS = ("undo", "redo", "amend", "rename", "board", "scores", "help", "quit")
_COMMANDS = {
    Phase.LAY: ("lay", "theme", "points", "rate", "note", "leave", "end", *_ALWAYS),
    Phase.COMPARE: ("points", "log", "fix", "insert", "swap", "rate", "note", "leave", "end", *_ALWAYS),
    Phase.REVEAL: (
        "reveal",
        "points",
        "log",
        "fix",
        "insert",
        "swap",
        "rate",
        "note",
        "leave",
        "end",
        *_ALWAYS,
    ),
    Phase.OVER: ("rate", "note", *_ALWAYS),
}


def offer(history: History, words: Words, typed: str, game: Game | None = None) -> Offer:
    game, typed = game or history.game, typed.lstrip()
    command, rest = command_of(typed, game, words) if " " in typed else (None, typed)
    laid, players = tiles_of(history, sum(game.board[::-1], ())), [Named(name, name) for name in game.seated]
    *done, item = split(rest, ",")
    *named, fragment = split(item, "=")
    match command:
        case "fix" | "insert":
            so_far = history.round_so_far
            game_before = so_far.before_move if command == "fix" else so_far.before_insert
            try:
                found = re.fullmatch(r"(\d{1,4}) +(.*)", rest)
                return offer(history, words, found[2], game_before(int(found[1]))) if found else ("", [])
            except Refused:
                return "", []
        case "theme" if game.phase is Phase.LAY:
            return rest, [each.label for each in with_words(rest, history.header.themes)]
        case "lay":
            return among(
                item,
                _less(history.tiles.values(), done),
                ", " if len(done) + 1 < game.rules.tiles_in_play else "",
            )
        case "reveal" | "points" if not named:
            return among(fragment, _less(players, [split(each, "=")[0] for each in done]), "=")
        case "reveal":
            return among(
                fragment,
                _less(laid, [split(each, "=")[-1] for each in done]),
                ", " if len(done) + 1 < len(players) else "",
            )
        case "swap":
            return (
                among(fragment, [each for each in history.tiles.values() if each not in laid])
                if named
                else among(fragment, laid, "=")
            )
        case "amend" | "rename":
            found = re.fullmatch(r"\d{1,4} +(.*)", fragment)
            is_at_name = not named and (command == "rename" or found or done)
            return among(found[1] if found else fragment, players, "=") if is_at_name else ("", [])
        case "leave":
            return among(rest, players)
        case "points" | "rate" | "note":
            return "", []
    if len(split(typed, ">")) == 1 and len(pieces := split(typed, "?")) > 1:
        return among(pieces[-1], laid)
    fragment, offers = comparison(history, game, typed)
    if done and len(split(typed, ">")) == 1 and not offers:
        return among(item, [each for each in players if each.id in game.guessers()], " ? ")
    if len(split(typed, ">")) == 1:
        offers += among(typed, [each for each in players if each.id in game.guessers()], " ? ")[1]
        spoken = {words.synonyms(f"word.{each}")[0]: each for each in _COMMANDS[game.phase]}
        offers += [
            f"{word} " if each in WITH_DETAILS else word
            for word, each in spoken.items()
            if word.startswith(typed.lower())
        ]
    return fragment, offers


def comparison(history: History, game: Game, typed: str) -> Offer:
    """Before the sign, the tiles that can be compared; after it, those in the same slot."""
    *left, fragment = split(typed, ">")
    legal = game.comparisons()
    if not left:
        return among(fragment, tiles_of(history, dict.fromkeys(move.up for move in legal)), " > ")
    ups = [each.id for each in closest(unquoted(left[0]), tiles_of(history, sum(game.board, ())))]
    return among(fragment, tiles_of(history, dict.fromkeys(move.down for move in legal if move.up in ups)))


def among(fragment: str, candidates: Iterable[Named], then: str = "") -> Offer:
    """The shown labels first; another language's only if no shown label fits."""
    fragment, candidates = fragment.lstrip(), list(candidates)
    typed = fragment.strip("\"' ")
    found = matches(typed, [Named(each.label, each.label) for each in candidates]) or matches(
        typed, candidates
    )
    return fragment, [as_typed(each.label) + then for _, each in found]


def tiles_of(history: History, ids: Iterable[str]) -> list[Named]:
    return [history.tiles.get(id, Named(id, id)) for id in ids]


def _less(candidates: Iterable[Named], typed: list[str]) -> list[Named]:
    candidates = list(candidates)
    named = {found[0].id for each in typed if len(found := closest(unquoted(each), candidates)) == 1}
    return [each for each in candidates if each.id not in named]
