"""Every action, by every sender, in every phase: it is taken exactly where this table says, and `may` agrees."""

import copy
from pathlib import Path

import pytest

from berlin_kit.web.table.actions import _ACTIONS

ALWAYS = "rename"
DEALT = f"{ALWAYS} note end remove hand_over give_to_bot"
REFEREED = f"{ALWAYS} line note end remove move"
# Ana has compared, and Ben is next. Cleo's seat is with a bot from "stones" on.
ALLOWED = {
    ("play", "lobby"): {"key": "start add_bot order remove rename hand_over"},
    ("play", "pick"): {"key": DEALT, "Ana": "pick", "Ben": "pick", "Cleo": "pick"},
    ("play", "compare"): {"key": f"{DEALT} rate", "Ana": "rate compare", "Ben": "rate", "Cleo": "rate"},
    ("play", "stones"): {
        "key": f"{DEALT} rate",
        "Ana": "rate",
        "Ben": "rate guess ready",
        "Cleo": "rate take_back",
    },
    ("play", "reveal"): {
        "key": f"{DEALT} rate reveal",
        "Ana": "rate",
        "Ben": "rate guess ready",
        "Cleo": "rate take_back",
    },
    ("play", "over"): {
        "key": f"{ALWAYS} rate note reword amend again",
        "Ana": "rate",
        "Ben": "rate",
        "Cleo": "rate",
    },
    ("table", "lobby"): {"key": "start"},
    ("table", "lay"): {"key": f"{REFEREED} theme"},
    ("table", "compare"): {"key": f"{REFEREED} rate undo"},
    ("table", "undone"): {"key": f"{REFEREED} theme redo"},
    ("table", "over"): {"key": f"{ALWAYS} line rate note reword amend again undo"},
}
NAMES = ["Ana", "Ben", "Cleo"]
TILES = ["cat", "dog", "lion", "frog", "pizza", "robot", "rocket"]


def dealt_until(phase, host):
    at = host(pause=60, **({"slots": 3} if phase in ("reveal", "over") else {}), max_rounds=1)
    seats = at.join(*NAMES)
    if phase != "lobby":
        at.act(at.key, "start")
    if phase not in ("lobby", "pick"):
        for token in seats.values():
            view = at.act(token, "pick", tile=at.view(token)["you"]["hand"][0])
    if phase in ("stones", "reveal", "over"):
        up, down, *_ = max(view["board"], key=len)
        at.act(seats["Ana"], "compare", up=up, down=down)
        at.act(at.key, "give_to_bot", player="Cleo")
    if phase == "over":
        at.act(at.key, "reveal"), at.act(at.key, "note", text="Good")
    return at, seats


def refereed_until(phase, host):
    at = host("table", None if phase == "lobby" else NAMES)
    lines = {"compare": [f"lay {', '.join(TILES)}"], "over": ["points Ana=15, Ben=0, Cleo=0", "note Good"]}
    for line in (lines | {"undone": [*lines["compare"], "undo"]}).get(phase, []):
        at.act(at.key, "line", line=line)
    return at, {}


def fields(view):
    """With which each action would be right, if it were allowed."""
    up, down, *_ = [*max(view["board"] or [[]], key=len), "cat", "dog"]
    tile = view["you"]["hand"][0] if view["phase"] == "pick" and view["you"] else up
    return {
        "tile": tile,
        "up": up,
        "down": down,
        "suspect": view["suspect"] or "Ana",
        "stars": 3,
        "players": NAMES,
        "player": "Ben",
        "name": "Bo",
        "points": {"Ana": 1},
        "text": "Text",
        "note": 1,
        "line": "board",
        "move": {"tally": {"theme": "", "points": dict.fromkeys(NAMES, 1)}},
    }


@pytest.mark.parametrize(("kind", "phase"), ALLOWED)
def test_an_action_is_taken_only_from_those_who_may_send_it(host, kind, phase):
    at, seats = (dealt_until if kind == "play" else refereed_until)(phase, host)
    (table,), saved = at.hosts, Path("night/game.jsonl")
    for sender, secret in {"key": at.key, **seats}.items():
        view, allowed, taken = at.view(secret), set(ALLOWED[kind, phase].get(sender, "").split()), set()
        assert set(view["may"]) == allowed, sender
        for do in _ACTIONS:
            before, content = copy.copy(vars(table)), saved.exists() and saved.read_bytes()
            game = table.table and copy.copy(vars(table.table)) | {"saved": copy.copy(table.table.saved)}
            action = {
                "id": f"{sender} {do}",
                "do": do,
                **fields(view),
                **({"round": 1} if do in ("amend", "note") else {}),
            }
            status = at.get("/api/act", {"Authorization": f"Bearer {secret}"}, action).status
            assert status in (200, 409), (sender, do)
            if status == 409:
                assert at.view(secret) | {"pause_left": 0} == view | {"pause_left": 0}, (sender, do)
                assert (saved.exists() and saved.read_bytes()) == content
                continue
            taken.add(do)
            # Back to how it stood, which is quicker than playing up to here again.
            vars(table).update(before)
            if game:
                vars(table.table).update(game)
            saved.write_bytes(content) if content else saved.unlink(missing_ok=True)
        assert taken == allowed, sender
