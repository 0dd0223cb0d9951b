"""Stand an animal up: a learned first guess, sharpened by the animal's symmetry and its feet."""

from functools import cache
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from scipy.spatial import ConvexHull, KDTree
from scipy.spatial.transform import Rotation
from trimesh import Trimesh

from bestiary.body import smal
from bestiary.mesh.axes import upright
from bestiary.mesh.sampling import surface_points
from bestiary.networks.orientation import OrientationNet, principal_frames

WEIGHTS = Path(__file__).with_name("orientation.safetensors")
POINTS = 2048
HALF_TURNS = torch.tensor([[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]]).diag_embed().float()
AXIS_ALIGNED = Rotation.create_group("O")
# A refinement that would turn the guess further than this has found something else.
TRUSTED = np.radians(10)
# Most files lie along their own axes, and those are more exact than any estimate.
SNAP = np.radians(10)


def estimate(shape: Trimesh | np.ndarray) -> tuple[np.ndarray, float]:
    """The rotation for a mesh, or for points on one in random order; and how sure its heading is, from 0 to 1."""
    points = surface_points(shape, POINTS, np.random.default_rng(0)) if isinstance(shape, Trimesh) else shape[:POINTS]
    points = points - points.mean(axis=0)
    points /= np.abs(points).max()
    if isinstance(shape, Trimesh) and smal.matches(shape):
        return _refined(smal.upright_by_landmarks(shape), points), 1.0
    # For a shape with no front or top, the answers cancel out, and it keeps its axes.
    up, forward = _predicted(points) + 1e-6 * np.eye(3)[1:]
    return _refined(upright(up, forward), points), min(float(np.linalg.norm(forward)), 1.0)


def _refined(rotation: np.ndarray, points: np.ndarray) -> np.ndarray:
    is_flat = np.linalg.matrix_rank(points, tol=1e-4) < 3
    for refine in () if is_flat else (_square_to_symmetry, _level_feet):
        turn = refine(points @ rotation.T)
        if Rotation.from_matrix(turn).magnitude() < TRUSTED:
            rotation = turn @ rotation
    angles = (AXIS_ALIGNED * Rotation.from_matrix(rotation).inv()).magnitude()
    return AXIS_ALIGNED[int(angles.argmin())].as_matrix().round() if angles.min() < SNAP else rotation


@cache
def _network() -> OrientationNet:
    with torch.random.fork_rng([]):
        network = OrientationNet().requires_grad_(False)
    network.load_state_dict(load_file(WEIGHTS))
    return network


def _predicted(points: np.ndarray) -> np.ndarray:
    """Up and forward, averaged over the four ways that the principal axes can point. Doubt shortens them."""
    cloud = torch.from_numpy(points).float()[None]
    frames = HALF_TURNS @ principal_frames(cloud)
    return (_network()(cloud @ frames.mT) @ frames).mean(dim=0).double().numpy()


def _square_to_symmetry(points: np.ndarray) -> np.ndarray:
    """Fit the mirror plane to the half of the points that it pairs best, which leaves out moving legs."""
    tree, sample, normal, offset = KDTree(points), points[:400], np.array([1.0, 0, 0]), 0.0
    for _ in range(8):
        gaps, partners = tree.query(sample - 2 * (sample @ normal - offset)[:, None] * normal)
        close = gaps <= np.median(gaps)
        these, those = sample[close], points[partners[close]]
        middles, spans = (these + those) / 2, these - those
        centred = middles - middles.mean(axis=0)
        # The normal lies along the spans and across their middles.
        normal = np.linalg.eigh(4 * centred.T @ centred - spans.T @ spans).eigenvectors[:, 0]
        normal *= np.copysign(1, normal[0])
        offset = middles.mean(axis=0) @ normal
    forward = np.cross(normal, (0, 1, 0))
    return upright(np.cross(forward, normal), forward)


def _level_feet(points: np.ndarray) -> np.ndarray:
    """Rest the side view on the edge of its hull that lies under its centre, as gravity would."""
    down, along, offset = ConvexHull(points[:, 1:], qhull_options="QJ").equations.T
    edge = np.argmax(down / offset.clip(max=-1e-9))
    return upright(np.array([0, -down[edge], -along[edge]]), np.array([0, along[edge], -down[edge]]))
