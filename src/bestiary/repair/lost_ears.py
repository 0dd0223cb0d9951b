"""Find an ear or a horn that has no partner. Coordinates are in the damage's cells."""

import numpy as np
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation

from bestiary.mesh.axes import affine, moved
from bestiary.mesh.vectors import unit
from bestiary.repair.damage import Break, Damage
from bestiary.repair.twin import FEWEST_POINTS, LINK, MIRROR, Twin, linked
from bestiary.rigging.limbs import Torso, find_neck

NAME = "ear or horn"
LARGEST_ROOT = 5.0  # the radius of its break
LARGEST_SHARE = 0.08  # of the animal's surface
HEADWARDS = (0, 0.7, 0.7)  # from the torso's centre

# The head may be turned, so its mirror plane is fitted.
SURROUNDINGS = 12.0  # of a place, to which it is fitted
FITTED_POINTS = 200
YAWS = np.radians(np.arange(-60, 61, 15))  # of the planes that are tried first,
OFFSETS = np.arange(-6, 7)  # and their distances from the middle of the surroundings
ROUNDS = 16  # of iterated closest points
INLIERS = 85  # percent
WELL_MATCHED = 0.6  # the median gap that is left

# Where no break shows
BEHIND_NOSE = 9.0  # the middle of a head, along the neck
HEAD_REACH = 3.0  # from there, in the torso's radii
CROWN_BEHIND = 18.0  # how far behind it an ear may be
NOSE_ASTRAY = 5.0  # from its own image
PROBE = 2.5  # This far under the skin of an ear,
THIN = 1.8  # the surface is nearer than this.
LONE = 2.6  # how far a lone ear's image lies from the head
BALANCED = 1.3  # An ear that is only turned leaves the other side's image further out than this.


def ear_at(damage: Damage, torso: Torso, at: Break) -> Twin | None:
    is_on_head = (torso.solid.to_cells(at.centre) - torso.centre) @ HEADWARDS > torso.radius / 2
    if not is_on_head or at.radius > LARGEST_ROOT or (mirror := _mirror_around(damage, at.centre)) is None:
        return None
    across = moved(at.centre[None], mirror)[0] - at.centre
    if np.linalg.norm(across) < 2 * at.radius or abs(unit(across)[0]) < 0.5:
        return None
    return _twin(damage, at, np.linalg.inv(mirror))


def unbroken_ear(damage: Damage, torso: Torso) -> Twin | None:
    """One whose stump is rounded or jagged: something stands out of one side of the head, and nothing of the other."""
    neck = find_neck(torso, torso.centre, np.ones(len(torso.solid.cells), bool))
    head = torso.solid.from_cells(neck.at(BEHIND_NOSE / torso.solid.spacing))
    nose = torso.solid.from_cells(neck.points[:1])
    mirror = _mirror_around(damage, head)
    if mirror is None or np.linalg.norm(moved(nose, mirror) - nose) > NOSE_ASTRAY:
        return None
    offsets = damage.points - head
    reach = HEAD_REACH * torso.radius * torso.solid.spacing
    on_crown = (np.linalg.norm(offsets, axis=1) < reach) & (offsets[:, 1] > 0) & (offsets[:, 2] > -CROWN_BEHIND)
    points = damage.points[on_crown]
    # Behind a turned head the neck has no image either, but it is thick.
    points = points[damage.distance(points - PROBE * damage.normals(points)) > -THIN]
    images = moved(points, mirror)
    gaps, is_on_left = damage.distance(images), images[:, 0] > points[:, 0]
    least, most = sorted(gaps[is_on_left == side].max(initial=0) for side in (True, False))
    if most < LONE or least > BALANCED:
        return None

    rows = np.flatnonzero(gaps > 0)
    rows = rows[linked(images[rows], images[[gaps.argmax()]])]
    lone = images[rows]
    stump = damage.points[KDTree(lone).query(damage.points, distance_upper_bound=LINK)[0] < LINK]
    if not len(stump) or len(lone) < FEWEST_POINTS:
        return None
    radius = float(np.linalg.norm(stump.std(axis=0)))
    at = Break(stump, stump[:0], unit(lone.mean(axis=0) - stump.mean(axis=0)), radius)
    # A mane that hangs on one side is wider than it is high.
    stands_out = radius < min(damage.tree.query(lone)[0].max(), LARGEST_ROOT)
    return Twin(NAME, at, points[rows], mirror) if stands_out else None


def _twin(damage: Damage, at: Break, mirror: np.ndarray) -> Twin | None:
    images = moved(damage.points, mirror)
    rows = np.flatnonzero(damage.distance(images) > WELL_MATCHED)
    rows = rows[linked(images[rows], at.points)]
    is_small = FEWEST_POINTS <= len(rows) < LARGEST_SHARE * len(images)
    is_intact = is_small and not any(
        one.touches(damage.points[rows]) for one in damage.breaks if one is not at and one.is_open
    )
    return Twin(NAME, at, damage.points[rows], mirror) if is_intact else None


def _mirror_around(damage: Damage, place: np.ndarray) -> np.ndarray | None:
    """The 4x4 matrix that takes what is around a place onto the animal's other side, if any does."""
    around = damage.points[damage.tree.query_ball_point(place, SURROUNDINGS, return_sorted=True)[:FITTED_POINTS]]
    if len(around) < FEWEST_POINTS:
        return None
    normals = np.column_stack([np.cos(YAWS), np.zeros_like(YAWS), np.sin(YAWS)])
    mirrors = [
        affine(np.eye(3) - 2 * np.outer(normal, normal), 2 * (normal @ around.mean(axis=0) + offset) * normal)
        for normal in normals
        for offset in OFFSETS
    ]
    first_gaps = damage.tree.query([moved(around[::4], mirror) for mirror in mirrors])[0]
    mirror = mirrors[first_gaps.mean(axis=1).argmin()]
    for _ in range(ROUNDS):
        gaps, nearest = damage.tree.query(moved(around, mirror))
        close = gaps <= np.percentile(gaps, INLIERS)
        these, those = around[close] * MIRROR, damage.points[nearest[close]]
        rotation = Rotation.align_vectors(those - those.mean(axis=0), these - these.mean(axis=0))[0].as_matrix()
        mirror = affine(rotation * MIRROR, those.mean(axis=0) - rotation @ these.mean(axis=0))
    return mirror if np.median(gaps) < WELL_MATCHED else None
