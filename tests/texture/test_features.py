from functools import partial

import numpy as np
import pytest
from scipy import ndimage

from bestiary.texture import features
from bestiary.texture.coat import lightness
from bestiary.texture.decals import Decal, axes_facing, flattened
from bestiary.texture.feet import _toes

Y, X = np.mgrid[-3:3:121j, -3:3:121j].astype(np.float32)
SHEET = np.stack([X, Y, 0 * X]).reshape(3, -1)
COATS = [(28, 26, 26), (110, 70, 40), (238, 235, 228)]


def drawn(draw, coat, points=SHEET):
    """Its lightness on a sheet of that coat."""
    colours = np.array(coat, np.float32)[:, None].repeat(points.shape[1], axis=1)
    Decal(np.zeros(3), np.eye(3), 1.0, 2.9, draw).paint(colours, points, 0.05)
    return lightness(colours).reshape(X.shape)


@pytest.mark.parametrize("coat", COATS)
@pytest.mark.parametrize(
    "draw",
    [
        partial(features.eye, iris=(74, 42, 22), pupil="round", opening=0.85),
        partial(features.eye_dot, iris=None, has_pupil=False),
        partial(features.pad, colour=(46, 40, 41)),
        partial(features.snout, colour=None),
        partial(features.nostrils, colour=None),
    ],
)
def test_an_eye_or_a_nose_shows_on_any_coat_and_ends_within_its_reach(draw, coat):
    light = drawn(draw, coat)
    darkest, lightest = np.percentile(light[np.hypot(X, Y) < 1.5], [2, 85])
    assert lightest > 2 * darkest and lightest - darkest > 30
    assert light[np.hypot(X, Y) > 2.85] == pytest.approx(lightness(coat), abs=1)


def test_a_nose_has_two_nostrils():
    assert ndimage.label(drawn(partial(features.nostrils, colour=None), COATS[2]) < 50)[1] == 2


@pytest.mark.parametrize("coat", [COATS[0], COATS[2]])
def test_a_paw_has_four_claws_that_stand_out(coat):
    leg = np.stack([np.sin(X), Y, np.cos(X)]).reshape(3, -1)
    light = drawn(partial(_toes, kind="claws", colour=None), coat, leg)
    assert ndimage.label(np.abs(light - lightness(coat)) > 160)[1] == 4


def test_a_decal_keeps_its_size_round_a_curve():
    assert flattened(np.array([[3.0], [0], [-4]])).ravel() == pytest.approx([5, 0])
    assert axes_facing(np.array([0, 0, 2.0]), np.array([0, 1, 0.5])) == pytest.approx(np.eye(3))
