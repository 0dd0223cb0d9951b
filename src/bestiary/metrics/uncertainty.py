"""How far to trust a mean or a share."""

from collections.abc import Sequence

import numpy as np

Z_95 = 1.959964


def mean_and_error(values: Sequence[float] | np.ndarray) -> tuple[float, float]:
    """The mean and its standard error."""
    error = np.std(values, ddof=1) / len(values) ** 0.5 if len(values) > 1 else 0.0
    return float(np.mean(values)), float(error)


def share_and_interval(outcomes: Sequence[bool] | np.ndarray) -> tuple[float, float, float]:
    """The share of true outcomes, and the ends of its 95% Wilson interval."""
    share, pull = float(np.mean(outcomes)), Z_95**2 / len(outcomes)
    middle, reach = share + pull / 2, (pull * share * (1 - share) + pull**2 / 4) ** 0.5
    return share, max((middle - reach) / (1 + pull), 0.0), min((middle + reach) / (1 + pull), 1.0)
