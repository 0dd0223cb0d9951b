import math
from fractions import Fraction

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from bestiary import BestiaryError
from bestiary.ranges import real_number, whole_number


@pytest.mark.parametrize("three", [3, 3.0, np.uint8(3), np.float32(3), np.array(3), torch.tensor(3.0), Fraction(6, 2)])
def test_numbers_of_any_library_become_pythons(three):
    assert repr((whole_number("count", three, 1, 3), real_number("size", three, 3, 9))) == "(3, 3.0)"


@pytest.mark.parametrize("check", [whole_number, real_number])
@pytest.mark.parametrize(
    "value", [math.nan, math.inf, 1e300, -1, 10**5000, "3", None, [3], np.ones(2), 3j], ids=lambda v: type(v).__name__
)
def test_anything_else_is_refused_in_a_short_sentence(check, value):
    with pytest.raises(BestiaryError, match=r"^The size must be a (whole )?number from 0 to 1,000, not .{1,30}\.$"):
        check("size", value, 0, 1000)


@settings(derandomize=True, deadline=None)
@given(st.floats() | st.integers())
def test_a_number_is_never_changed(value):
    try:
        assert whole_number("count", value, -9, 9) == value
    except BestiaryError:
        assert value not in range(-9, 10)
