"""Other animals of the same kind: new proportions, a turned head and tail, another stance."""

import numpy as np
from scipy import sparse
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation

from bestiary.body.anatomy import Anatomy, ramp

# Standard deviations: of the logarithm of a size, or of an angle in radians.
STRETCH = (0.08, 0.03, 0.03)
LEG_LENGTH, TRUNK_LENGTH, TRUNK_GIRTH, FRONT_SIZE = 0.13, 0.095, 0.075, 0.05
NECK_LENGTH, HEAD_SIZE, TAIL_LENGTH = 0.09, 0.06, 0.1
HEAD_TURN, TAIL_TURN = (0.14, 0.22, 0), (0.18, 0.22, 0)
SPINE_BEND, STRIDE, SPLAY = 0.09, 0.06, 0.04
# Legs spread more often than they close, which would merge them. This share of animals stands square.
MEAN_SPLAY, SQUARE = 0.03, 0.4
# Limbs are thin already, so they swell more often than they shrink.
SWELLING, MEAN_SWELLING = 0.12, 0.12
NEIGHBOURS, AT_ONCE = 48, 50_000


class Variation:
    """It learns the parts from an upright standing pose, and then varies any pose of the same vertices."""

    def __init__(
        self, standing: np.ndarray, points: np.ndarray, skin: sparse.csr_array | None, strength: float
    ) -> None:
        """`points` cover the standing surface. `skin` is how much each joint moves each vertex."""
        self.body, self.strength = (body := Anatomy.of(points)), strength
        self.neck, self.head, self.front = body.neck(standing), body.head(standing), body.front(standing)
        self.tail = np.zeros(len(standing))
        if skin is not None:
            # A tail may hang right behind the legs; only its joints tell the two apart.
            self.tail = skin @ (skin.T @ body.tail(standing) > 0.6 * skin.sum(axis=0))
        self.legs = body.legs(standing) * (1 - self.tail) * (1 - self.neck)
        self.trunk = (1 - body.legs(standing)) * (1 - self.tail) * (1 - self.neck)
        self.left = ramp(standing[:, 0] - body.midline, -body.stance / 3, body.stance / 3)
        self.drop = (body.belly - standing[:, 1]).clip(0) * self.legs
        # Away from the mean of what is near: outwards on a limb, and hardly at all on the trunk.
        pieces = np.array_split(standing, 1 + len(standing) // AT_ONCE)
        self.outwards = standing - np.concatenate([_mean_near(piece, points) for piece in pieces])
        self.outwards[:, 1] *= 1 - self.legs

    def apply(self, pose: np.ndarray, random: np.random.Generator) -> np.ndarray:
        def draw(spread: float | tuple[float, ...]) -> np.ndarray:
            return random.normal(size=np.shape(spread)).clip(-2, 2) * spread * self.strength

        ground, body = pose[:, 1].min(), self.body
        for part in (self.legs, self.neck * (1 - self.head), self.tail):
            pose = pose + self.outwards * part[:, None] * (draw(SWELLING) + MEAN_SWELLING * self.strength)
        pose = _moved(pose, self.neck, draw(HEAD_TURN), draw(NECK_LENGTH), ground)
        pose = _moved(pose, self.tail, draw(TAIL_TURN), draw(TAIL_LENGTH), ground)
        pose += (pose - _centre(pose, self.head)) * self.head[:, None] * draw(HEAD_SIZE)
        pose -= _centre(pose, self.trunk) * (1, 0, 1) + (0, ground, 0)
        pose[:, :2] += (pose - _centre(pose, self.trunk))[:, :2] * self.trunk[:, None] * draw((TRUNK_GIRTH,) * 2)
        pose[:, 2] += self.front * (body.shoulder[2] - body.hip[2]) * draw(TRUNK_LENGTH)
        side, uneven = 2 * self.left - 1, random.random() > SQUARE
        for end in (self.front, 1 - self.front):
            pose[:, 0] += self.drop * end * side * (draw(SPLAY) + MEAN_SPLAY * self.strength)
            pose[:, 2] += self.drop * end * (draw(STRIDE) + uneven * side * draw(STRIDE))
        knee = max(0.45 * _centre(pose, self.trunk)[1], body.radius / 4) * 1.6
        pose[:, 1] += draw(LEG_LENGTH) * knee * np.tanh(pose[:, 1] / knee)
        along = 2 * pose[:, 2] / max(np.ptp(pose[:, 2]), body.radius)
        pose[:, :2] *= np.exp(draw(FRONT_SIZE) * along)[:, None]
        return Rotation.from_rotvec(np.outer(along * draw(SPINE_BEND), (0, 1, 0))).apply(pose * np.exp(draw(STRETCH)))

    def grafted(self, pose: np.ndarray, donor: np.ndarray) -> np.ndarray:
        """A pose with the head and tail of another."""
        for part in (self.neck, self.tail):
            if (seam := (part > 0.02) & (part < 0.5)).sum() > 2:
                shift = (pose[seam] - donor[seam]).mean(axis=0)
                pose = _above(pose + (donor + shift - pose) * part[:, None], part, pose[:, 1].min())
        return pose


def _mean_near(vertices: np.ndarray, points: np.ndarray) -> np.ndarray:
    gaps, near = KDTree(points).query(vertices, NEIGHBOURS)
    shares = (1 - (gaps / gaps[:, -1:]) ** 2)[..., None] + 1e-9
    return (points[near] * shares).sum(axis=1) / shares.sum(axis=1)


def _centre(pose: np.ndarray, part: np.ndarray) -> np.ndarray:
    return np.average(pose, axis=0, weights=part + 1e-9)


def _moved(pose: np.ndarray, part: np.ndarray, turn: np.ndarray, growth: np.ndarray, ground: float) -> np.ndarray:
    """A part lengthened from its root, and bent about it."""
    if not part.any():
        return pose
    root = _centre(pose, part * (1 - part) ** 3 + 1e-6 * part)
    offsets = pose - root + np.outer(part, (_centre(pose, part**4) - root) * 1.5 * growth)
    return _above(root + Rotation.from_rotvec(np.outer(part, turn)).apply(offsets), part, ground)


def _above(pose: np.ndarray, part: np.ndarray, ground: float) -> np.ndarray:
    """A head or a tail that went below the ground would lift the feet off it."""
    pose[:, 1] += part * ((ground - pose[:, 1]) * (part > 0.5)).max().clip(0)
    return pose
