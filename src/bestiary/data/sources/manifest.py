"""Tables of meshes and their labels, as spreadsheets save them."""

import csv
import io
import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes

from bestiary.data.sources.source import SPLIT_SPELLINGS, Source
from bestiary.errors import BestiaryError, reading, require_known
from bestiary.labels import label
from bestiary.mesh.axes import direction

SUFFIXES = (".csv", ".tsv")
SEPARATORS = ",;\t|"
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
COLUMN_SPELLINGS = {
    **dict.fromkeys(("file", "filename", "file name", "filepath", "file path", "mesh"), "path"),
    **{"license": "licence", "up axis": "up", "forward axis": "forward", "captions": "caption"},
}
COLUMNS = ("path", "species", "split", "action", "up", "forward", "author", "licence", "source", "caption")


def read_manifest(path: Path) -> list[Source]:
    with reading(path):
        text = from_bytes(path.read_bytes(), cp_isolation=ENCODINGS, threshold=1).best()
        rows = _rows(str(text or "").lstrip("\ufeff"))
    sources = []
    for line, row in rows:
        with reading(f"{path}, line {line}"):
            sources.append(_source(path.parent, row))
    return sources


def _rows(text: str) -> list[tuple[int, dict[str, str]]]:
    """The rows under the first line that, with some separator, has a column named path."""
    lines = list(io.StringIO(text, newline=None))
    for start, line in enumerate(lines):
        for separator in sorted(SEPARATORS, key=line.count, reverse=True):
            names = [label(cell) for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]
            header = [COLUMN_SPELLINGS.get(name, name) for name in names]
            if "path" not in header:
                continue
            if repeated := [name for name in COLUMNS if header.count(name) > 1]:
                raise BestiaryError(f"more than one column gives the {repeated[0]}")
            reader = csv.reader(lines[start + 1 :], delimiter=separator, skipinitialspace=True)
            return [
                (start + 1 + reader.line_num, {name: cell.strip() for name, cell in zip(header, row, strict=False)})
                for row in reader
                if "".join(row).strip() and [label(cell) for cell in row] != names
            ]
    raise BestiaryError("no line is a header with a column named 'path'")


def _source(folder: Path, row: dict[str, str]) -> Source:
    path, species, split, action, up, forward, *notes = (row.get(name, "") for name in COLUMNS)
    if not path:
        raise BestiaryError("the path is empty")
    if split:
        require_known("split", label(split), SPLIT_SPELLINGS)
    # A spreadsheet takes +y for a formula, so it may be saved as =+y or '+y.
    up, forward = up.lstrip("='"), forward.lstrip("='")
    for axis in filter(None, (up, forward)):
        direction(axis)
    written = Path(path.replace("\\", "/"))
    found = _as_on_disk(folder, written)
    root = folder if found.is_relative_to(folder) else found.parent
    return Source(
        found,
        f"{root.resolve().name}/{found.relative_to(root).as_posix()}",
        label(species or found.resolve().parent.name),
        SPLIT_SPELLINGS.get(label(split), ""),
        label(action),
        up or None,
        forward or None,
        *notes,
    )


def _as_on_disk(folder: Path, written: Path) -> Path:
    """Windows and macOS ignore letter case and the form of accents, so paths written there may differ in both."""

    def folded(name: str) -> str:
        return unicodedata.normalize("NFC", name).casefold()

    if written.parts[0].endswith(":"):
        # A path from a Windows drive: the part of it that lies under the manifest's folder, if any does.
        tails = (_as_on_disk(folder, Path(*written.parts[start:])) for start in range(1, len(written.parts)))
        return next((tail for tail in tails if tail.exists()), written)
    path = folder
    for part in written.parts:
        if not (path / part).exists() and path.is_dir():
            part = next((entry.name for entry in path.iterdir() if folded(entry.name) == folded(part)), part)
        path /= part
    return path
