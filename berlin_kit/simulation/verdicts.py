"""What one run's figures allow us to say. Each verdict is a key under `lab.verdict` in the texts."""

from statistics import NormalDist

from berlin_kit.simulation.estimates import Z
from berlin_kit.simulation.results import Run

_FELT = 0.03  # a seat this far from its share of the wins is one that a table would come to notice


def fairness(run: Run) -> str:
    seats = [wins for wins in run.seat_wins if wins]
    if not seats:
        return "no-wins"
    # One of eight fair seats would miss its 95% interval every third time, so the seats share the 5%.
    widened = NormalDist().inv_cdf(1 - 0.025 / run.players) / Z
    gaps = [(abs(wins.mean - 1 / run.players), wins.reach) for wins in seats]
    proven = [gap for gap, reach in gaps if gap > reach * widened]
    if proven and max(proven) >= _FELT:
        return "unfair"
    if any(gap + reach >= _FELT for gap, reach in gaps):  # the intervals allow such a seat, and allow none
        return "fair-unsure"
    return "nearly-fair" if proven else "fair"


def ranking(run: Run) -> list[str]:
    """The bots, the one that wins most for a seat first."""
    wins = run.wins_a_seat()
    return sorted(wins, key=lambda bot: -wins[bot].mean)


def skill(run: Run) -> str:
    if len(run.bots) < 2:
        return "skill-untested"
    if not (ranked := ranking(run)):
        return "no-wins"
    wins = run.wins_a_seat()
    if not wins[ranked[0]].above(wins[ranked[-1]]):
        return "skill-unsure"
    return "skill-loses" if ranked[0] == "random" else "skill-matters"


def foil(run: Run) -> str | None:
    """The bot that does not bluff, against which the bluffer can be measured."""
    return next((bot for bot in ("honest", "greedy") if bot in run.bots and "bluffer" in run.bots), None)


def bluffing(run: Run) -> str:
    rules, wins = run.rules, run.wins_a_seat()
    if not rules["stones"] or not (rules["guess_penalty"] or rules["guess_reward"]):
        return "bluff-no-stakes"
    if (other := foil(run)) is None:
        return "bluff-untested"
    if not wins:
        return "no-wins"
    if wins["bluffer"].above(wins[other]):
        # The bluffer also reads the table better than greedy does, and may be winning by that.
        return "bluff-pays" if other == "honest" else "bluff-may-pay"
    return "bluff-costs" if wins[other].above(wins["bluffer"]) else "bluff-unsure"


JUDGES = {"fair": fairness, "skill": skill, "bluff": bluffing}
# The bot to seat beside the bluffer, where the bots that played left a question open.
RIVALS = {"skill-untested": "random", "bluff-untested": "honest", "bluff-may-pay": "honest"}
