"""Lines of numbers, as text formats hold them, parsed in bulk."""

import codecs
import warnings
from typing import NamedTuple

import numpy as np

from bestiary.errors import BestiaryError

SPACE = ord(" ")
NEWLINE = ord("\n")


class Rows(NamedTuple):
    """Rows that may differ in length."""

    sizes: np.ndarray
    values: np.ndarray
    """Those of every row in turn."""

    @classmethod
    def parse(cls, text: bytes) -> "Rows":
        """A row for each line of plain text, which ends in a newline."""
        text = with_decimal_points(text)
        return cls(words_per_line(text), numbers(text))

    @property
    def starts(self) -> np.ndarray:
        return self.sizes.cumsum() - self.sizes

    def columns(self, first: int, count: int) -> np.ndarray:
        """`[row, count]`."""
        if not len(self.sizes):
            return np.empty((0, count))
        if self.sizes.min() < first + count:
            raise BestiaryError("it is damaged or truncated: a line has too few numbers")
        if self.sizes.min() == self.sizes.max():
            return self.values.reshape(len(self.sizes), -1)[:, first : first + count]
        return self.values[self.starts[:, None] + np.arange(first, first + count)]


def plain_text(content: bytes) -> bytes:
    """In UTF-8 with no byte order mark, spaces for tabs, and a newline after every line."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        content = content.decode("utf-16", "replace").encode()
    content = content.removeprefix(codecs.BOM_UTF8).rstrip(b"\0\x1a")
    if b"\r" in content or b"\t" in content:
        content = content.replace(b"\r\n", b"\n").translate(bytes.maketrans(b"\t\r", b" \n"))
    return content if content.endswith(b"\n") else content + b"\n"


def decoded(name: bytes) -> str:
    """A name or path, in UTF-8 or else as Windows saves it."""
    try:
        return name.decode().strip()
    except UnicodeDecodeError:
        return name.decode("cp1252", "replace").strip()


def with_decimal_points(text: bytes) -> bytes:
    """Commas are decimal marks, as some locales write them, unless the numbers have points already."""
    return text.replace(b",", b" " if b"." in text else b".") if b"," in text else text


def numbers(text: bytes | str, kind: type = float) -> np.ndarray:
    if not text or text.isspace():
        return np.empty(0, kind)
    try:
        # Older releases of NumPy only warn, and stop early.
        with warnings.catch_warnings(action="error", category=DeprecationWarning):
            return np.fromstring(text, kind, sep=" ")
    except (ValueError, DeprecationWarning):
        raise BestiaryError("it is damaged or truncated: it has something else where a number belongs") from None


def word_starts(text: bytes) -> np.ndarray:
    inked = np.frombuffer(b" " + text, np.uint8) > SPACE
    return np.flatnonzero(inked[1:] > inked[:-1])


def words_per_line(text: bytes) -> np.ndarray:
    line_ends = np.flatnonzero(np.frombuffer(text, np.uint8) == NEWLINE)
    return np.diff(word_starts(text).searchsorted(line_ends), prepend=0)


def ranges(starts: np.ndarray, sizes: np.ndarray, step: int = 1) -> np.ndarray:
    """`sizes[0]` places from `starts[0]`, then `sizes[1]` from `starts[1]`, and so on."""
    return np.repeat(starts - (sizes.cumsum() - sizes) * step, sizes) + np.arange(sizes.sum()) * step
