"""Other proportions for a body, as changes to the lengths and girths of its bones."""

from collections.abc import Mapping

import numpy as np

from bestiary.body.body import Body
from bestiary.mesh.vectors import unit
from bestiary.rigging.rotations import FORWARD, turned
from bestiary.rigging.skeleton import JAW, JOINTS, LEGS, NECK, PARENTS, SPINE, TAIL, TRUNK

# The standard deviation of each proportion's logarithm, among the adults of one kind.
SPREADS = {
    "legs": 0.075,
    "neck": 0.11,
    "head": 0.06,
    "trunk": 0.07,  # the length of the torso
    "girth": 0.065,
    "tail": 0.12,
    "limbs": 0.08,  # their thickness
    "width": 0.06,  # of the torso, beyond its girth
    "muzzle": 0.05,  # the length of the head, beyond its size
    "size": 0.06,
}
# Thin legs and tails break on the grid, so they are thickened by this much as a rule.
LIMB_BIAS = 1.06


def as_proportions(factors: Mapping[str, float]) -> np.ndarray:
    """Proportions are logarithms in the order of `SPREADS`, so they can be added up. Zeros change nothing."""
    return np.log([factors.get(name, 1.0) for name in SPREADS])


def random_proportions(random: np.random.Generator) -> np.ndarray:
    return random.normal(size=len(SPREADS)).clip(-2.5, 2.5) * list(SPREADS.values())


def reshaping(body: Body, proportions: np.ndarray) -> np.ndarray:
    """`[joint, 3, 4]`: what each bone does to the points that follow it."""
    factors = dict(zip(SPREADS, np.exp(proportions), strict=True))
    lengths, girths = np.transpose([_length_and_girth(name, factors) for name in JOINTS])[..., None, None]
    joints = body.bones[:, 0]
    along = unit(body.bones[:, 1] - joints)
    spine = [JOINTS.index(name) for name in SPINE]
    along[spine] = FORWARD
    linear = girths * np.eye(3) + (lengths - girths) * along[:, :, None] * along[:, None]
    linear[spine, 0] *= factors["width"]
    linear *= factors["size"]

    moved = joints.copy()
    for row, name in enumerate(JOINTS[1:], start=1):
        parent = JOINTS.index(PARENTS[name])
        moved[row] = moved[parent] + turned(linear[parent], joints[row] - joints[parent])
    return np.concatenate([linear, (moved - turned(linear, joints))[..., None]], axis=2)


def _length_and_girth(joint: str, factors: Mapping[str, float]) -> tuple[float, float]:
    girth, head, limbs = factors["girth"], factors["head"], LIMB_BIAS * factors["limbs"]
    if joint in SPINE:
        return factors["trunk"], girth
    if joint in NECK[:-1]:
        towards_head = (1 + NECK.index(joint)) / len(NECK)
        return factors["neck"], girth ** (1 - towards_head) * head**towards_head
    if joint in ("head", *JAW, *TRUNK):
        return head * factors["muzzle"], head
    if joint in TAIL:
        return factors["tail"], limbs
    for leg in LEGS:
        if joint in leg:
            from_paw = leg[::-1].index(joint)
            bulk = limbs * girth**0.3
            upper = (limbs * girth) ** 0.5 * girth**0.2
            by_bone = [(bulk, bulk), *[(factors["legs"], bulk)] * 2, (factors["legs"], upper), (girth, girth)]
            return by_bone[from_paw]
    return 1.0, 1.0
