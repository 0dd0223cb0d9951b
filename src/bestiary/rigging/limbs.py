"""Find the torso, the four legs, the neck and the tail of an upright solid, each limb as a curve."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.spatial.distance import cdist

from bestiary.errors import BestiaryError
from bestiary.rigging.curve import Curve
from bestiary.rigging.rotations import ABOUT
from bestiary.rigging.solid import Geodesics, Solid

# How many things that hang from the torso are tried as legs.
CANDIDATES = 10
# As shares of the torso's radius: the thinnest waist, and the thickest horn or ear.
WAIST = 0.4
HORN = 0.2
# How strongly a path keeps to the middle of a limb.
MEDIAL = 2.5
# Steps from voxel to voxel that lead from a limb's skin to its middle.
INWARDS = 5
# In radii of the torso. Anything shorter that hangs from a leg may be the edge of a thigh, and no tail.
LOOSE_END = 1.6


class NotQuadruped(BestiaryError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"it is not a four-legged animal that stands or walks: {cause}")


@dataclass(frozen=True)
class Torso:
    solid: Solid
    centre: np.ndarray
    radius: float
    axis: np.ndarray
    """The rows of the voxels that run along its middle."""
    outside: Geodesics
    """From its surface. Distances are negative within it."""
    medial: Geodesics
    """From its centre, along the middle of each limb."""

    @classmethod
    def of(cls, solid: Solid) -> "Torso":
        cells, depth = solid.cells, solid.depth
        mass = np.average(cells, axis=0, weights=(depth + 1) ** 1.5)
        core = int(np.argmax(depth - 0.4 * np.linalg.norm(cells - mass, axis=1)))
        radius = max(float(depth[core]), 1.0)
        deepest_across = np.zeros(solid.rows.shape[2])
        np.maximum.at(deepest_across, cells[:, 2], depth)
        axis = np.flatnonzero(depth >= np.maximum(0.8 * deepest_across[cells[:, 2]], WAIST * radius))
        axis = np.union1d(axis, [core])
        centre = cells[core].astype(float)
        centre[0] = np.average(cells[axis, 0], weights=depth[axis].clip(0.1) ** 2)
        outside = solid.geodesics(axis, head_starts=depth[axis])
        return cls(solid, centre, radius, axis, outside, solid.geodesics(np.array([core]), medial=MEDIAL))

    def turned_about(self) -> "Torso":
        centre = np.where(ABOUT < 0, np.array(self.solid.rows.shape) - 1 - self.centre, self.centre)
        return replace(self, solid=self.solid.turned_about(), centre=centre)

    @cached_property
    def ground(self) -> float:
        return float(self.solid.cells[:, 1].min())

    @property
    def height(self) -> float:
        """Of its centre above the ground."""
        return max(float(self.centre[1] - self.ground), self.radius)

    @property
    def heading(self) -> float:
        """The angle about Y from +Z to its long axis, whichever way that points."""
        cells, depth = self.solid.cells, self.solid.depth
        x, _, z = (cells[depth >= 0.5 * depth.max()] - self.centre).T
        return float(np.arctan2(2 * x @ z, z @ z - x @ x) / 2)

    def curve_from(self, voxel: int) -> Curve:
        """From a voxel to the centre."""
        rows = self.medial.path(voxel)
        return Curve.smoothed(self.solid.cells[rows].astype(float), self.solid.depth[rows])

    def limb_from(self, voxel: int) -> Curve:
        """From a voxel to where its limb enters the torso."""
        within = self.outside.distance[self.medial.path(voxel)] <= 0
        return self.curve_from(voxel)[: max(int(within.argmax()), 1) + 1]

    def flesh_of(self, limb: Curve) -> np.ndarray:
        """Which voxels lie in a limb, or in whatever grows from it."""
        return self.medial.beyond(self.tube_of(limb))

    def tube_of(self, limb: Curve) -> np.ndarray:
        """Which voxels lie in the limb itself."""
        cells, reach = self.solid.cells, limb.radii.clip(0) + 1.5
        near = self.outside.distance > 0
        near[near] = (np.abs(cells[near] - limb.points.mean(axis=0)) <= np.ptp(limb.points, axis=0) + reach.max()).all(
            1
        )
        near[near] = (cdist(cells[near], limb.points) <= reach).any(axis=1)
        return near

    def middle_at(self, z: float) -> tuple[np.ndarray, float]:
        """The centre and the radius of a section."""
        cells, depth = self.solid.cells[self.axis], self.solid.depth[self.axis].clip(0.1)
        away = np.abs(cells[:, 2] - z) / 1.5 + np.abs(cells[:, 1] - self.centre[1]) / self.radius
        weights = depth**4 * np.exp(away.min() - away)
        return np.average(cells, axis=0, weights=weights), float(np.average(depth, weights=weights))


@dataclass(frozen=True)
class Legs:
    curves: list[Curve]
    """From toe to torso: front left, front right, hind left, hind right."""
    misfit: float
    """How unlike four legs they are. It is near 0 for a standing animal."""
    others: list[Curve]
    """Whatever else hangs down: toes, a tail, a trunk, or more legs."""


def find_legs(torso: Torso) -> Legs:
    """The four limbs that reach lowest and pair up best. A tail, a trunk or a grazing head has no partner."""
    limbs = hanging_limbs(torso)
    if len(limbs) < 4 or torso.radius <= 1:
        raise NotQuadruped("fewer than four legs were found")
    pairs = _pair_misfits(torso, limbs)
    lefts, rights = np.unravel_index(pairs.argsort(axis=None)[:40], pairs.shape)
    roots = np.array([limb.points[-1] for limb in limbs])
    girdles = (roots[lefts, 2] + roots[rights, 2]) / 2
    front, hind = girdles[:, None], girdles[None]
    misfits = pairs[lefts, rights][:, None] + pairs[lefts, rights][None]
    misfits += 3 * _excess(1.2 - (front - hind) / torso.radius)
    misfits += _excess((torso.centre[2] - front) / torso.radius) + _excess((hind - torso.centre[2]) / torso.radius)
    for one in (lefts, rights):
        for other in (lefts, rights):
            misfits[one[:, None] == other[None]] = np.inf
    first, second = np.unravel_index(misfits.argmin(), misfits.shape)
    chosen = (lefts[first], rights[first], lefts[second], rights[second])
    others = [limb for number, limb in enumerate(limbs) if number not in chosen]
    return Legs([limbs[number] for number in chosen], float(misfits[first, second]), others)


def hanging_limbs(torso: Torso) -> list[Curve]:
    """Take the voxel that is lowest and furthest out, set aside the limb that it ends, and go on."""
    cells = torso.solid.cells
    heights = cells[:, 1] - torso.ground
    promise = 0.5 * torso.outside.distance - heights + 0.3 * torso.solid.depth
    left = np.flatnonzero((heights < 0.75 * torso.height) & (torso.outside.distance > 1.5))
    limbs: list[Curve] = []
    while len(left) and len(limbs) < CANDIDATES:
        limb = torso.limb_from(left[promise[left].argmax()])
        # Two legs may be one at the top, so only the lower part is set aside.
        end = torso.flesh_of(limb[: max(int(0.6 * len(limb.points)), 1)])
        limbs.append(_from_toe(torso, limb, end))
        left = left[~end[left]]
    return limbs


def _from_toe(torso: Torso, limb: Curve, flesh: np.ndarray) -> Curve:
    """The same limb, from the middle of the front of its sole."""
    rows = np.flatnonzero(flesh)
    x, y, z = (torso.solid.cells[rows] - limb.points[0]).T
    sole = y < 1.5
    promise = 0.3 * torso.medial.distance[rows] + 0.5 * z - y - 0.5 * np.abs(x - x[sole].mean())
    return torso.limb_from(rows[np.where(y < 0.15 * limb.length + 1, promise, -np.inf).argmax()])


def _pair_misfits(torso: Torso, limbs: list[Curve]) -> np.ndarray:
    """`[left, right]`: how unlike a pair of legs two limbs are."""
    radius, height = torso.radius, torso.height
    tracks = np.array([limb.evenly(8) for limb in limbs])
    toes, roots = tracks[:, 0], tracks[:, -1]
    lengths = np.array([limb.length for limb in limbs])
    lowest = tracks[:, :, 1].min(axis=1) - torso.ground
    aside = tracks[:, 2:, 0].mean(axis=1) - torso.centre[0]
    alone = (
        3 * lowest / height
        + _excess((roots[:, 1] - torso.centre[1]) / radius)
        + _excess(1 - lengths / (0.5 * height))
        + 0.5 * _excess(np.abs(toes[:, 2] - roots[:, 2]) / height - 0.6)
    )

    def between(values: np.ndarray) -> np.ndarray:
        return values[:, None] - values[None]

    apart = np.linalg.norm(between(tracks[:, :6]), axis=3).mean(axis=2)
    thickness = np.array([limb.radii.mean() for limb in limbs]).clip(0.5)
    together = (
        0.5 * np.abs(between(roots[:, 2])) / radius
        + 0.5 * np.abs(between(roots[:, 1])) / radius
        + 0.5 * np.abs(between(lengths)) / height
        + 0.5 * np.abs(between(np.log(thickness + 0.5)))
        + 0.7 * np.abs(aside[:, None] + aside[None]) / radius
        + 3 * _excess(1 - between(aside) / (0.6 * radius))
        + 3 * _excess(1 - apart / (thickness[:, None] + thickness[None]))
    )
    return alone[:, None] + alone[None] + together + np.diag(np.full(len(limbs), np.inf))


def find_neck(torso: Torso, shoulders: np.ndarray, free: np.ndarray) -> Curve:
    """From the nose to the torso's centre. Horns and ears are thinner than a muzzle, and lie to the side."""
    cells, depth = torso.solid.cells, torso.solid.depth
    ahead = (cells[:, 2] - shoulders[2]).astype(float)
    promise = (
        0.6 * ahead
        + 0.6 * torso.medial.distance
        - 0.5 * np.abs(cells[:, 0] - shoulders[0])
        + 12 * np.minimum(depth, HORN * torso.radius)
    )
    # The way to a knob on an antler leads through a thinner part.
    promise -= 2 * torso.radius * torso.medial.beyond(depth < 0.7 * HORN * torso.radius)
    promise[~free | (ahead < 0)] = -np.inf
    return torso.curve_from(int(promise.argmax()))


def find_tail(torso: Torso, hips: np.ndarray, free: np.ndarray) -> Curve:
    """From its tip to the torso's centre. With no tail, the tip is on the rump."""
    cells = torso.solid.cells
    root = cells[torso.axis[torso.outside.source]]
    promise = torso.medial.distance - 0.5 * cells[:, 2] + 0.3 * cells[:, 1] - 0.7 * np.abs(cells[:, 0] - hips[0])
    promise[~free | (root[:, 2] > (hips[2] + torso.centre[2]) / 2)] = -np.inf
    return torso.curve_from(int(promise.argmax()))


def past_legs(torso: Torso, tail: Curve, legs: list[Curve]) -> Curve:
    """The whole of a tail that touches a leg. Its end is nearer by way of that leg, so it seemed to stop short."""
    solid = torso.solid
    in_legs = np.any([torso.tube_of(leg) for leg in legs], axis=0)
    # A leg that is not round has flesh outside its tube, from which the way inwards leads to the tube.
    in_body = in_legs | (in_legs | (torso.outside.distance <= 0))[solid.deeper(INWARDS)]
    on_legs = torso.medial.beyond(in_legs) & ~in_body
    back = min(INWARDS - 1, len(tail.points) - 2)  # from its tip, which is on the skin, to its middle
    at_tip = np.linalg.norm(solid.cells - tail.points[back], axis=1) < back + 2
    ways = solid.geodesics(solid.nearest(tail.points[[back]]), medial=MEDIAL, within=on_legs | (at_tip & ~in_legs))
    reach = np.where(on_legs & np.isfinite(ways.distance), ways.distance, 0)
    if reach.max() < LOOSE_END * torso.radius:
        return tail
    rows = ways.path(int(reach.argmax()))
    end = Curve.smoothed(solid.cells[rows].astype(float), solid.depth[rows])
    return Curve(np.vstack([end.points, tail.points[back + 1 :]]), np.concatenate([end.radii, tail.radii[back + 1 :]]))


def _excess(values: np.ndarray) -> np.ndarray:
    return values.clip(0)
