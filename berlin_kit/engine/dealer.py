"""The secrets of a game with no real table: hands, stock and picks. And the drawing of themes."""

import copy
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from random import Random

from berlin_kit.engine.errors import IllegalMove, InvalidRules
from berlin_kit.engine.game import Game
from berlin_kit.engine.moves import Lay, Reveal
from berlin_kit.engine.renaming import Renaming
from berlin_kit.engine.rules import Rules


def tiles_needed(rules: Rules, players: int) -> int:
    """Every hand, plus one round's decoys."""
    return players * (rules.hand_size - 1) + rules.for_players(players).tiles_in_play


class Dealer:
    """Deals for one game. Each round: `pick` for every player, `lay`, then `reveal`."""

    def __init__(self, game: Game, tiles: Iterable[str], random: Random) -> None:
        self._stock = list(tiles)
        players, rules = len(game.players), game.rules
        if (missing := (needed := tiles_needed(rules, players)) - len(self._stock)) > 0:
            raise InvalidRules(
                "too-few-tiles", players=players, needed=needed, have=len(self._stock), count=missing
            )
        self._random = random
        self._in_play = rules.tiles_in_play
        self._laid: list[str] = []
        self._used: list[str] = []
        self._picks: dict[str, str] = {}
        self._places: dict[str, int] = {}  # where in its hand each pick was
        random.shuffle(self._stock)
        self._hands = {name: [self._draw() for _ in range(rules.hand_size)] for name in game.players}

    def hand(self, player: str) -> tuple[str, ...]:
        return tuple(self._hands[player])

    def pick(self, player: str, tile: str) -> None:
        """The player lays a tile from their hand face down."""
        if player in self._picks:
            raise IllegalMove("already-picked", player=player)
        if tile not in self._hands[player]:
            raise IllegalMove("not-in-hand", player=player, tile=tile)
        self._places[player] = self._hands[player].index(tile)
        self._hands[player].remove(tile)
        self._picks[player] = tile

    def take_back(self, player: str) -> None:
        """The player's pick, if they have made one, returns to its place in their hand."""
        if player in self._picks:
            self._hands[player].insert(self._places[player], self._picks.pop(player))

    def picked(self, player: str) -> str:
        return self._picks[player]

    @property
    def picks(self) -> Mapping[str, str]:
        return self._picks

    def copy(self) -> "Dealer":
        """One that goes on by itself, so that a change can be tried and dropped."""
        twin = copy.copy(self)
        vars(twin).update({name: copy.copy(value) for name, value in vars(self).items()})
        twin._hands = {name: list(hand) for name, hand in self._hands.items()}
        return twin

    def lay(self, theme: str) -> Lay:
        """The picks and enough decoys, in an order that tells nothing."""
        if len(self._picks) < len(self._hands):
            raise IllegalMove(
                "player-missing", players=[name for name in self._hands if name not in self._picks]
            )
        decoys = [self._draw() for _ in range(self._in_play - len(self._picks))]
        self._laid = sorted([*self._picks.values(), *decoys])
        return Lay(theme, tuple(self._laid))

    def reveal(self) -> Reveal:
        """Names the owners, puts the round's tiles aside, and lets each player draw one."""
        owners, self._picks = self._picks, {}
        self._used += self._laid
        self._laid = []
        for hand in self._hands.values():
            hand.append(self._draw())
        return Reveal(owners)

    def leave(self, player: str) -> None:
        """The player's hand is put aside. A tile of theirs on the board is a decoy."""
        self._used += self._hands.pop(player)
        if (pick := self._picks.pop(player, None)) and not self._laid:
            self._used.append(pick)

    def rename(self, old: str, new: str) -> None:
        name = Renaming(old, new).name
        self._hands = {name(player): hand for player, hand in self._hands.items()}
        self._picks = {name(player): tile for player, tile in self._picks.items()}
        self._places = {name(player): place for player, place in self._places.items()}

    def deal_as_recorded(self, hands: Mapping[str, Sequence[str]]) -> None:
        """A saved game's hands hold, whichever tiles this dealer would have drawn."""
        sizes = {name: len(hand) for name, hand in hands.items()}
        if sizes != {name: len(hand) for name, hand in self._hands.items()}:
            raise IllegalMove("not-now")
        self._exchange(list(chain(*self._hands.values())), list(chain(*hands.values())))
        self._hands = {name: list(hands[name]) for name in self._hands}

    def lay_as_recorded(self, lay: Lay) -> None:
        """Likewise its decoys."""
        drawn = self.lay(lay.theme).tiles
        if not set(self._picks.values()) <= set(lay.tiles):
            raise IllegalMove("not-now")
        self._exchange(drawn, lay.tiles)
        self._laid = list(lay.tiles)

    def _exchange(self, drawn: Sequence[str], recorded: Sequence[str]) -> None:
        """The recorded tiles come out of the stock, and the others that were drawn go back."""
        wanted = set(recorded).difference(drawn)
        if len(set(recorded)) != len(drawn) or (wanted and not wanted <= {*self._stock, *self._used}):
            raise IllegalMove("not-now")
        if wanted:
            returned = [tile for tile in drawn if tile not in recorded]
            self._stock = [tile for tile in self._stock if tile not in wanted] + returned
            self._used = [tile for tile in self._used if tile not in wanted]

    def _draw(self) -> str:
        if not self._stock:
            self._stock, self._used = self._used, []
            self._random.shuffle(self._stock)
        return self._stock.pop()


def draw_theme(
    themes: Sequence[str],
    played: Sequence[str],
    shown: Sequence[str],
    random: Random,
    earlier: Mapping[str, int] | None = None,
) -> str:
    """A theme that this game has played least, of those one shown least, and of those one that `earlier` games
    have played least. Never the last shown, given a choice."""
    times_played, times_shown, times_earlier = Counter(played), Counter(shown), Counter(earlier)
    others = [theme for theme in themes if not shown or theme != shown[-1]] or themes
    wear = [(times_played[theme], times_shown[theme], times_earlier[theme]) for theme in others]
    least = min(wear)
    return random.choice([theme for theme, used in zip(others, wear, strict=True) if used == least])
