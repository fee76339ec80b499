"""The manual is complete, and its examples run."""

import json
import re
import shlex
import subprocess
import sys

import pytest
from jsonschema import Draft7Validator
from PIL import Image
from typer.main import get_command

import berlin_kit
from berlin_kit.cli.app import build_app
from berlin_kit.engine import OPTIONS
from berlin_kit.resources import SCHEMAS
from scripts import problem_codes
from tests.command import ROOT, Outcome, kit, save

PAGES = {path.name: path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}


def text(page):
    return PAGES[page].read_text("utf-8")


def blocks(page):
    return re.findall(r"^```(\w+) ?(.*)\n((?:.*\n)*?)```", text(page), re.MULTILINE)


def commands(group=None, path=()):
    for name, command in (group or get_command(build_app())).commands.items():
        yield from commands(command, (name,)) if hasattr(command, "commands") else [((*path, name), command)]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(kind in ("sh", "python") for kind, _, _ in blocks(page))]
)
@pytest.mark.slow
def test_a_pages_examples_run_in_order(page):
    """A block with a file's name is saved there, and a `typed` block is piped into the command before it."""
    for shade, name in enumerate(
        ["photos/Grandma", "photos/Our dog", "fotos/La abuela", "fotos/Nuestro perro"]
    ):
        Image.new("RGB", (600, 600), (60 * shade, 90, 90)).save(save(f"{name}.jpg", ""))
    found = blocks(page)
    for (kind, name, body), (_, next_name, next_body) in zip(found, [*found[1:], ("", "", "")], strict=True):
        if kind == "python":
            done = subprocess.run([sys.executable, save("example.py", body)], capture_output=True)
            Outcome(done.returncode, "", done.stderr.decode(errors="replace")).expecting(0)
        elif kind == "sh":
            for line in body.replace("\\\n", " ").splitlines():
                program, *args = shlex.split(line, comments=True)
                assert program == "berlin-kit"
                kit(*args, typed=next_body if next_name == "typed" else "")
        elif name and name != "typed":
            save(name, body)


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", text(page))
    assert [link for link in links if not (PAGES[page].parent / link).exists()] == []
    assert page == "README.md" or f"(docs/{page})" in text("README.md")


def test_every_command_and_option_is_in_the_manual_and_none_that_is_gone():
    root = get_command(build_app())
    flags = {
        flag
        for command in [root, *(each for _, each in commands())]
        for each in command.params
        for flag in (*each.opts, *each.secondary_opts)
        if flag.startswith("--")
    }
    assert set(re.findall(r"(?<![\w-])--[a-z][a-z-]+", text("commands.md"))) == flags | {"--help"}
    assert [
        path for path, _ in commands() if f"`berlin-kit {' '.join(path)}" not in text("commands.md")
    ] == []


@pytest.mark.parametrize(
    ("path", "command"), list(commands()), ids=lambda each: " ".join(each) if isinstance(each, tuple) else ""
)
def test_help_has_an_example_that_uses_real_options(path, command):
    assert f"Example: berlin-kit {' '.join(path)}" in kit(*path, "--help").stdout
    assert set(re.findall(r"--[a-z-]+", command.epilog)) <= {
        flag for each in command.params for flag in (*each.opts, *each.secondary_opts)
    }
    assert all(each.help for each in command.params)


def test_the_rule_options_are_the_same_in_the_engine_the_schema_and_the_manual():
    schema = json.loads((SCHEMAS / "variant.schema.json").read_text("utf-8"))["properties"]["rules"][
        "properties"
    ]
    rows = {
        name: (default, allowed)
        for name, default, allowed in re.findall(
            r"^\| `(\w+)` \| (.*?) \| (.*?) \|", text("rules.md"), re.MULTILINE
        )
    }
    assert list(schema) == list(rows) == list(OPTIONS)
    for name, option in OPTIONS.items():
        assert schema[name].get("default") == option.default
        assert option.default is None or rows[name][0] == str(option.default).lower()
        if isinstance(option.allowed, range):
            assert (
                rows[name][1]
                == f"{option.allowed[0]} to {option.allowed[-1]}"
                == "{minimum} to {maximum}".format(**schema[name])
            )
        elif option.allowed is not bool:
            assert rows[name][1].split(", ") == list(option.allowed) == schema[name]["enum"]


@pytest.mark.parametrize("name", ["deck", "variant", "game"])
def test_a_schema_is_valid_and_describes_every_field(name):
    def fields(part):
        if isinstance(part, dict):
            yield from part.get("properties", {}).items()
            for each in part.values():
                yield from fields(each)

    schema = json.loads((SCHEMAS / f"{name}.schema.json").read_text("utf-8"))
    Draft7Validator.check_schema(schema)
    assert [key for key, part in fields(schema) if not part.get("description")] == []
    own_keys = {key for key, _ in fields(schema)} - OPTIONS.keys() if name == "deck" else ()
    assert [key for key in own_keys if f"`{key}`" not in text("decks.md")] == []


def test_every_problem_code_is_in_the_manual():
    assert text("problems.md") == problem_codes.page(), "run make docs"


def test_every_public_name_is_there_and_in_the_manual():
    for name in berlin_kit.__all__:
        assert getattr(berlin_kit, name) and re.search(rf"`{name}\b", text("python.md")), name
