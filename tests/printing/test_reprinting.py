"""Only what has changed is printed again, as the rest was; and an expansion is printed by itself."""

import os
import subprocess
from pathlib import Path

import pytest

from berlin_kit import PrintSetup, load_decks, print_kit
from berlin_kit.engine import listed_names
from tests import ruler
from tests.command import WINDOWS, copy_sample, kit, needs_pdfs, save

LETTER = (215.9, 279.4)


def words(*labels, name="deck.yaml", more=""):
    return save(name, f"tiles: [{', '.join(labels)}]\nthemes: [What floats]\n{more}")


def page(name):
    return Path(f"box/{name}.html").read_text("utf-8")


def pages(*args):
    return kit("print", *args, "--html", "--out", "box")


def refused(*args):
    return kit("print", *args, "--out", "box", status=1).stderr


def test_changed_takes_the_last_prints_decks_and_options_from_any_folder(monkeypatch):
    kit(
        "print",
        words("Owl", "Violin", "Cactus"),
        "--paper",
        "letter",
        "--backs",
        "duplex",
        "--only",
        "tiles,themes",
        "--out",
        "box",
    )
    words("Owl", "{label: Cactus, emoji: cactus}", "Lantern")
    Path("elsewhere").mkdir(), monkeypatch.chdir("elsewhere")
    said = kit("print", "--changed", "--out", "../box").stdout
    assert "Take these 2 tiles out of the box: Violin, Cactus (the old one)" in said
    assert ruler.page_sizes("../box/tiles-changed.pdf") == [LETTER] * 2
    assert ruler.absent("../box/tiles-changed.pdf", ["Lantern", "Owl", "Take out of the box", "Violin"]) == [
        "Owl"
    ]
    assert str(Path.cwd().parent) not in Path("../box/.berlin-kit.json").read_text("utf-8")


def test_a_given_option_replaces_the_remembered_one_even_if_it_is_the_default():
    pages(words("Owl"), "--backs", "duplex", "--low-ink", "--set", "slots=5")
    words("Owl", "Lantern")
    said = pages("--changed", "--backs", "none")
    assert "back of-tiles" not in page("tiles-changed") and 'class="low-ink"' in page("tiles-changed")
    assert ">Owl<" not in page("tiles-changed") and "More than the cards" not in said.stderr
    assert "deck.yaml --paper a4 --backs none" in said.stderr and "--low-ink" in said.stderr
    pages("--changed", "--no-low-ink")
    assert ">Owl<" in page("tiles-changed") and 'class="low-ink"' not in page("tiles-changed")


def test_each_part_keeps_the_choices_of_its_own_last_print():
    pages(words("Owl"), "--backs", "duplex")
    pages("kids", "--only", "score-pad", "--players", "Ana,Ben")
    pages("deck.yaml", "--only", "themes")
    words("Owl", "Lantern")
    said = pages("--changed")
    assert "back of-tiles" in page("tiles-changed") and "More than" not in said.stderr
    assert not Path("box/themes-changed.html").exists()


def test_tiles_alone_are_printed_when_the_tags_leave_no_theme():
    save("deck.yaml", "tiles: [Canoe, {label: Owl, tags: lent}]\nthemes: [{text: What floats, tags: lent}]")
    pages("deck.yaml", "--without", "lent", "--only", "tiles")
    assert "Canoe" in page("tiles") and "Owl" not in page("tiles")


def test_a_card_that_was_only_removed_needs_no_sheet():
    pages(words("Owl", "Violin"))
    words("Owl")
    assert pages("--changed").stdout.strip() == "Take this tile out of the box: Violin"
    assert "No tile or theme has changed" in pages("--changed").stdout


def test_a_card_has_changed_if_its_template_draws_it_differently():
    (
        save("t/tile.html", "<p>{{ card.text.lines[0] if card.text }} {% include 'motto.txt' %}</p>"),
        save("t/motto.txt", "2031"),
    )
    pages(words("Owl"), "--templates", "t")
    assert "No tile or theme" in pages("--changed").stdout
    save("t/motto.txt", "2032")
    pages("--changed")
    assert "Owl 2032" in page("tiles-changed") and not Path("box/themes-changed.html").exists()


def test_one_two_sided_file_of_changes_has_no_part_on_the_back_of_another():
    kit(
        "print",
        words("Owl"),
        "--backs",
        "duplex",
        "--players",
        "3",
        "--only",
        "tiles,stones,score-pad",
        "--out",
        "box",
    )
    words("Owl", "Lantern")
    kit("print", "--changed", "--merge", "--players", "4", "--only", "tiles,stones,score-pad", "--out", "box")
    inked = [
        bool(ruler.extent(ruler.ink(ruler.picture("box/kit-changed.pdf", number)))) for number in range(5)
    ]
    assert inked == [True, True, True, False, True]
    assert "No tile or theme" in kit("print", "--changed", "--only", "tiles,stones", "--out", "box").stdout


def test_a_print_from_python_is_remembered_too():
    print_kit(load_decks(words("Owl")), "box", setup=PrintSetup(html=True, backs="fold"))
    words("Owl", "Lantern")
    kit("print", "--changed", "--out", "box")
    assert "back of-tiles" in page("tiles-changed") and ">Owl<" not in page("tiles-changed")


def test_a_record_of_format_2_is_understood_and_what_is_assumed_is_said():
    copy_sample("2-print", "old")
    save("old/deck.yaml", Path("old/deck.yaml").read_text("utf-8").replace("en: Cat", "en: Kitten"))
    done = kit("print", "--changed", "--out", "old/out")
    assert "--paper letter --backs duplex --lang en --second-lang es --low-ink" in done.stderr
    assert (
        "More than the cards" not in done.stderr and "has 1 tile that the deck no longer has" in done.stdout
    )
    assert ruler.absent("old/out/tiles-changed.pdf", ["Kitten", "Gato", "Dog"]) == ["Dog"]
    assert ruler.page_sizes("old/out/tiles-changed.pdf") == [LETTER] * 2
    assert "Board" in kit("print", "--changed", "--slots", "5", "--out", "old/out").stderr


@pytest.mark.parametrize(
    ("tiles", "said"),
    [(6, "Two players need 11 more, and 5 players need 26"), (24, "3 players at most"), (32, "")],
)
def test_a_whole_box_says_how_many_tiles_it_lacks(tiles, said):
    told = pages(words(*(f"T{number}" for number in range(tiles)))).stderr
    assert said in told and ("--top-up" in told) == bool(said)


def test_an_expansion_prints_its_own_cards_with_its_initials_and_with_its_base_the_whole_box():
    save("more.yaml", "name: Tango night\nextends: kids\ntiles: [{label: Bandoneon, emoji: accordion}]")
    assert "name its base too: kids" in pages("more.yaml").stderr
    assert sorted(os.listdir("box")) == [".berlin-kit.json", "tiles.html"]
    assert page("tiles").count(">TN<") == 1 and ">Bandoneon<" in page("tiles")
    pages("more.yaml", "kids")
    assert page("tiles").count(">TN<") == 1 and page("tiles").count('class="card tile contain') == 61
    assert "No tile or theme has changed" in pages("more.yaml", "--changed").stdout


def test_an_expansion_is_exported_by_itself():
    save("more.yaml", "extends: kids\nthemes: [What squeaks]")
    (
        kit("export", "png", "more.yaml", "--dpi", "72", "--out", "shop"),
        kit("export", "tts", "more.yaml", "--out", "tts"),
    )
    assert sorted(path.name for path in Path("shop").rglob("*.png")) == [
        "back-of-themes.png",
        "theme-what-squeaks.png",
    ]
    assert sorted(path.name.split("-")[0] for path in Path("tts").rglob("*.png")) == ["back", "themes"]


@pytest.mark.skipif(WINDOWS, reason="it needs git")
def test_git_leaves_out_the_output_folder_that_we_make():
    kit("print", words("Owl"), "--html", "--only", "board")
    assert (
        subprocess.check_output("git init -q . && git add . && git ls-files", shell=True, text=True)
        == "deck.yaml\n"
    )


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Ana, Ben, Dan and Eva", ["Ana", "Ben", "Dan", "Eva"]),
        ("Ana; Ben;Cleo;", ["Ana", "Ben", "Cleo"]),
        ("Ana, Ben, and Cleo", ["Ana", "Ben", "Cleo"]),
        ("Ana e Inés", ["Ana", "Inés"]),
        ("Mum and Dad, Ben & Cleo", ["Mum and Dad", "Ben & Cleo"]),
        ('Ana, "Mum and Dad"', ["Ana", "Mum and Dad"]),
        ("Ana,,Ben", ["Ana", "", "Ben"]),
    ],
)
def test_names_are_read_as_people_list_them(typed, names):
    assert listed_names(typed) == names


def test_the_advice_on_other_parts_prints_this_decks_when_it_is_followed():
    kit("print", words("Owl", more="name: Fiesta"), "--only", "tiles,rules", "--out", "box")
    words("Owl", more="name: Fiesta\nrules: {target_score: 21}")
    said = kit("print", "--changed", "--out", "box").stderr
    advised = " ".join(said.split()).partition("repeat the command with ")[2].split()[:3]
    kit("print", "--changed", "--out", "box", *advised)
    assert ruler.absent("box/kit-changed.pdf", ["Fiesta", "21"]) == []
    assert "More than the cards" not in kit("print", "--changed", "--out", "box").stderr


def test_a_referee_leaves_the_changes_that_are_not_on_paper_to_be_printed():
    def refereed():
        return kit("referee", "deck.yaml", "--players", "Ana,Ben", "--html", "--out", "box", typed="quit\n")

    labels = [f"Thing {number}" for number in range(24)]
    pages(words(*labels))
    assert "print --changed" not in refereed().stderr
    words("Lantern", *labels[1:])
    assert "print --changed" in refereed().stderr and "Lantern" in page("tiles")
    assert "Take this tile out of the box: Thing 0" in pages("--changed").stdout
    assert "print --changed" not in refereed().stderr and "Lantern" in page("tiles-changed")


def test_cards_to_take_out_are_told_apart_and_a_whole_box_of_them_is_not_listed():
    labels = [f"Thing {number}" for number in range(7)]
    pages(words('"Salt, pepper"', "Owl", *labels))
    words(*labels)
    assert 'box: "Salt, pepper", Owl' in pages("--changed").stdout
    words(*labels, more="look: {colour: teal}")
    said = pages("--changed").stdout
    assert "Take all the tiles of the last print out of the box." in said and "Thing" not in said


def test_the_changes_of_several_sets_share_their_sheets_and_each_card_has_its_letter():
    kit("print", words("Owl", "Violin"), "--sets", "3", "--only", "tiles", "--out", "box")
    words("Owl", "Lantern", "Mango")
    assert "1 sheet" in kit("print", "--changed", "--out", "box").stdout
    found = ruler.words("box/tiles-changed.pdf").split()
    assert [found.count(each) for each in ("Lantern", "Mango", "A", "B", "C", "Violin")] == [3, 3, 2, 2, 2, 1]


def test_a_bases_changed_card_is_printed_where_its_expansion_was_printed_after_it():
    pages(words("Owl", "Parrot")), pages(save("more.yaml", "extends: deck.yaml\ntiles: [Rain]"))
    words("Owl", "Polly")
    assert "Take this tile out of the box: Parrot" in pages("--changed").stdout
    assert [f">{each}<" in page("tiles-changed") for each in ("Polly", "Owl", "Rain")] == [True, False, False]


def test_a_comment_in_a_stylesheet_changes_no_card_and_a_mistake_is_blamed_on_its_own_file():
    kit("new", "mine", "--templates")
    assert "mine/templates" in refused("mine", "--templates", "mine").replace(os.sep, "/")
    pages("mine", "--templates", "mine/templates")
    custom = Path("mine/templates/custom.css")
    save(custom, custom.read_text("utf-8") + "\n/* later */\n")
    assert "No tile or theme has changed" in pages("--changed").stdout
    save(custom, ".tile { colour: red }")
    needs_pdfs()
    assert "custom.css:1:" in refused("mine", "--templates", "mine/templates")


def test_cards_that_were_left_out_of_a_base_stay_out_after_its_expansion_is_printed():
    pages(words("Owl", "{label: Beer, tags: adult}"), "--without", "adult")
    pages(save("more.yaml", "extends: deck.yaml\ntiles: [Rain]"))
    assert "No tile or theme has changed" in pages("--changed").stdout


def test_a_referee_with_the_whole_box_leaves_an_expansions_print_as_it_was():
    def refereed(deck):
        return kit("referee", deck, "--players", "Ana,Ben", "--html", "--out", "box", typed="quit\n").stderr

    pages(save("more.yaml", "extends: kids\ntiles: [Rain]"))
    assert "print --changed" not in refereed("more.yaml")
    assert "No tile or theme has changed" in pages("--changed").stdout
    save("more.yaml", "extends: kids\nlook: {colour: teal}\ntiles: [Rain]")
    assert "print --changed" in refereed("more.yaml") and "print --changed" not in refereed("classic")
