"""What is lost on one side is often still there on the other. Coordinates are in the damage's cells."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation

from bestiary.io.surfaces import unit
from bestiary.mesh.axes import affine, moved
from bestiary.mesh.topology import groups
from bestiary.repair.damage import Break, Damage
from bestiary.rigging.curve import Curve
from bestiary.rigging.limbs import Torso, hanging_limbs
from bestiary.rigging.solid import Solid
from bestiary.sdf.grid import Field
from bestiary.sdf.meshing import to_mesh

MIRROR = np.array([-1, 1, 1])
SKIN = 0.2  # cells around the solid, so that thin legs hold together
ROUNDS = 12  # of iterated closest points

# Legs. Heights are shares of the torso's height, and distances are in its radii.
FOOT_HEIGHT = 0.3
SHORTEST_LEG = 0.4
ASIDE = 0.15  # A leg hangs at least this far from the midline. A tail or a trunk does not.
STRIDE = 2.4  # how far ahead of or behind a leg its partner may hang
GIRDLE = 1.2  # and how far it usually does
# A stump is shorter than this share of its partner, if a break shows at its end, and if none does.
BROKEN_STUMP = 0.88
BLUNT_STUMP = 0.62
LEAST_LOST = 3.0  # cells of height
LEANINGS = np.arange(0, 0.3, 0.04)  # slopes
CLEARANCE = 1.5  # cells between a new leg and the others

# Ears and horns, in cells.
LARGEST_ROOT = 5.0
SURROUNDINGS = 12.0
FITTED_POINTS = 200
WELL_MATCHED = 0.6
LINK = 1.6  # between the points of one piece
FEWEST_POINTS = 12


@dataclass(frozen=True)
class Twin:
    """The mirror image of a part, moved to where its partner broke off."""

    name: str
    at: Break
    originals: np.ndarray
    """Points on the part that is still there."""
    matrix: np.ndarray
    """4x4, from there to the twin."""

    @property
    def points(self) -> np.ndarray:
        return moved(self.originals, self.matrix)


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


def with_twins(damage: Damage) -> tuple[Damage, list[Twin]]:
    """The damage gains the breaks that only a missing partner shows, and learns which of its own are soles."""
    proxy = to_mesh(Field(damage.distances - np.float32(SKIN), np.zeros(3), 1.0))
    torso = Torso.of(Solid.of(np.asarray(proxy.vertices), np.asarray(proxy.faces)))
    limbs = [_Limb.of(torso, curve) for curve in hanging_limbs(torso)]
    legs = sorted((limb for limb in limbs if _is_leg(torso, limb)), key=lambda leg: -leg.curve.length)

    twins: list[Twin] = []
    for leg in legs:
        twin = _twin_of_leg(damage, torso, leg, limbs)
        # A leg with toes is found once for each.
        if twin and all(twin.name != other.name for other in twins):
            twins.append(twin)
    mended = [twin.at for twin in twins]
    toes = [torso.solid.from_cells(leg.curve.points[0]) for leg in legs]
    others = [_as_sole(one, toes) for one in damage.breaks if one not in mended]
    twins += filter(None, (_twin_at(damage, one) for one in others if not one.may_be_sole))
    return replace(damage, breaks=mended + others), twins


def _is_leg(torso: Torso, limb: _Limb) -> bool:
    root = limb.curve.points[-1]
    hangs_aside = min(abs(limb.aside), abs(root[0] - limb.midline) / torso.radius) > ASIDE
    is_long = limb.curve.length > SHORTEST_LEG * torso.height
    return hangs_aside and is_long and limb.height < FOOT_HEIGHT and root[1] < torso.centre[1]


def _as_sole(found: Break, toes: list[np.ndarray]) -> Break:
    if not toes and found.is_open:
        # It is the lowest part only because the legs are gone.
        return replace(found, may_be_sole=False)
    under_foot = any(np.linalg.norm(found.points - toe, axis=1).min() < LEAST_LOST for toe in toes)
    return replace(found, may_be_sole=True) if under_foot else found


def _twin_of_leg(damage: Damage, torso: Torso, leg: _Limb, limbs: list[_Limb]) -> Twin | None:
    """None if the leg has a partner."""
    solid = torso.solid
    root = leg.curve.points[-1]
    across = [limb for limb in limbs if _may_partner(torso, leg, limb, limbs)]
    stump = max(across, key=lambda limb: limb.curve.length, default=None)
    share = stump.curve.length / leg.curve.length if stump else 0.0
    if share > BROKEN_STUMP or (stump and (stump.height - leg.height) * torso.height < LEAST_LOST):
        return None
    mirror = affine(np.diag(MIRROR), np.array([2 * (solid.origin[0] + leg.midline * solid.spacing), 0, 0]))
    track = moved(solid.from_cells(leg.curve.points), mirror)
    end = solid.from_cells(stump.curve.points[0]) if stump else track[-1]
    at = _break_near(damage, end, torso.radius * solid.spacing, solid.from_cells(root)[0])
    if at is None and share < BLUNT_STUMP and _is_clear_across(torso, leg, limbs):
        radius = leg.curve.radii[np.abs(track[:, 1] - end[1]).argmin()].clip(1)
        middle = solid.from_cells(stump.curve.at(radius / 2)) if stump else end
        at = _blunt_end(damage, middle, radius * solid.spacing)
    if at is None or at.centre[1] - track[:, 1].min() < LEAST_LOST:
        return None

    in_leg = torso.flesh_of(leg.curve)[solid.nearest(solid.to_cells(damage.points))]
    originals = damage.points[in_leg]
    matrix = _onto_stump(damage, moved(originals, mirror), track, at) @ mirror
    points = moved(originals, matrix)
    beyond = ((points - at.centre) @ at.normal > 0) | (points[:, 1] < at.points[:, 1].min())
    name = f"{'front' if root[2] > torso.centre[2] else 'hind'} {'right' if leg.aside > 0 else 'left'} leg"
    return Twin(name, at, originals[beyond], matrix) if beyond.sum() >= FEWEST_POINTS else None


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


def _is_clear_across(torso: Torso, leg: _Limb, limbs: list[_Limb]) -> bool:
    """Whether nothing stands where the partner would: not a folded leg, nor the far half of two that touch."""
    roots = [limb.curve.points[-1, 2] for limb in limbs if limb.aside * leg.aside < 0 and _is_leg(torso, limb)]
    if roots and np.ptp(roots) > GIRDLE * torso.radius:
        return False
    x, y, z = torso.solid.cells[~torso.flesh_of(leg.curve)].T
    far_side = (x - leg.midline) * np.sign(leg.aside) < -ASIDE * torso.radius
    beside = np.abs(z - leg.curve.points[-1, 2]) < GIRDLE * torso.radius
    return not (far_side & beside & (y - torso.ground < 0.6 * FOOT_HEIGHT * torso.height)).any()


def _blunt_end(damage: Damage, end: np.ndarray, radius: float) -> Break | None:
    """The underside of a stump that is closed, but not by a flat cap."""
    near = damage.points[damage.tree.query_ball_point(end, 1.5 * radius + 3)]
    faces_down = damage.normals(near)[:, 1] < -0.5
    if not faces_down.any():
        return None
    underside = near[faces_down]
    rim = near[~faces_down & (KDTree(underside).query(near)[0] < 1)]
    return Break(underside, rim, np.array([0.0, -1, 0]), radius)


def _onto_stump(damage: Damage, points: np.ndarray, track: np.ndarray, at: Break) -> np.ndarray:
    """The matrix that slides a leg level to the rim, so its foot stays on the ground, and leans it off its partner."""
    level = np.array([1, 0, 1])
    meeting = track[np.abs(track[:, 1] - at.centre[1]).argmin()]
    shift = (at.centre - meeting) * level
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


def _twin_at(damage: Damage, at: Break) -> Twin | None:
    """An ear or a horn. The head may be turned, so the mirror image is fitted to what is around the break."""
    if at.radius > LARGEST_ROOT:
        return None
    around = damage.points[damage.tree.query_ball_point(at.centre, SURROUNDINGS, return_sorted=True)[:FITTED_POINTS]]
    if len(around) < FEWEST_POINTS:
        return None
    # The fit moves the surroundings onto the other side; `turn` and `shift` take them there.
    shifts = np.outer(2 * (around[:, 0].mean() + np.arange(-SURROUNDINGS, SURROUNDINGS) / 2), (1, 0, 0))
    first_gaps = damage.tree.query(around * MIRROR + shifts[:, None])[0]
    turn, shift = np.diag(MIRROR), shifts[first_gaps.mean(axis=1).argmin()]
    for _ in range(2 * ROUNDS):
        gaps, nearest = damage.tree.query(around @ turn.T + shift)
        close = gaps <= np.percentile(gaps, 85)
        these, those = around[close] * MIRROR, damage.points[nearest[close]]
        rotation = Rotation.align_vectors(those - those.mean(axis=0), these - these.mean(axis=0))[0].as_matrix()
        turn, shift = rotation * MIRROR, those.mean(axis=0) - rotation @ these.mean(axis=0)
    is_own_twin = np.linalg.norm(turn @ at.centre + shift - at.centre) < 2 * at.radius
    is_mirror = abs(unit(turn @ at.centre + shift - at.centre)[0]) > 0.5
    if is_own_twin or not is_mirror or np.median(gaps) > WELL_MATCHED:
        return None

    images = (damage.points - shift) @ turn
    rows = np.flatnonzero(damage.distance(images) > WELL_MATCHED)
    rows = rows[_attached(images[rows], at)]
    is_small = FEWEST_POINTS <= len(rows) < 0.08 * len(images)
    return Twin("ear or horn", at, damage.points[rows], affine(turn.T, -shift @ turn)) if is_small else None


def _attached(points: np.ndarray, at: Break) -> np.ndarray:
    """Which points are linked to the break, through each other."""
    piece = groups(len(points), *KDTree(points).query_pairs(LINK, output_type="ndarray").T)
    return np.isin(piece, piece[KDTree(at.points).query(points)[0] < LINK])
