"""Making an animal takes turns between networks, which use every core, and geometry, which uses one."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

AT_ONCE = 2  # more would only wait for Python's lock


def overlapped(make: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
    """As `map`, but one item's geometry runs beside another's networks. Few results wait, so memory stays flat."""
    if len(items) == 1:
        yield make(items[0])  # a new thread would first have to set up PyTorch's own
        return
    with ThreadPoolExecutor(AT_ONCE) as pool:
        started = []
        for item in items:
            started.append(pool.submit(copy_context().run, make, item))
            if len(started) > AT_ONCE:
                yield started.pop(0).result()
        for future in started:
            yield future.result()
