"""How every command that makes animals names and writes its files."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import bestiary
from bestiary.cli.options import OutputOptions
from bestiary.console import say, track
from bestiary.errors import BestiaryError
from bestiary.files import fresh_folder, require_absent
from bestiary.threads import overlapped

if TYPE_CHECKING:
    from trimesh import Trimesh

    from bestiary.rigging.animal import Animal


class Job(NamedTuple):
    stem: str
    """The file's name, without its suffix."""
    make: "Callable[[], Trimesh | Animal]"
    other_paths: Sequence[Path] = ()
    """Files that `make` writes itself."""


def write_meshes(
    jobs: Sequence[Job],
    sheet_stem: str,
    default_folder: str,
    options: OutputOptions,
    inputs: Iterable[Path | None],
    action: str = "",
    overlap: bool = False,
) -> None:
    """Make and write each mesh, and a sheet of them. One that cannot be made does not stop the others.

    Of rigged animals, the clip of `action` is filmed. With `overlap`, two jobs may run at once.
    """
    from bestiary.cli.sheets import Sheets
    from bestiary.rigging.clips import clip_of

    folder = options.output or fresh_folder(default_folder)
    paths = [folder / f"{job.stem}.{options.format}" for job in jobs]
    sheets = Sheets(folder, sheet_stem, options.rig, clip_of(action) or "walk")
    outputs = [*paths, *sheets.paths, *(path for job in jobs for path in job.other_paths)]
    _require_apart(outputs, inputs)
    if not options.overwrite:
        require_absent(outputs)

    written = 0
    results = (overlapped if overlap else map)(lambda n: _attempt(jobs[n], paths[n], options), range(len(jobs)))
    for made, job in zip(track(results, "Making meshes", len(jobs)), jobs, strict=True):
        if made is not None:
            sheets.add(made, job.stem)
            written += 1
    if written:
        sheets.write()
        pictures = " and ".join(path.name for path in sheets.paths)
        print(f"Wrote {written} of {len(jobs)} meshes and {pictures} to {folder}")
    if written < len(jobs):
        raise BestiaryError(f"{len(jobs) - written} of {len(jobs)} meshes could not be made.")


def _attempt(job: Job, path: Path, options: OutputOptions) -> "Trimesh | Animal | None":
    try:
        return _make_and_save(job, path, options)
    except BestiaryError as error:
        say(f"Skipped {path.name}: {error}")
        return None


def _make_and_save(job: Job, path: Path, options: OutputOptions) -> "Trimesh | Animal":
    from trimesh import Trimesh

    made = job.make()
    if options.rig and isinstance(made, Trimesh):
        made = bestiary.rig(made, neutral=True)
    if isinstance(made, Trimesh):
        bestiary.save(made, path, base=options.base, overwrite=options.overwrite)
    else:
        made.save(path, overwrite=options.overwrite)
    return made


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
