"""Pose one rigged animal as another is posed, whether or not they share a rig.

Each joint turns as the other's joint that moves the same part of the body, and then shifts to hold the skin together,
so the animal keeps its own proportions.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse
from scipy.spatial import KDTree

from bestiary.mesh.sampling import SurfaceSamples, farthest_points

POINTS, CANDIDATES = 1024, 4096
# All that holds a joint whose skin is a mesh of its own, such as an antler.
LOOSE_HOLD = 1e-3


@dataclass(frozen=True)
class SkinnedMesh:
    """A rigged animal, upright and standing."""

    vertices: np.ndarray
    faces: np.ndarray
    skin: sparse.csr_array
    """`[vertex, joint]`, for the joints that move anything."""
    points: np.ndarray
    """Spread evenly over the surface."""
    grips: np.ndarray
    """`[point, joint]`: the skin at the points."""

    @classmethod
    def of(cls, vertices: np.ndarray, faces: np.ndarray, skin: sparse.csr_array) -> "SkinnedMesh":
        skin = skin[:, skin.sum(axis=0) > 1e-3]
        sites = SurfaceSamples.spread(vertices, faces, CANDIDATES, np.random.default_rng(0))
        sites = sites.take(farthest_points(sites.on(vertices), POINTS))
        grips = sum(skin[sites.corners[:, corner]].toarray() * sites.weights[:, [corner]] for corner in range(3))
        return cls(vertices, faces, skin, sites.on(vertices), np.asarray(grips))

    def turns(self, pose: np.ndarray) -> np.ndarray:
        """`[joint, 3, 3]`: the rotations that best take each joint's skin to a pose."""
        held = self.skin.power(3)
        held = (held / held.sum(axis=0)).T
        pairs = (pose[:, :, None] * self.vertices[:, None]).reshape(-1, 9)
        spread = (held @ pairs).reshape(-1, 3, 3) - (held @ pose)[:, :, None] * (held @ self.vertices)[:, None]
        left, _, right = np.linalg.svd(spread)
        left[..., 2] *= np.linalg.det(left @ right)[:, None]
        return left @ right

    def partners(self, grips: np.ndarray) -> np.ndarray:
        """For each joint, which of another figure's it follows, from that one's grips at the matching points."""
        nearest = KDTree(self.points).query(self.vertices)[1]
        # A joint too small to hold any point goes by those around it.
        around = self.skin.T @ sparse.eye_array(POINTS, format="csr")[nearest]
        return ((self.grips.T @ grips + 1e-3 * around @ grips) / np.sqrt(grips.sum(axis=0) + 1)).argmax(axis=1)

    def posed(self, turns: np.ndarray) -> np.ndarray:
        bonds, pivots = self._bonds
        torn = np.einsum("jk,jkab,jkb->ja", bonds, turns[None] - turns[:, None], pivots)
        shifts = np.linalg.lstsq(np.diag(bonds.sum(axis=1)) - bonds, torn)[0]
        blended = (self.skin @ turns.reshape(-1, 9)).reshape(-1, 3, 3)
        return np.einsum("vab,vb->va", blended, self.vertices) + self.skin @ shifts

    @cached_property
    def _bonds(self) -> tuple[np.ndarray, np.ndarray]:
        """How many faces each pair of joints shares, and where the middle of those is."""
        a, b, c = self.faces.T
        skin, places = (self.skin[a] + self.skin[b] + self.skin[c]) / 3, self.vertices[self.faces].mean(axis=1)
        centres = self.skin.T @ self.vertices / self.skin.sum(axis=0)[:, None]
        gaps = np.linalg.norm(centres[:, None] - centres, axis=2) / np.ptp(self.vertices, axis=0).max()
        loose = LOOSE_HOLD / (1 + 30 * gaps) ** 4
        bonds = (skin.T @ skin).toarray() + loose
        moments = np.stack([(skin.T @ (skin * along[:, None])).toarray() for along in places.T], axis=2)
        return bonds, (moments + loose[..., None] * (centres[:, None] + centres) / 2) / bonds[..., None]
