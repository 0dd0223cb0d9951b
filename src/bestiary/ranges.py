"""The one check of every numeric option. It takes Python's, NumPy's and PyTorch's numbers, and returns Python's."""

from numbers import Real
from typing import Any

from bestiary.errors import BestiaryError

# Python refuses to print a whole number of thousands of digits, and nobody wants to read one.
LONGEST_SHOWN = 10**40


def real_number(name: str, value: Any, low: float, high: float) -> float:
    """`value`, if it lies from `low` to `high`. `name` is what the error calls it, such as "size"."""
    number = _unwrapped(value)
    if not (isinstance(number, Real) and low <= number <= high):  # type: ignore[operator]
        raise BestiaryError(f"The {name} must be a number from {_shown(low)} to {_shown(high)}, not {_shown(number)}.")
    return float(number)


def whole_number(name: str, value: Any, low: int, high: float) -> int:
    """As `real_number`, with no fraction."""
    number = _unwrapped(value)
    if not (isinstance(number, Real) and low <= number <= high and number % 1 == 0):  # type: ignore[operator]
        raise BestiaryError(
            f"The {name} must be a whole number from {_shown(low)} to {_shown(high)}, not {_shown(number)}."
        )
    return int(number)  # type: ignore[call-overload]


def _unwrapped(value: Any) -> Any:
    return value.item() if getattr(value, "ndim", None) == 0 else value


def _shown(value: Any) -> str:
    if isinstance(value, int):
        return f"{value:,}" if abs(value) < LONGEST_SHOWN else "one of over 40 digits"
    return repr(value)
