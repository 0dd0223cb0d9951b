import numpy as np
import pytest
from shapes import sphere

from bestiary.rigging.skeleton import JOINTS, Skeleton
from bestiary.texture.body_map import BodyMap
from bestiary.texture.coat import MARKINGS, PATTERNS, Coat
from bestiary.texture.face import Face
from bestiary.texture.head import Head
from bestiary.texture.layers import Layer, paint_over
from bestiary.texture.painting import Painting
from bestiary.texture.species import Traits

BALL = sphere(subdivisions=5)
WHITE, BLACK = (240, 240, 240), (10, 10, 10)


@pytest.fixture(scope="module")
def ball():
    return BodyMap.of(BALL.vertices, BALL.faces, None, BALL.vertices, np.zeros(len(BALL.vertices), int))


def dark(body, coat):
    return Painting.of(body, None, None, [(coat, 1.0)]).on_vertices().mean(axis=1) < 125


def test_an_edge_is_as_wide_as_the_grain():
    colours = np.zeros((3, 5), np.float32)
    paint_over(colours, Layer(np.array([-1, -0.25, 0, 0.25, 1]), (100, 100, 100)), grain=1)
    assert colours[0].tolist() == [0, 25, 50, 75, 100]


@pytest.mark.parametrize("pattern", PATTERNS[1:])
def test_each_pattern_covers_a_part_and_the_seed_moves_it(ball, pattern):
    first, again, other = (dark(ball, Coat(WHITE, pattern, (BLACK,), seed=seed)) for seed in (0, 0, 1))
    assert 0.05 < first.mean() < 0.7 and np.array_equal(first, again) and (first != other).mean() > 0.1


def test_a_pattern_with_no_colour_stands_out_from_its_ground(ball):
    assert 0.3 < dark(ball, Coat(BLACK, "stripes")).mean() < 0.7
    assert 0.3 < dark(ball, Coat(WHITE, "stripes")).mean() < 0.7


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.filterwarnings("error")
def test_a_skeleton_that_fits_nothing_still_gives_colours(seed):
    """As that of a model which has hardly been trained."""
    random = np.random.default_rng(seed)
    mesh = sphere(subdivisions=2 + seed % 3)
    joints, ends = random.normal(size=(2, len(JOINTS), 3)) * (seed > 0)
    bones = random.choice([JOINTS.index("head"), *random.integers(len(JOINTS), size=3)], 12)
    body = BodyMap.of(mesh.vertices, mesh.faces, Skeleton(JOINTS, joints, ends), random.normal(size=(12, 3)), bones)
    head = Head.of(body)
    face = head and Face.of(
        head, Traits(nose="snout", feet=("hooves", "claws", "nails")[seed % 3], horns=["crown", "nose", "mouth"])
    )
    coat = Coat(None, PATTERNS[seed + 1], markings=dict.fromkeys(MARKINGS, BLACK))
    painting = Painting.of(body, face, np.full((len(mesh.vertices), 3), 99), [(coat, 1.0)])
    assert np.isfinite(painting.at(np.copy)).all()


def test_a_nearly_black_learned_coat_is_raised_but_dark_stripes_are_not(ball):
    def painted(learned):
        return Painting.of(ball, None, learned, [(Coat(), 1.0)]).on_vertices().mean(axis=1)

    striped = BALL.vertices[:, 2] > 0.5 * BALL.vertices[:, 2].max()
    assert 30 < np.median(painted(np.full((len(striped), 3), 12))) < 50
    assert painted(np.where(striped[:, None], 12, WHITE))[striped].max() < 20


def test_a_texture_has_a_learned_coats_stripes_sharper_than_the_network_gave_them(ball):
    wave = 128 + 100 * np.sin(ball.points[2] * 0.6)
    painting = Painting.of(ball, None, wave[:, None].repeat(3, axis=1), [(Coat(), 1.0)])
    blurred, sharp = (np.abs(one.mean(axis=1) - 128) < 15 for one in (painting.on_vertices(), painting.at(np.copy)))
    assert sharp.mean() < 0.6 * blurred.mean()
