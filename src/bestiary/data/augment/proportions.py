"""Other animals of the same kind: new proportions, a turned head and tail, another stance."""

from collections.abc import Callable

import numpy as np
from scipy import sparse
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation

from bestiary.body.anatomy import Anatomy, ramp

# Standard deviations of a size, as a share of it.
STRETCH = (0.08, 0.03, 0.03)  # of the whole animal, along x, y and z
LEG_LENGTH = 0.13
TRUNK_LENGTH = 0.095
TRUNK_GIRTH = 0.075
FRONT_SIZE = 0.05  # of the front half against the back
NECK_LENGTH = 0.09
HEAD_SIZE = 0.06
TAIL_LENGTH = 0.1
LIMB_GIRTH = 0.12

# Standard deviations of an angle, in radians.
HEAD_TURN = (0.14, 0.22, 0)  # about x, y and z
TAIL_TURN = (0.18, 0.22, 0)
SPINE_BEND = 0.09
STRIDE = 0.06  # of a leg, forward or back
SPLAY = 0.04  # of a leg, outwards

# Legs spread more often than they close, which would merge them.
MEAN_SPLAY = 0.03
# Limbs are thin already, so they swell more often than they shrink.
MEAN_LIMB_GIRTH = 0.12
# The share of animals that stand with their left and right legs level.
SQUARE_STANCE = 0.4
# How many surface points around a vertex show which way is outwards.
NEIGHBOURS = 48
# How many vertices are searched for them at once, which bounds the memory.
CHUNK = 50_000

Draw = Callable[[float | tuple[float, ...]], np.ndarray]
"""From standard deviations to random values."""


class BodyVariation:
    """It finds the parts on an upright standing pose, and then varies any pose of the same vertices.

    A part is a soft mask: for each vertex, how far it belongs, from 0 to 1.
    """

    def __init__(
        self, standing: np.ndarray, points: np.ndarray, skin: sparse.csr_array | None, strength: float
    ) -> None:
        """`points` cover the standing surface. `skin` is how much each joint moves each vertex."""
        self.body = body = Anatomy.of(points)
        self.strength = strength
        self.neck = body.neck(standing)
        self.head = body.head(standing)
        self.front = body.front(standing)
        self.tail = np.zeros(len(standing))
        if skin is not None:
            # A tail may hang right behind the legs; only its joints tell the two apart.
            self.tail = skin @ (skin.T @ body.tail(standing) > 0.6 * skin.sum(axis=0))
        self.legs = body.legs(standing) * (1 - self.tail) * (1 - self.neck)
        self.trunk = (1 - body.legs(standing)) * (1 - self.tail) * (1 - self.neck)
        self.left = ramp(standing[:, 0] - body.midline, -body.stance / 3, body.stance / 3)
        self.below_belly = (body.belly - standing[:, 1]).clip(0) * self.legs
        # Away from the mean of what is near: outwards on a limb, and hardly at all on the trunk.
        chunks = np.array_split(standing, 1 + len(standing) // CHUNK)
        self.outwards = standing - np.concatenate([_mean_near(chunk, points) for chunk in chunks])
        self.outwards[:, 1] *= 1 - self.legs

    def apply(self, pose: np.ndarray, random: np.random.Generator) -> np.ndarray:
        def draw(deviation: float | tuple[float, ...]) -> np.ndarray:
            return random.normal(size=np.shape(deviation)).clip(-2, 2) * deviation * self.strength

        ground = pose[:, 1].min()
        for part in (self.legs, self.neck * (1 - self.head), self.tail):
            pose = pose + self.outwards * part[:, None] * (draw(LIMB_GIRTH) + MEAN_LIMB_GIRTH * self.strength)
        pose = _bent(pose, self.neck, draw(HEAD_TURN), draw(NECK_LENGTH), ground)
        pose = _bent(pose, self.tail, draw(TAIL_TURN), draw(TAIL_LENGTH), ground)
        pose += (pose - _centre(pose, self.head)) * self.head[:, None] * draw(HEAD_SIZE)
        # The steps below take the ground under the trunk to be the origin.
        pose -= _centre(pose, self.trunk) * (1, 0, 1) + (0, ground, 0)
        self._vary_trunk(pose, draw)
        self._vary_legs(pose, draw, square=random.random() <= SQUARE_STANCE)
        return self._vary_whole(pose, draw)

    def grafted(self, pose: np.ndarray, other: np.ndarray) -> np.ndarray:
        """A pose with the head and tail of another."""
        for part in (self.neck, self.tail):
            if (seam := (part > 0.02) & (part < 0.5)).sum() > 2:
                shift = (pose[seam] - other[seam]).mean(axis=0)
                pose = _above_ground(pose + (other + shift - pose) * part[:, None], part, pose[:, 1].min())
        return pose

    def _vary_trunk(self, pose: np.ndarray, draw: Draw) -> None:
        pose[:, :2] += (pose - _centre(pose, self.trunk))[:, :2] * self.trunk[:, None] * draw((TRUNK_GIRTH,) * 2)
        pose[:, 2] += self.front * (self.body.shoulder[2] - self.body.hip[2]) * draw(TRUNK_LENGTH)

    def _vary_legs(self, pose: np.ndarray, draw: Draw, square: bool) -> None:
        side = 2 * self.left - 1
        stagger = 0 if square else side
        for pair in (self.front, 1 - self.front):
            pose[:, 0] += self.below_belly * pair * side * (draw(SPLAY) + MEAN_SPLAY * self.strength)
            pose[:, 2] += self.below_belly * pair * (draw(STRIDE) + stagger * draw(STRIDE))
        # Heights are stretched up to about here, and what is above is only lifted.
        leg_height = max(0.45 * _centre(pose, self.trunk)[1], self.body.radius / 4) * 1.6
        pose[:, 1] += draw(LEG_LENGTH) * leg_height * np.tanh(pose[:, 1] / leg_height)

    def _vary_whole(self, pose: np.ndarray, draw: Draw) -> np.ndarray:
        tail_to_nose = 2 * pose[:, 2] / max(np.ptp(pose[:, 2]), self.body.radius)
        pose[:, :2] *= np.exp(draw(FRONT_SIZE) * tail_to_nose)[:, None]
        bend = Rotation.from_rotvec(np.outer(tail_to_nose * draw(SPINE_BEND), (0, 1, 0)))
        return bend.apply(pose * np.exp(draw(STRETCH)))


def _mean_near(vertices: np.ndarray, points: np.ndarray) -> np.ndarray:
    distances, near = KDTree(points).query(vertices, NEIGHBOURS)
    weights = (1 - (distances / distances[:, -1:]) ** 2)[..., None] + 1e-9
    return (points[near] * weights).sum(axis=1) / weights.sum(axis=1)


def _centre(pose: np.ndarray, part: np.ndarray) -> np.ndarray:
    return np.average(pose, axis=0, weights=part + 1e-9)


def _bent(pose: np.ndarray, part: np.ndarray, turn: np.ndarray, growth: np.ndarray, ground: float) -> np.ndarray:
    """With a part lengthened from its root, and turned about it."""
    if not part.any():
        return pose
    root = _centre(pose, part * (1 - part) ** 3 + 1e-6 * part)
    tip = _centre(pose, part**4)
    offsets = pose - root + np.outer(part, (tip - root) * 1.5 * growth)
    return _above_ground(root + Rotation.from_rotvec(np.outer(part, turn)).apply(offsets), part, ground)


def _above_ground(pose: np.ndarray, part: np.ndarray, ground: float) -> np.ndarray:
    """With the part raised as far as need be: a head or a tail below the ground would lift the feet off it."""
    pose[:, 1] += part * ((ground - pose[:, 1]) * (part > 0.5)).max().clip(0)
    return pose
