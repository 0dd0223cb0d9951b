"""Meshes to a dataset, on every core, a source at a time so that it can stop and resume."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

import h5py
from joblib import Parallel, cpu_count, delayed

from bestiary.console import say, track
from bestiary.data.augment.donors import Donor, possible_donors
from bestiary.data.dataset import FORMAT, INDEX, SHARDS, Dataset
from bestiary.data.preview import preview
from bestiary.data.shard import make_shard
from bestiary.data.sources.discovery import find_sources
from bestiary.data.sources.source import Source
from bestiary.data.sources.splits import assign_splits
from bestiary.errors import BestiaryError, reading
from bestiary.files import PathLike, as_paths, read_json, require_vacant, write_atomically, write_json
from bestiary.mesh.axes import check_axes
from bestiary.presets import preset_named
from bestiary.sdf.grid import Grid
from bestiary.sdf.soundness import CHECKS

MAX_POSES = 4096
# Without --poses, each source gives its share of this many shapes, up to the usual number.
USUAL_SHAPES, USUAL_POSES = 4000, 96


def prepare(
    sources: PathLike | Sequence[PathLike],
    output: PathLike,
    *,
    poses: int | None = None,
    preset: str = "animals",
    up: str | None = None,
    forward: str | None = None,
    seed: int = 0,
) -> Dataset:
    """Turn meshes, folders and manifests into a dataset. Files that cannot be read are in its `failures`."""
    grid, varied, folder = preset_named(preset).grid, preset_named(preset).varied, Path(output)
    check_axes(up, forward)
    if not (poses is None or 1 <= poses <= MAX_POSES) or seed < 0:
        raise BestiaryError(f"poses must be from 1 to {MAX_POSES}, and seed must not be negative.")
    paths = as_paths(sources)
    found = [replace(s, up=s.up or up, forward=s.forward or forward) for s in assign_splits(find_sources(paths))]
    request = _digest([str(path.resolve()) for path in paths], grid, poses, up, forward, seed)
    header = _claim(folder, request, grid, poses or _usual_poses(found, varied))
    shards = {
        source: folder / SHARDS / f"{_digest(_identity(source), grid, header['poses'], seed)}.h5" for source in found
    }

    pending = [source for source in found if not shards[source].exists()]
    if kept := len(found) - len(pending):
        say(f"{folder} already holds {kept} of these {len(found)} sources; those are kept as they are.")
    workers = Parallel(max(1, min(cpu_count(), len(pending))), return_as="generator")
    lending = possible_donors(found) if pending and varied and header["poses"] > 1 else []
    lenders = [lender for lender in workers(map(delayed(Donor.of), lending)) if lender]
    make = partial(make_shard, grid=grid, count=header["poses"], varied=varied, seed=seed, lenders=lenders)
    attempts = workers(delayed(_attempt)(make, source) for source in pending)
    failures = []
    for outcome, source in zip(track(attempts, "Preparing", len(pending)), pending, strict=True):
        if isinstance(outcome, bytes):
            write_atomically(shards[source], outcome)
        else:
            say(f"Skipped {outcome}")
            failures.append(outcome)
    if len(failures) == len(found):
        raise BestiaryError("None of the meshes could be read, so there is no dataset.")

    entries = [_entry(source, path) for source, path in shards.items() if path.exists()]
    write_json(folder / INDEX, header | {"sources": entries, "failures": failures})
    dataset = Dataset(folder)
    write_atomically(folder / "sheet.png", preview(dataset))
    return dataset


def _usual_poses(sources: list[Source], varied: bool) -> int:
    """Unvaried, a static mesh gives a single shape."""
    return max(1, min(USUAL_SHAPES // len(sources), USUAL_POSES if varied else 1))


def _claim(folder: Path, request: str, grid: Grid, poses: int) -> dict[str, Any]:
    """Take a vacant folder, or carry on in one that the same request began."""
    if (folder / INDEX).exists() and any((folder / SHARDS).glob("*.h5")):
        index = read_json(folder / INDEX, FORMAT)
        if index.get("request") != request:
            raise BestiaryError(
                f"{folder} already holds a dataset of other sources or settings. Choose another folder."
            )
        return index
    if not (folder / INDEX).exists() or "request" not in read_json(folder / INDEX, FORMAT):
        require_vacant(folder)
    header = {"format": FORMAT, "request": request, "grid": asdict(grid), "poses": poses}
    write_json(folder / INDEX, header)
    return header


def _attempt(make: Callable[[Source], bytes], source: Source) -> bytes | str:
    try:
        return make(source)
    except BestiaryError as error:
        return str(error)


def _identity(source: Source) -> tuple[object, ...]:
    """Whatever would change a source's shapes."""
    stat = source.path.stat() if source.path.exists() else None
    labels = source.name, source.species, source.split, source.action, source.up, source.forward
    return *labels, stat and (stat.st_size, stat.st_mtime_ns)


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]


def _entry(source: Source, shard: Path) -> dict[str, Any]:
    kept = "name", "species", "split", "caption", "author", "licence", "origin"
    with reading(shard), h5py.File(shard, locking=False) as file:
        actions = file["action"].asstr()[:]
        passes = {
            action: {c: int(file[c][:][actions == action].sum()) for c in CHECKS} for action in sorted({*actions})
        }
        measured = {"actions": list(actions), "passes": passes, "coloured": "colours" in file}
    return {name: getattr(source, name) for name in kept} | {"shard": shard.name} | measured
