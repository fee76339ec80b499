"""What a table's page shows. Like the public view, it is built only from what its reader may see."""

from dataclasses import dataclass
from itertools import accumulate

from berlin_kit.engine import PLAYERS, Compare, Guess, arithmetic, counted_points
from berlin_kit.problems import Refused
from berlin_kit.referee import Narration, verdict
from berlin_kit.table import History, Named, Undo
from berlin_kit.texts import Words
from berlin_kit.web.table.host import Host
from berlin_kit.web.table.page_json import (
    CardsJson,
    DeckTileJson,
    DoorJson,
    EarlierJson,
    GameJson,
    HostJson,
    MoveJson,
    NoteJson,
    OverviewTableJson,
    RoundJson,
    RulesJson,
    ScoreJson,
    SeatJson,
    SheetJson,
    TableJson,
    TextJson,
    ThemeJson,
    TileJson,
    VoteJson,
    VotesJson,
)
from berlin_kit.web.table.pictures import TablePictures
from berlin_kit.web.table.public_view import class_table, view_of

_SAID_MOVES = 4


@dataclass(frozen=True)
class PageView:
    host: Host
    pictures: TablePictures
    words: Words
    language: str  # of the tiles and the themes
    has_had_guest: bool

    def of(self, seat: str | None, *, has_key: bool) -> TableJson:
        """A page can have both, where the host plays too."""
        host, header, seen = self.host, self.host.header, view_of(self.host, seat)
        rules = header.rules
        return TableJson(
            **self._game(seat),
            revision=host.revision,
            game=header.id,
            kind=header.kind,
            name=host.options.name,
            look=self.pictures.look(host),
            language=self.language,
            areCardsFixed=header.box_language is not None,
            hasCardsInOwnLanguage=header.box_language is None
            and self.words.language != self.language
            and any(self.words.language in each.texts for each in header.themes[:1]),
            rules=RulesJson(
                target_score=rules.target_score,
                slots=rules.slots,
                tiles_in_play=rules.tiles_in_play,
                stones=rules.stones,
                guess_penalty=rules.guess_penalty,
                guess_reward=rules.guess_reward,
                round_end=rules.round_end,
            ),
            pause=host.session.pause,
            pause_left=seen["pause_left"],
            phase=seen["phase"],
            round=seen["round"],
            players=host.names,
            seats=self._seats(),
            scores=seen["scores"],
            winners=seen["winners"],
            board=seen["board"],
            stones=seen["stones"],
            active=seen["active"],
            suspect=seen["suspect"],
            waiting=seen["waiting"],
            you=seen["you"],
            may=seen["may"],
            earlier=self._earlier(seat),
            trouble=self._trouble(),
            host=self._for_host() if has_key else None,
        )

    def sheet(self) -> SheetJson:
        if not self.host.table:
            return SheetJson(rounds=[], tiles=[])
        history = self.host.table.history
        game = history.game
        known = [
            {*sum(each.board, ()), *(score.tile for score in each.scores if score.tile)}
            for each in game.rounds
        ]
        return SheetJson(
            rounds=[self._round(history, number) for number in range(1, len(game.rounds) + 1)],
            tiles=[[self._tile(history, id) for id in sorted(ids)] for ids in (*known, sum(game.board, ()))],
        )

    def cards(self) -> CardsJson:
        history = self.host.table and self.host.table.history
        tiles = (
            [
                DeckTileJson(**self._tile(history, id), aliases=[tile.label, *tile.aliases])
                for id, tile in history.tiles.items()
            ]
            if history and not history.dealer
            else []
        )
        themes = [
            ThemeJson(**self._texts(each), aliases=[each.label, *each.aliases])
            for each in self.host.header.themes
        ]
        return CardsJson(tiles=tiles, themes=themes)

    def door(self, ticket: str | None) -> DoorJson:
        """What someone with the code can join as."""
        host, problem = self.host, self.host.why_no_new_name()
        tokens = [each.token for each in host.session.occupants]
        asked = "allowed" if ticket in tokens else "waiting" if ticket in host.asking.values() else None
        return DoorJson(
            look=self.pictures.look(host),
            name=host.options.name,
            open=[name for seat, name in enumerate(host.names) if host.is_open(seat)],
            taken=[name for seat, name in enumerate(host.names) if tokens[seat] and not host.has_left(seat)],
            closed=problem.worded(self.words) if problem else None,
            asked=asked if ticket else None,
        )

    def for_overview(self) -> OverviewTableJson:
        host = self.host
        return OverviewTableJson(
            **class_table(host),
            game=host.header.id,
            may=[each for each in host.may(None) if each != "start" or not self._why_not_start()],
            winners=view_of(host, None)["winners"],
            away=[seat["name"] for seat in self._seats() if seat["isAway"] and not seat["hasLeft"]],
            asking=[host.names[seat] for seat in host.asking],
            trouble=self._trouble() or self._why_not_start(),
        )

    def _game(self, seat: str | None) -> GameJson:
        if not self.host.table:
            votes = VotesJson(game=self.host.header.id, round=0, theme="", stars=[])
            return GameJson(
                theme=None,
                tiles={},
                totals=[],
                last=None,
                moves=[],
                comparable=[],
                guessers=[],
                votes=votes,
                verdict=None,
            )
        history = self.host.table.history
        game, dealer = history.game, history.dealer
        in_sight = list(sum(game.board, ()))
        if game.rounds:
            in_sight += [score.tile for score in game.rounds[-1].scores if score.tile]
        if dealer and seat in game.seated:
            in_sight += [*dealer.hand(seat), *filter(None, [dealer.picks.get(seat)])]
        theme, points = game.theme or history.theme, [each.points for each in game.rounds]
        return GameJson(
            theme=self._theme(history, theme) if theme and not game.is_over else None,
            tiles={id: self._tile(history, id) for id in sorted(in_sight)},
            totals=[list(accumulate(each[name] for each in points if name in each)) for name in game.players],
            last=self._round(history, len(game.rounds)) if game.rounds else None,
            moves=_latest_moves(history),
            comparable=sorted({move.up for move in game.comparisons()}),
            guessers=list(game.guessers()),
            votes=self._votes(history, seat),
            verdict=self.words.say(verdict(game)) if game.is_over else None,
        )

    def _votes(self, history: History, seat: str | None) -> VotesJson:
        round, place = history.rated_round, None if seat is None else history.game.players.index(seat)
        theme = history.theme_of(round) if round else ""
        own = [
            vote.stars
            for at, vote in history.remarks.votes
            if (at.seat, at.round, history.theme_of_remark(at)) == (place, round, theme)
        ]
        return VotesJson(
            game=history.header.id, round=round, theme=self._theme(history, theme)["text"], stars=own
        )

    def _earlier(self, seat: str | None) -> EarlierJson | None:
        table, earlier = self.host.table, self.host.earlier
        if not earlier or (table and table.history.rated_round) or not earlier.history.rated_round:
            return None
        if seat not in (game := earlier.history.game).seated:
            return None
        return EarlierJson(**self._votes(earlier.history, seat), verdict=self.words.say(verdict(game)))

    def _seats(self) -> list[SeatJson]:
        host = self.host
        return [
            SeatJson(
                name=name,
                isBot=host.is_bots(seat),
                isOpen=host.is_open(seat),
                isAway=host.presence.is_away(host.session.occupants[seat].token),
                hasLeft=host.has_left(seat),
            )
            for seat, name in enumerate(host.names)
        ]

    def _for_host(self) -> HostJson:
        host = self.host
        history = host.table.history if host.table else None
        votes, undo = (
            history.remarks.votes if history else [],
            history and history.taken_back_by(Undo(keeps_remarks=True)),
        )
        return HostJson(
            may=host.may(None),
            code=host.session.code if host.session.kind == "play" else None,
            undo=self.words("said.again") if host.may_go_back else self._last_change(undo),
            redo=self._last_change(history and history.put_back_by_redo()),
            cannotStart=self._why_not_start(),
            asking=[host.names[seat] for seat in host.asking],
            notes=self._notes(history) if history else [],
            votes=[
                VoteJson(id=at.id, round=at.round, stars=vote.stars) for at, vote in votes if at.seat is None
            ],
            hasHadGuest=self.has_had_guest,
            isFromPage=host.options.is_from_page,
            lastNames=list(
                host.names if host.session.kind != "play" and host.names else host.options.last_names
            ),
        )

    def _last_change(self, history: History | None) -> str | None:
        return self.words.say(Narration.of_last(history, self.language)) if history else None

    def _notes(self, history: History) -> list[NoteJson]:
        return [
            NoteJson(id=at.id, round=at.round, about=history.subject_of(at, self.language), text=note.text)
            for at, note in history.remarks.notes
        ]

    def _trouble(self) -> str | None:
        trouble = self.host.trouble
        return f"{self.words.say(trouble.message)} {trouble.cure(self.words)}" if trouble else None

    def _why_not_start(self) -> str | None:
        session = self.host.session
        if self.host.table or len(session.present) < PLAYERS[0]:
            return None
        try:
            session.plan.header_for([each.name for each in session.present], {})
        except Refused as refusal:
            return self.words.say(refusal.problems[0].message)
        return None

    def _round(self, history: History, number: int) -> RoundJson:
        played, rules = history.game.rounds[number - 1], history.game.rules
        scores = [
            ScoreJson(
                name=score.player,
                tile=score.tile,
                slot=score.slot,
                foundBy=[
                    stone.by
                    for stone in played.stones
                    if (stone.colour, stone.tile) == (score.player, score.tile)
                ],
                points=score.points,
                counted=counted_points(score, rules),
                sum=arithmetic(score, rules),
            )
            for score in played.scores
        ]
        return RoundJson(number=number, theme=self._theme(history, played.theme), scores=scores)

    def _tile(self, history: History, id: str) -> TileJson:
        tile = history.tiles.get(id) or Named(id, id)
        texts = self._texts(tile)
        if not texts["second"]:
            texts["text"] = history.label(id, self.language)
        return TileJson(
            **texts, id=id, picture=self.pictures.url(self.host, tile), fit=tile.picture.get("fit", "contain")
        )

    def _theme(self, history: History, text: str) -> TextJson:
        return self._texts(history.header.theme_named(text))

    def _texts(self, named: Named) -> TextJson:
        text, second = named.shown(self.language), named.texts.get(self.host.header.second_language or "")
        return TextJson(text=text, second=second if second != text else None)


def _latest_moves(history: History) -> list[MoveJson]:
    moves: list[MoveJson] = []
    for move, mover in zip(history.game.moves, history.game.movers, strict=True):
        if isinstance(move, Compare):
            moves = [MoveJson(by=mover, up=move.up, down=move.down)]
        elif isinstance(move, Guess):
            moves.append(MoveJson(by=move.by, tile=move.tile))
    return [*moves[:1], *moves[1:][1 - _SAID_MOVES :]]
