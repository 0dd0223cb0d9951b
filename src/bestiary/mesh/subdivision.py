"""Round off the facets of a low-poly mesh, in any of its poses."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from bestiary.mesh.vectors import longest_side

ENOUGH_FACES = 2600  # a mesh with this many is left as it is
MOST_LEVELS = 2
SMOOTHING = 0.6  # the share of the way that a vertex moves towards the mean of its neighbours


@dataclass(frozen=True)
class Subdivision:
    """A finer mesh, whose vertices are fixed mixtures of the coarse mesh's."""

    faces: np.ndarray
    faceted: sparse.csr_array
    """Times the coarse vertices, gives fine ones that stay on the coarse faces."""
    rounded: sparse.csr_array
    """Likewise, but on the smooth surface."""

    @classmethod
    def of(cls, vertices: np.ndarray, faces: np.ndarray) -> "Subdivision":
        """Loop's subdivision, as splitting and then averaging, which needs no manifold."""
        faceted = sparse.eye_array(len(vertices), format="csr")
        if len(faces) >= ENOUGH_FACES:
            return cls(faces, faceted, faceted)
        snapped = np.rint((vertices - vertices.min(axis=0)) / longest_side(vertices) * 1e6)
        _, first, welded = np.unique(snapped, axis=0, return_index=True, return_inverse=True)
        faceted = faceted[first]
        faces = welded[faces]
        # Subdividing shrinks thin parts most, so each vertex first moves out by what it is about to lose.
        rounded = 2 * faceted - _averaging(faces, len(first)) @ faceted
        for _ in range(MOST_LEVELS):
            if len(faces) < ENOUGH_FACES:
                faces, splitting = _split(faces, faceted.shape[0])
                faceted = splitting @ faceted
                rounded = _averaging(faces, splitting.shape[0]) @ splitting @ rounded
        return cls(faces, faceted, rounded)


def _edges(faces: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each edge once, which of those each side of each face is, and how many faces share each."""
    sides = np.sort(np.stack([faces, np.roll(faces, -1, axis=1)], axis=2).reshape(-1, 2))
    return np.unique(sides, axis=0, return_inverse=True, return_counts=True)


def _split(faces: np.ndarray, count: int) -> tuple[np.ndarray, sparse.csr_array]:
    """Four faces for each, and the matrix that adds a vertex in the middle of each edge."""
    edges, sides, _ = _edges(faces)
    a, b, c = faces.T
    ab, bc, ca = sides.reshape(-1, 3).T + count
    middles = sparse.csr_array(
        (np.full(edges.size, 0.5), (np.arange(edges.size) // 2, edges.ravel())), (len(edges), count)
    )
    children = np.hstack([[a, ab, ca], [ab, b, bc], [ca, bc, c], [ab, bc, ca]]).T
    return np.ascontiguousarray(children), sparse.vstack([sparse.eye_array(count), middles], format="csr")


def _averaging(faces: np.ndarray, count: int) -> sparse.csr_array:
    """Each vertex towards its neighbours. The rim of a hole stays, so that parts which overlap still do."""
    edges, _, shared = _edges(faces)
    links = sparse.csr_array((np.ones(edges.size), (edges.ravel(), edges[:, ::-1].ravel())), (count, count))
    pull = np.full(count, SMOOTHING)
    pull[edges[shared == 1]] = 0
    return sparse.diags_array(1 - pull) + sparse.diags_array(pull / links.sum(axis=1).clip(1)) @ links
