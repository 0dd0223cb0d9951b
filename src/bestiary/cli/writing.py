"""How every command that makes animals names and writes its files."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import bestiary
from bestiary.cli.options import OutputOptions
from bestiary.console import say, track
from bestiary.errors import BestiaryError
from bestiary.files import fresh_folder, require_absent, write_atomically

if TYPE_CHECKING:
    from PIL.Image import Image
    from trimesh import Trimesh

MAX_TILES = 48  # Meshes that the sheet shows.


class Job(NamedTuple):
    """A file's name without its suffix, and how to make its mesh."""

    stem: str
    make: "Callable[[], Trimesh]"


def write_meshes(
    jobs: Sequence[Job], sheet_stem: str, default_folder: str, options: OutputOptions, inputs: Iterable[Path | None]
) -> None:
    """Make and write each mesh, and a sheet of them. One that cannot be made does not stop the others."""
    from bestiary.mesh.rendering import draw, sheet

    folder = options.output or fresh_folder(default_folder)
    paths = [folder / f"{job.stem}.{options.format}" for job in jobs]
    sheet_path = folder / f"{sheet_stem}.png"
    _require_apart([*paths, sheet_path], inputs)
    if not options.overwrite:
        require_absent([*paths, sheet_path])

    tiles: list[Image] = []
    failures = 0
    for job, path in track(zip(jobs, paths, strict=True), "Making meshes", len(jobs)):
        try:
            mesh = job.make()
            _write_mesh(mesh, path, options)
        except BestiaryError as error:
            say(f"Skipped {path.name}: {error}")
            failures += 1
            continue
        if len(tiles) < MAX_TILES:
            tiles.append(draw(mesh, job.stem))
    if tiles:
        write_atomically(sheet_path, sheet(tiles))
        print(f"Wrote {len(jobs) - failures} of {len(jobs)} meshes and {sheet_path.name} to {folder}")
    if failures:
        raise BestiaryError(f"{failures} of {len(jobs)} meshes could not be made.")


def _write_mesh(mesh: "Trimesh", path: Path, options: OutputOptions) -> None:
    bestiary.save(mesh, path, overwrite=options.overwrite)


def distinct_stems(paths: Sequence[Path]) -> list[str]:
    """Each file's own stem, with a number after it where an earlier file has the same."""
    reserved = {_as_disks_compare(path.stem) for path in paths}
    stems: dict[str, str] = {}
    for number, path in enumerate(paths):
        stem = path.stem
        if _as_disks_compare(stem) in stems:
            while _as_disks_compare(stem) in reserved:
                stem += f"-{number}"
        reserved.add(_as_disks_compare(stem))
        stems[_as_disks_compare(stem)] = stem
    return list(stems.values())


def _as_disks_compare(name: str) -> str:
    """Windows and macOS ignore letter case, and macOS also how an accent is encoded."""
    return unicodedata.normalize("NFC", name).casefold()


def _require_apart(outputs: list[Path], inputs: Iterable[Path | None]) -> None:
    """Not even --overwrite replaces an input, by whatever path or link it was given."""
    given = {_identity(path) for path in inputs if path and path.exists()}
    for path in outputs:
        if path.exists() and _identity(path) in given:
            raise BestiaryError(f"{path} is an input, so it is not replaced. Choose another folder with -o.")


def _identity(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino
