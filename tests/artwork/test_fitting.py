import pytest
from hypothesis import given
from hypothesis import strategies as st

from berlin_kit.artwork import COLOURS, fit_text, near_emoji, search_emoji
from berlin_kit.artwork.fitting import MM_PER_PT
from berlin_kit.artwork.font import width_em
from berlin_kit.texts import tidied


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


def test_a_long_word_is_broken_at_a_syllable_with_a_hyphen():
    first, second = fit_text("Donaudampfschifffahrtskapitän", 39, 8, 16, "de").lines
    assert (
        first in ("Donaudampfschiff-", "Donaudampfschifffahrts-")
        and first[:-1] + second == "Donaudampfschifffahrtskapitän"
    )


def test_a_word_is_kept_whole_while_it_can_be_read():
    assert fit_text("Sehenswürdigkeit", 39, 8, 16, "de").lines == ("Sehenswürdigkeit",)


def test_lines_are_even():
    assert fit_text("one two one two one two", 60, 20, 19).lines == ("one two one", "two one two")


@pytest.mark.parametrize("word", ["gato", "cat", "Katze"])
def test_a_picture_is_found_by_a_word_in_any_language(word):
    first = search_emoji(word, "es")[0]
    assert (first.character, first.name) == ("🐈", "gato")


def test_a_near_name_is_offered_in_the_decks_language():
    assert near_emoji("jirrafa", "es")[0] == near_emoji("girafe", "es")[0] == "jirafa"


def test_each_seat_differs_in_colour_and_in_every_form_of_its_symbol():
    assert [
        len({getattr(colour, name) for colour in COLOURS}) for name in ("fill", "symbol", "ascii", "path")
    ] == [8] * 4
