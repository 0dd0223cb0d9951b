"""Which bones each vertex follows, and how much."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

SLOTS = 4
"""Bones to a vertex, which is what game engines take."""
FAINT = 0.02
"""Less of a bone than this is only the long tail of a blur."""


@dataclass(frozen=True)
class Skin:
    joints: np.ndarray
    """`[vertex, slot]`, the strongest first. An unused slot names joint 0."""
    weights: np.ndarray
    """Each row adds up to 1."""

    @classmethod
    def strongest(cls, weights: np.ndarray) -> "Skin":
        """From `[vertex, joint]`. Less the strongest that is dropped, a weight is 0 just as another takes its slot."""
        order = np.argsort(-weights, axis=1)[:, : SLOTS + 1]
        kept = np.take_along_axis(weights, order, axis=1)
        kept = (kept[:, :-1] - np.minimum(kept[:, -1:].clip(FAINT), 0.9 * kept[:, :1])).clip(0)
        return cls(order[:, :-1] * (kept > 0), kept / kept.sum(axis=1, keepdims=True))

    def __getitem__(self, vertices: np.ndarray | slice) -> "Skin":
        return Skin(self.joints[vertices], self.weights[vertices])

    def matrix(self, joint_count: int) -> sparse.csr_array:
        """`[vertex, joint]`."""
        starts = np.arange(0, self.joints.size + 1, SLOTS)
        return sparse.csr_array((self.weights.ravel(), self.joints.ravel(), starts), (len(self.joints), joint_count))

    def share(self, joints: list[int]) -> np.ndarray:
        """How much each vertex follows some joints."""
        return (self.weights * np.isin(self.joints, joints)).sum(axis=1)

    def blended(self, transforms: np.ndarray) -> np.ndarray:
        """Linear blend skinning: `[vertex, ..., 3, 4]` from `[..., joint, 3, 4]`."""
        *frames, joint_count = transforms.shape[:-2]
        by_joint = np.moveaxis(transforms, -3, 0).reshape(joint_count, -1)
        return (self.matrix(joint_count) @ by_joint).reshape(len(self.joints), *frames, 3, 4)

    def deform(self, vertices: np.ndarray, transforms: np.ndarray) -> np.ndarray:
        """`[..., vertex, 3]`: a row of poses gives a row of results."""
        homogeneous = np.column_stack([vertices, np.ones(len(vertices))])
        return np.einsum("v...ab,vb->...va", self.blended(transforms), homogeneous)
