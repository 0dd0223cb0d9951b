"""A skeleton can be laid into almost anything with four legs. Is this an animal?"""

import numpy as np
from scipy.spatial.distance import cdist

from bestiary.mesh.vectors import unit
from bestiary.rigging.limbs import NotQuadruped
from bestiary.rigging.placement import SkeletonPlacement

# Each limit lies beyond every training animal that stands or walks. Lengths are in radii of the torso.
WORST_LEGS = 3.2
WIDEST = 6.2
BETWEEN_GIRDLES = (1.2, 12.0)
SHORTEST_LEGS = 0.75
# The sine of the slope of a pair of legs.
MOST_SPRAWLED = 0.15
# The cosine of the angle between the two pairs, seen from the side.
MOST_SPLAYED = 0.3
# The share of the solid that its mirror image, from front to back, also fills.
MOST_ALIKE = 0.9


def require_quadruped(placement: SkeletonPlacement) -> None:
    torso, skeleton, legs = placement.torso, placement.skeleton, placement.legs.curves
    toes, roots = (np.array([leg.points[end] for leg in legs]) for end in (0, -1))
    front, hind = unit(roots - toes).reshape(2, 2, 3).mean(axis=1)
    stands_on_them = min(front[1], hind[1]) > MOST_SPRAWLED and unit(front) @ unit(hind) > MOST_SPLAYED
    is_stubby = np.mean([leg.length for leg in legs]) < SHORTEST_LEGS * torso.radius
    if placement.legs.misfit > WORST_LEGS or not stands_on_them or is_stubby:
        raise NotQuadruped("two pairs of legs were not found under it")
    if _spare_legs(placement) >= 2:
        raise NotQuadruped("it has more than four legs")
    hips, shoulders = skeleton.joints[skeleton.rows(("pelvis", "chest")), 2]
    cells = torso.solid.cells
    waist = cells[(np.abs(cells[:, 1:] - (torso.centre[1], (hips + shoulders) / 2)) <= (torso.radius, 1)).all(axis=1)]
    shortest, longest = np.multiply(BETWEEN_GIRDLES, torso.radius)
    if not (shortest < shoulders - hips < longest and len(waist) and np.ptp(waist[:, 0]) < WIDEST * torso.radius):
        raise NotQuadruped("what its legs carry is no torso")
    inside = torso.solid.rows >= 0
    if (inside & inside[..., ::-1]).sum() > MOST_ALIKE * len(cells):
        raise NotQuadruped("it has no head, as both its ends are alike")


def _spare_legs(placement: SkeletonPlacement) -> int:
    """Limbs that stand on the ground to one side, apart from the four legs."""
    torso, legs = placement.torso, placement.legs.curves
    found = np.vstack([leg.points for leg in legs])
    stance = np.mean([abs(leg.points[0, 0] - torso.centre[0]) for leg in legs])
    return sum(
        limb.points[0, 1] - torso.ground < 0.1 * torso.height
        and abs(limb.points[0, 0] - torso.centre[0]) > 0.6 * stance
        and limb.length > 0.7 * min(leg.length for leg in legs)
        and cdist(limb.points, found).min() > 2 * limb.radii.mean() + 2
        for limb in placement.legs.others
    )
