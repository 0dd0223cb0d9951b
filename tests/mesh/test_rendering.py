import numpy as np
import pytest
from shapes import box

from bestiary.mesh.rasterising import rasterise
from bestiary.mesh.rendering import Framing, View, render


def covered(mesh, frame):
    """The left, top, right and bottom of what is drawn, seen along -Z."""
    return render(mesh, 100, View(yaw=0, pitch=0, frame=frame)).getbbox()


def test_a_fixed_frame_does_not_follow_the_mesh():
    frame = Framing((0, 0, 0), 5)
    assert covered(box((2, 2, 2)), frame) == pytest.approx((40, 40, 60, 60), abs=1)
    assert covered(box((2, 2, 2), (3, 1, 0)), frame) == pytest.approx((70, 30, 90, 50), abs=1)
    assert covered(box((2, 2, 2), (3, 1, 0)), None) == covered(box((2, 2, 2)), None)


def test_what_leaves_the_frame_is_cut_off():
    frame = Framing((0, 0, 0), 5)
    assert covered(box((4, 2, 2), (-5, 0, 0)), frame) == pytest.approx((0, 40, 20, 60), abs=1)
    assert covered(box((2, 2, 2), (50, 0, 0)), frame) is None


def test_a_frame_holds_every_pose():
    centre, radius = Framing.around(np.array([[[0, 0, 0]], [[6, 8, 0]]]))
    assert (*centre, radius) == (3, 4, 0, 5)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_each_pixel_gets_the_nearest_triangle_and_its_place_on_it(dtype):
    far, near = [(-1, -1, 0), (99, -1, 0), (-1, 99, 0)], [(2.5, 2.5, 1), (2.5, 9, 1), (9, 2.5, 1)]
    triangles = np.array([far, near, [(1, 1, 5)] * 3], dtype)
    pixels, faces, weights = rasterise(triangles, 16)
    y, x = np.divmod(pixels, 16)
    assert sorted(pixels) == list(range(16**2))
    assert np.array_equal(faces == 1, (x > 2.5) & (y > 2.5) & (x + y < 11.5))
    assert np.allclose(np.einsum("pc,pcx->xp", weights, triangles[faces])[:2], [x, y], atol=1e-4)
