"""The stances that clips start from: square on four feet, and looking ahead."""

import numpy as np
from scipy.spatial.distance import cdist

from bestiary.mesh.vectors import unit
from bestiary.rigging.planting import Footing, planted, with_girdles_raised
from bestiary.rigging.puppet import Puppet
from bestiary.rigging.rotations import MIRROR, pitch, swing, turned
from bestiary.rigging.skeleton import LEGS, NECK, SPINE, TAIL, Pose, Skeleton

# Less than this is the roughness of the fit, not the animal's pose: a sine, and a share of the leg's length.
ASKEW = 0.07
STRIDING = 0.06
# How far a standing foot may be before or behind its hip or shoulder, as a share of the leg's length.
FOOTHOLD = 0.3
# In an open stance: the most steps by which limbs are parted, and the size of one for a foot and for the tail.
OPENINGS = 5
FOOT_STEP = 0.035  # of the leg's length
TAIL_STEP = 0.08  # radians
# Which way each foot goes to part the front legs, the hind legs, and those of one side.
PARTINGS = np.array(
    [
        [(1, 0, 0), (-1, 0, 0), (0, 0, 0), (0, 0, 0)],
        [(0, 0, 0), (0, 0, 0), (1, 0, 0), (-1, 0, 0)],
        [(0, 0, 1), (0, 0, 1), (0, 0, -1), (0, 0, -1)],
    ]
)


def neutral_stance(puppet: Puppet) -> Pose:
    skeleton = puppet.skeleton
    pose = _straightened(skeleton)
    soles = puppet.soles(pose)
    for pair in ((0, 1), (2, 3)):
        firm, other = sorted(pair, key=lambda leg: soles[leg])
        if soles[other] - soles[firm] > STRIDING / 2 * puppet.leg_length:
            _copy_leg(skeleton, pose, LEGS[firm], LEGS[other])
    targets = _footholds(puppet, pose)
    pose = with_girdles_raised(skeleton, pose, *_slack(skeleton, pose, targets))
    return _standing_on(puppet, pose, targets)


def open_stance(puppet: Puppet, gap: float) -> Pose:
    """For a puppet that stands square and has all its points: with its legs and its tail that far apart."""
    skeleton = puppet.skeleton
    paws = skeleton.joints[[skeleton[leg[-1]] for leg in LEGS]]
    limbs = [*(_lower_leg(puppet, leg) for leg in LEGS), puppet.skin.share(skeleton.rows(TAIL[2:])) > 0.5]
    steps = np.zeros(len(PARTINGS) + 1)
    for _ in range(OPENINGS + 1):
        *of_feet, of_tail = steps
        targets = paws + FOOT_STEP * puppet.leg_length * np.einsum("p,plx->lx", of_feet, PARTINGS)
        pose = skeleton.at_rest().turning(skeleton.rows(TAIL), pitch(TAIL_STEP * of_tail))
        pose = _standing_on(puppet, pose, targets)
        points = puppet.skin.deform(puppet.points, skeleton.transforms(pose))
        too_near = _gaps(*(points[limb] for limb in limbs)) < gap
        if not too_near.any():
            break
        steps += too_near
    return pose


def _lower_leg(puppet: Puppet, leg: tuple[str, ...]) -> np.ndarray:
    """Which points are on it, below the middle of the forearm or the shin. Higher up, legs meet in the torso."""
    middle = puppet.skeleton.line(leg[2:3])[:, 1].mean()
    return (puppet.skin.share(puppet.skeleton.rows(leg[2:])) > 0.5) & (puppet.points[:, 1] < middle)


def _gaps(*limbs: np.ndarray) -> np.ndarray:
    """Between the front legs, the hind legs, the legs of one side, and the tail and a hind leg."""
    pairs = [[(0, 1)], [(2, 3)], [(0, 2), (1, 3)], [(2, 4), (3, 4)]]
    return np.array([min(cdist(limbs[a], limbs[b]).min(initial=np.inf) for a, b in own) for own in pairs])


def _standing_on(puppet: Puppet, pose: Pose, paws: np.ndarray) -> Pose:
    footing = Footing(paws[None], soles=np.zeros((1, len(LEGS))), loads=np.ones((1, len(LEGS))))
    return planted(puppet, pose[np.newaxis], footing, loops=False)[0]


def _straightened(skeleton: Skeleton) -> Pose:
    """Turn each bone of the back and the neck, and then the tail as a whole, into the plane of symmetry."""
    pose = skeleton.at_rest()
    spans = {name: skeleton.ends[skeleton[name]] - skeleton.joints[skeleton[name]] for name in (*SPINE[:-1], *NECK)}
    spans[TAIL[0]] = skeleton.line(TAIL).mean(axis=0) - skeleton.joints[skeleton[TAIL[0]]]
    for name, span in spans.items():
        direction = unit(turned(pose.rotations[skeleton[name]], span))
        length = float(np.linalg.norm(span))
        if abs(direction[0]) * length > ASKEW * max(length, skeleton.length(SPINE) / 4):
            pose = pose.turning(skeleton.with_descendants(name), swing(direction, direction * (0, 1, 1)))
    return pose


def _copy_leg(skeleton: Skeleton, pose: Pose, firm: tuple[str, ...], lifted: tuple[str, ...]) -> None:
    bones = turned(pose.rotations, skeleton.ends - skeleton.joints)
    rows = skeleton.rows(lifted)
    pose.rotations[rows] = swing(bones[rows], bones[skeleton.rows(firm)] * MIRROR) @ pose.rotations[rows]


def _slack(skeleton: Skeleton, pose: Pose, targets: np.ndarray) -> np.ndarray:
    """How much taller each pair of legs stands, once it is gathered from a stride."""
    joints = skeleton.joints_in(pose)
    sockets, paws = (joints[[skeleton[leg[bone]] for leg in LEGS]] for bone in (1, -1))
    lengths = np.linalg.norm(paws - sockets, axis=1).reshape(2, 2).max(axis=1)
    return (lengths - np.linalg.norm(targets - sockets, axis=1).reshape(2, 2).max(axis=1)).clip(0)


def _footholds(puppet: Puppet, pose: Pose) -> np.ndarray:
    """`[leg, 3]`: each pair side by side, on the ground, under its girdle."""
    skeleton, length = puppet.skeleton, puppet.leg_length
    joints = skeleton.joints_in(pose)
    sockets, paws = (joints[[skeleton[leg[bone]] for leg in LEGS]] for bone in (1, -1))
    offsets = (paws - sockets).reshape(2, 2, 3)
    mirrored = offsets[:, ::-1] * MIRROR
    is_striding = np.linalg.norm(offsets - mirrored, axis=2, keepdims=True) > STRIDING * length
    square = (offsets + mirrored) / 2
    # Feet that tread the midline in a stride would overlap when they are put side by side.
    square[..., 0] = np.maximum(square[..., 0] * (1, -1), 0) * (1, -1)
    square[..., 2] = square[..., 2].clip(-FOOTHOLD * length / 2, FOOTHOLD * length / 2)
    offsets = np.where(is_striding, square, offsets)
    offsets[..., 2] = offsets[..., 2].clip(-FOOTHOLD * length, FOOTHOLD * length)
    targets = sockets + offsets.reshape(4, 3)
    targets[:, 1] = paws[:, 1] - puppet.soles(pose)
    return targets
