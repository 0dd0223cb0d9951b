import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from bestiary.photo.figure import Figure
from bestiary.photo.poses import drooping, legs_swapped, rotations_of
from bestiary.photo.shape_space import ShapeSpace
from bestiary.rigging.skeleton import TAIL

POINTS = 200


@pytest.fixture(scope="module")
def figure(horses):
    first, *others = horses.values()
    return Figure(ShapeSpace.around(first, others))


@pytest.fixture
def guess(figure):
    """A shape and a pose."""
    random = np.random.default_rng(0)
    return random.normal(size=len(figure.space.anchors)), figure.is_free * random.normal(0, 0.3, figure.is_free.shape)


def test_angles_are_eulers():
    assert np.allclose(
        rotations_of(np.array([0.3, -0.7, 1.1])), Rotation.from_euler("XYZ", [0.3, -0.7, 1.1]).as_matrix()
    )


def test_a_figure_is_posed_as_its_body_is(figure, guess):
    shape, angles = guess
    body = figure.space.body_at(shape)
    anchors = body.posed(body.skeleton.bent(rotations_of(angles), np.zeros(3)))
    gaps = np.linalg.norm(figure.posed(shape, angles, POINTS).points[:, None] - anchors, axis=2)
    assert gaps.min(axis=1).max() < 1e-6


def test_the_jacobian_predicts_small_moves(figure, guess):
    shape, angles = guess
    random = np.random.default_rng(1)
    directions = random.normal(size=(POINTS, 3))
    posed = figure.posed(shape, angles, POINTS)
    jacobian = posed.jacobian(np.arange(POINTS), directions)
    step = random.normal(0, 1e-5, jacobian.shape[1])
    angles[figure.is_free] += step[len(shape) :]
    moves = ((figure.posed(shape + step[: len(shape)], angles, POINTS).points - posed.points) * directions).sum(axis=1)
    assert np.linalg.norm(jacobian @ step - moves) < 0.05 * np.linalg.norm(moves)


def test_swapped_legs_are_mirror_images(figure):
    skeleton, angles = figure.skeleton, np.zeros(figure.is_free.shape)
    angles[skeleton["thigh_L"]] = 0.1, 0.2, 0.3
    assert legs_swapped(angles, skeleton, 1)[skeleton["thigh_R"]].tolist() == [0.1, -0.2, -0.3]


def test_a_raised_tail_droops(figure):
    skeleton = figure.skeleton
    straight_back = skeleton.joints[skeleton[TAIL[0]]] + np.outer(np.linspace(0, 0.3, len(TAIL) + 1), (0, 0, -1))
    raised = skeleton.posed(skeleton.at_rest())
    raised.joints[raised.rows(TAIL)], raised.ends[raised.rows(TAIL)] = straight_back[:-1], straight_back[1:]
    root, *_, tip = raised.posed(raised.bent(rotations_of(drooping(raised)), np.zeros(3))).line(TAIL)
    assert root[1] - tip[1] > root[2] - tip[2] > 0
