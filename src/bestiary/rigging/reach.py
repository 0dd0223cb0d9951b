"""The pose of a rig that comes nearest to given vertices, by turning its joints and moving only its pelvis."""

import numpy as np
from scipy.spatial.transform import Rotation

from bestiary.mesh.vectors import longest_side
from bestiary.rigging.skeleton import Pose, Skeleton
from bestiary.rigging.skin import Skin

ROUNDS = 20
# Levenberg and Marquardt's, at the start. It falls after a step that helps, and rises after one that does not.
DAMPING = 1e-5


def nearest_pose(
    skeleton: Skeleton, skin: Skin, rest: np.ndarray, target: np.ndarray, stiffness: np.ndarray | float = 0.0
) -> Pose:
    """Least squares, from a fit of each bone alone. `stiffness` keeps a joint straight where that costs little."""
    count = len(skeleton.names)
    weights = skin.matrix(count).toarray()
    # `[joint, bone]`: whether turning the joint moves the bone.
    moves = np.zeros((count, count))
    for row, name in enumerate(skeleton.names[1:], start=1):
        moves[row, skeleton.with_descendants(name)] = 1
    scale = len(rest) * longest_side(rest) ** 2
    springs = np.repeat(scale * stiffness * (skeleton.parents > 0), 3)

    def residuals(pose: Pose) -> tuple[np.ndarray, np.ndarray, float]:
        gaps = (target - skin.deform(rest, skeleton.transforms(pose))).ravel()
        bends = Rotation.from_matrix(pose.rotations @ pose.rotations[skeleton.parents].mT).as_rotvec().ravel()
        return gaps, bends, gaps @ gaps + springs @ bends**2

    pose = Pose(_each_bone_alone(skeleton, weights, rest, target), np.zeros(3))
    pose = Pose(pose.rotations, residuals(pose)[0].reshape(-1, 3).mean(axis=0))
    gaps, bends, error = residuals(pose)
    damping = DAMPING
    for _ in range(ROUNDS):
        jacobian = _jacobian(skeleton, pose, rest, weights, moves)
        normal = jacobian.T @ jacobian + np.diag(springs + damping * scale * (np.arange(3 * count) > 2))
        step = np.linalg.solve(normal, jacobian.T @ gaps - springs * bends).reshape(count, 3)
        tried = Pose(Rotation.from_rotvec(moves.T @ step).as_matrix() @ pose.rotations, pose.shift + step[0])
        if (found := residuals(tried))[2] >= error:
            damping *= 6
            continue
        settled = found[2] > 0.995 * error
        pose, (gaps, bends, error) = tried, found
        damping /= 3
        if settled:
            break
    return pose


def _jacobian(skeleton: Skeleton, pose: Pose, rest: np.ndarray, weights: np.ndarray, moves: np.ndarray) -> np.ndarray:
    """How each coordinate changes as each joint turns. The root does not turn, so its columns stand for the shift."""
    transforms = skeleton.transforms(pose)
    carried = weights[..., None] * (np.tensordot(rest, transforms[..., :3], (1, 2)) + transforms[..., 3])
    levers = moves @ carried - (weights @ moves.T)[..., None] * skeleton.joints_in(pose)
    jacobian = np.tensordot(levers, np.cross(np.eye(3), np.eye(3)[:, None]), 1).transpose(0, 3, 1, 2)
    jacobian[:, :, 0] = np.eye(3)
    return jacobian.reshape(rest.size, -1)


def _each_bone_alone(skeleton: Skeleton, weights: np.ndarray, rest: np.ndarray, target: np.ndarray) -> np.ndarray:
    """Kabsch's rotation for each bone's own vertices. One that has few turns with its parent."""
    shares = weights**2
    totals = shares.sum(axis=0).clip(1e-9)[:, None]
    before, after = (points[:, None] - shares.T @ points / totals for points in (rest, target))
    covariances = np.einsum("vj,vja,vjb->jab", shares, after, before)
    for row in range(2, len(covariances)):
        covariances[row] += 1e-3 * covariances[skeleton.parents[row]]
    left, _, right = np.linalg.svd(covariances)
    left[:, :, 2] *= np.linalg.det(left @ right)[:, None]
    rotations = left @ right
    rotations[0] = np.eye(3)
    return rotations
