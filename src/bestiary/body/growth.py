"""How a young animal differs from an adult."""

import numpy as np

from bestiary.body.body import Body
from bestiary.body.parts import ROWS
from bestiary.body.proportions import as_proportions

NEWBORN = {"size": 0.4, "head": 1.38, "muzzle": 0.84, "neck": 0.85, "trunk": 0.8, "girth": 0.88, "tail": 0.7}
# A foal is all legs, and a cub is not. By the height of the adult's belly, in lengths of its leg.
BELLY_HEIGHTS = (0.45, 0.62)
NEWBORN_LEGS = (0.9, 1.1)
HORN_AGES = (0.3, 0.95)  # when they bud, and when they are full grown


def youthful_proportions(body: Body, age: float) -> np.ndarray:
    """An age of 0 is newborn, and 1 is adult."""
    belly = (body.anchors[ROWS["torso"], 1].min() - body.puppet.ground) / body.puppet.leg_length
    return (1 - age) * as_proportions(NEWBORN | {"legs": float(np.interp(belly, BELLY_HEIGHTS, NEWBORN_LEGS))})


def horn_length(age: float) -> float:
    return float(np.interp(age, HORN_AGES, (0, 1)))
