import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.picture_search import measured
from berlin_kit.artwork import COLOURS, fit_text, foreign_characters
from berlin_kit.artwork.fitting import MM_PER_PT
from berlin_kit.artwork.font import width_em
from berlin_kit.decks.picture_search import near_names, search_pictures
from berlin_kit.texts import tidied
from tests import ruler
from tests.command import ROOT, kit, save


def letters(text):
    return text.replace(" ", "").replace("-", "")


@given(
    st.text("aWim -.é猫", min_size=1, max_size=150).map(tidied).filter(bool),
    st.integers(10, 80),
    st.integers(3, 40),
)
def test_any_text_fits_its_box_and_loses_no_letter(text, width, height):
    fitted = fit_text(text, width, height, 16)
    assert fitted.height_mm <= height
    assert max(map(width_em, fitted.lines)) * fitted.size_pt * MM_PER_PT <= width
    assert letters("".join(fitted.lines)) == letters(text)


def test_a_word_too_long_for_any_legible_size_is_broken_at_a_syllable_with_a_hyphen():
    first, second = fit_text("Donaudampfschifffahrtskapitän", 30, 8, 16, "de").lines
    assert first == "Donaudampfschiff-" and second == "fahrtskapitän"


@pytest.mark.parametrize("label", ["Watermelon", "Geschwindigkeit", "Watermelon 🍉", "Big Watermelon"])
@pytest.mark.parametrize("width", [19, 24, 39])
def test_a_word_is_kept_whole_while_a_smaller_size_can_be_read(label, width):
    assert " ".join(fit_text(label, width, 30, 26, "de").lines) == label


def test_a_short_ending_after_a_slash_stays_with_its_word():
    assert fit_text("el/la profesor/a", 39, 40, 26).lines == ("el/la", "profesor/a")


@pytest.mark.parametrize("text", ["猫" * 12, "กรุงเทพมหานครอมรรัตนโกสินทร์"])
def test_a_script_with_no_spaces_takes_more_lines_and_no_hyphen(text):
    fitted = fit_text(text, 39, 30, 26)
    assert "".join(fitted.lines) == text and fitted.size_pt > 14


def test_lines_are_even():
    assert fit_text("one two one two one two", 60, 20, 19).lines == ("one two one", "two one two")


@pytest.mark.parametrize("word", ["gato", "cat", "Katze"])
def test_a_picture_is_found_by_a_word_in_any_language(word):
    first = search_pictures(word, "es")[0]
    assert (first.character, first.name) == ("🐈", "gato")


def test_a_near_name_is_offered_in_the_decks_language():
    assert near_names("jirrafa", "es")[0] == near_names("girafe", "es")[0] == "jirafa"


def test_each_seat_differs_in_colour_and_in_every_form_of_its_symbol():
    assert [
        len({getattr(colour, name) for colour in COLOURS}) for name in ("fill", "symbol", "ascii", "path")
    ] == [8] * 4


def test_a_typed_line_break_is_kept():
    assert fit_text("Best for:\na picnic", 80, 30, 16).lines == ("Best for:", "a picnic")


def test_slashes_and_soft_hyphens_are_used_before_a_word_is_broken():
    assert fit_text("Rock/Paper/Scissors", 22, 30, 16).lines == ("Rock/", "Paper/", "Scissors")
    assert fit_text("Stau\xadbecken", 20, 30, 16, "de").lines == ("Stau-", "becken")
    assert fit_text("Stau\xadbecken", 60, 30, 16, "de").lines == ("Staubecken",)


@pytest.mark.parametrize("width", range(12, 30))
def test_the_hyphen_fits_too(width):
    fitted = fit_text("i" * 90, width, 40, 16)
    assert (
        fitted.lines[0].endswith("-")
        and max(map(width_em, fitted.lines)) * fitted.size_pt * MM_PER_PT <= width
    )


def test_arabic_is_made_smaller_and_never_hyphenated():
    fitted = fit_text("استقلالية" * 3, 30, 30, 16, "ar")
    assert fitted.lines == ("استقلالية" * 3,) and fitted.right_to_left


def test_an_emoji_is_measured_as_one_picture_and_never_split():
    family = "👨‍👩‍👧"
    assert width_em(family) == width_em("🎂") and foreign_characters(f"We {family} ❤️ 1️⃣ 🇪🇸") == ""
    assert {line.replace(family, "") for line in fit_text(family * 12, 20, 30, 16).lines} == {""}


@pytest.mark.parametrize("options", [[], ["--templates", ROOT / "templates"]])
def test_on_paper_hebrew_runs_from_the_right_and_an_emoji_is_a_picture(options):
    deck = save("deck.yaml", 'themes: ["מה טעים?", "A blue 🟦 square"]')
    assert "no-font" not in kit("print", deck, "--only", "themes", "--out", "out", *options).stderr
    page = pypdfium2.PdfDocument("out/themes.pdf")[0].get_textpage()
    lefts = {page.get_text_range(n, 1): page.get_charbox(n)[0] for n in range(page.count_chars())}
    assert lefts["?"] < lefts["ם"] < lefts["מ"]
    left, _, right, _ = ruler.extent(ruler.mask(ruler.picture("out/themes.pdf"), (0x92, 0xD3, 0xF5), 6))
    assert 4 < right - left < 8 and "OpenMoji" in ruler.words("out/themes.pdf")


@pytest.mark.parametrize(
    ("word", "language", "pictures"),
    [
        ("piano", "en", "🎹"),
        ("la maleta", "es", "🧳"),
        ("Kaffee", "de", "☕"),
        ("dinosaurio", "es", "🦖🦕"),
        ("pan", "es", "🍞"),
        ("Boot", "de", "⛵🚤"),
        ("cream ice", "en", "🍨🍦"),
    ],
)
def test_an_everyday_word_finds_its_picture_first(word, language, pictures):
    assert search_pictures(word, language)[0].character[0] in pictures


@pytest.mark.parametrize("language", ["en", "es", "de"])
@pytest.mark.slow
def test_the_search_is_as_good_as_the_manual_says(language):
    found, sure, right = measured("held-out", language)
    assert found >= 0.9 and sure >= 0.68 and right >= 0.99
