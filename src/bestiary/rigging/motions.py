"""The library of motions learned from artists' clips, in a form that fits any body."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from safetensors import safe_open
from safetensors.numpy import save

from bestiary.rigging.puppet import Puppet
from bestiary.rigging.skeleton import LEGS, NECK, SPINE

LIBRARY = Path(__file__).with_name("motions.safetensors")
ARRAYS = ("build", "bends", "shifts", "feet")


@dataclass(frozen=True)
class Motion:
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
    """The proportions that decide how an animal moves, scaled so that their differences weigh alike."""
    skeleton, leg = puppet.skeleton, puppet.leg_length
    back, neck = skeleton.length(SPINE[:-1]), skeleton.length(NECK[:-1])
    hock = skeleton.length(LEGS[2][-2:]) / skeleton.length(LEGS[2])

    def width(bones: tuple[str, ...]) -> float:
        points = puppet.posed(skeleton.at_rest(), skeleton.rows(bones))
        return max(float(np.ptp(points[:, 0])) if len(points) else 0, 0.02 * leg)

    barrel, paw = width(SPINE), (width(LEGS[0][-2:]) + width(LEGS[1][-2:])) / 2
    has_trunk = "jaw" not in skeleton.names
    proportions = np.log([back / leg, barrel / leg, paw / leg, 0.3 + neck / leg, hock])
    return np.append(proportions * (1.5, 1.2, 1.0, 1.2, 1.2), has_trunk)


def nearest_motion(clip: str, build: np.ndarray) -> Motion:
    """From the animal of the most like build that has such a clip."""
    return min((own for own in library() if own.clip == clip), key=lambda own: float(np.linalg.norm(own.build - build)))


@cache
def library() -> list[Motion]:
    with safe_open(LIBRARY, "numpy") as file:
        return [
            Motion(**labels, **{name: file.get_tensor(f"{number}.{name}").astype(float) for name in ARRAYS})
            for number, labels in enumerate(json.loads(file.metadata()["motions"]))
        ]


def as_bytes(motions: list[Motion]) -> bytes:
    labels = [{"clip": own.clip, "donor": own.donor, "seconds": round(own.seconds, 3)} for own in motions]
    arrays = {
        f"{number}.{name}": np.ascontiguousarray(getattr(own, name), np.float16)
        for number, own in enumerate(motions)
        for name in ARRAYS
    }
    return save(arrays, {"motions": json.dumps(labels)})
