"""The CSV reader under manifests and point tables, and numbers as spreadsheets write them."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from charset_normalizer import from_bytes

from bestiary.errors import BestiaryError

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_32", "cp1252", "latin_1"]
# Where two fit a table equally well the earlier wins, since a comma may also be a decimal mark.
SEPARATORS = (";", "\t", "|", ",")
# The separator of tables that are aligned with any run of spaces and tabs.
WHITESPACE = " "
# What spreadsheets and statistics packages write for a value that is not known, in lower case.
MISSING = frozenset({"", "-", "na", "n/a", "#n/a", "nan", "null", "none"})
WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")


class Row(NamedTuple):
    line: int
    """The line of the file that it starts on, counted from 1."""
    cells: list[str]


def read_lines(path: Path) -> list[str]:
    """The lines of a text file, without their ends."""
    if path.suffix.lower() in WORKBOOKS:
        raise BestiaryError("workbooks are not read; save the sheet as CSV")
    match = from_bytes(path.read_bytes(), cp_isolation=ENCODINGS, threshold=1).best()
    if match is None or "\0" in (text := str(match)):
        raise BestiaryError("it is not text; save it as CSV in UTF-8")
    if not text or text.isspace():
        raise BestiaryError("the file is empty")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").split("\n")


def split_line(line: str, separator: str) -> list[str]:
    """The cells of a line taken alone, to find out whether it is a title, a header or data."""
    try:
        return [cell.strip() for cell in next(csv.reader(_spaced([line], separator), **_dialect(separator)))]
    except csv.Error:
        return []


def read_rows(lines: Sequence[str], separator: str, start: int) -> Iterator[Row]:
    """The rows from `lines[start]` on, with their cells unstripped. A quoted cell may run over several lines."""
    # The empty line at the end makes a quote left open on the last line run over, as it does on any other.
    ended = (line + "\n" for line in _spaced(chain(islice(lines, start, None), [""]), separator))
    reader = csv.reader(ended, **_dialect(separator))
    first = start
    try:
        for cells in reader:
            end = start + reader.line_num
            if end > first + 1 and not _is_one_row(lines[first:end], separator, len(cells)):
                raise csv.Error
            yield Row(first + 1, cells)
            first = end
    except csv.Error:
        raise BestiaryError(f'line {first + 1} opens a quote (") and does not close it') from None


def too_many_cells(row: Row, columns: int) -> BestiaryError:
    return BestiaryError(
        f"line {row.line} has {len(row.cells)} cells, but the table has {columns} columns; "
        "put quotes around any cell that holds the separator"
    )


def parse_number(cell: str, decimal_mark: str) -> float | None:
    """None if it is not a number. It may have its thousands grouped, and any of the ways to write a minus."""
    text = re.sub("[\N{MINUS SIGN}\N{EN DASH}]", "-", unicodedata.normalize("NFKC", cell)).strip().lstrip("'")
    if negative := re.fullmatch(r"\(([\d.,]+)\)|([\d.,]+)-", text):
        text = f"-{negative[1] or negative[2]}"
    group_marks = " '" + ("," if decimal_mark == "." else ".")
    if re.fullmatch(rf"[-+]?[1-9]\d{{0,2}}([{group_marks}]\d{{3}})+([{decimal_mark}]\d*)?", text):
        text = re.sub(f"[{group_marks}]", "", text)
    if any(mark in text for mark in group_marks) or text.endswith(","):
        return None
    try:
        return float(text.replace(decimal_mark, "."))
    except ValueError:
        return None


def find_decimal_mark(rows: Sequence[Row]) -> str:
    """A point or a comma: whichever makes numbers of more of the cells."""
    cells = [(row.line, cell) for row in rows for cell in row.cells]
    with_point, with_comma = (sum(parse_number(cell, mark) is not None for _, cell in cells) for mark in ".,")
    if with_point != with_comma:
        return "." if with_point > with_comma else ","
    doubtful = [(line, cell) for line, cell in cells if "," in cell]
    if doubtful and any(re.fullmatch(r"[-+]?\d+", cell) for _, cell in cells):
        line, cell = doubtful[0]
        raise BestiaryError(
            f"line {line}: the comma in {cell} may mark decimals or thousands; save the numbers with decimal points "
            "and no thousands separator"
        )
    return "," if doubtful else "."


def _dialect(separator: str) -> dict[str, Any]:
    return {"delimiter": separator, "skipinitialspace": True}


def _spaced(lines: Iterable[str], separator: str) -> Iterable[str]:
    return (" ".join(line.split()).replace(", ", " ") for line in lines) if separator == WHITESPACE else lines


def _is_one_row(lines: Sequence[str], separator: str, width: int) -> bool:
    """Whether a quote that spans lines holds a cell of several lines, and has not swallowed the rows below it."""
    try:
        list(csv.reader(lines, strict=True, **_dialect(separator)))
    except csv.Error:
        return False
    # A row has as many cells as any other, and a file's name or a decimal number among them.
    return not any(line.count(separator) >= width - 1 and re.search(r"\w[.,]\w", line) for line in lines[1:])
