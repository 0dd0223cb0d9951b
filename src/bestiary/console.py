"""Notes and progress bars. Both go to standard error, which leaves standard output to results."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

Item = TypeVar("Item")

_console = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)
_collected: ContextVar[list[str] | None] = ContextVar("notes", default=None)


def say(message: str) -> None:
    if (notes := _collected.get()) is None:
        _console.print(message)
    else:
        notes.append(message)


@contextmanager
def collecting_notes() -> Iterator[list[str]]:
    """Notes go into the list and not to the user, so that a worker can hand them back."""
    notes: list[str] = []
    token = _collected.set(notes)
    try:
        yield notes
    finally:
        _collected.reset(token)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + "s" * (count != 1)


def progress_bar(hidden: bool = False) -> Progress:
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    hidden = hidden or not (_console.is_terminal or _console.is_jupyter)
    return Progress(*columns, console=_console, transient=True, disable=hidden)


def track(items: Iterable[Item], description: str, total: int | None = None) -> Iterator[Item]:
    with progress_bar() as bar:
        yield from bar.track(items, total=total, description=description)
