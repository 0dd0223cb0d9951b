"""A part of a shape: what is left of a mesh or a point cloud once all that is hidden has been thrown away."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from scipy.spatial import ConvexHull
from trimesh import PointCloud, Trimesh
from trimesh.intersections import slice_faces_plane

from bestiary.body.anatomy import Anatomy
from bestiary.errors import BestiaryError, require_known
from bestiary.io.point_clouds import read_cloud
from bestiary.io.reader import as_mesh
from bestiary.mesh.sampling import surface_points
from bestiary.mesh.triangles import face_areas

Box = str | Sequence[float] | np.ndarray

REGIONS = ("head", "front", "hind", "legs", "tail")
POINTS, FEWEST_POINTS = 12_000, 64
# In units of the part's longest side: how flat a cap is, and how deep the wall around it is measured.
FLAT, WALL = 3e-4, 0.015
CAP_SHARE, CAP_TO_WALL, CAP_CANDIDATES = 0.004, 0.6, 48


@dataclass(frozen=True)
class PartialShape:
    points: np.ndarray
    mesh: Trimesh | None = None
    """Each of its faces has its own three vertices."""

    def __post_init__(self) -> None:
        spreads = np.linalg.svd(self.points - self.points.mean(axis=0), compute_uv=False)
        if spreads[2] <= 1e-4 * spreads[0]:
            raise BestiaryError("The part is flat, so it shows nothing of an animal's shape.")

    @classmethod
    def of(cls, shape: Any, keep: Box | None = None) -> "PartialShape":
        """From a file, a mesh or an array of points. Nothing outside the box has any effect on the result."""
        box = None if keep is None else as_box(keep)
        cloud = read_cloud(Path(shape)) if isinstance(shape, str | os.PathLike) else _as_cloud(shape)
        if cloud is not None:
            return cls._of_points(np.asarray(cloud, float), box)
        mesh = as_mesh(shape)
        vertices, faces = np.asarray(mesh.vertices), np.asarray(mesh.faces)
        for normal, corner in () if box is None else zip([*np.eye(3), *-np.eye(3)], box.repeat(3, axis=0), strict=True):
            vertices, faces, _ = slice_faces_plane(vertices, faces, normal, corner * np.abs(normal))
        triangles = vertices[faces[face_areas(vertices, faces) > 0]] if len(faces) else faces
        if not len(triangles):
            raise _empty(mesh.bounds)
        return cls._of_triangles(triangles)

    @classmethod
    def _of_triangles(cls, triangles: np.ndarray) -> "PartialShape":
        triangles = triangles[_own_order(triangles.mean(axis=1))]
        kept = Trimesh(triangles.reshape(-1, 3), np.arange(3 * len(triangles)).reshape(-1, 3), process=False)
        return cls(surface_points(kept, POINTS, np.random.default_rng(0)), kept)

    @classmethod
    def _of_points(cls, points: np.ndarray, box: np.ndarray | None) -> "PartialShape":
        if points.ndim != 2 or points.shape[1] < 3 or not np.isfinite(points[:, :3]).all(axis=1).any():
            raise BestiaryError(f"A point cloud must be rows of x, y and z, not an array of shape {points.shape}.")
        # Scanners write NaN where a ray hit nothing.
        points = points[np.isfinite(points[:, :3]).all(axis=1), :3]
        kept = points if box is None else points[((points >= box[0]) & (points <= box[1])).all(axis=1)]
        if not len(kept):
            raise _empty(np.array([points.min(axis=0), points.max(axis=0)]))
        kept = np.unique(kept, axis=0)
        if len(kept) < FEWEST_POINTS:
            raise BestiaryError(
                f"The part has {len(kept)} points, too few to show a shape. Give {FEWEST_POINTS} or more."
            )
        return cls(kept[_own_order(kept)][np.random.default_rng(0).permutation(len(kept))[:POINTS]])

    def turned(self, rotation: np.ndarray) -> "PartialShape":
        """Sampled afresh, so that the axes that it came in make no difference."""
        if self.mesh is None:
            return self._of_points(self.points @ rotation.T, None)
        return self._of_triangles((np.asarray(self.mesh.vertices) @ rotation.T).reshape(-1, 3, 3))

    def without(self, region: str) -> "PartialShape":
        """Of a whole, upright animal."""
        require_known("part", region := region.strip().lower(), REGIONS)
        belonging = getattr(Anatomy.of(self.points), region)
        kept = belonging(self.points) < 0.5
        if kept.all() or kept.sum() < FEWEST_POINTS:
            raise BestiaryError(
                f"No {region} could be told from the rest. Check --up and --forward, or mark what stays with --keep."
            )
        if self.mesh is None:
            return PartialShape(self.points[kept])
        triangles = np.asarray(self.mesh.vertices).reshape(-1, 3, 3)
        return self._of_triangles(triangles[belonging(triangles.mean(axis=1)) < 0.5])

    def caps(self) -> np.ndarray:
        """Which points lie on a lid over a cut: a flat face with all else behind it, and a steep wall around it."""
        points = (self.points - self.points.mean(axis=0)) / np.ptp(self.points, axis=0).max()
        hull, capped = ConvexHull(points, qhull_options="QJ"), np.zeros(len(points), bool)
        for plane in hull.equations[face_areas(points, hull.simplices).argsort()[-CAP_CANDIDATES:]]:
            depths = -(points @ plane[:3] + plane[3])
            flat = depths < FLAT
            if flat.mean() > CAP_SHARE and flat.sum() > CAP_TO_WALL * (~flat & (depths < WALL)).sum():
                capped |= flat
        return capped & ((~capped).sum() >= FEWEST_POINTS)


def as_box(box: Box) -> np.ndarray:
    """The low and high corners, from any two opposite ones."""
    try:
        numbers = np.array(
            re.split(r"[\s,;]+", box.replace("\N{MINUS SIGN}", "-").strip("[]() ")) if isinstance(box, str) else box,
            float,
        )
        corners = np.sort(numbers.reshape(2, 3), axis=0)
    except ValueError:
        raise BestiaryError(f"A box is six numbers, x0,y0,z0,x1,y1,z1, not {box}.") from None
    if np.isnan(corners).any():
        raise BestiaryError(f"A box is six numbers, x0,y0,z0,x1,y1,z1, not {box}.")
    return corners.clip(-1e30, 1e30)


def _own_order(places: np.ndarray) -> np.ndarray:
    """One that owes nothing to a file's order, units or offset."""
    steps = np.rint((places - places.min(axis=0)) / max(np.ptp(places, axis=0).max(), 1e-300) * 4093).astype(np.int64)
    return (steps @ (1, 2**12, 2**24)).argsort(kind="stable")


def _as_cloud(shape: Any) -> np.ndarray | None:
    if isinstance(shape, PointCloud) or (isinstance(shape, Trimesh) and not len(shape.faces)):
        return shape.vertices
    return shape if isinstance(shape, list | tuple) or hasattr(shape, "__array__") else None


def _empty(bounds: np.ndarray) -> BestiaryError:
    spanned = ",".join(f"{value:.4g}" for value in bounds.ravel())
    return BestiaryError(
        f"The box to keep is empty. Give it in the input's own coordinates; all of the input is {spanned}."
    )
