"""The HDF5 file of the shapes made from one source."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from zlib import crc32

import h5py
import numpy as np
from trimesh import Trimesh

from bestiary.data.dataset import FORMAT, LEVELS
from bestiary.data.poses import Pose, mirrored, rig_poses, standing_pose, usable_clips, varied
from bestiary.data.source import Source
from bestiary.errors import reading
from bestiary.geometry.distance import on_grid
from bestiary.geometry.field import Grid
from bestiary.geometry.points import surface_points
from bestiary.geometry.reading import read
from bestiary.geometry.triangles import with_area
from bestiary.placement.frames import rotated, standing_rotation

POINTS = 2048


@dataclass(frozen=True)
class Shard:
    content: bytes
    actions: list[str]


def make_shard(source: Source, grid: Grid, count: int, seed: int) -> Shard:
    random = np.random.default_rng([seed, crc32(source.name.partition("/")[2].encode(errors="replace"))])
    mesh, rig = read(source.path)
    with reading(source.path), h5py.File(content := io.BytesIO(), "w") as file:
        rig = rig if rig and usable_clips(rig) else None
        standing = with_area(standing_pose(rig), rig.faces) if rig else mesh
        rotation = standing_rotation(standing, source.up, source.forward, grid.animals)
        if rig:
            poses: Iterator[Pose] = rig_poses(rig, rotation, count, random)
        else:
            poses = iter([Pose(rotated(mesh, rotation), source.action)] * count)
        fields = file.create_dataset(
            "field", (count, *grid.cells), np.int8, chunks=(1, *grid.cells), compression="gzip", compression_opts=1
        )
        records: list[dict[str, Any]] = []
        for number, pose in enumerate(poses):
            shape = varied(pose.mesh, random) if number and grid.animals else pose.mesh
            flipped = grid.animals and number % 2 == 1
            values, record = _measure(mirrored(shape) if flipped else shape, grid, random)
            fields[number] = np.rint(values * LEVELS).astype(np.int8)
            records.append(record | {"action": pose.action or source.action, "mirrored": flipped})
        for name in records[0]:
            file[name] = [record[name] for record in records]
        file.attrs.update(format=FORMAT, truncation=grid.truncation, rotation=rotation)
        file.attrs.update(species=source.species, source=source.name, split=source.split)
    return Shard(content.getvalue(), [record["action"] for record in records])


def _measure(mesh: Trimesh, grid: Grid, random: np.random.Generator) -> tuple[np.ndarray, dict]:
    """A field, with its points and its grid in the frame where the shape's box is centred and 1 long."""
    low, high = mesh.vertices.min(axis=0), mesh.vertices.max(axis=0)
    centre, scale = (low + high) / 2, float((high - low).max())
    normalised = Trimesh((mesh.vertices - centre) / scale, mesh.faces, process=False)
    values, origin, spacing = on_grid(normalised, grid)
    points = surface_points(normalised, POINTS, random).astype(np.float32)
    return values, {"points": points, "centre": centre, "scale": scale, "origin": origin, "spacing": spacing}
