"""The rule sheet: this variant, and no other, for a table that has never played."""

from dataclasses import replace

from berlin_kit.artwork import COLOURS, find_emoji
from berlin_kit.decks import Text, Tile
from berlin_kit.engine import PLAYERS, ResolvedRules, Rules, Stone, arithmetic, scored
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.cards import tile_card
from berlin_kit.printing.layout.contents import for_whom
from berlin_kit.printing.layout.masthead import masthead
from berlin_kit.printing.layout.parts import Part
from berlin_kit.texts import ENGLISH, AllOf, Words

_EXAMPLE_TILE_MM = 21


def rules_part(job: PrintJob) -> Part:
    words = job.words
    players = job.players.count
    rules = job.resolved_rules
    title, paper = words("part.rules"), job.setup.paper
    is_for_any = not players and not {"cover", "carton"} & set(
        job.parts
    )  # those count the tiles, and this must agree
    audience = words("rules.for-any") if is_for_any else for_whom(job)
    line = [*filter(None, [job.variant_name]), audience, words("rules.to-target", count=rules.target_score)]
    facts = {
        "paper": paper,
        "head": masthead(job.kit.title, title, " · ".join(line), paper.width_mm - 28, job.look, job.setup),
        "rules": rules,
        "lead": words("rules.lead" if rules.stones else "rules.lead-open"),
        "facts": line,
        "pieces": _pieces(job, rules),
        "setup": _setup(words, rules),
        "steps": _steps(words, rules, players, fixed=job.rules.tiles_in_play is not None),
        "ending": _ending(words, rules),
        "example": _example(job, rules, players),
        "credit": job.picture_credit,
    }
    return Part("rules", title, "rules.html", facts=facts, shades=job.look.shades)


def _pieces(job: PrintJob, rules: Rules) -> str:
    """The cards are not counted, since a deck grows and its sheet of rules stays."""
    words, seats = job.words, job.players.seats
    pieces = [words(f"rules.piece.{each}") for each in ("tiles", "themes", "board")]
    pieces.append(words("rules.piece.markers", count=seats))
    if rules.stones:
        pieces.append(words("rules.piece.stones", count=seats * (seats - 1) * rules.stones))
    return words("rules.pieces", pieces=AllOf([*pieces, words("rules.piece.pad")]))


def _setup(words: Words, rules: Rules) -> list[str]:
    stones = words("rules.setup-stones", count=rules.stones) if rules.stones else words("rules.setup-markers")
    return [
        words("rules.setup-board", top=rules.slots - 1),
        words("rules.setup-hands", count=rules.hand_size),
        stones,
        words("rules.setup-first"),
    ]


def _steps(words: Words, rules: ResolvedRules, players: int | None, *, fixed: bool) -> list[tuple[str, str]]:
    tiles, top = rules.tiles_in_play, rules.slots - 1
    if players:
        decoys = (
            words("rules.decoys", count=tiles - players, tiles=tiles)
            if tiles > players
            else words("rules.no-decoys")
        )
    else:
        decoys = words("rules.decoys-up-to", tiles=tiles)
        larger = [count for count in PLAYERS if not fixed and count + 2 > tiles]
        if larger:
            decoys += " " + words("rules.decoys-more", players=larger[0])
    scoring = [words("rules.score-slot")]
    if rules.stones and rules.guess_penalty:
        scoring += [
            words("rules.score-penalty", count=rules.guess_penalty),
            words("rules.score-negative" if rules.allow_negative else "rules.score-floor"),
        ]
    if rules.stones and rules.guess_reward:
        scoring.append(words("rules.score-reward", count=rules.guess_reward))
    steps = {
        "pick": words("rules.pick"),
        "lay": f"{decoys} {words('rules.lay', start=rules.start)}",
        "compare": words("rules.compare", top=top),
        "guess": words("rules.guess") if rules.stones else "",
        "reveal": f"{words(f'rules.end-{rules.round_end}', top=top)} {words('rules.reveal')}",
        "score": " ".join(scoring),
        "next": words("rules.next" if rules.stones else "rules.next-open"),
    }
    return [(words(f"rules.step.{name}"), text) for name, text in steps.items() if text]


def _ending(words: Words, rules: Rules) -> str:
    last_round = [words("rules.max-rounds", count=rules.max_rounds)] if rules.max_rounds else []
    ties = "rules.ties-until-last" if last_round and rules.ties == "play_on" else f"rules.ties-{rules.ties}"
    return " ".join([words("rules.target", count=rules.target_score), *last_round, words(ties)])


def _example(job: PrintJob, rules: Rules, players: int | None) -> dict[str, object]:
    """One comparison and its score, which the engine works out."""
    words, slot = job.words, rules.start + 1
    setup = replace(job.setup, tile_size_mm=_EXAMPLE_TILE_MM, bleed_mm=0, second_language=None)
    up, down = (
        tile_card(
            Tile(name, Text({words.language: words(f"rules.example-{name}")}), find_emoji(emoji, ENGLISH)),
            words.language,
            setup,
            job.look,
        )
        for name, emoji in (("up", "💄"), ("down", "🚗"))
    )
    right = 0 if not rules.stones else 1 if players == PLAYERS[0] else 2
    board = tuple(("up",) if each == slot else () for each in range(rules.slots))
    (score,) = scored(rules, board, (Stone("Ben", "Ana", "up"),) * right, {"Ana": "up"})
    told = [words("rules.example-slot", slot=slot)]
    if right:
        told.append(
            words("rules.example-stones" if rules.guess_penalty else "rules.example-free", count=right)
        )
    if right and rules.guess_reward:
        told.append(words("rules.example-reward", count=rules.guess_reward))
    wrong = [COLOURS[1]] if right == 2 else []
    return {
        "up": up,
        "down": down,
        "stones": [COLOURS[0]] * right + wrong,
        "told": " ".join(told),
        "sum": arithmetic(score, rules),
    }
