"""The library of motions learned from artists' clips, in a form that fits any body."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from safetensors import safe_open
from safetensors.numpy import save

from bestiary.rigging.puppet import Puppet
from bestiary.rigging.skeleton import LEGS, NECK, SPINE, TAIL, TRUNK

LIBRARY = Path(__file__).with_name("motions.safetensors")
ARRAYS = ("build", "bends", "shifts", "feet")
# How much each proportion says about the way an animal moves. They are fitted so that, among the training animals,
# hoofed, heavy, pawed, small and sprawling ones each find a donor of their own kind.
TELLING = {
    "back": 2.1,
    "torso_width": 2.4,
    "torso_depth": 3.8,
    "height": 4.8,
    "neck": 1.0,
    "head": 5.4,
    "tail": 1.0,
    "tail_width": 1.8,
    "hock": 3.4,
    "paw_width": 3.7,
    "straightness": 10.3,
}
TRUNK_TELLS = 4.0


@dataclass(frozen=True)
class DonorMotion:
    """One artist's clip, measured from its animal's neutral stance. Lengths are in that animal's legs."""

    clip: str
    donor: str
    seconds: float
    build: np.ndarray
    bends: np.ndarray
    """`[frame, joint, 3]`: rotation vectors from each parent, for all of `JOINTS`. A loop has no last frame."""
    shifts: np.ndarray
    """`[frame, 3]`: of the pelvis."""
    feet: np.ndarray
    """`[frame, leg, 2]`: each sole's height, and how far forward it is."""


def build_of(puppet: Puppet) -> np.ndarray:
    """Proportions, scaled so that animals which move alike lie near each other."""
    skeleton, leg = puppet.skeleton, puppet.leg_length

    def extent(bones: tuple[str, ...]) -> np.ndarray:
        points = puppet.posed(skeleton.at_rest(), skeleton.rows(bones))
        return np.ptp(points, axis=0) if len(points) else np.zeros(3)

    hip, *_, toe = skeleton.line(LEGS[2][1:])
    lengths = {
        "back": skeleton.length(SPINE[:-1]),
        "torso_width": extent(SPINE)[0],
        "torso_depth": extent(SPINE)[1],
        "height": skeleton.joints[skeleton["chest"], 1] - puppet.ground,
        "neck": 0.3 * leg + skeleton.length(NECK[:-1]),
        "head": skeleton.length(NECK[-1:]),
        "tail": 0.3 * leg + skeleton.length(TAIL),
        "tail_width": 0.05 * leg + extent(TAIL[2:])[0],
        "hock": skeleton.length(LEGS[2][-2:]),
        "paw_width": 0.03 * leg + np.mean([extent(names[-1:])[0] for names in LEGS]),
        "straightness": np.linalg.norm(toe - hip) / skeleton.length(LEGS[2][1:]) * leg,
    }
    proportions = [weight * np.log(max(float(lengths[name]) / leg, 0.02)) for name, weight in TELLING.items()]
    return np.array([*proportions, TRUNK_TELLS * (TRUNK[0] in skeleton.names)])


def nearest_motion(clip: str, build: np.ndarray, species: str = "") -> DonorMotion:
    """From the animal that has such a clip and is of the same species, or else of the most like build."""
    return min(
        (motion for motion in library() if motion.clip == clip),
        key=lambda motion: (motion.donor.split("/")[1] != species, float(np.linalg.norm(motion.build - build))),
    )


@cache
def library() -> list[DonorMotion]:
    with safe_open(LIBRARY, "numpy") as file:
        return [
            DonorMotion(**labels, **{name: file.get_tensor(f"{number}.{name}").astype(float) for name in ARRAYS})
            for number, labels in enumerate(json.loads(file.metadata()["motions"]))
        ]


def as_bytes(motions: list[DonorMotion]) -> bytes:
    labels = [{"clip": own.clip, "donor": own.donor, "seconds": round(own.seconds, 3)} for own in motions]
    arrays = {
        f"{number}.{name}": np.ascontiguousarray(getattr(own, name), np.float16)
        for number, own in enumerate(motions)
        for name in ARRAYS
    }
    return save(arrays, {"motions": json.dumps(labels)})
