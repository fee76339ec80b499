"""What the page needs beside the public view. Like that, it is built only from what its reader may see."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypedDict

from berlin_kit.engine import PLAYERS, Compare, Guess, Round, arithmetic
from berlin_kit.problems import Refused
from berlin_kit.referee import narrated
from berlin_kit.table import History, Named
from berlin_kit.texts import AllOf, Words
from berlin_kit.web.table.actions import may
from berlin_kit.web.table.addresses import Addresses, qr_code
from berlin_kit.web.table.host import Host
from berlin_kit.web.table.pictures import TilePictures
from berlin_kit.web.table.public_view import public_view

_SAID_MOVES = 4


class TextJson(TypedDict):
    text: str
    second: str | None  # in the second language


class TileJson(TextJson):
    picture: str | None
    fit: str


class SeatJson(TypedDict):
    name: str
    isBot: bool
    isOpen: bool  # it waits for a phone
    isAway: bool
    hasLeft: bool


@dataclass(frozen=True)
class PageView:
    host: Host
    addresses: Addresses
    pictures: TilePictures
    words: Words
    language: str  # of the tiles and the themes

    def of(self, seat: str | None, *, has_key: bool) -> dict[str, object]:
        """A page can have both, where the host plays too."""
        host, table = self.host, self.host.table
        seen = public_view(host, seat) | {
            "game": host.header.id,
            "kind": host.kind,
            "rules": {**host.header.rules.to_json(), "start": host.header.rules.start},
            "pause": host.pause,
            "seats": self._seats(),
            "trouble": host.trouble
            and f"{self.words.say(host.trouble.message)} {host.trouble.cure(self.words)}",
            "host": self._for_host() if has_key else None,
        }
        return seen | self._of_game(table.history, seat) if table else seen

    def tiles(self, history: History, ids: Iterable[str]) -> dict[str, TileJson]:
        tiles = {}
        for id in sorted(set(ids)):
            tile = history.tiles.get(id, Named(id, id))
            texts = self._texts(tile)
            if texts["text"] == tile.label and not texts["second"]:
                texts["text"] = history.label(id)
            tiles[id] = TileJson(
                **texts, picture=self.pictures.url(tile), fit=tile.picture.get("fit", "contain")
            )
        return tiles

    def themes(self) -> list[dict[str, object]]:
        return [
            {**self._texts(each), "aliases": [each.label, *each.aliases]} for each in self.host.header.themes
        ]

    def _of_game(self, history: History, seat: str | None) -> dict[str, object]:
        game, dealer = history.game, history.dealer
        last = game.rounds[-1] if game.rounds else None
        in_sight = [tile for slot in game.board for tile in slot]
        if last:
            in_sight += [score.tile for score in last.scores if score.tile]
        if dealer and seat in game.seated:
            in_sight += [*dealer.hand(seat), *filter(None, [dealer.picks.get(seat)])]
        theme = game.theme or history.theme
        own_votes = (
            vote for at, vote in history.remarks.votes if vote.by == seat and at.round == history.rated_round
        )
        return {
            "theme": theme and self._theme(theme),
            "tiles": self.tiles(history, in_sight),
            "rounds": [{"points": each.points} for each in game.rounds],
            "last": last and self._finished(last, history),
            "moves": self._moves(history),
            "comparable": sorted({move.up for move in game.comparisons()}),
            "guessers": game.guessers(),
            "rated": {
                "round": history.rated_round,
                "votes": [vote.stars for vote in own_votes],
                "notes": [
                    note.text
                    for at, note in history.remarks.notes
                    if at.round == history.rated_round and seat is None
                ],
            },
            "verdict": game.winners and self._verdict(history),
        }

    def _seats(self) -> list[SeatJson]:
        host = self.host
        history, open_seats = (
            host.table and host.table.history,
            host.open_seats() if host.kind == "play" else [],
        )
        return [
            SeatJson(
                name=each.name,
                isBot=each.name in history.bots if history else bool(each.bot),
                isOpen=each.name in open_seats,
                isAway=bool(each.token) and host.is_away(each.name),
                hasLeft=bool(history and each.name not in history.game.seated),
            )
            for each in host.session.sitters
        ]

    def _for_host(self) -> dict[str, object]:
        host = self.host
        history = host.table and host.table.history
        undo = history and history.last and history.before and narrated(history.last, history.before, history)
        return {
            "may": may(host, None),
            "undo": undo and self.words.say(undo),
            "cannotStart": self._why_not_start(),
        }

    def invitation(self) -> dict[str, object]:
        """For the key alone. At a refereed table it lets a phone be the screen."""
        session, addresses = self.host.session, self.addresses.for_guests()
        is_dealt = self.host.kind == "play"
        secret = session.code if is_dealt else session.key
        return {
            "code": session.code if is_dealt else None,
            "addresses": [{"url": each, "qr": qr_code(f"{each}#{secret}")} for each in addresses],
            "hasNoNetwork": self.addresses.lan and not addresses,
        }

    def _why_not_start(self) -> str | None:
        present = self.host.present()
        if self.host.table or len(present) < PLAYERS[0]:
            return None
        try:
            self.host.session.plan.header_for([each.name for each in present], {})
        except Refused as refusal:
            return self.words.say(refusal.problems[0].message)
        return None

    def _moves(self, history: History) -> list[dict[str, object]]:
        """The last comparison, and the stones since."""
        game = history.game
        moves: list[dict[str, object]] = []
        for move, mover in zip(game.moves, game.movers, strict=True):
            if isinstance(move, Compare):
                moves = [{"by": mover, "up": move.up, "down": move.down}]
            elif isinstance(move, Guess):
                moves.append({"by": move.by, "tile": move.tile})
        return [*moves[:1], *moves[1:][1 - _SAID_MOVES :]]

    def _finished(self, played: Round, history: History) -> dict[str, object]:
        owners = {score.player: score.tile for score in played.scores}
        right = [stone for stone in played.stones if owners.get(stone.colour) == stone.tile]
        return {
            "number": len(history.game.rounds),
            "theme": self._theme(played.theme),
            "scores": [
                {
                    "name": score.player,
                    "tile": score.tile,
                    "slot": score.slot,
                    "caught": score.caught,
                    "foundBy": [stone.by for stone in right if stone.colour == score.player],
                    "points": score.points,
                    "sum": arithmetic(score, history.game.rules),
                }
                for score in played.scores
            ],
        }

    def _verdict(self, history: History) -> str:
        winners, scores = history.game.winners, history.game.scores
        return self.words("table.wins", names=AllOf(winners), count=len(winners), points=scores[winners[0]])

    def _theme(self, text: str) -> TextJson:
        return self._texts(
            next((each for each in self.host.header.themes if each.label == text), Named("", text))
        )

    def _texts(self, named: Named) -> TextJson:
        text = named.texts.get(self.language, named.label)
        second = named.texts.get(self.host.header.second_language or "")
        return TextJson(text=text, second=second if second != text else None)
