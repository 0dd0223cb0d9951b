"""AP-10K's 17 keypoints, and the parts of the body."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from bestiary.mesh.vectors import unit
from bestiary.rigging.rotations import FORWARD, LEFT, UP, turned
from bestiary.rigging.skeleton import JAW, LEGS, NECK, SPINE, TAIL, TRUNK, Skeleton

LastInside = Callable[[np.ndarray, np.ndarray], np.ndarray]
"""From the start and the direction of a ray, to where it leaves the animal."""

# AP-10K names what a leg shows below the body: its "shoulder" is the anatomical elbow, and its "hip" the knee.
ON_BONES = {
    "eye_L": "head",
    "eye_R": "head",
    "nose": "head",
    "neck": "neck_2",
    "tail_root": "pelvis",
    "shoulder_L": "forearm_L",
    "elbow_L": "front_cannon_L",
    "front_paw_L": "front_paw_L",
    "shoulder_R": "forearm_R",
    "elbow_R": "front_cannon_R",
    "front_paw_R": "front_paw_R",
    "hip_L": "shin_L",
    "knee_L": "hind_cannon_L",
    "hind_paw_L": "hind_paw_L",
    "hip_R": "shin_R",
    "knee_R": "hind_cannon_R",
    "hind_paw_R": "hind_paw_R",
}
# How far from the back of the head to the nose the eyes are, and how much they look up rather than to the side.
EYES_ALONG = 0.45
EYES_UP = 0.75
# From the tail's first joint to the top of the rump.
ABOVE_TAIL = UP - 0.3 * FORWARD
# From 0, which finds the vertex nearest to a ray's start, towards 1, which finds the one best in line with it.
RAY_BIAS = 0.9

PARTS = {
    "torso": ("root", *SPINE),
    "neck": NECK[:-1],
    "head": ("head", *JAW),
    "trunk": TRUNK,
    "tail": TAIL,
    "front_leg_L": LEGS[0][1:],
    "front_leg_R": LEGS[1][1:],
    "hind_leg_L": LEGS[2][1:],
    "hind_leg_R": LEGS[3][1:],
}


@dataclass(frozen=True)
class Keypoints:
    """In the order of `ON_BONES`."""

    points: np.ndarray
    bones: list[int]

    @classmethod
    def of(cls, skeleton: Skeleton, last_inside: LastInside) -> "Keypoints":
        """The eyes are put where they usually are."""
        bones = dict(ON_BONES, nose=TRUNK[-1] if TRUNK[-1] in skeleton.names else "head")
        rows = [skeleton[bone] for bone in bones.values()]
        # How far along its bone each is.
        shares = np.array([1 if name == "nose" else 0.6 if "paw" in name else 0 for name in bones])
        points = skeleton.joints[rows] + shares[:, None] * (skeleton.ends - skeleton.joints)[rows]
        poll, nose = skeleton.line(NECK)[-2:]
        up = unit(np.cross(nose - poll, LEFT))
        left = unit(np.cross(up, nose - poll))
        for row, side in enumerate((left, -left)):
            points[row] = last_inside(poll + EYES_ALONG * (nose - poll), side + EYES_UP * up)
        # People mark it on top of the rump, not on the tail's axis.
        points[list(bones).index("tail_root")] = last_inside(skeleton.joints[skeleton[TAIL[0]]], ABOVE_TAIL)
        return cls(points, rows)

    def moved(self, transforms: np.ndarray) -> "Keypoints":
        own = transforms[self.bones]
        return Keypoints(turned(own[..., :3], self.points) + own[..., 3], self.bones)

    def by_name(self) -> dict[str, np.ndarray]:
        return dict(zip(ON_BONES, self.points, strict=True))


def last_vertex(vertices: np.ndarray, start: np.ndarray, direction: np.ndarray) -> np.ndarray:
    """The vertex nearest to where a ray first leaves a mesh."""
    offsets = vertices - start
    along = np.einsum("vx,x->v", offsets, unit(direction))
    return vertices[(np.linalg.norm(offsets, axis=1) - RAY_BIAS * along).argmin()]


def part_of(joint: str) -> str:
    return next((part for part, joints in PARTS.items() if joint in joints), "torso")
