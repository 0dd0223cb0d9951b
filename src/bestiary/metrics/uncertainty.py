"""How far to trust a mean or a share."""

from collections.abc import Sequence

import numpy as np


def mean_and_error(values: Sequence[float] | np.ndarray) -> tuple[float, float]:
    """The mean and its standard error."""
    error = np.std(values, ddof=1) / len(values) ** 0.5 if len(values) > 1 else 0.0
    return float(np.mean(values)), float(error)


def share_and_interval(outcomes: Sequence[bool] | np.ndarray) -> tuple[float, float, float]:
    """The share of true outcomes, and the ends of its 95% Wilson interval."""
    # Imported here because it is slow to load, and training uses only the mean.
    from scipy.stats import binomtest

    test = binomtest(np.count_nonzero(outcomes), len(outcomes))
    low, high = test.proportion_ci(method="wilson")
    return float(test.statistic), float(low), float(high)
