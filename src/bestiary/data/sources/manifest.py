"""Tables of meshes and their labels, as spreadsheets save them."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher
from pathlib import Path

from bestiary.data.sources.source import SPLIT_SPELLINGS, Source
from bestiary.errors import BestiaryError, reading, require_known
from bestiary.io.tables import MISSING, SEPARATORS, WORKBOOKS, Row, read_lines, read_rows, split_line, too_many_cells
from bestiary.labels import label, visible
from bestiary.mesh.axes import direction

# A workbook counts, so that it is refused with advice rather than passed over with its splits.
SUFFIXES = (".csv", ".tsv", *WORKBOOKS)
COLUMNS = ("path", "species", "split", "action", "up", "forward", "author", "licence", "source", "caption")
COLUMN_SPELLINGS = {
    **{column: column for column in COLUMNS},
    **dict.fromkeys(("file", "filename", "file name", "filepath", "file path", "mesh"), "path"),
    "license": "licence",
    "up axis": "up",
    "forward axis": "forward",
    "captions": "caption",
}
# How alike two names must be for one to be a slip for the other: "specie" is, and "specimen" is not.
NEARLY_THE_SAME = 0.83


def manifest_among(names: Sequence[str]) -> str | None:
    """Which of a folder's files is its manifest."""
    return next((name for suffix in SUFFIXES for name in names if name.lower() == f"manifest{suffix}"), None)


def read_manifest(path: Path) -> list[Source]:
    with reading(path):
        records = _records(read_lines(path))
    sources = []
    for line, record in records.items():
        with reading(f"{path}, line {line}"):
            sources.append(_source(path.parent, record))
    return sources


def _records(lines: Sequence[str]) -> dict[int, dict[str, str]]:
    """Each row under the header by its line, as the cell in each column."""
    header, separator = _find_header(lines)
    columns = [_column_named(name) for name in header.cells]
    if repeated := [column for column in COLUMNS if columns.count(column) > 1]:
        raise BestiaryError(f"line {header.line}: more than one column gives the {repeated[0]}")
    records = {}
    for row in read_rows(lines, separator, header.line):
        cells = [unicodedata.normalize("NFC", cell).replace("\N{NO-BREAK SPACE}", " ").strip() for cell in row.cells]
        is_comment = bool(cells) and cells[0].startswith(("# ", "```"))
        if not any(cells) or is_comment or [_column_named(cell) for cell in cells] == columns:
            continue
        if any(cells[len(columns) :]):
            raise too_many_cells(row, len(columns))
        records[row.line] = dict(zip(columns, cells, strict=False))
    for name in header.cells:
        values = {label(record.get(_column_named(name), "")) for record in records.values()}
        if meant := _column_meant(_column_named(name), values - {""}, columns):
            raise BestiaryError(
                f"line {header.line}: the column '{name}' is not one that is read. Did you mean {meant}? "
                f"If not, add an empty column named {meant}."
            )
    return records


def _find_header(lines: Sequence[str]) -> tuple[Row, str]:
    """The first line that, with some separator, has a column named path."""
    for number, line in enumerate(lines, 1):
        for separator in sorted(SEPARATORS, key=line.count, reverse=True):
            names = split_line(line.lstrip("# "), separator)
            if "path" in map(_column_named, names):
                return Row(number, names), separator
    raise BestiaryError("no line is a header with a column named 'path'")


def _column_named(name: str) -> str:
    """Without a remark in brackets, or the star of a required column."""
    plain = label(re.sub(r"[(\[].*|[*:]", "", name).replace("-", " "))
    return COLUMN_SPELLINGS.get(plain, plain)


def _column_meant(name: str, values: set[str], columns: Sequence[str]) -> str | None:
    """The absent column that an unknown one seems to be. To pass over it would lose labels, or train on test meshes."""
    if name in COLUMNS:
        return None
    if values and values <= {*SPLIT_SPELLINGS} and "split" not in columns:
        return "split"
    for spelling, column in COLUMN_SPELLINGS.items():
        misspelt = sorted(name) == sorted(spelling) or SequenceMatcher(None, name, spelling).ratio() >= NEARLY_THE_SAME
        if column not in columns and (misspelt or column in {"species", "split"} & {*name.split()}):
            return column
    return None


def _source(folder: Path, record: dict[str, str]) -> Source:
    cells = {column: "" if (cell := record.get(column, "")).lower() in MISSING else cell for column in COLUMNS}
    if not cells["path"]:
        raise BestiaryError("the path is empty")
    if split := label(cells["split"]):
        require_known("split", split, SPLIT_SPELLINGS)
    if re.fullmatch(r"#[A-Z/0]+[!?]", cells["species"]):
        raise BestiaryError(f"the species is {cells['species']}, which is a spreadsheet's error")
    path = _as_on_disk(folder, Path(visible(cells["path"]).replace("\\", "/")))
    root = folder if path.is_relative_to(folder) else path.parent
    return Source(
        path=path,
        name=f"{root.resolve().name}/{path.relative_to(root).as_posix()}",
        species=label(cells["species"] or path.resolve().parent.name),
        split=SPLIT_SPELLINGS.get(split, ""),
        action=label(cells["action"]),
        up=_axis(cells["up"]),
        forward=_axis(cells["forward"]),
        author=cells["author"],
        licence=cells["licence"],
        origin=cells["source"],
        caption=cells["caption"],
    )


def _axis(cell: str) -> str | None:
    # A spreadsheet takes +y for a formula, so it may be saved as =+y or '+y.
    if axis := visible(cell).lstrip("='"):
        direction(axis)
    return axis or None


def _as_on_disk(folder: Path, written: Path) -> Path:
    """Windows and macOS ignore letter case and the form of accents, so paths written there may differ in both."""

    def folded(name: str) -> str:
        return unicodedata.normalize("NFKC", name).casefold()

    if written.parts and written.parts[0].endswith(":"):
        # A path from a Windows drive: the part of it that lies under the manifest's folder, if any does.
        tails = (_as_on_disk(folder, Path(*written.parts[start:])) for start in range(1, len(written.parts)))
        return next((tail for tail in tails if tail.exists()), written)
    path = folder
    for part in written.parts:
        if not (path / part).exists() and path.is_dir():
            part = next((entry.name for entry in path.iterdir() if folded(entry.name) == folded(part)), part)
        path /= part
    return path
