import numpy as np
import pytest
from shapes import box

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
