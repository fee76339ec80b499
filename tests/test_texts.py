"""Every language says everything, and nothing is said that the code does not use."""

import re
from string import Formatter

import pytest

from berlin_kit import PrintSetup, Refused
from berlin_kit.texts import ENGLISH, AllOf, AnyOf, Words, catalogue, languages, spoken, tiles_and_themes
from tests.command import ROOT

SOURCE = "\n".join(
    path.read_text("utf-8")
    for folder in ("berlin_kit", "templates")
    for path in (ROOT / folder).rglob("*")
    if path.suffix in (".py", ".html", ".js")
)


def facts(key, text):
    names = {name for _, name, _, _ in Formatter().parse(text) if name}
    return names - {"count"} if key.endswith(".one") else names


def section(name):
    return {key.split(".")[1] for key in catalogue(ENGLISH) if key.startswith(f"{name}.")}


def test_the_product_speaks_three_languages():
    assert {"de", "en", "es"} <= set(languages())


@pytest.mark.parametrize("language", sorted(set(languages()) - {ENGLISH}))
def test_a_translation_has_every_text_with_the_same_facts(language):
    english, other = (
        {key: facts(key, text) for key, text in catalogue(each).items()} for each in (ENGLISH, language)
    )
    assert other == english


@pytest.mark.parametrize(
    ("name", "makers"),
    [("problem", "error|warning|advice|InvalidRules|BadPicture"), ("illegal", "IllegalMove")],
)
def test_every_code_has_words_and_all_words_have_a_code(name, makers):
    assert set(re.findall(rf'\b(?:{makers})\(\s*"([a-z-]+)"', SOURCE)) - section(name) == set()
    assert {code for code in section(name) if f'"{code}"' not in SOURCE} == set()


def test_every_key_that_the_code_names_is_there():
    named = set(re.findall(r'(?:\bPhrase|\bwords|\bt)\(\s*"([\w.-]+\w)"', SOURCE))
    assert len(named) > 100
    assert {
        key for key in named if not {key, f"{key}.other", f"{key}-cli"} & catalogue(ENGLISH).keys()
    } == set()


def test_only_the_command_line_names_a_flag():
    texts = {key: text for key, text in catalogue(ENGLISH).items() if key.startswith(("problem.", "hint."))}
    assert [
        key for key, text in texts.items() if re.search("--[a-z]", text) and not key.endswith("-cli")
    ] == []
    with pytest.raises(Refused) as refusal:
        PrintSetup(tile_size_mm=5)
    (problem,) = refusal.value.problems
    assert str(problem).startswith("Tile size cannot be 5 mm")
    assert problem.worded(Words(on_command_line=True)).startswith("--tile-size cannot be 5 mm")


def test_lists_numbers_and_plurals_follow_the_language():
    spanish = Words("es")
    assert [spanish.say(each) for each in (AllOf("abc"), AnyOf("ab"), 1.5)] == ["a, b y c", "a o b", "1,5"]
    assert [spanish("count.tiles", count=count) for count in (1, 2)] == ["1 loseta", "2 losetas"]


def test_a_fact_is_never_read_as_a_pattern_or_a_command():
    assert Words()("quoted", text="{0}\x1b[2J") == '"{0}\ufffd[2J"'


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"LANG": "es_AR.UTF-8"}, "es"),
        ({"LANG": "es", "LC_ALL": "de_DE"}, "de"),
        ({"LANGUAGE": "fr:de"}, "de"),
        ({"LANG": "ja_JP"}, "en"),
    ],
)
def test_the_systems_language(monkeypatch, environment, language):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert spoken() == language


@pytest.mark.parametrize(
    ("counts", "said"),
    [((3, 1), "3 tiles and 1 theme"), ((1, 0), "1 tile"), ((0, 0), "0 tiles and 0 themes")],
)
def test_a_count_of_none_is_left_out_beside_another(counts, said):
    assert Words("en").say(tiles_and_themes(*counts)) == said
