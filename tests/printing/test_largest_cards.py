"""The size that a refusal suggests must fit."""

import pytest

from berlin_kit import Paper
from berlin_kit.printing.layout.grid import fullest, largest_scale


@pytest.mark.parametrize("fold", [False, True])
@pytest.mark.parametrize("bleed", [0, 3, 10])
def test_the_largest_card_fits_and_a_larger_one_does_not(bleed, fold):
    side = 100 * largest_scale(Paper(), 100, 100, bleed, fold=fold) + 2 * bleed
    assert [bool(fullest(Paper(), each, each, bleed, fold=fold)) for each in (side - 0.1, side + 0.1)] == [
        True,
        False,
    ]
