"""Text tables of points: which columns hold x, y and z, and the numbers in them."""

import math
import re
from array import array
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from bestiary.errors import BestiaryError
from bestiary.io.tables import (
    MISSING,
    SEPARATORS,
    WHITESPACE,
    Row,
    find_decimal_mark,
    parse_number,
    read_rows,
    split_line,
    too_many_cells,
)
from bestiary.labels import label

# How many lines that are not empty are examined to learn a table's layout.
SAMPLE_LINES = 200
# A cell that starts with # may also be a point's number, or a spreadsheet's error such as #N/A or #DIV/0!.
COMMENT = re.compile(r"//|%|#(?!\d|N/A|[A-Z/0]+[!?])")
SUMMARY_ROW = re.compile(r"(grand )?totals?:?|sum|mean|average|min(imum)?|max(imum)?")
LENGTH_UNITS = {"um", "μm", "mm", "cm", "dm", "m", "km", "in", "ft"}
# Words that may stand beside an axis in a column's name, as in "Position X" and "x_coord".
POSITION_WORDS = {"point", "points", "p", "pos", "position", "location", "vertex", "coord", "coordinate", "axis"}
AXIS_NAMES = {
    **dict.fromkeys(("x", "px", "east", "easting"), 0),
    **dict.fromkeys(("y", "py", "north", "northing"), 1),
    **dict.fromkeys(("z", "pz", "elevation", "elev", "height", "altitude"), 2),
}
# So that `float` reads a decimal comma, and fails on a point, which may then be grouping thousands.
SWAP_MARKS = str.maketrans(",.", ".,")


@dataclass(frozen=True)
class Layout:
    separator: str
    start: int
    """The index of the first line under the title and the header."""
    width: int
    columns: Sequence[int]
    """Those of x, y and z."""
    decimal_mark: str


def parse_point_table(lines: Sequence[str]) -> np.ndarray:
    """`[point, 3]`, with NaN where a cell is empty or marked as missing."""
    layout = _find_layout(lines)
    # NumPy is several times faster, on the usual table that is nothing but numbers with decimal points.
    with suppress(ValueError):
        delimiter = None if layout.separator == WHITESPACE else layout.separator
        numbers = np.loadtxt(lines[layout.start :], delimiter=delimiter, comments=None, ndmin=2)
        if numbers.shape[1] == layout.width and layout.decimal_mark == ".":
            return numbers[:, layout.columns]
    return _parse_rows(lines, layout)


def _parse_rows(lines: Sequence[str], layout: Layout) -> np.ndarray:
    x, y, z = layout.columns
    to_float = float if layout.decimal_mark == "." else lambda cell: float(cell.translate(SWAP_MARKS))
    coordinates = array("d")
    for row in read_rows(lines, layout.separator, layout.start):
        cells = row.cells
        # Nearly every row is plain numbers, and a table may have millions.
        if len(cells) == layout.width and cells[0][-1:].isdigit():
            try:
                coordinates.extend((to_float(cells[x]), to_float(cells[y]), to_float(cells[z])))
                continue
            except ValueError:
                pass
        coordinates.extend(_unusual_row(row, layout))
    return np.array(coordinates).reshape(-1, 3)


def _unusual_row(row: Row, layout: Layout) -> list[float]:
    """Its point, or nothing if it is no point: an empty row, a comment, units, a header again, a count or a total."""
    cells = [cell.strip() for cell in row.cells]
    filled = [cell for cell in cells if cell]
    if not any(map(_is_number, filled)) or (len(cells) == 1 and cells[0].isdigit()):
        return []
    if COMMENT.match(filled[0]) or SUMMARY_ROW.fullmatch(filled[0].lower()):
        return []
    spaced = layout.separator == WHITESPACE
    # Where spaces part the cells, a note of several words may follow the numbers.
    if any(map(_is_number if spaced else bool, cells[layout.width :])):
        raise too_many_cells(row, layout.width)
    if len(cells) < (layout.width if spaced else max(layout.columns) + 1):
        raise BestiaryError(f"line {row.line} has only {len(cells)} of the table's {layout.width} cells")
    point = []
    for axis, column in zip("xyz", layout.columns, strict=True):
        value = math.nan if cells[column].lower() in MISSING else parse_number(cells[column], layout.decimal_mark)
        if value is None:
            raise BestiaryError(f"line {row.line}: its {axis} is '{cells[column]}', which is not a number")
        point.append(value)
    return point


def _find_layout(lines: Sequence[str]) -> Layout:
    numbered = (pair for pair in enumerate(lines, 1) if pair[1].strip())
    sample = [pair for pair, _ in zip(numbered, range(SAMPLE_LINES), strict=False)]
    candidates = {separator: _typical_rows(sample, separator) for separator in (*SEPARATORS, WHITESPACE)}
    separator = max(candidates, key=lambda separator: len(candidates[separator]))
    if not (rows := candidates[separator]):
        raise BestiaryError("it has no rows of three numbers, for x, y and z")
    if separator == ",":
        _refuse_split_decimals(rows)

    above = [(number, line) for number, line in sample if number < rows[0].line]
    width = len(rows[0].cells)
    if header := _find_header(above, separator):
        start = header.line
        columns = _named_columns(header, rows, separator)
        width = width if separator == WHITESPACE else max(width, len(header.cells))
        _require_one_unit(header, [split_line(line, separator) for number, line in above if number > start])
    else:
        # pandas heads the columns of an unnamed array 0, 1, 2 and so on.
        first_cells = [cell for cell in rows[0].cells if cell]
        if len(rows) > 1 and first_cells == [str(number) for number in range(len(first_cells))]:
            rows = rows[1:]
            above = []
        # A first row with a spoilt cell is still a row, and not a title.
        spoilt = (number for number, line in above if _is_spoilt_row(line, separator, width))
        start = next(spoilt, rows[0].line) - 1
        columns = _first_columns(rows)
    coordinates = [Row(row.line, [row.cells[column] for column in columns]) for row in rows]
    return Layout(separator, start, width, columns, find_decimal_mark(coordinates))


def _typical_rows(sample: Sequence[tuple[int, str]], separator: str) -> list[Row]:
    """The rows of the commonest width among those with three numbers, cut after their last number."""
    rows = []
    for number, line in sample:
        if COMMENT.match(line.lstrip()):
            continue
        cells = split_line(line, separator)
        numeric = [column for column, cell in enumerate(cells) if _is_number(cell)]
        if len(numeric) >= 3:
            rows.append(Row(number, cells[: numeric[-1] + 1] if separator == WHITESPACE else cells))
    widths = Counter(len(row.cells) for row in rows)
    commonest = max(widths, key=widths.__getitem__, default=0)
    return [row for row in rows if len(row.cells) == commonest]


def _is_spoilt_row(line: str, separator: str, width: int) -> bool:
    cells = split_line(line, separator)
    return len(cells) == width and sum(map(_is_number, cells)) == width - 1 and not COMMENT.match(line.lstrip())


def _refuse_split_decimals(rows: Sequence[Row]) -> None:
    """Decimal commas in unquoted cells leave only whole numbers, some of which nobody would write."""
    if len(rows[0].cells) < 6 or any("." in cell or "," in cell for row in rows for cell in row.cells):
        return
    for row in rows:
        if any(re.fullmatch(r"0\d+", cell) for cell in row.cells[1:]):
            raise BestiaryError(
                f"line {row.line} seems to use commas both for decimals and between cells; "
                "save it with decimal points, or with semicolons between cells"
            )


def _find_header(above: Sequence[tuple[int, str]], separator: str) -> Row | None:
    """The last line above the numbers that names two axes or more."""
    for number, line in reversed(above):
        for candidate in (separator, *SEPARATORS, WHITESPACE):
            # "X (m)" is one name, even where spaces part the names.
            names = split_line(re.sub(r" +(?=[(\[])", "", line.lstrip("#/% ")), candidate)
            if len({_axis_named(name) for name in names} - {None}) >= 2 and not any(map(_is_number, names)):
                return Row(number, names)
    return None


def _named_columns(header: Row, rows: Sequence[Row], separator: str) -> list[int]:
    columns = []
    for axis, letter in enumerate("xyz"):
        named = [column for column, name in enumerate(header.cells) if _axis_named(name) == axis]
        plainly_named = [column for column in named if letter in _words(header.cells[column])]
        if len(found := plainly_named or named) != 1:
            raise BestiaryError(f"line {header.line} names {'more than one' if found else 'no'} column for {letter}")
        columns += found

    width = len(rows[0].cells)
    filled_width = max(column + 1 for row in rows for column, cell in enumerate(row.cells) if cell)
    unnamed = filled_width - len(header.cells)
    if unnamed == 0 or (unnamed < 0 and separator != WHITESPACE and max(columns) < width):
        return columns
    # R gives its column of row names no name, and between spaces "Point ID" looks like two names.
    if _has_ids(rows) and (unnamed == 1 or (unnamed < 0 and max(columns) == len(header.cells) - 1)):
        return [column + unnamed for column in columns]
    if max(columns) == 2 and (separator != "," or any("." in cell for cell in rows[0].cells)):
        return columns
    raise BestiaryError(
        f"line {header.line} names {len(header.cells)} columns but line {rows[0].line} has {filled_width} cells, "
        "so it is unclear which are x, y and z"
    )


def _first_columns(rows: Sequence[Row]) -> list[int]:
    """The first three columns that hold anything, after one that numbers or names the points."""
    used = [column for column in range(len(rows[0].cells)) if any(row.cells[column] for row in rows)]
    if len(used) > 3 and _has_ids([Row(row.line, row.cells[used[0] :]) for row in rows]):
        del used[0]
    return used[:3]


def _has_ids(rows: Sequence[Row]) -> bool:
    """Whether the first column holds names, or whole numbers that only rise, as no coordinate of a scan does."""
    cells = [row.cells[0] for row in rows]
    if all(cell[:1].isalpha() and not _is_number(cell) for cell in cells):
        return True
    if not all(re.fullmatch(r"\d+(\.0+)?|\d\.\d+[eE]\+\d+", cell) and float(cell).is_integer() for cell in cells):
        return False
    return len(cells) > 2 and all(float(before) < float(after) for before, after in pairwise(cells))


def _require_one_unit(header: Row, rows_below: Sequence[list[str]]) -> None:
    axes = [column for column, name in enumerate(header.cells) if _axis_named(name) is not None]
    cells = [row[column] for row in (header.cells, *rows_below) for column in axes if column < len(row)]
    if len(units := {word for cell in cells for word in _words(cell)} & LENGTH_UNITS) > 1:
        raise BestiaryError(f"line {header.line}: x, y and z are in different units ({', '.join(sorted(units))})")


def _axis_named(name: str) -> int | None:
    """0 for "x", "X (m)", "pos_x", "Easting" or ParaView's "Points:0", but None for "nx" or "Normal X"."""
    if numbered := re.fullmatch(r"points[: ]([012])", label(name)):
        return int(numbered[1])
    words = set(_words(re.sub(r"[(\[].*", "", name))) - POSITION_WORDS - LENGTH_UNITS
    return AXIS_NAMES.get(words.pop()) if len(words) == 1 else None


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", label(re.sub("(?<=[a-z])(?=[A-Z])", " ", name)))


def _is_number(cell: str) -> bool:
    return parse_number(cell, ".") is not None or parse_number(cell, ",") is not None
