"""The parts of a body. Each has its own run of the anchors, in every animal."""

from itertools import accumulate
from typing import NamedTuple

import numpy as np

from bestiary.rigging.skeleton import JAW, LEGS, NECK, SPINE, TAIL, TRUNK


class Part(NamedTuple):
    bones: tuple[str, ...]
    anchors: int


GIRDLES = tuple(leg[0] for leg in LEGS)
PARTS = {
    "torso": Part((*SPINE, *GIRDLES), 620),
    "neck": Part(NECK[:-1], 160),
    "face": Part((NECK[-1], *JAW, *TRUNK), 290),
    # Ears, horns and tusks. With a run of their own, antlers take no anchors from the muzzle.
    "crown": Part((NECK[-1],), 200),
    "tail": Part(TAIL, 118),
    "front_left": Part(LEGS[0][1:], 155),
    "front_right": Part(LEGS[1][1:], 155),
    "hind_left": Part(LEGS[2][1:], 175),
    "hind_right": Part(LEGS[3][1:], 175),
}
_ENDS = accumulate(part.anchors for part in PARTS.values())
ROWS = {name: slice(end - PARTS[name].anchors, end) for name, end in zip(PARTS, _ENDS, strict=True)}


def is_by_part(cloud: np.ndarray) -> bool:
    """Whether an upright animal's anchors are in this order. In any other, each run lies all over the body."""
    front = np.vstack([cloud[ROWS["front_left"]], cloud[ROWS["front_right"]]])[:, 2]
    hind = np.vstack([cloud[ROWS["hind_left"]], cloud[ROWS["hind_right"]]])[:, 2]
    return bool(np.percentile(front, 25) > np.percentile(hind, 75))
