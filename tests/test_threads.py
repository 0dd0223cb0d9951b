from itertools import islice

import pytest

from bestiary.threads import AT_ONCE, overlapped


def test_results_keep_their_order_and_little_is_made_ahead():
    made = []
    results = overlapped(lambda number: made.append(number) or number**2, range(10**9))
    assert list(islice(results, 5)) == [0, 1, 4, 9, 16]
    results.close()
    assert len(made) <= 5 + AT_ONCE


def test_an_error_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        list(overlapped(lambda number: 1 / number, [1, 0, 2]))
