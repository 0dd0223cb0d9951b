"""A surface with its skeleton, and the fields on it that coats are drawn from. Arrays have a column for each vertex."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse
from scipy.spatial import KDTree

from bestiary.mesh.normals import area_vectors, vertex_normals
from bestiary.mesh.topology import sides
from bestiary.rigging.skeleton import JAW, LEGS, SPINE, TRUNK, Skeleton

HEAD = ("head", *JAW, *TRUNK)
UNITS_ACROSS = 110  # along a square of the surface's area. A horse is then about 120 units long.
WAVES = 14  # that make up a field of noise
BONE_CELL = 1.6  # units: the side of a cube whose vertices are all taken to be on one bone
BLENDING = 4  # rounds of smoothing between parts


@dataclass(frozen=True, eq=False)
class BodyMap:
    """Upright, and in units that make patterns the same size on any body, whatever its mesh's are."""

    points: np.ndarray
    """`[xyz, vertex]`."""
    normals: np.ndarray
    faces: np.ndarray
    skeleton: Skeleton | None
    """None for what is no animal. It then has no parts, and takes only a colour and a pattern."""
    bones: np.ndarray
    """The row of the skeleton that each vertex is on."""

    @classmethod
    def of(
        cls, vertices: np.ndarray, faces: np.ndarray, skeleton: Skeleton | None, known: np.ndarray, bones: np.ndarray
    ) -> "BodyMap":
        """`bones` are those of some `known` points near the surface."""
        points = np.ascontiguousarray(vertices.T, np.float32)
        areas = area_vectors(points.T, faces)
        normals = np.ascontiguousarray(vertex_normals(vertices, faces, areas).T, np.float32)
        scale = UNITS_ACROSS / float(np.sqrt(length(areas.T).sum()))
        middle: np.ndarray = points.sum(axis=1, dtype=float) / len(vertices)
        points = (points - middle[:, None].astype(np.float32)) * scale
        if skeleton is None:
            bones = np.zeros(len(vertices), int)
        else:
            one_of_each, cell = _cells(points)
            bones = bones[KDTree(known, balanced_tree=False).query(vertices[one_of_each], eps=0.5)[1]][cell]
            skeleton = Skeleton(skeleton.names, (skeleton.joints - middle) * scale, (skeleton.ends - middle) * scale)
        return cls(points, normals, faces, skeleton, bones)

    @cached_property
    def neighbours(self) -> sparse.csr_array:
        """`[vertex, vertex]`: multiplying by it takes the mean around each vertex."""
        count = len(self.bones)
        rows, columns = sides(self.faces.astype(np.int32))
        shares = (1 / np.bincount(rows, minlength=count).clip(1)).astype(np.float32)
        return sparse.csr_array((shares[rows], (rows, columns)), (count, count))

    def smoothed(self, values: np.ndarray, rounds: int) -> np.ndarray:
        values = values.astype(np.float32)
        for _ in range(rounds):
            values = self.neighbours @ values
        return values

    def is_on(self, bones: Iterable[str]) -> np.ndarray:
        if self.skeleton is None:
            return np.zeros(len(self.bones), bool)
        return np.isin(self.skeleton.names, list(bones))[self.bones]

    def share(self, bones: Iterable[str], rounds: int = BLENDING) -> np.ndarray:
        """From 0 off those bones to 1 on them."""
        return self.smoothed(self.is_on(bones), rounds)

    @cached_property
    def head(self) -> np.ndarray:
        return self.share(HEAD)

    @cached_property
    def legs(self) -> np.ndarray:
        """Below the elbows and the knees."""
        return self.share((bone for leg in LEGS for bone in leg[2:]), 3 * BLENDING)

    @cached_property
    def above_sole(self) -> tuple[np.ndarray, float]:
        """How far up its leg each vertex is, or else a leg's whole length; and that length, to the elbow or knee."""
        if self.skeleton is None:
            return np.ones(len(self.bones), np.float32), 1.0
        whole = float(np.mean([self.skeleton.length(leg[2:]) for leg in LEGS]))
        heights = np.full(len(self.bones), whole, np.float32)
        for leg in LEGS:
            if len(own := np.flatnonzero(self.is_on(leg[2:]))):
                _, wrist, ankle, toe = self.skeleton.line(leg[2:])
                points = self.points[:, own]
                along = dot(points, direction(direction(wrist - ankle) + 0.3 * direction(ankle - toe)))
                # A bent leg turns away from the axis of its foot.
                around = length(points - toe[:, None]) - 1.5 * np.linalg.norm(ankle - toe)
                heights[own] = np.maximum(along - along.min(), around)
        return heights, whole

    @cached_property
    def from_waist(self) -> np.ndarray:
        """The signed distance over the surface from a belt round the middle. Its contours ring torso, neck and legs."""
        if self.skeleton is None:
            return self.points[2]
        from scipy.sparse.csgraph import dijkstra

        spine = self.skeleton.line(SPINE)
        ahead = dot(self.points - spine[2][:, None], direction(spine[-2] - spine[0]))
        # A leg that has swung under the belly is no part of the belt.
        gaps = np.abs(ahead) + 10 * (self.legs + self.head)
        belt = np.flatnonzero(gaps < gaps.min() + 1)
        # Steps of two edges run in more directions than the mesh's own, which keeps contours round.
        steps = (self.neighbours @ self.neighbours).tocoo()
        steps.data = length(self.points.take(steps.row, axis=1) - self.points.take(steps.col, axis=1)).astype(float)
        distances, _, source = dijkstra(steps.tocsr(), indices=belt, min_only=True, return_predecessors=True)
        start = ahead[source.clip(0)]
        distances = np.where(source >= 0, np.copysign(distances, start) + start, ahead)
        return self.smoothed(distances, 20)

    def noise(self, random: np.random.Generator, wavelength: float, stretch: tuple = (1, 1, 1)) -> np.ndarray:
        """Smooth, with a standard deviation of 1. It is drawn in space, so the two sides differ."""
        waves = random.normal(size=(WAVES, 3))
        waves *= 2 * np.pi / wavelength * random.uniform(0.6, 1.4, (WAVES, 1)) / length(waves.T)[:, None] / stretch
        phases = np.einsum("wx,xv->wv", waves.astype(np.float32), self.points)
        phases += random.uniform(0, 2 * np.pi, (WAVES, 1)).astype(np.float32)
        return np.sin(phases).sum(axis=0) * (2 / WAVES) ** 0.5


def _cells(points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """One point of each small cube that has any, and the cube of each point."""
    x, y, z = np.floor(points / BONE_CELL).astype(np.int32)
    _, first, cell = np.unique(x + (y << 10) + (z << 20), return_index=True, return_inverse=True)
    return first, cell


def dot(vectors: np.ndarray, axis: np.ndarray) -> np.ndarray:
    # Not as a matrix product: NumPy's threads would go on spinning, and halve PyTorch's speed.
    return np.einsum("xv,x->v", vectors, np.asarray(axis, vectors.dtype))


def length(vectors: np.ndarray) -> np.ndarray:
    return np.sqrt(np.einsum("x...,x...->...", vectors, vectors))


def direction(vector: np.ndarray) -> np.ndarray:
    return vector / (np.linalg.norm(vector) + 1e-9)


def ramp(values: np.ndarray, start: float, end: float) -> np.ndarray:
    """From 0 at `start` to 1 at `end`."""
    return ((values - start) / (end - start)).clip(0, 1)
