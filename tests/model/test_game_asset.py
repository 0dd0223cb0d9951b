import numpy as np
import pytest
from scipy.spatial import KDTree
from trimesh.creation import capsule

from bestiary.rigging.clips import CLIPS
from bestiary.rigging.quality import gait_quality
from bestiary.rigging.rotations import pitch
from bestiary.rigging.skeleton import JOINTS, LEGS, Skeleton
from bestiary.rigging.skin import Skin
from bestiary.rigging.transfer import transferred_skin


@pytest.fixture(scope="module", params=["frog", "hippo", "wolf"])
def animal(request, bundled):
    return bundled.generator(request.param, "walk", seed=0, faces=3000, colour=False, redraws=1).rigged()


def test_a_generated_animal_walks_on_its_own_skeleton_without_webs(animal):
    assert list(animal.clips) == ["walk", *(clip for clip in CLIPS if clip != "walk"), "pose"]
    quality = gait_quality(animal.mesh.vertices, animal.mesh.faces, animal.skeleton, animal.skin, animal.clips["walk"])
    assert quality.stretch < 3.5 and quality.swing > 0.1 and quality.grounded == 1
    feet = np.array([animal.skin.share(animal.skeleton.rows(leg[-2:])) > 0.5 for leg in LEGS])
    assert feet.any(axis=1).all() and feet[:, animal.mesh.faces].any(axis=2).sum(axis=0).max() == 1


def test_its_jaw_lowers_its_chin_and_leaves_its_forehead(animal):
    skeleton, vertices = animal.skeleton, np.asarray(animal.mesh.vertices)
    gaping = skeleton.at_rest().turning([skeleton["jaw"]], pitch(0.4))
    moves = np.linalg.norm(animal.skin.deform(vertices, skeleton.transforms(gaping)) - vertices, axis=1)
    chin, eye = KDTree(vertices).query([skeleton.ends[skeleton["jaw"]], animal.keypoints["eye_L"]])[1]
    assert moves[chin] > 0.2 * skeleton.length(("jaw",)) and moves[eye] < 1e-6


def test_the_clip_pose_is_the_animal_that_is_made_without_a_rig(bundled):
    generator = bundled.generator("horse", "run", seed=2, faces=1500, colour=False, redraws=0)
    still, posed = generator(0), generator.rigged(0).posed("pose").mesh
    gaps = KDTree(still.sample(20_000) - still.bounds.mean(axis=0)).query(posed.vertices - posed.bounds.mean(axis=0))[0]
    assert np.median(gaps) < 0.01 * still.extents.max()


def test_a_patch_that_is_nearest_to_another_legs_points_still_follows_its_own_leg():
    skeleton = Skeleton(JOINTS, *np.random.default_rng(0).normal(size=(2, len(JOINTS), 3)))
    leg = capsule(height=4, radius=0.5, count=(8, 8)).subdivide_to_size(0.4)
    vertices = np.vstack([leg.vertices, leg.vertices + (1.1, 0, 0)])
    faces = np.vstack([leg.faces, leg.faces + len(leg.vertices)])
    own = np.repeat([skeleton["shin_L"], skeleton["shin_R"]], len(leg.vertices))
    mistaken = np.where(np.linalg.norm(vertices - (0.5, 0, 0), axis=1) < 0.45, skeleton["shin_R"], own)
    assert (mistaken != own).any()
    given = Skin(mistaken[:, None] * (1, 0, 0, 0), np.tile([1.0, 0, 0, 0], (len(own), 1)))
    skin = transferred_skin(skeleton, vertices, given, vertices, faces)
    assert (skin.joints[:, 0] == own).all() and skin.weights[:, 0].min() > 0.95
