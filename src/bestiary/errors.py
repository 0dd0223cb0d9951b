"""The one error that users are meant to see."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

# How libraries written in C report a failed allocation, in errors of their own.
OUT_OF_MEMORY = re.compile(r"out of memory|MemoryError|bad_alloc|allocat\w+ (memory|fail)|failed to map", re.I)


class BestiaryError(ValueError):
    """Bad input, with a message that names the cause."""


def require_known(kind: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        hint = "".join(f" Did you mean {match}?" for match in get_close_matches(name, known, n=1))
        raise BestiaryError(f"Unknown {kind} '{name}'.{hint} Choose from: {', '.join(known) or '(none)'}.")


@contextmanager
def reading(name: object) -> Iterator[None]:
    """Turn whatever a parser raises into an error that names the file and the cause."""
    try:
        yield
    except Exception as error:
        raise BestiaryError(f"{name}: {_cause(error).removeprefix(f'{name}: ')}") from error


def _cause(error: Exception) -> str:
    if isinstance(error, BestiaryError):
        return str(error)
    if isinstance(error, MemoryError) or OUT_OF_MEMORY.search(str(error)):
        return "there is not enough memory to read it; close other programs, or make it smaller"
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    if isinstance(error, json.JSONDecodeError):
        return f"it is damaged or truncated: its JSON breaks off at line {error.lineno}, column {error.colno}"
    return "it is damaged or truncated"
