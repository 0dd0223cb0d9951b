"""Place the skeleton's joints along the limbs of a solid. Lengths are in cells, or in radii of the torso."""

from dataclasses import dataclass

import numpy as np

from bestiary.rigging.curve import Curve, distances_to_segments
from bestiary.rigging.limbs import Legs, Torso, find_legs, find_neck, find_tail, past_legs
from bestiary.rigging.rotations import FORWARD, UP
from bestiary.rigging.skeleton import JAW, LEGS, NECK, SPINE, TAIL, TRUNK, Chains, Skeleton
from bestiary.rigging.solid import Solid

# From beside the middle of a girdle, in its radii. With these, training animals' rigs follow their artists' clips best.
HIP = 0.35 * UP - 0.2 * FORWARD
SCAPULA = 0.6 * UP - 0.05 * FORWARD
SHOULDER = 0.25 * FORWARD - 0.2 * UP
# From the hip.
HAUNCH = 0.25 * UP + 0.6 * FORWARD
# A leg's radius over its length: that of a horse's, and that of an elephant's.
SLENDER_TO_STOUT = (0.03, 0.12)
# For those two legs, how far from toe to hip the hock usually is.
HOCK = (0.38, 0.24)
PAW_OF_HOCK = 0.3
WRIST_OF_HOCK = 0.95
# A head's length, in radii of the torso and in its own.
HEAD_IN_TORSOS = 1.6
HEAD_IN_SKULLS = 3.8
# An animal with a trunk is no taller or longer in the back than this many radii of its torso.
STOCKY = 4.0


@dataclass(frozen=True)
class SkeletonPlacement:
    torso: Torso
    skeleton: Skeleton
    legs: Legs


def place_skeleton(torso: Torso) -> SkeletonPlacement:
    found = find_legs(torso)
    front, hind = found.curves[:2], found.curves[2:]
    shoulders, chest_radius = torso.middle_at(np.mean([leg.points[-1, 2] for leg in front]))
    hips, rump_radius = torso.middle_at(np.mean([leg.points[-1, 2] for leg in hind]))
    free = ~np.any([torso.flesh_of(leg) for leg in found.curves], axis=0)

    hind_legs = [_up_to(leg, _socket(leg, hind, hips, 0.6 * rump_radius) + rump_radius * HIP) for leg in hind]
    stoutness = np.mean([np.interp(0.3 * leg.length, leg.along, leg.radii) / leg.length for leg in hind_legs])
    hock = _hock(hind_legs, float(np.interp(stoutness, SLENDER_TO_STOUT, HOCK)))
    chains: Chains = {SPINE: _spine(torso, hips, shoulders)}
    for names, leg in zip(LEGS[:2], front, strict=True):
        socket = _socket(leg, front, shoulders, 0.65 * chest_radius)
        chains[names] = _front_leg(leg, socket, chest_radius, WRIST_OF_HOCK * hock)
    for names, leg in zip(LEGS[2:], hind_legs, strict=True):
        chains[names] = _hind_leg(leg, rump_radius, hock)
    chains[TAIL] = _tail(torso, find_tail(torso, hips, free), hind, hips, rump_radius)
    neck = _outside(find_neck(torso, shoulders, free), shoulders, 0.35 * chest_radius)
    is_stocky = max(torso.height, shoulders[2] - hips[2]) < STOCKY * torso.radius
    trunk = _trunk(torso, neck) if is_stocky else None
    chains |= _neck_and_trunk(neck, trunk) if trunk else _neck_and_jaw(torso, neck)
    chains[SPINE][-1] = chains[NECK][0]
    root = np.array([torso.centre[0], torso.ground, (hips[2] + shoulders[2]) / 2])
    return SkeletonPlacement(torso, Skeleton.of(root, chains), found)


def _spine(torso: Torso, hips: np.ndarray, shoulders: np.ndarray) -> np.ndarray:
    """Above the torso's middle, and straighter than it."""
    straight = np.linspace(hips, shoulders, len(SPINE))
    middles = np.array([torso.middle_at(z)[0] for z in straight[:, 2]])
    line = straight + (middles - straight) * (0.8, 0.5, 0) + 0.45 * torso.radius * UP
    return np.vstack([line, line[-1]])


def _socket(leg: Curve, pair: list[Curve], middle: np.ndarray, widest: float) -> np.ndarray:
    """Where a leg hangs from: beside the middle of its girdle, wherever the leg has swung to."""
    half_width = np.clip((pair[0].points[-1, 0] - pair[1].points[-1, 0]) / 2, 0.5 * widest, widest)
    return middle + (half_width if leg is pair[0] else -half_width, 0, 0)


def _up_to(leg: Curve, hip: np.ndarray) -> Curve:
    buried = np.linspace(leg.points[-1], hip, 8)[1:]
    return Curve(np.vstack([leg.points, buried]), np.append(leg.radii, [leg.radii[-1]] * len(buried)))


def _hock(legs: list[Curve], usual: float) -> float:
    """How far from the toe the hind legs bend backwards most, near the usual share of their length."""
    shares = np.linspace(0.15, 0.5, 24)
    scores = -(((shares - usual) / 0.1) ** 2)
    for leg in legs:
        below, here, above = (leg.at((shares + step) * leg.length) for step in (-0.13, 0, 0.13))
        up_to, onward = (span / np.linalg.norm(span, axis=1, keepdims=True) for span in (here - below, above - here))
        scores += 2.5 * np.cross(up_to, onward)[:, 0]
    return float(shares[scores.argmax()] * np.mean([leg.length for leg in legs]))


def _hind_leg(leg: Curve, radius: float, hock: float) -> np.ndarray:
    knee = (hock + leg.length) / 2
    line = leg.at([leg.length, knee, hock, PAW_OF_HOCK * hock, 0])
    # The knee is at the front of the thigh, not in its middle.
    line[1] += 0.6 * np.interp(knee, leg.along, leg.radii) * FORWARD
    return np.vstack([line[0] + radius * HAUNCH, line])


def _front_leg(leg: Curve, socket: np.ndarray, radius: float, wrist: float) -> np.ndarray:
    scapula = socket + radius * SCAPULA
    shoulder = socket + radius * SHOULDER
    whole = _up_to(leg, shoulder)
    elbow = min(leg.length + 0.1 * radius, 0.8 * whole.length)
    wrist = min(wrist, 0.56 * elbow)
    line = np.vstack([scapula, shoulder, whole.at([elbow, wrist, 0.36 * wrist, 0])])
    line[2] -= 0.3 * leg.radii[-1] * FORWARD
    return line


def _outside(limb: Curve, middle: np.ndarray, radius: float) -> Curve:
    """A curve from its tip until it comes within a radius of a point, or as near as it gets."""
    gaps = np.linalg.norm(limb.points - middle, axis=1)
    return limb[: max(int(np.argmax(gaps <= max(radius, gaps.min() + 1))), 1) + 1]


def _tail(torso: Torso, tail: Curve, hind_legs: list[Curve], hips: np.ndarray, radius: float) -> np.ndarray:
    tail = _outside(tail, hips, 0.9 * radius)
    slim = (tail.radii < 0.55 * radius) | (np.linalg.norm(tail.points - hips, axis=1) > 1.5 * radius)
    tail = tail[: max(int(np.flatnonzero(slim).max(initial=0)), 1) + 1]
    across, up, ahead = (tail.points[-1] - hips) / radius
    sticks_out = np.linalg.norm(tail.points[0] - hips) > 1.6 * radius
    on_rump = up > -0.5 or ahead < -max(0.35, 1.2 * abs(across))
    if tail.length > 0.6 * radius and sticks_out and on_rump:
        return past_legs(torso, tail, hind_legs).evenly(len(TAIL) + 1)[::-1]
    rump = last_inside(torso.solid, hips, 0.5 * UP - FORWARD)
    return np.linspace(rump + 0.1 * (hips - rump), rump, len(TAIL) + 1)


def _neck_and_trunk(neck: Curve, trunk: Curve) -> Chains:
    skull = neck[min(int(np.linalg.norm(neck.points - trunk.points[-1], axis=1).argmin()), len(neck.points) - 2) :]
    joints = skull.at([*np.linspace(1, 0.6, len(NECK)) * skull.length, 0])
    return {NECK: joints, TRUNK: trunk.evenly(len(TRUNK) + 1)[::-1]}


def _neck_and_jaw(torso: Torso, neck: Curve) -> Chains:
    """`neck` runs from the nose to the chest."""
    head = _head_length(torso, neck)
    joints = neck.at([*np.linspace(neck.length, head, len(NECK)), 0])
    poll = joints[-2]
    nose = joints[-1] = last_inside(torso.solid, joints[-1], joints[-1] - neck.at(0.7 * head))
    down = np.cross((1, 0, 0), nose - poll)
    jaw = np.array([neck.at(0.7 * head), neck.at(0.1 * head)])
    chin = np.array([last_inside(torso.solid, point, down) for point in jaw])
    return {NECK: joints, JAW: jaw + (chin - jaw) * [[0.3], [0.7]]}


def _head_length(torso: Torso, neck: Curve) -> float:
    """Where the line from nose to chest bends or narrows, near what is usual for so thick a head and torso."""
    lengths = np.linspace(0.08, 0.66, 40) * neck.length
    skull = np.interp(0.6 * lengths, neck.along, neck.radii).clip(1)
    usual = np.sqrt(HEAD_IN_TORSOS * torso.radius * HEAD_IN_SKULLS * skull)
    polls = neck.at(lengths)
    bends = distances_to_segments(polls, neck.points[0], neck.at(2 * lengths)) / lengths
    narrowing = 1 - np.interp(lengths, neck.along, neck.radii) / skull
    return float(lengths[np.argmax(5 * bends + narrowing - (np.log(lengths / usual) / 0.35) ** 2)])


def _trunk(torso: Torso, neck: Curve) -> Curve | None:
    """From its tip: a long, thin nose on a head that is wide with ears."""
    cells, radius = torso.solid.cells, torso.radius
    # Its end is too thin to have been taken for the nose.
    tip = torso.solid.nearest(neck.points[:1])
    end = np.union1d(tip, np.flatnonzero(torso.flesh_of(neck[: len(neck.points) // 4 + 1])))
    reach = torso.medial.distance[end] - 3 * np.abs(cells[end, 0] - neck.points[0, 0])
    nose = torso.curve_from(end[reach.argmax()])
    root = int(np.argmax(nose.radii > 0.42 * radius))
    head = cells[(cells[:, 2] > neck.points[-1, 2]) & (cells[:, 1] > torso.centre[1]), 0]
    is_long = nose.along[root] > 2.4 * radius
    is_thin = np.median(nose.radii[: root + 1]) < 0.25 * radius
    return nose[: root + 1] if is_long and is_thin and np.ptp(np.append(head, torso.centre[0])) > 2.1 * radius else None


def last_inside(solid: Solid, start: np.ndarray, direction: np.ndarray) -> np.ndarray:
    """Where a ray leaves the solid."""
    ray = start + np.arange(0, max(solid.rows.shape), 0.5)[:, None] * direction / (np.linalg.norm(direction) + 1e-9)
    nodes = np.rint(ray).astype(int).clip(0, np.array(solid.rows.shape) - 1)
    return ray[max(int(np.argmax(solid.rows[tuple(nodes.T)] < 0)) - 1, 0)]
