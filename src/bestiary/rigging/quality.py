"""How well a walk plays on a mesh. Lengths are shares of the animal's."""

from typing import NamedTuple

import numpy as np

from bestiary.mesh.vectors import longest_side
from bestiary.rigging.clips import Clip
from bestiary.rigging.skeleton import LEGS, Skeleton
from bestiary.rigging.skin import Skin

FRAMES = 32
# Added to every edge's length, so that the tiniest do not decide the stretch.
SLACK = 0.002
# A foot this near the ground is on it.
GROUNDED = 0.01
# A foot is the part of a leg that lies this near to its lowest point at rest.
FOOT = 0.03


class GaitQuality(NamedTuple):
    stretch: float
    """The 99th percentile, over edges, of the greatest factor by which the length changes."""
    sink: float
    """The deepest point below the ground."""
    swing: float
    """The least fore-and-aft travel of any foot."""
    slip: float
    """Among feet on the ground, the mean deviation of backward speed from its median, over that median."""
    seam: float
    """The largest gap between the first frame and the last."""
    grounded: float
    """The share of frames with a foot on the ground."""
    speed: float
    """That median, in the mesh's units a second."""


def gait_quality(vertices: np.ndarray, faces: np.ndarray, skeleton: Skeleton, skin: Skin, clip: Clip) -> GaitQuality:
    length = longest_side(vertices)
    poses = [*(clip.at(time, skeleton) for time in np.arange(FRAMES) * clip.seconds / FRAMES), clip.poses[-1]]
    frames = np.array([skin.deform(vertices, skeleton.transforms(pose)) for pose in poses]) / length
    rest = vertices / length
    ground = rest[:, 1].min()

    starts, ends = faces.ravel(), faces[:, [1, 2, 0]].ravel()
    at_rest = np.linalg.norm(rest[starts] - rest[ends], axis=1) + SLACK
    factors = np.array([np.linalg.norm(frame[starts] - frame[ends], axis=1) + SLACK for frame in frames]) / at_rest

    legs = [skin.share(skeleton.rows(leg)) > 0.5 for leg in LEGS]
    feet = [frames[:, leg & (rest[:, 1] < rest[leg, 1].min() + FOOT)] for leg in legs]
    ahead = np.array([foot[..., 2].mean(axis=1) for foot in feet])
    down = np.array([foot[:-1, :, 1].min(axis=1) for foot in feet]) < ground + GROUNDED
    speeds = -np.diff(ahead)[down]
    speed = np.median(speeds)
    return GaitQuality(
        stretch=float(np.percentile(np.maximum(factors, 1 / factors).max(axis=0), 99)),
        sink=float(max(ground - frames[..., 1].min(), 0)),
        swing=float(np.ptp(ahead, axis=1).min()),
        slip=float(np.abs(speeds - speed).mean() / speed),
        seam=float(np.linalg.norm(frames[0] - frames[-1], axis=1).max()),
        grounded=float(down.any(axis=0).mean()),
        speed=float(speed * length * FRAMES / clip.seconds),
    )
