import torch
from scipy.spatial import KDTree

from bestiary.training.things import random_things


def test_things_are_one_long_mirrored_and_unlike_each_other():
    torch.manual_seed(0)
    things = random_things(20, 2048)
    sides = things.amax(dim=2) - things.amin(dim=2)
    assert torch.allclose(sides.amax(dim=1), torch.ones(20))
    assert sides.std(dim=0).min() > 0.1
    for points in things.mT.numpy():
        assert KDTree(points).query(points * (-1, 1, 1))[0].mean() < 0.03
