"""The HDF5 file of the shapes made from one source."""

import io
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple
from zlib import crc32

import h5py
import numpy as np
from trimesh import Trimesh

from bestiary.data.augment.donors import Donor
from bestiary.data.augment.variants import Augmenter, Variant
from bestiary.data.dataset import FORMAT, LEVELS
from bestiary.data.sources.source import Source
from bestiary.errors import reading
from bestiary.mesh.sampling import SurfaceSamples
from bestiary.mesh.triangles import with_area
from bestiary.sdf.distance import on_grid
from bestiary.sdf.grid import Grid
from bestiary.sdf.soundness import CHECKS

POINTS = 2048
GAIT = ("four_legs", "legs_apart")
EXPECTED = {"walk": GAIT, "run": GAIT, "stand": (*GAIT, "planted"), "graze": (*GAIT, "planted")}


class Gridded(NamedTuple):
    variant: Variant
    mesh: Trimesh
    values: np.ndarray
    origin: np.ndarray
    spacing: float
    passed: dict[str, bool]


def make_shard(source: Source, grid: Grid, count: int, varied: bool, seed: int, lenders: Sequence[Donor]) -> bytes:
    """Its first shape is always the source as it is."""
    random = np.random.default_rng([seed, crc32(source.name.partition("/")[2].encode(errors="replace"))])
    animal = Augmenter(source, grid, random)
    with reading(source.path), h5py.File(content := io.BytesIO(), "w") as file:
        fields = file.create_dataset(
            "field", (count, *grid.cells), np.int8, chunks=(1, *grid.cells), compression="gzip", compression_opts=1
        )
        records: list[dict[str, Any]] = []
        plain = ([variant] for variant in animal.plain(1 if varied else count))
        for number, tries in enumerate(chain(plain, animal.varied(count - 1, lenders) if varied and count > 1 else ())):
            shape = soundest(animal, tries)
            fields[number] = np.rint(shape.values * LEVELS).astype(np.int8)
            records.append(_record(animal, shape))
        for name in records[0]:
            file[name] = [record[name] for record in records]
        file.attrs.update(format=FORMAT, truncation=grid.truncation, rotation=animal.rotation)
        file.attrs.update(species=source.species, source=source.name, split=source.split)
    return content.getvalue()


def soundest(animal: Augmenter, tries: Iterable[Variant]) -> Gridded:
    """The first try that passes what is expected of its action, or else the one that fails least."""
    tried = []
    for variant in tries:
        mesh = with_area(variant.vertices, animal.faces)
        values, origin, spacing = on_grid(mesh, animal.grid)
        passed = {name: check(values) for name, check in CHECKS.items()}
        failures = sum(not passed[name] for name in EXPECTED.get(variant.action, ()))
        tried.append((failures, Gridded(variant, mesh, values, origin, spacing, passed)))
        if not failures:
            break
    return min(tried, key=lambda entry: entry[0])[1]


def _record(animal: Augmenter, shape: Gridded) -> dict[str, Any]:
    """A shape's labels, points and grid, in the frame where its box is centred and 1 long."""
    variant, mesh, _, origin, spacing, passed = shape
    low, high = mesh.vertices.min(axis=0), mesh.vertices.max(axis=0)
    centre, scale = (low + high) / 2, float((high - low).max())
    sites = SurfaceSamples.spread(variant.vertices, animal.faces, POINTS, animal.random)
    record = {
        "action": variant.action,
        "mirrored": variant.mirrored,
        "points": ((sites.on(variant.vertices) - centre) / scale).astype(np.float32),
        "anchors": ((animal.anchors.on(variant.vertices) - origin) / spacing).astype(np.float16),
        "centre": centre,
        "scale": scale,
        "origin": (origin - centre) / scale,
        "spacing": spacing / scale,
    }
    return record | passed | ({"colours": animal.colours(sites.on(animal.rest))} if animal.colours else {})
