"""The faces or points of a file, and samples of them that are small enough to decide on."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from bestiary.mesh.triangles import face_areas

NEIGHBOUR = 4  # the distance to this neighbour measures how far apart points are
# No point of a surface is this many times further from its neighbours than nine points in ten are.
OUTLYING = 2.5
THINNING = 50  # cells across


class Samples(NamedTuple):
    points: np.ndarray
    elements: np.ndarray
    """The face or point that each was drawn from."""


@dataclass(frozen=True)
class Scan:
    """A mesh or a point cloud. Its elements are its faces or, if it has none, its points."""

    vertices: np.ndarray
    faces: np.ndarray | None
    rows: np.ndarray
    """Each element's number in the file."""

    @classmethod
    def of(cls, vertices: np.ndarray, faces: np.ndarray | None = None) -> "Scan":
        faces = None if faces is None else np.ascontiguousarray(faces, np.int64)
        count = len(vertices if faces is None else faces)
        return cls(np.ascontiguousarray(vertices, float), faces, np.arange(count, dtype=np.int32))

    def __len__(self) -> int:
        return len(self.rows)

    def take(self, elements: np.ndarray) -> "Scan":
        """Those in a mask or a list, and only the vertices that they use."""
        if self.faces is None:
            return Scan(self.vertices[elements], None, self.rows[elements])
        faces = self.faces[elements]
        used = np.zeros(len(self.vertices), bool)
        used[faces] = True
        return Scan(self.vertices[used], (used.cumsum() - 1)[faces], self.rows[elements])

    @cached_property
    def areas(self) -> np.ndarray:
        """Of each element. Every point counts as 1."""
        return np.ones(len(self)) if self.faces is None else face_areas(self.vertices, self.faces)

    @cached_property
    def centres(self) -> np.ndarray:
        if self.faces is None:
            return self.vertices
        a, b, c = self.faces.T
        return (self.vertices[a] + self.vertices[b] + self.vertices[c]) / 3

    @cached_property
    def _cumulative_areas(self) -> np.ndarray:
        return self.areas.cumsum()

    def triangles(self, elements: np.ndarray | slice) -> np.ndarray:
        assert self.faces is not None
        return self.vertices[self.faces[elements]]

    def sample(self, count: int) -> Samples:
        """Evenly by area, in random order, and the same each time. A cloud gives no more points than it has."""
        random = np.random.default_rng(0)
        if self.faces is None:
            elements = random.choice(len(self), min(count, len(self)), replace=False)
            return Samples(self.vertices[elements], elements)
        shares = (np.arange(count) + random.random(count)) / count
        elements = random.permutation(self._cumulative_areas.searchsorted(shares * self._cumulative_areas[-1]))
        weights = random.dirichlet(np.ones(3), count)
        return Samples(np.einsum("pc,pcx->px", weights, self.triangles(elements)), elements)

    def welded_faces(self) -> np.ndarray:
        """The faces, with each vertex replaced by the first one that lies in the same place."""
        places = np.ascontiguousarray(self.vertices + 0.0).view("V24").ravel()
        _, first, inverse = np.unique(places, return_index=True, return_inverse=True)
        return first[inverse][self.faces]


def size_of(points: np.ndarray) -> float:
    """About the greatest width, in any orientation, whatever a few strays do."""
    return 2 * float(np.percentile(np.linalg.norm(points - np.median(points, axis=0), axis=1), 95))


def thinned(points: np.ndarray) -> np.ndarray:
    """One point to each cell of a coarse grid, so that crowded places such as a mesh's eyes and toes count no more."""
    cells = np.floor((points - points[0]) * (THINNING / (size_of(points) or 1)))
    return points[np.unique(cells, axis=0, return_index=True)[1]]


def neighbour_gaps(points: np.ndarray) -> tuple[np.ndarray, float]:
    """How far each point is from its neighbours, and the most that is still ordinary for a point of the surface."""
    gaps = KDTree(points, balanced_tree=False).query(points, [min(NEIGHBOUR + 1, len(points))])[0][:, 0]
    return gaps, OUTLYING * float(np.percentile(gaps, 90))
