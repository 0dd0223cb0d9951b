"""Faces of any number of corners, as the triangles of surfaces."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from bestiary.errors import BestiaryError
from bestiary.io.materials import Material
from bestiary.io.surfaces import Surface
from bestiary.jit import njit
from bestiary.limits import require_counts, require_face_count

TRUNCATED = "it is truncated: it ends before its last face"
MOST_CLIPPED_CORNERS = 256  # clipping ears takes cubic time at worst, so a larger polygon stays a fan


class Triangulation(NamedTuple):
    sizes: np.ndarray
    """How many corners each polygon has."""
    corners: np.ndarray | None
    """`[triangle, 3]`: places in the list of all polygons' corners. None where all were triangles already."""

    @classmethod
    def of(cls, vertices: np.ndarray, sizes: np.ndarray, indices: np.ndarray) -> "Triangulation":
        """`indices` lists the vertices of every polygon in turn."""
        if sizes.min(initial=0) < 0 or sizes.sum() != len(indices):
            raise BestiaryError(TRUNCATED)
        if (sizes == 3).all():
            return cls(sizes, None)
        if len(indices) and not 0 <= indices.min() <= indices.max() < len(vertices):
            raise BestiaryError("a face names a vertex that does not exist")
        sizes = sizes.astype(np.int64)
        require_face_count(count := int((sizes - 2).clip(0).sum()))
        points = np.ascontiguousarray(vertices, float).reshape(len(vertices), 3)
        return cls(sizes, _triangulate(points, sizes, indices.astype(np.int64), count))

    def per_corner(self, values: np.ndarray) -> np.ndarray:
        """From a row for each polygon's corner to `[triangle, corner, ...]`."""
        return values.reshape(len(values) // 3, 3, *values.shape[1:]) if self.corners is None else values[self.corners]

    def per_face(self, values: np.ndarray) -> np.ndarray:
        """From a row for each polygon to one for each triangle."""
        return values if self.corners is None else values.repeat((self.sizes - 2).clip(0), axis=0)


def split_by(surface: Surface, labels: np.ndarray) -> Iterator[tuple[int, Surface]]:
    """Each label that some faces have, and those faces."""
    if not len(labels):
        return
    if labels.min() == labels.max():
        yield int(labels[0]), surface
        return
    order = labels.argsort(kind="stable")
    groups = np.split(order, np.flatnonzero(np.diff(labels[order])) + 1)
    require_counts(instances=len(groups))
    for faces in groups:
        yield int(labels[faces[0]]), surface.take(faces)


def with_material(surface: Surface, material: Material) -> Surface:
    """glTF multiplies vertex colours by the material's, where other formats show one or the other."""
    colours = surface.colours
    if colours is None or (material.texture and surface.uvs):
        return replace(surface, material=material, colours=None)
    uniform = not np.ptp(colours.reshape(-1, colours.shape[-1]), axis=0).any()
    if uniform and np.ptp(material.colour[:3]) > 0:
        return replace(surface, material=material, colours=None)
    return replace(surface, material=material.without_colour())


@njit(cache=True, nogil=True)
def _triangulate(points: np.ndarray, sizes: np.ndarray, indices: np.ndarray, count: int) -> np.ndarray:
    """By ear clipping, which makes a fan of a convex polygon and stays inside a concave one."""
    triangles = np.empty((count, 3), np.int64)
    start = made = 0
    for size in sizes:
        ring = np.arange(start, start + size)
        clipped = 3 < size <= MOST_CLIPPED_CORNERS
        flat = _flattened(points, indices[start : start + size]) if clipped else points[:0, :2].copy()
        for left in range(size, 2, -1):
            ear = _next_ear(flat, ring[size - left :] - start) if clipped and left > 3 else 1
            first = size - left
            for corner in range(3):
                triangles[made, corner] = ring[first + (ear - 1 + corner) % left]
            for place in range(first + ear, first, -1):
                ring[place] = ring[place - 1]
            made += 1
        start += size
    return triangles


@njit(cache=True, nogil=True)
def _flattened(points: np.ndarray, polygon: np.ndarray) -> np.ndarray:
    """Seen along the axis that shows most of it, from the side on which it runs anticlockwise."""
    best_axis, best_area = 0, 0.0
    origin = points[polygon[0]]
    for axis in range(3):
        u, v = (axis + 1) % 3, (axis + 2) % 3
        area = 0.0
        for corner in range(2, len(polygon)):
            a, b = points[polygon[corner - 1]], points[polygon[corner]]
            area += (a[u] - origin[u]) * (b[v] - origin[v]) - (a[v] - origin[v]) * (b[u] - origin[u])
        if abs(area) > abs(best_area):
            best_axis, best_area = axis, area
    flat = np.empty((len(polygon), 2))
    for corner in range(len(polygon)):
        flat[corner, 0] = points[polygon[corner], (best_axis + 1) % 3] * (1 if best_area > 0 else -1)
        flat[corner, 1] = points[polygon[corner], (best_axis + 2) % 3]
    return flat


@njit(cache=True, nogil=True)
def _next_ear(flat: np.ndarray, ring: np.ndarray) -> int:
    """The first convex corner, from the second on, whose triangle holds no other corner."""
    for ear in range(1, len(ring) + 1):
        a, b, c = ring[ear - 1], ring[ear % len(ring)], ring[(ear + 1) % len(ring)]
        empty = _turn(flat, a, b, c) > 0
        for other in ring:
            if empty and _turn(flat, a, b, other) > 0 and _turn(flat, b, c, other) > 0:
                empty = _turn(flat, c, a, other) < 0
        if empty:
            return ear % len(ring)
    return 1


@njit(cache=True, nogil=True)
def _turn(flat: np.ndarray, a: int, b: int, c: int) -> float:
    """Positive for a turn to the left."""
    return (flat[b, 0] - flat[a, 0]) * (flat[c, 1] - flat[a, 1]) - (flat[b, 1] - flat[a, 1]) * (flat[c, 0] - flat[a, 0])
