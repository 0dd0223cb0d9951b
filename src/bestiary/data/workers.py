"""One job for each item, on every core."""

import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir
from pathlib import Path
from typing import TypeVar

import psutil
from joblib import Parallel, cpu_count, delayed

from bestiary.console import collecting_notes, track
from bestiary.errors import BestiaryError

Item = TypeVar("Item")
Result = TypeVar("Result")

# Seconds between a worker's looks at whether the process that started it is still there.
WATCH_INTERVAL = 0.25


def run_jobs(
    job: Callable[[Item], Result], items: Sequence[Item], description: str
) -> Iterator[tuple[Item, Result | BestiaryError, list[str]]]:
    """Each item in turn, with its result or the error that names what is wrong with it, and the job's notes."""
    if not items:
        return
    pool = Parallel(
        min(cpu_count(), len(items)),
        return_as="generator",
        max_nbytes=None,
        initializer=_exit_with,
        initargs=(os.getpid(),),
    )
    outcomes = pool(delayed(_run)(job, item, Path.cwd()) for item in items)
    for (result, notes), item in zip(track(outcomes, description, len(items)), items, strict=True):
        yield item, result, notes


def _run(job: Callable[[Item], Result], item: Item, folder: Path) -> tuple[Result | BestiaryError, list[str]]:
    # Workers are reused from call to call, and the caller may have changed folder since they started.
    with chdir(folder), collecting_notes() as notes:
        try:
            return job(item), notes
        except BestiaryError as error:
            return error, notes


def _exit_with(parent_id: int) -> None:
    """A parent that is killed cannot stop its workers, so each watches for that itself."""

    def watch() -> None:
        while (parent := psutil.Process().parent()) and parent.pid == parent_id:
            time.sleep(WATCH_INTERVAL)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
