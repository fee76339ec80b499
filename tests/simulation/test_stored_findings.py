"""What the lab says of figures that are made up, so that no bot's luck comes into it."""

from dataclasses import replace

from berlin_kit import Rules
from berlin_kit.simulation import for_terminal
from berlin_kit.simulation.estimates import Estimate
from berlin_kit.simulation.results import Pace, Results, Run
from berlin_kit.simulation.sheet import to_csv
from berlin_kit.simulation.verdicts import bluffing, skill
from berlin_kit.texts import Words
from tests.stored import assert_as_stored

RULES = Rules(target_score=12).for_players(3).to_json()


def about(mean, reach=0.01):
    return Estimate(mean, mean - reach, mean + reach / 2)


def mixed(**wins):
    return {
        "bots": dict.fromkeys(wins, 1),
        "bot_wins": {bot: about(each) for bot, each in wins.items()},
        "bot_found": dict.fromkeys(wins),
    }


RUN = Run(
    "quick",
    {},
    RULES,
    3,
    {"bluffer": 2, "honest": 1},
    None,
    100,
    0,
    9000,
    {2: 4, 3: 1, 4: 89, 5: 1, 6: 5},
    about(4.2, 0.11),
    about(11.9),
    about(17.4, 1.2),
    about(2.6),
    about(0.08),
    about(0.51),
    about(0.31),
    (about(0.3), about(0.42), about(0.28)),
    {"bluffer": about(0.6), "honest": about(0.4)},
    {"bluffer": about(0.2), "honest": about(0.7)},
)
ENDLESS = replace(
    RUN,
    cut_off=100,
    seat_wins=(None,) * 3,
    bot_wins=dict.fromkeys(RUN.bots),
    margin=None,
    shared_wins=None,
    first_leader_wins=None,
)


def test_one_run_and_several():
    alike = replace(
        RUN,
        **mixed(bluffer=1) | {"bots": {"bluffer": 3}},
        seat_wins=(about(1 / 3),) * 3,
        lengths={4: 100},
        rounds=Estimate(4),
    )
    rows = (
        RUN,
        replace(RUN, minutes=about(9), **mixed(bluffer=0.6, greedy=0.3, random=0.1)),
        RUN,
        ENDLESS,
        replace(RUN, games=50),
    )
    swept = [
        replace(run, swept={"slots": slots}, rules=RULES | {"slots": slots})
        for slots, run in enumerate(rows, 5)
    ]
    lines = []
    for runs in [RUN], [ENDLESS], [alike], swept:
        lines += [
            *(line for line, _ in for_terminal(Results(tuple(runs), 7, Pace(15, 60)), Words())),
            "",
            "=" * 20,
        ]
    assert_as_stored(
        "lab",
        "\n".join([*lines, to_csv(Results(tuple(swept[:2]), 7, Pace(15, 60)), Words()).decode("utf-8-sig")]),
    )


def test_the_verdicts_on_skill_and_bluffing():
    for wins, rules, verdicts in [
        ({"bluffer": 0.6, "honest": 0.4}, {}, "skill-matters bluff-pays"),
        ({"bluffer": 0.6, "greedy": 0.4}, {}, "skill-matters bluff-may-pay"),
        ({"bluffer": 0.4, "greedy": 0.2, "honest": 0.4}, {}, "skill-matters bluff-unsure"),
        ({"bluffer": 0.505, "honest": 0.495}, {}, "skill-unsure bluff-unsure"),
        ({"greedy": 0.4, "random": 0.6}, {}, "skill-loses bluff-untested"),
        ({"bluffer": 0.4, "honest": 0.6}, {"guess_penalty": 0}, "skill-matters bluff-no-stakes"),
        (
            {"bluffer": 0.4, "honest": 0.6},
            {"guess_penalty": 0, "guess_reward": 1},
            "skill-matters bluff-costs",
        ),
    ]:
        run = replace(RUN, rules=RULES | rules, **mixed(**wins))
        assert f"{skill(run)} {bluffing(run)}" == verdicts, wins
