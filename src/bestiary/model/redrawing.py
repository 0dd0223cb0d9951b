"""Draw a broken animal again, rather than cutting off what is loose."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from bestiary.geometry.field import Grid
from bestiary.geometry.soundness import has_four_legs, is_one_piece

Check = Callable[[np.ndarray], bool]

# In any other action a sound animal may have its legs folded away.
ON_ALL_FOURS = ("stand", "walk", "run", "graze")


def checks_for(grid: Grid, action: str) -> list[Check]:
    if not grid.animals:
        return []
    return [partial(is_one_piece, firmly=True), *([has_four_legs] if action in ON_ALL_FOURS else [])]


def soundest(draws: Iterator[np.ndarray], checks: list[Check]) -> np.ndarray:
    """The first draw that passes every check, or else the first of those that pass the most."""
    tried = []
    for values in draws:
        tried.append((sum(check(values) for check in checks), values))
        if tried[-1][0] == len(checks):
            break
    return max(tried, key=lambda entry: entry[0])[1]
