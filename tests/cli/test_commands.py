import subprocess
import sys
from importlib.metadata import version

import pytest

from berlin_kit import Rules
from berlin_kit.cli import validate
from tests.command import installed, kit, save

SLIP = "tiles:\n  - label: 猫\n    emoji: cat\n  - {id: é猫, lable: Owl, emoji: owl}\n"


def test_a_problem_shows_its_line_a_pointer_and_the_cure():
    assert kit(
        "validate", save("a.yaml", SLIP.replace("label: 猫", "label: Cat").replace("é猫", "x")), status=1
    ).stdout == (
        'error[unknown-key]: "lable" is not a key that a tile can have.\n'
        "  --> a.yaml:4:13\n"
        "   |\n"
        " 4 |   - {id: x, lable: Owl, emoji: owl}\n"
        '   |             ^^^^^ Did you mean "label"?\n'
        "\n"
        "Found 1 error.\n"
    )


def test_the_pointer_allows_for_wide_characters():
    assert f"   | {' ' * 14}^^^^^ " in kit("validate", save("a.yaml", SLIP), status=1).stdout


def test_every_command_refuses_in_the_same_words():
    deck = save("a.yaml", "tiles: [{lable: Owl}]")
    said = kit("validate", deck, "--lang", "de", status=1).stdout.rpartition("\n\n")[0]
    for command in ["print"], ["referee", "--demo"], ["play"], ["export", "png"]:
        assert kit(*command, deck, "--lang", "de", status=1).stderr.strip() == said


def test_a_long_run_is_summed_up_on_screen_and_whole_in_json():
    deck = save(
        "a.yaml", "tiles:\n" + "".join(f"  - T{n}\n" for n in range(40)) + "  - {label: Cat, emoji: cat}\n"
    )
    shown = kit("validate", deck).stdout
    assert shown.count("-->") == 3 and "37 more like this, on lines 5, 6," in shown
    assert len(kit("validate", deck, "--json", "--strict", status=1).json["problems"]) == 40


def test_the_json_report():
    deck = save(
        "a.yaml",
        "name: {es: Mío, en: Mine}\nlanguage: es\ntiles: [{emoji: 🐈}, Sol]\nthemes: [{text: {es: Uno, en: One}}]",
    )
    report = kit("validate", deck, "--json").json
    tiles = [{"id": "gato", "label": None}, {"id": "sol", "label": "Sol"}]
    assert report["decks"] == [
        {"file": "a.yaml", "name": "Mío", "tiles": tiles, "themes": [{"id": "uno", "text": "Uno"}]}
    ]
    (problem,) = report["problems"]
    assert list(problem) == ["severity", "code", "message", "hint", "file", "line", "column"]
    assert kit("validate", deck, "--json", "--lang", "en").json["decks"][0]["themes"][0]["text"] == "One"


def test_github_annotations_are_escaped():
    deck = save("a,b.yaml", "tiles:\n  - {label: A, emoji: 100%}\n")
    assert kit("validate", deck, "--format", "github", status=1).stdout.startswith(
        '::error file=a%2Cb.yaml,line=2,col=23,title=unknown-emoji::There is no built-in picture "100%25".'
    )


def test_the_built_in_content_is_clean():
    report = kit("validate", "--strict", "--json").json
    assert (len(report["decks"]), len(report["variants"])) == (3, 5)


def test_flags_outrank_settings_which_outrank_the_variant():
    variant = save("v.yaml", "rules: {slots: 9, target_score: 50, max_rounds: 1}")
    args = [
        "--variant",
        variant,
        "--set",
        "Slots=3",
        "--set",
        "max_rounds=none",
        "--set",
        "target_score=1",
        "--target-score",
        9,
    ]
    game = kit("referee", "--no-print", "--json", "--players", 2, *args, typed="points 1=8, 2=0").json
    assert (len(game["board"]), game["phase"], game["scores"]) == (3, "lay", {"Player 1": 8, "Player 2": 0})


@pytest.mark.parametrize(
    ("args", "code"),
    [
        ("", "no-players"),
        ("--players Ana", "player-count"),
        ("--players 99999", "player-count"),
        ("--players Ana,,Ben", "player-unnamed"),
        ("--players Ana,ana", "player-twice"),
        ("--players 3 --set slot=5", "unknown-key"),
        ("--players 3 --set slots", "bad-setting"),
        ("--players 3 --set slots=", "out-of-range"),
        ("--players 3 --set ties=coin", "unknown-value"),
        ("--players 8 --set tiles_in_play=7", "fewer-tiles-than-players"),
        ("--players 8 --set hand_size=20", "too-few-tiles"),
        ("--players 3 --variant kids", "not-found"),
        ("--players 3 --lang fr", "language-not-spoken"),
        ("--players 3 --out file/below", "not-a-folder"),
        ("--resume nowhere", "no-saved-game"),
    ],
)
def test_a_table_that_cannot_be_is_refused_in_json_too(args, code):
    save("file", "")
    assert kit("referee", "--no-print", "--json", *args.split(), status=1).json["problems"][0]["code"] == code


@pytest.mark.parametrize(
    "args",
    [
        "referee --resume x --players 3",
        "referee --print-only --no-print",
        "print --tile-size big",
        "list dogs",
        "nonsense",
    ],
)
def test_wrong_usage_is_status_2(args):
    assert kit(*args.split(), status=2).stderr


def test_list():
    assert [each["name"] for each in kit("list", "decks", "niños", "--json").json["decks"]] == ["kids"]
    assert "🐙  Oktopus" in kit("list", "pictures", "pulpo", "--lang", "de").stdout
    for each in kit("list", "variants", "--json").json["variants"]:
        assert (Rules(**each["rules"]) == Rules()) == (each["name"] == "classic")


def test_a_fault_of_ours_is_a_message_and_no_traceback(monkeypatch):
    monkeypatch.delenv("BERLIN_KIT_DEBUG")
    monkeypatch.setattr(validate, "read", None)
    assert "error[internal]" in kit("validate", status=1).stderr


@pytest.mark.slow
def test_version_and_completion():
    assert installed("--version").stdout == f"berlin-kit {version('berlin-kit')}\n"
    for typed, offered in ("berlin-kit ref", "referee"), ("berlin-kit print --til", "--tile-size"):
        env = {
            "_BERLIN_KIT_COMPLETE": "complete_bash",
            "COMP_WORDS": typed,
            "COMP_CWORD": str(typed.count(" ")),
        }
        assert installed(env=env).stdout.split() == [offered]


@pytest.mark.parametrize(
    ("code", "unloaded"),
    [
        ("import berlin_kit", {"yaml", "jsonschema", "typer"}),
        ("from berlin_kit.cli.app import build_app; build_app()", {"jsonschema"}),
        (
            "from berlin_kit.cli.app import build_app; build_app('validate')(['validate'], standalone_mode=False)",
            set(),
        ),
    ],
)
@pytest.mark.slow
def test_nothing_heavy_is_loaded_before_it_is_needed(code, unloaded):
    ran = subprocess.run(
        [sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"],
        capture_output=True,
        text=True,
        check=True,
    )
    heavy = {
        "weasyprint",
        "PIL",
        "jinja2",
        "pypdf",
        "chardet",
        "filelock",
        "diskcache",
        "pypdfium2",
        "prompt_toolkit",
        "starlette",
        "python_calamine",
    }
    assert (heavy | unloaded) & set(ran.stdout.split()) == set()
