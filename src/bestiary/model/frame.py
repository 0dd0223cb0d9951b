"""Where an animal stands in its file, which way up, and how large it is."""

import math
from dataclasses import dataclass, field

import numpy as np

from bestiary.mesh.vectors import longest_side
from bestiary.model.config import Config
from bestiary.model.request import Request
from bestiary.sdf.cleanup import on_ground


@dataclass(frozen=True)
class Frame:
    size: float
    """The upright animal's longest side."""
    upright: np.ndarray = field(default_factory=lambda: np.eye(3))
    """The rotation that stands it +Y up, facing +Z."""
    ground: np.ndarray = field(default_factory=lambda: np.zeros(3))
    """The middle of the bottom of its box, once it is upright."""

    @classmethod
    def typical(cls, config: Config, request: Request) -> "Frame":
        """Over the origin, in metres. A species whose size is not known is 1 long."""
        return cls(math.prod(config.metres.get(name, 1.0) ** share for name, share in request.species.items()))

    @classmethod
    def of(cls, vertices: np.ndarray, upright: np.ndarray) -> "Frame":
        standing = _rotated(vertices, upright)
        return cls(longest_side(standing), upright, standing[0] - on_ground(standing)[0])

    def place(self, vertices: np.ndarray) -> np.ndarray:
        """Bring an upright animal of any size and position into this frame."""
        return _rotated(on_ground(vertices) * self.size / longest_side(vertices) + self.ground, self.upright.T)

    def towards(self, other: "Frame", share: float) -> "Frame":
        """Between frames with different axes, an animal stands upright over the origin."""
        size = self.size ** (1 - share) * other.size**share
        if not np.allclose(self.upright, other.upright):
            return Frame(size)
        return Frame(size, self.upright, (1 - share) * self.ground + share * other.ground)


def inverse_matrix(scale: float, shift: np.ndarray) -> np.ndarray:
    """The 4x4 matrix that undoes `scale * points + shift`."""
    return np.vstack([np.column_stack([np.eye(3), -shift]) / scale, (0, 0, 0, 1)])


def _rotated(vertices: np.ndarray, rotation: np.ndarray) -> np.ndarray:
    # Not as a matrix product: NumPy's threads would go on spinning, and halve PyTorch's speed.
    return np.einsum("vx,yx->vy", vertices, rotation)
