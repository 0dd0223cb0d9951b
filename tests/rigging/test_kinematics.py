import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from bestiary.rigging.puppet import Puppet
from bestiary.rigging.rotations import from_vectors, to_vectors
from bestiary.rigging.skeleton import JOINTS, Skeleton
from bestiary.rigging.skin import Skin

seeds = given(st.integers(0, 10**6))
quick = settings(max_examples=10, derandomize=True, deadline=None)


def test_rotation_vectors_come_back_from_their_matrices_even_near_a_half_turn():
    vectors = np.vstack([np.zeros(3), 3.14159 * np.eye(3), np.random.default_rng(0).uniform(-1.8, 1.8, (50, 3))])
    assert np.allclose(to_vectors(from_vectors(vectors)), vectors)


@quick
@seeds
def test_a_puppets_points_go_where_skinning_puts_them(seed):
    random = np.random.default_rng(seed)
    skeleton = Skeleton(JOINTS, *random.normal(size=(2, len(JOINTS), 3)))
    pose = skeleton.bent(from_vectors(random.normal(size=(2, len(JOINTS), 3))), random.normal(size=(2, 3)))
    joints, parents = skeleton.joints_in(pose), skeleton.parents[2:]
    offsets = np.einsum("fjab,jb->fja", pose.rotations[:, parents], skeleton.joints[2:] - skeleton.joints[parents])
    assert np.allclose(joints[:, 2:] - joints[:, parents], offsets)

    points = random.normal(size=(30, 3))
    skin = Skin(random.integers(1, len(JOINTS), (30, 4)), random.dirichlet(np.ones(4), 30))
    posed = Puppet(skeleton, points, skin).posed(pose, [*range(len(JOINTS))])
    assert np.allclose(posed, skin.deform(points, skeleton.transforms(pose)))
