"""The one error that users are meant to see."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class BestiaryError(ValueError):
    """Bad input, with a message that names the cause."""


def require_known(kind: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        hint = "".join(f" Did you mean {match}?" for match in get_close_matches(name, known, n=1))
        raise BestiaryError(f"Unknown {kind} '{name}'.{hint} Choose from: {', '.join(known) or '(none)'}.")


@contextmanager
def reading(name: object) -> Iterator[None]:
    """Name the file in whatever a parser raises on it; parsers fail on damaged files in every way."""
    try:
        yield
    except BestiaryError as error:
        raise BestiaryError(f"{name}: {error}") from error
    except Exception as error:
        cause = getattr(error, "strerror", None) or f"damaged or truncated ({type(error).__name__}: {error})"
        raise BestiaryError(f"{name}: {cause}") from error
