"""The HDF5 file of the shapes made from one source."""

import io
from typing import Any
from zlib import crc32

import h5py
import numpy as np

from bestiary.data.animal import Animal, Variant
from bestiary.data.dataset import FORMAT, LEVELS
from bestiary.data.source import Source
from bestiary.errors import reading
from bestiary.geometry.distance import on_grid
from bestiary.geometry.field import Grid
from bestiary.geometry.points import Sites
from bestiary.geometry.soundness import CHECKS
from bestiary.geometry.triangles import with_area

POINTS = 2048


def make_shard(source: Source, grid: Grid, count: int, varied: bool, seed: int) -> bytes:
    random = np.random.default_rng([seed, crc32(source.name.partition("/")[2].encode(errors="replace"))])
    animal = Animal(source, grid, random)
    with reading(source.path), h5py.File(content := io.BytesIO(), "w") as file:
        fields = file.create_dataset(
            "field", (count, *grid.cells), np.int8, chunks=(1, *grid.cells), compression="gzip", compression_opts=1
        )
        records: list[dict[str, Any]] = []
        for number, variant in enumerate(animal.variants(count, varied)):
            values, record = _measure(animal, variant)
            fields[number] = np.rint(values * LEVELS).astype(np.int8)
            passed = {name: check(values) for name, check in CHECKS.items()}
            records.append(record | passed | {"action": variant.action, "mirrored": variant.mirrored})
        for name in records[0]:
            file[name] = [record[name] for record in records]
        file.attrs.update(format=FORMAT, truncation=grid.truncation, rotation=animal.rotation)
        file.attrs.update(species=source.species, source=source.name, split=source.split)
    return content.getvalue()


def _measure(animal: Animal, variant: Variant) -> tuple[np.ndarray, dict[str, Any]]:
    """A field, with its points and its grid in the frame where the shape's box is centred and 1 long."""
    mesh = with_area(variant.vertices, animal.faces)
    low, high = mesh.vertices.min(axis=0), mesh.vertices.max(axis=0)
    centre, scale = (low + high) / 2, float((high - low).max())
    values, origin, spacing = on_grid(mesh, animal.grid)
    sites = Sites.spread(variant.vertices, animal.faces, POINTS, animal.random)
    record = {
        "points": ((sites.on(variant.vertices) - centre) / scale).astype(np.float32),
        "anchors": ((animal.anchors.on(variant.vertices) - origin) / spacing).astype(np.float16),
        "centre": centre,
        "scale": scale,
        "origin": (origin - centre) / scale,
        "spacing": spacing / scale,
    }
    return values, record | ({"colours": animal.colours(sites.on(animal.rest))} if animal.colours else {})
