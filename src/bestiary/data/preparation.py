"""Meshes to a dataset. Preparing again gives what preparing afresh would, except that each source keeps its split."""

import hashlib
import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from bestiary.data.dataset import Dataset
from bestiary.data.index import FORMAT, INDEX, SHARDS
from bestiary.data.output_folder import claim, locked, remove_other_shards
from bestiary.data.preview import preview
from bestiary.data.provenance import Provenance, file_digest
from bestiary.data.shard import ShardSettings, summarise_shard
from bestiary.data.shard_builder import ShardBuilder
from bestiary.data.sources.discovery import find_sources
from bestiary.data.sources.photos import FitPhoto, with_photos_fitted
from bestiary.data.sources.source import Source
from bestiary.data.sources.splits import assign_splits, recall_splits, remember_splits
from bestiary.errors import BestiaryError
from bestiary.files import PathLike, as_paths, write_atomically, write_json
from bestiary.io.formats import READABLE
from bestiary.mesh.axes import check_axes
from bestiary.presets import preset_named
from bestiary.sdf.grid import Grid

SHEET = "sheet.png"
MAX_POSES = 4096
# Without `poses`, each file gives about its share of this many shapes.
USUAL_SHAPES = 4000
# The share is rounded to one of these, since every shard is made again when it changes.
USUAL_POSES = (96, 64, 48, 32, 24, 16, 12, 8, 6, 4, 3, 2, 1)


def prepare_dataset(
    sources: PathLike | Sequence[PathLike],
    output: PathLike,
    poses: int | None,
    preset: str,
    up: str | None,
    forward: str | None,
    as_is: bool,
    seed: int,
    fit_photo: FitPhoto,
) -> Dataset:
    """As `bestiary.prepare`, which supplies the way to fit photos."""
    chosen = preset_named(preset)
    check_axes(up, forward)
    if not (poses is None or 1 <= poses <= MAX_POSES) or seed < 0:
        raise BestiaryError(f"poses must be from 1 to {MAX_POSES}, and seed must not be negative.")
    paths = as_paths(sources)
    files = [replace(one, up=one.up or up, forward=one.forward or forward) for one in find_sources(paths)]
    settings = ShardSettings(
        grid=chosen.grid,
        poses=poses or chosen.poses or _usual_poses(len(files)),
        varied=chosen.varied,
        as_is=as_is or not chosen.grid.animals,
        seed=seed,
    )
    header = {
        "format": FORMAT,
        "request": _request_digest(paths, settings.grid, poses, up, forward, seed),
        "settings": _request_digest([], settings.grid, poses, up, forward, seed),
        "grid": asdict(settings.grid),
        "poses": settings.poses,
    }
    with locked(folder := Path(output)):
        return _update(folder, files, settings, header, fit_photo if chosen.grid.animals else None)


def _update(
    folder: Path, files: list[Source], settings: ShardSettings, header: dict[str, Any], fit_photo: FitPhoto | None
) -> Dataset:
    """Any earlier dataset in the folder stays whole until the new index takes the place of its own."""
    digests = {file.name: file_digest(file.path) for file in files}
    given_splits = claim(folder, header, digests.values())["splits"]
    files, unfitted = with_photos_fitted(files, digests, folder, fit_photo)
    # A file in a format that is not read is only there to be named, and must not use up a place in val or test.
    readable = [file for file in files if file.path.suffix.lower() in READABLE]
    unreadable = [file for file in files if file.path.suffix.lower() not in READABLE]
    readable = assign_splits(readable, recall_splits(given_splits, digests)) if readable else []

    builder = ShardBuilder(folder / SHARDS, readable + unreadable, digests, settings)
    builder.build()
    if not builder.provenances:
        raise BestiaryError("None of the meshes could be read, so there is no dataset.")
    entries = [
        entry
        for file in readable
        if file in builder.provenances
        for entry in _index_entries(file, builder.provenances[file], digests, folder / SHARDS)
    ]
    failures = unfitted + [builder.failures[file] for file in readable + unreadable if file in builder.failures]
    splits = remember_splits(given_splits, readable, digests)
    write_json(folder / INDEX, header | {"sources": entries, "failures": failures, "splits": splits})
    remove_other_shards(folder, {entry["shard"] for entry in entries})

    dataset = Dataset(folder)
    write_atomically(folder / SHEET, preview(dataset))
    return dataset


def _request_digest(paths: Sequence[Path], grid: Grid, *options: object) -> str:
    """Stored datasets are recognised by it, so the text that is digested must never change."""
    published = asdict(grid).get("published", False)
    grid_text = (
        f"Grid(cells={grid.cells}, truncation={grid.truncation}, thickness={grid.thickness}, "
        f"published={published}, animals={grid.animals})"
    )
    parts = ascii([str(path.resolve()) for path in paths]), grid_text, *map(ascii, options)
    return hashlib.sha256(f"({', '.join(parts)})".encode()).hexdigest()[:16]


def _usual_poses(files: int) -> int:
    return min(USUAL_POSES, key=lambda poses: abs(math.log(poses * files / USUAL_SHAPES)))


def _index_entries(
    file: Source, provenance: Provenance, digests: Mapping[str, str | None], shards: Path
) -> list[dict[str, Any]]:
    """One for each animal in the file."""
    described = "name", "species", "split", "caption", "author", "licence", "origin"
    return [
        {key: getattr(source, key) for key in described}
        | {"digest": digests[file.name]}
        | summarise_shard(shards / name)
        for source, name in zip(file.for_each_of(provenance.animals), provenance.shard_names(), strict=True)
    ]
