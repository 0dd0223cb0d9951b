"""Find a leg whose partner is a stump, and set its mirror image on the stump. Coordinates are in the damage's cells."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial import KDTree

from bestiary.mesh.axes import affine, moved
from bestiary.mesh.vectors import unit
from bestiary.repair.damage import Break, Damage
from bestiary.repair.twin import FEWEST_POINTS, MIRROR, Twin, linked
from bestiary.rigging.curve import Curve
from bestiary.rigging.limbs import Torso, hanging_limbs

# Heights are shares of the torso's height, and distances are in its radii.
FOOT_HEIGHT = 0.3
SHORTEST_LEG = 0.4
ASIDE = 0.15  # A leg hangs at least this far from the midline. A tail or a trunk does not.
STRIDE = 2.4  # how far ahead of or behind a leg its partner may hang
GIRDLE = 1.2  # and how far it usually does

# A lifted leg can seem short too. So a stump must be shorter than this share of its partner:
BROKEN_STUMP = 0.88  # if a break shows at its end, or if it lies along its partner's mirror image,
HANGING_STUMP = 0.8  # if it hangs straight down beside a partner that is on the ground,
BLUNT_STUMP = 0.62  # and otherwise.
FLUSH = 0.25  # A shorter one is only a bulge on the torso.
PLANTED = 0.05  # the height of a foot that is on the ground
STEP_HEIGHT = 0.2  # and the most that a walk lifts one by
STRAIGHT_DOWN = 0.8  # a limb's drop, over its length
IN_IMAGE = 0.5  # cells that its middle may be outside that image
LIKE_SOLE = 0.15  # A cap whose radius is within this share of the other sole's is a lifted sole.
LEAST_LOST = 3.0  # cells of height

BODY_CUT = 0.8  # A break of this radius runs through the body.
OFF_TORSO = 1.5  # cells
SPANS = 0.75  # of a leg's radius, for a cap
WORN = 1.5  # radii of a leg: the length of a stump's end that has lost its shape
RIM_WIDTH = 0.8  # cells
FACES_DOWN = -0.5  # the y of a normal
ROUNDS = 12  # of iterated closest points
LEANINGS = np.arange(0, 0.3, 0.04)  # slopes
CLEARANCE = 1.5  # cells between a new leg and the others


@dataclass(frozen=True)
class _Limb:
    """In the cells of the torso's solid."""

    curve: Curve
    midline: float
    aside: float
    """Of its upper half, towards the animal's left."""
    height: float
    """Of its lowest point."""

    @classmethod
    def of(cls, torso: Torso, curve: Curve) -> "_Limb":
        midline = torso.middle_at(curve.points[-1, 2])[0][0]
        aside = (curve.points[len(curve.points) // 2 :, 0].mean() - midline) / torso.radius
        return cls(curve, midline, aside, (curve.points[:, 1].min() - torso.ground) / torso.height)


def lost_legs(damage: Damage, torso: Torso) -> tuple[list[Twin], list[Break]]:
    """With the breaks that they do not mend, each of which now knows whether it may be a sole."""
    limbs = [_Limb.of(torso, curve) for curve in hanging_limbs(torso)]
    legs = sorted((limb for limb in limbs if _is_leg(torso, limb)), key=lambda leg: -leg.curve.length)

    twins: list[Twin] = []
    for leg in legs:
        # A leg with toes is found once for each.
        is_done = any(twin.name == _partner_name(torso, leg) for twin in twins)
        if not is_done and (twin := _twin_of_leg(damage, torso, leg, limbs)):
            twins.append(twin)
    toes = [torso.solid.from_cells(leg.curve.points[0]) for leg in legs]
    return twins, [_as_sole(one, toes) for one in damage.breaks if not _is_mended(one, twins)]


def _is_mended(found: Break, twins: list[Twin]) -> bool:
    return any(twin.at is found or (found.radius < twin.at.radius and twin.at.touches(found.points)) for twin in twins)


def _is_leg(torso: Torso, limb: _Limb) -> bool:
    root = limb.curve.points[-1]
    hangs_aside = min(abs(limb.aside), abs(root[0] - limb.midline) / torso.radius) > ASIDE
    is_long = limb.curve.length > SHORTEST_LEG * torso.height
    return hangs_aside and is_long and limb.height < FOOT_HEIGHT and root[1] < torso.centre[1]


def _as_sole(found: Break, toes: list[np.ndarray]) -> Break:
    if not toes and found.is_open:
        # It is the lowest part only because the legs are gone.
        return replace(found, may_be_sole=False)
    return replace(found, may_be_sole=True) if any(_is_under(found, toe) for toe in toes) else found


def _is_under(found: Break, toe: np.ndarray) -> bool:
    return bool(np.linalg.norm(found.points - toe, axis=1).min() < LEAST_LOST)


def _twin_of_leg(damage: Damage, torso: Torso, leg: _Limb, limbs: list[_Limb]) -> Twin | None:
    """None if the leg has a partner."""
    solid = torso.solid
    across = [limb for limb in limbs if _may_partner(torso, leg, limb, limbs)]
    stump = max(across, key=lambda limb: limb.curve.length, default=None)
    if stump and (_share(stump, leg) > BROKEN_STUMP or (stump.height - leg.height) * torso.height < LEAST_LOST):
        return None
    mirror = affine(np.diag(MIRROR), np.array([2 * (solid.origin[0] + leg.midline * solid.spacing), 0, 0]))
    track = moved(solid.from_cells(leg.curve.points), mirror)
    end = solid.from_cells(stump.curve.points[0]) if stump else track[-1]
    toe, root = solid.from_cells(leg.curve.points[[0, -1]])

    at = _break_near(damage, end, torso.radius * solid.spacing, root[0])
    if at is None or _is_like_sole(damage, at, toe):
        is_short = stump is None or _is_plainly_short(damage, torso, stump, leg, mirror)
        if not (is_short and _is_clear_across(torso, leg, stump, limbs)):
            return None
    radius = leg.curve.radii[np.abs(track[:, 1] - end[1]).argmin()].clip(1)
    hanging = stump if stump and _share(stump, leg) > FLUSH else None
    if hanging and not (at and at.is_open):
        at = _whole_end(damage, torso, hanging.curve, radius, at)
    elif at is None:
        at = _underside(damage, _first_inside(damage, track), radius * solid.spacing)
    if at is None or at.centre[1] - track[:, 1].min() < LEAST_LOST:
        return None

    originals = damage.points[torso.flesh_of(leg.curve)[solid.nearest(solid.to_cells(damage.points))]]
    if _is_cut(damage, torso, originals[originals[:, 1] < at.centre[1] - LEAST_LOST]):
        return None
    # With no stump to meet, the image is best left where it is.
    matrix = _onto_stump(damage, moved(originals, mirror), track, at) @ mirror if hanging else mirror
    points = moved(originals, matrix)
    beyond = ((points - at.seam) @ at.normal > 0) | (points[:, 1] < at.points[:, 1].min())
    return Twin(_partner_name(torso, leg), at, originals[beyond], matrix) if beyond.sum() >= FEWEST_POINTS else None


def _share(stump: _Limb, leg: _Limb) -> float:
    return stump.curve.length / leg.curve.length


def _partner_name(torso: Torso, leg: _Limb) -> str:
    girdle = "front" if leg.curve.points[-1, 2] > torso.centre[2] else "hind"
    return f"{girdle} {'right' if leg.aside > 0 else 'left'} leg"


def _is_cut(damage: Damage, torso: Torso, points: np.ndarray) -> bool:
    """Whether a cut through the body runs down a leg too."""
    least = BODY_CUT * torso.radius * torso.solid.spacing
    return any(one.touches(points) for one in damage.breaks if one.radius > least)


def _may_partner(torso: Torso, leg: _Limb, limb: _Limb, limbs: list[_Limb]) -> bool:
    """Whether a limb hangs across from a leg, and not plainly from the other leg on that side."""
    side = np.sign(leg.aside)

    def ahead_or_behind(other: _Limb) -> float:
        return abs(other.curve.points[-1, 2] - limb.curve.points[-1, 2]) / torso.radius

    nearest = min(ahead_or_behind(other) for other in limbs if other.aside * side > 0 and _is_leg(torso, other))
    return limb.aside * side < -ASIDE / 2 and ahead_or_behind(leg) < min(STRIDE, nearest + GIRDLE / 2)


def _break_near(damage: Damage, end: np.ndarray, radius: float, partner_x: float) -> Break | None:
    """The nearest that is no wider than the torso, and is not on the partner's side."""
    gaps = {one: np.linalg.norm(one.points - end, axis=1).min() for one in damage.breaks if one.radius < radius}
    near = [
        one
        for one, gap in gaps.items()
        if gap < radius and abs(one.centre[0] - end[0]) < abs(one.centre[0] - partner_x)
    ]
    return min(near, key=gaps.__getitem__, default=None)


def _is_like_sole(damage: Damage, cap: Break, toe: np.ndarray) -> bool:
    soles = [one for one in damage.breaks if one is not cap and _is_under(one, toe)]
    return any(one.is_open == cap.is_open and abs(cap.radius / one.radius - 1) < LIKE_SOLE for one in soles)


def _is_plainly_short(damage: Damage, torso: Torso, stump: _Limb, leg: _Limb, mirror: np.ndarray) -> bool:
    """Whether no lifting of a whole leg explains it."""
    is_straight = np.ptp(stump.curve.points[:, 1]) > STRAIGHT_DOWN * stump.curve.length
    hangs = is_straight and leg.height < PLANTED and stump.height > STEP_HEIGHT
    # Its tip is on the skin, so that is not counted.
    image = moved(torso.solid.from_cells(stump.curve.points[2:]), mirror)
    lies_along = bool((damage.distance(image) < IN_IMAGE).all())
    return lies_along or _share(stump, leg) < (HANGING_STUMP if hangs else BLUNT_STUMP)


def _first_inside(damage: Damage, track: np.ndarray) -> np.ndarray:
    is_inside = damage.distance(track) < 0
    return track[is_inside.argmax() if is_inside.any() else -1]


def _is_clear_across(torso: Torso, leg: _Limb, stump: _Limb | None, limbs: list[_Limb]) -> bool:
    """Whether only a stump is where the partner would be: not a folded leg, nor the far half of two that touch."""
    top = stump.height if stump else FOOT_HEIGHT
    legs = [limb for limb in limbs if _is_leg(torso, limb) and limb.height < top]
    across = [limb for limb in legs if limb.aside * leg.aside < 0]
    if _are_front_and_hind(torso, across):
        return False
    # The one leg across then belongs to the other leg on this side, however near it has stepped.
    explained = across if _are_front_and_hind(torso, [limb for limb in legs if limb.aside * leg.aside > 0]) else []
    flesh = np.any([torso.flesh_of(limb.curve) for limb in (leg, *explained)], axis=0)
    x, y, z = torso.solid.cells[~flesh & (torso.outside.distance > OFF_TORSO)].T
    far_side = (x - leg.midline) * np.sign(leg.aside) < -ASIDE * torso.radius
    beside = np.abs(z - leg.curve.points[-1, 2]) < GIRDLE * torso.radius
    return not (far_side & beside & (y - torso.ground < 0.6 * min(top, FOOT_HEIGHT) * torso.height)).any()


def _are_front_and_hind(torso: Torso, legs: list[_Limb]) -> bool:
    return bool(legs) and np.ptp([leg.curve.points[-1, 2] for leg in legs]) > GIRDLE * torso.radius


def _whole_end(damage: Damage, torso: Torso, stump: Curve, radius: float, cap: Break | None) -> Break | None:
    """The cap, if it spans the stump. Otherwise all of a rounded or jagged end, which the new leg then encloses."""
    solid = torso.solid
    if cap and cap.radius > SPANS * radius * solid.spacing:
        return cap
    top, above = solid.from_cells(stump.at(np.minimum(WORN * radius + np.array([0, 3]), [stump.length - 1, np.inf])))
    normal = unit(top - above)
    near = damage.points[damage.tree.query_ball_point(top, (WORN + 1) * radius * solid.spacing + 2)]
    depths = (near - top) @ normal
    near, depths = near[depths > -RIM_WIDTH], depths[depths > -RIM_WIDTH]
    if len(near) < FEWEST_POINTS:
        return cap
    is_own = linked(near, near[[np.linalg.norm(near - top, axis=1).argmin()]])
    return Break(near[is_own], near[is_own & (depths < 0)], normal, radius * solid.spacing)


def _underside(damage: Damage, end: np.ndarray, radius: float) -> Break | None:
    """Where a leg is gone up to the torso, and no break shows."""
    near = damage.points[damage.tree.query_ball_point(end, 1.5 * radius + 3)]
    faces_down = damage.normals(near)[:, 1] < FACES_DOWN
    if not faces_down.any():
        return None
    underside = near[faces_down]
    rim = near[~faces_down & (KDTree(underside).query(near)[0] < 1)]
    return Break(underside, rim, np.array([0.0, -1, 0]), radius)


def _onto_stump(damage: Damage, points: np.ndarray, track: np.ndarray, at: Break) -> np.ndarray:
    """The matrix that slides a leg level to the rim, so its foot stays on the ground, and leans it off its partner."""
    level = np.array([1, 0, 1])
    meeting = track[np.abs(track[:, 1] - at.seam[1]).argmin()]
    shift = (at.seam - meeting) * level
    tree = KDTree(points)
    for _ in range(ROUNDS if len(at.rim) else 0):
        shift += (at.rim - shift - points[tree.query(at.rim - shift)[1]]).mean(axis=0) * level

    outwards = np.sign(at.centre[0] - np.median(damage.points[:, 0]))
    drops = (at.centre[1] - points[:, 1]).clip(0)
    low = drops > drops.max() / 2

    def leant(slope: float) -> np.ndarray:
        return affine(np.array([[1, -slope, 0], [0, 1, 0], [0, 0, 1]]), shift + (slope * at.centre[1], 0, 0))

    matrices = [leant(outwards * slope) for slope in LEANINGS]
    return max(matrices, key=lambda matrix: damage.distance(moved(points[low], matrix)).min(initial=CLEARANCE))
