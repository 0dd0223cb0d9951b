"""Pose one rigged animal as another is posed, whether or not they share a rig.

Each joint rotates as the other's joint that moves the same part of the body, and then shifts to hold the skin together,
so the animal keeps its own proportions.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse
from scipy.spatial import KDTree

from bestiary.mesh.sampling import SurfaceSamples, farthest_points

# How many points on the surface two animals are matched by.
POINTS = 1024
# How many random points those are chosen from.
CANDIDATES = 4096
# A weak link between every two joints, in faces. It is all that holds one whose skin is loose, such as an antler's.
WEAK_LINK = 1e-3


@dataclass(frozen=True)
class SkinnedMesh:
    """A rigged animal, upright and standing."""

    vertices: np.ndarray
    faces: np.ndarray
    weights: sparse.csr_array
    """`[vertex, joint]`: the skin weights, of the joints that move anything."""
    points: np.ndarray
    """Spread evenly over the surface."""
    point_weights: np.ndarray
    """`[point, joint]`: the skin weights at the points."""

    @classmethod
    def of(cls, vertices: np.ndarray, faces: np.ndarray, weights: sparse.csr_array) -> "SkinnedMesh":
        weights = weights[:, weights.sum(axis=0) > 1e-3]
        samples = SurfaceSamples.spread(vertices, faces, CANDIDATES, np.random.default_rng(0))
        samples = samples.take(farthest_points(samples.on(vertices), POINTS))
        at_points = sum(weights[samples.corners[:, c]].toarray() * samples.weights[:, [c]] for c in range(3))
        return cls(vertices, faces, weights, samples.on(vertices), np.asarray(at_points))

    def joint_rotations(self, pose: np.ndarray) -> np.ndarray:
        """`[joint, 3, 3]`: the rotations that best take each joint's skin to a pose, by the Kabsch algorithm."""
        # Cubed, so that each joint goes by the vertices that are mostly its own.
        shares = self.weights.power(3)
        shares = (shares / shares.sum(axis=0)).T
        products = (pose[:, :, None] * self.vertices[:, None]).reshape(-1, 9)
        product_of_means = (shares @ pose)[:, :, None] * (shares @ self.vertices)[:, None]
        left, _, right = np.linalg.svd((shares @ products).reshape(-1, 3, 3) - product_of_means)
        left[..., 2] *= np.linalg.det(left @ right)[:, None]
        return left @ right

    def matching_joints(self, other_weights: np.ndarray) -> np.ndarray:
        """For each joint, which of another animal's it follows, from that one's skin weights at the matching points."""
        nearest = KDTree(self.points).query(self.vertices)[1]
        # A joint too small to hold any point goes by those around it.
        around = self.weights.T @ sparse.eye_array(POINTS, format="csr")[nearest]
        overlap = self.point_weights.T @ other_weights + 1e-3 * around @ other_weights
        return (overlap / np.sqrt(other_weights.sum(axis=0) + 1)).argmax(axis=1)

    def posed(self, rotations: np.ndarray) -> np.ndarray:
        """Linear blend skinning, with the translations that least pull linked joints apart at their pivots."""
        links, pivots = self._links
        gaps = np.einsum("jk,jkab,jkb->ja", links, rotations[None] - rotations[:, None], pivots)
        laplacian = np.diag(links.sum(axis=1)) - links
        translations = np.linalg.lstsq(laplacian, gaps)[0]
        blended = (self.weights @ rotations.reshape(-1, 9)).reshape(-1, 3, 3)
        return np.einsum("vab,vb->va", blended, self.vertices) + self.weights @ translations

    @cached_property
    def _links(self) -> tuple[np.ndarray, np.ndarray]:
        """For each pair of joints: how many faces they share, and the middle of those, which is their pivot."""
        a, b, c = self.faces.T
        face_weights = (self.weights[a] + self.weights[b] + self.weights[c]) / 3
        face_centres = self.vertices[self.faces].mean(axis=1)
        centres = self.weights.T @ self.vertices / self.weights.sum(axis=0)[:, None]
        distances = np.linalg.norm(centres[:, None] - centres, axis=2) / np.ptp(self.vertices, axis=0).max()
        weak = WEAK_LINK / (1 + 30 * distances) ** 4
        links = (face_weights.T @ face_weights).toarray() + weak
        moments = [(face_weights.T @ (face_weights * axis[:, None])).toarray() for axis in face_centres.T]
        midpoints = (centres[:, None] + centres) / 2
        return links, (np.stack(moments, axis=2) + weak[..., None] * midpoints) / links[..., None]
