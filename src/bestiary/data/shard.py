"""A shard: the HDF5 file of the shapes made from one source."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple

import h5py
import numpy as np
from trimesh import Trimesh

from bestiary.body.body import Body
from bestiary.data.augment.variants import Augmenter, Variant
from bestiary.data.checks import EXPECTED
from bestiary.data.dataset import BODY, LEVELS
from bestiary.data.index import FORMAT
from bestiary.data.provenance import ATTRIBUTE, Provenance
from bestiary.data.sources.source import Source
from bestiary.errors import reading
from bestiary.io.asset import Asset
from bestiary.mesh.sampling import SurfaceSamples
from bestiary.mesh.triangles import with_area
from bestiary.mesh.vectors import bounds
from bestiary.rigging.skeleton import JOINTS
from bestiary.sdf.distance import on_grid
from bestiary.sdf.grid import Grid
from bestiary.sdf.soundness import CHECKS

SURFACE_POINTS = 2048


@dataclass(frozen=True)
class ShardSettings:
    grid: Grid
    poses: int
    varied: bool
    """Whether each shape after the first gets other proportions."""
    as_is: bool
    """Whether a whole file is one shape, with no search for the animals in it."""
    seed: int


class GriddedVariant(NamedTuple):
    variant: Variant
    mesh: Trimesh
    values: np.ndarray
    origin: np.ndarray
    spacing: float
    passed: dict[str, bool]
    """By the name of each check."""


def make_shard(source: Source, asset: Asset, settings: ShardSettings, provenance: Provenance) -> bytes:
    """Every array but the body's has a row for each shape. The first shape is always the source as it is."""
    skeleton = settings.grid.animals and settings.varied and settings.poses > 1
    cells, content = settings.grid.cells, io.BytesIO()
    with reading(source.path), h5py.File(content, "w") as file:
        random = np.random.default_rng([settings.seed, source.seed])
        augmenter = Augmenter(source, asset, settings.grid, random, skeleton)
        fields = file.create_dataset(
            "field", (settings.poses, *cells), np.int8, chunks=(1, *cells), compression="gzip", compression_opts=1
        )
        rows = []
        for number, attempts in enumerate(_attempts_at_each_shape(augmenter, settings)):
            shape = best_attempt(augmenter, attempts)
            fields[number] = np.rint(shape.values * LEVELS).astype(np.int8)
            rows.append(_row(augmenter, shape))
        for name in rows[0]:
            file[name] = [row[name] for row in rows]
        if augmenter.anchored:
            _write_body(file.create_group(BODY), augmenter.anchored.body)
        file.attrs.update(format=FORMAT, truncation=settings.grid.truncation, rotation=augmenter.rotation)
        file.attrs.update(species=source.species, source=source.name, split=source.split)
        file.attrs[ATTRIBUTE] = provenance.to_json()
    return content.getvalue()


def _write_body(group: h5py.Group, body: Body) -> None:
    for name, values in asdict(body.standardised()).items():
        group.create_dataset(name, data=values.astype(np.float32), compression="gzip")
    group.attrs["joints"] = JOINTS


def summarise_shard(path: Path) -> dict[str, Any]:
    """What the index says of it: each shape's action, and how many shapes of each action pass each check."""
    with reading(path), h5py.File(path, locking=False) as file:
        actions = file["action"].asstr()[:]
        passed = {check: file[check][:] for check in CHECKS}
        has = {"coloured": "colours" in file, "skeleton": BODY in file}
    passes = {
        action: {check: int(rows[actions == action].sum()) for check, rows in passed.items()}
        for action in sorted({*actions})
    }
    return {"shard": path.name, "actions": list(actions), "passes": passes} | has


def best_attempt(augmenter: Augmenter, attempts: Iterable[Variant]) -> GriddedVariant:
    """The first that passes the checks expected of its action, or else the one that fails fewest."""
    tried = []
    for variant in attempts:
        mesh = with_area(variant.vertices, augmenter.faces)
        values, origin, spacing = on_grid(mesh, augmenter.grid)
        passed = {name: check(values) for name, check in CHECKS.items()}
        failures = sum(not passed[name] for name in EXPECTED.get(variant.action, ()))
        tried.append((failures, GriddedVariant(variant, mesh, values, origin, spacing, passed)))
        if not failures:
            break
    return min(tried, key=lambda entry: entry[0])[1]


def _attempts_at_each_shape(augmenter: Augmenter, settings: ShardSettings) -> Iterator[Iterable[Variant]]:
    unvaried = 1 if settings.varied else settings.poses
    for variant in augmenter.plain(unvaried):
        yield [variant]
    if settings.poses > unvaried:
        yield from augmenter.varied(settings.poses - unvaried)


def _row(augmenter: Augmenter, shape: GriddedVariant) -> dict[str, Any]:
    """A shape's labels, points and grid, in the frame where its box is centred and 1 long."""
    vertices = shape.variant.vertices
    low, high = bounds(shape.mesh.vertices)
    centre = (low + high) / 2
    scale = float((high - low).max())
    samples = SurfaceSamples.spread(vertices, augmenter.faces, SURFACE_POINTS, augmenter.random)
    row = {
        "action": shape.variant.action,
        "mirrored": shape.variant.mirrored,
        "points": ((samples.on(vertices) - centre) / scale).astype(np.float32),
        "anchors": ((augmenter.anchors.on(vertices) - shape.origin) / shape.spacing).astype(np.float16),
        "centre": centre,
        "scale": scale,
        "origin": (shape.origin - centre) / scale,
        "spacing": shape.spacing / scale,
        **shape.passed,
    }
    if augmenter.colours:
        row["colours"] = augmenter.colours(samples.on(augmenter.rest))
    return row
