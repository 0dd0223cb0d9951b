"""A part of a shape: what is left of a mesh or a point cloud once all that is hidden has been thrown away."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.spatial import ConvexHull
from trimesh import Trimesh

from bestiary.errors import BestiaryError
from bestiary.io.asset import Asset, read_asset
from bestiary.mesh.clipping import in_box
from bestiary.mesh.sampling import surface_points
from bestiary.mesh.triangles import face_areas
from bestiary.mesh.vectors import longest_side

Box = str | Sequence[float] | np.ndarray

POINTS = 12_000  # That stand for a part.
FEWEST_POINTS = 64
FLAT_PART = 1e-4  # A part that is thinner than this share of its length has no shape.
FURTHEST_CORNER = 1e30  # Stands for infinity, which cannot be sliced at.

CAP_CANDIDATES = 48  # The largest faces of the convex hull, which are tried as caps.
CAP_DEPTH = 3e-4  # Of the part's length: how near its plane a cap's points lie.
WALL_DEPTH = 0.015  # Of the part's length: how far behind a cap the wall around it is counted.
CAP_SHARE = 0.004  # The least share of the points that a cap has.
CAP_TO_WALL = 0.6  # The fewest points that it has for each of its wall's.


@dataclass(frozen=True)
class PartialShape:
    points: np.ndarray
    """On its surface, in random order."""
    mesh: Trimesh | None = None
    """Each of its faces has its own three vertices."""

    def __post_init__(self) -> None:
        spreads = np.linalg.svd(self.points - self.points.mean(axis=0), compute_uv=False)
        if spreads[2] <= FLAT_PART * spreads[0]:
            raise BestiaryError("The part is flat, so it shows nothing of an animal's shape.")

    @classmethod
    def of(cls, source: Any, keep: Box | None = None) -> "PartialShape":
        """From anything that `read_asset` takes. Nothing outside the box has any effect on the result."""
        asset = read_asset(source)
        if keep is not None:
            asset = reaching_into(asset, as_box(keep))
        if asset.mesh is None:
            return cls._of_points(np.asarray(asset.points, float))
        if keep is None:
            return cls._of_triangles(np.asarray(asset.mesh.vertices)[asset.mesh.faces])
        return cls._of_triangles(_clipped(asset.mesh, as_box(keep)))

    @classmethod
    def _of_triangles(cls, triangles: np.ndarray) -> "PartialShape":
        triangles = triangles[_spatial_order(triangles.mean(axis=1))]
        mesh = Trimesh(triangles.reshape(-1, 3), np.arange(3 * len(triangles)).reshape(-1, 3), process=False)
        return cls(surface_points(mesh, POINTS, np.random.default_rng(0)), mesh)

    @classmethod
    def _of_points(cls, points: np.ndarray) -> "PartialShape":
        points = np.unique(points, axis=0)
        if len(points) < FEWEST_POINTS:
            raise BestiaryError(
                f"The part has {len(points)} points, too few to show a shape. Give {FEWEST_POINTS} or more."
            )
        chosen = np.random.default_rng(0).permutation(len(points))[:POINTS]
        return cls(points[_spatial_order(points)][chosen])

    def turned(self, rotation: np.ndarray) -> "PartialShape":
        """Sampled afresh, so that the axes that it came in make no difference."""
        if self.mesh is None:
            return self._of_points(self.points @ rotation.T)
        return self._of_triangles((np.asarray(self.mesh.vertices) @ rotation.T).reshape(-1, 3, 3))

    def caps(self) -> np.ndarray:
        """Which points lie on a lid over a cut: a flat face with all else behind it, and a steep wall around it."""
        points = (self.points - self.points.mean(axis=0)) / longest_side(self.points)
        hull = ConvexHull(points, qhull_options="QJ")
        capped = np.zeros(len(points), bool)
        for plane in hull.equations[face_areas(points, hull.simplices).argsort()[-CAP_CANDIDATES:]]:
            depths = -(points @ plane[:3] + plane[3])
            on_cap = depths < CAP_DEPTH
            on_wall = ~on_cap & (depths < WALL_DEPTH)
            if on_cap.mean() > CAP_SHARE and on_cap.sum() > CAP_TO_WALL * on_wall.sum():
                capped |= on_cap
        return capped if (~capped).sum() >= FEWEST_POINTS else np.zeros_like(capped)


def as_box(box: Box) -> np.ndarray:
    """The low and high corners, from any two opposite ones."""
    if isinstance(box, str):
        numbers: Any = re.split(r"[\s,;]+", box.replace("\N{MINUS SIGN}", "-").strip("[]() "))
    else:
        numbers = box
    try:
        corners = np.array(numbers, float).reshape(2, 3)
    except OverflowError:
        raise BestiaryError("A number of the box is too large.") from None
    except (TypeError, ValueError):
        corners = np.full((2, 3), np.nan)
    if np.isnan(corners).any():
        raise BestiaryError(f"A box is six numbers, x0,y0,z0,x1,y1,z1, not {box}.")
    return np.sort(corners, axis=0).clip(-FURTHEST_CORNER, FURTHEST_CORNER)


def reaching_into(asset: Asset, box: np.ndarray) -> Asset:
    """The points in the box, or the faces that are not wholly past one of its sides."""
    if asset.mesh is None:
        vertices = np.asarray(asset.points)
        kept = ((vertices >= box[0]) & (vertices <= box[1])).all(axis=1)
    else:
        vertices = np.asarray(asset.mesh.vertices)
        past_side = np.hstack([vertices < box[0], vertices > box[1]])
        kept = ~np.any(past_side[asset.mesh.faces].all(axis=1), axis=1)
    if not kept.any():
        raise _empty_box(vertices)
    return asset.select(kept)


def _clipped(mesh: Trimesh, box: np.ndarray) -> np.ndarray:
    """The triangles, cut at the box's sides."""
    vertices, faces, _ = in_box(np.asarray(mesh.vertices), np.asarray(mesh.faces), box)
    if not len(faces) or not (has_area := face_areas(vertices, faces) > 0).any():
        raise _empty_box(np.asarray(mesh.vertices))
    return vertices[faces[has_area]]


def _spatial_order(places: np.ndarray) -> np.ndarray:
    """An order that owes nothing to a file's own order, units or offset."""
    # A prime, so that round coordinates do not fall on the edge between two steps.
    steps = np.rint((places - places.min(axis=0)) / max(longest_side(places), 1e-300) * 4093).astype(np.int64)
    return (steps @ (1, 2**12, 2**24)).argsort(kind="stable")


def _empty_box(vertices: np.ndarray) -> BestiaryError:
    spanned = ",".join(f"{value:.9g}" for value in (*vertices.min(axis=0), *vertices.max(axis=0)))
    return BestiaryError(
        f"The box to keep is empty. Give it in the input's own coordinates; all of the input is {spanned}."
    )
