"""ZIP archives, in which asset sites deliver a model with its textures."""

from collections.abc import Sequence
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from bestiary.errors import BestiaryError
from bestiary.limits import require_size

MOST_ENTRIES = 10_000
ENCRYPTED = 1  # a bit of an entry's flags


def unpack(path: Path, folder: Path) -> None:
    """And the archives in it too, since Sketchfab puts the artist's own inside its download."""
    size = _extract(path, folder, 0)
    for inner in files_in(folder, [".zip"]):
        size = _extract(inner, inner.with_name(f"{inner.name}.unpacked"), size)


def files_in(folder: Path, suffixes: Sequence[str]) -> list[Path]:
    """Without the hidden files that macOS adds to an archive."""
    found = (path for path in folder.rglob("*") if path.suffix.lower() in suffixes and path.is_file())
    return sorted(path for path in found if not path.name.startswith("._"))


def only_model(models: list[Path], best_first: Sequence[str]) -> Path:
    """One model is often there in several formats. Different names in the best format are different models."""
    best = min((path.suffix.lower() for path in models), key=best_first.index)
    chosen = [path for path in models if path.suffix.lower() == best]
    if len(chosen) > 1:
        names = ", ".join(path.name for path in chosen[:5]) + (" and more" if len(chosen) > 5 else "")
        raise BestiaryError(f"it holds {len(chosen)} models ({names}); unzip it, and give those that you want")
    return chosen[0]


def _extract(path: Path, folder: Path, unpacked: int) -> int:
    """Returns the size of all that has been unpacked. `ZipFile` keeps every entry inside the folder."""
    try:
        archive = ZipFile(path)
    except BadZipFile:
        raise BestiaryError("it is truncated, or not a ZIP file") from None
    with archive:
        entries = archive.infolist()
        require_size(unpacked := unpacked + sum(entry.file_size for entry in entries))
        if len(entries) > MOST_ENTRIES:
            raise BestiaryError(f"{len(entries):,} files is over the limit of {MOST_ENTRIES:,}; unzip it first")
        if any(entry.flag_bits & ENCRYPTED for entry in entries):
            raise BestiaryError("it needs a password; unzip it first")
        try:
            for entry in entries:
                # Old tools on Windows write backslashes.
                entry.filename = entry.filename.replace("\\", "/")
                archive.extract(entry, folder)
        except NotImplementedError:
            raise BestiaryError("it is compressed in a way that cannot be read here; unzip it first") from None
    return unpacked
