"""How a young animal differs from an adult."""

from dataclasses import replace

import numpy as np

from bestiary.body.body import Body
from bestiary.body.parts import PARTS, ROWS
from bestiary.body.proportions import as_proportions
from bestiary.rigging.rotations import LEFT, unit

NEWBORN = {"size": 0.4, "head": 1.38, "muzzle": 0.84, "neck": 0.85, "trunk": 0.8, "girth": 0.88, "tail": 0.7}
# A foal is all legs, and a cub is not. By the height of the adult's belly, in lengths of its leg.
BELLY_HEIGHTS = (0.45, 0.62)
NEWBORN_LEGS = (0.9, 1.1)
HORN_AGES = (0.3, 0.95)  # when they bud, and when they are full grown
SKULL_PERCENTILE = 35  # of the face's distances from the head's bone, which is taken for the skull's radius
# In radii of the skull, from the head's bone: where horns end when they are gone, and the longest that an ear is.
BUDS = 1.4
EARS = 3.0
EARS_AMONG_ANTLERS = 1.9  # where horns also spread sideways
EAR_ANGLE = 0.75  # radians from the top of the head, beyond which a short thing is taken for an ear


def youthful_proportions(body: Body, age: float) -> np.ndarray:
    """An age of 0 is newborn, and 1 is adult."""
    belly = (body.anchors[ROWS["torso"], 1].min() - body.puppet.ground) / body.puppet.leg_length
    return (1 - age) * as_proportions(NEWBORN | {"legs": float(np.interp(belly, BELLY_HEIGHTS, NEWBORN_LEGS))})


def horn_length(age: float) -> float:
    return float(np.interp(age, HORN_AGES, (0, 1)))


def with_horns(body: Body, length: float) -> Body:
    """With what stands out from the skull, other than the ears, shrunk to a share of its length."""
    if length == 1:
        return body
    rows = np.r_[ROWS["face"], ROWS["crown"]]
    poll, nose = body.skeleton.line(("head",))
    span = nose - poll
    along = ((body.anchors[rows] - poll) * span).sum(axis=1) / (span @ span)
    offsets = body.anchors[rows] - (poll + np.outer(along.clip(0, 1), span))
    distances = np.linalg.norm(offsets, axis=1)
    radius = np.percentile(distances[: PARTS["face"].anchors], SKULL_PERCENTILE)
    upwards = (offsets * unit(np.cross(span, LEFT))).sum(axis=1)
    angles = np.arctan2(np.abs(offsets[:, 0]), upwards)
    is_aside = (angles > EAR_ANGLE) & (along < 0.4)
    is_ear = is_aside & (distances < EARS * radius)
    if (is_aside & (distances > EARS * radius)).sum() > is_ear.sum() / 2:
        is_ear &= distances < EARS_AMONG_ANTLERS * radius
    is_horn = ~is_ear & (distances > BUDS * radius) & (upwards > -radius)
    shrunk = BUDS * radius + length * (distances - BUDS * radius)
    anchors = body.anchors.copy()
    anchors[rows[is_horn]] += (offsets * (shrunk / distances - 1)[:, None])[is_horn]
    return replace(body, anchors=anchors)
