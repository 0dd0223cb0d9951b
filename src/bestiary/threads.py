"""Making an animal takes turns between networks, which use every core, and geometry, which uses one."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

AT_ONCE = 2  # more would only wait for Python's lock


def overlapped(make: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """As `map`, but one item's geometry runs beside another's networks. Few results wait, so memory stays flat."""
    with ThreadPoolExecutor(AT_ONCE) as pool:
        started = []
        for item in items:
            started.append(pool.submit(make, item))
            if len(started) > AT_ONCE:
                yield started.pop(0).result()
        for future in started:
            yield future.result()
