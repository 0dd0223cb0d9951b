import numpy as np
import pytest
import toys
from scipy.spatial.transform import Rotation
from shapes import raw

import bestiary
from bestiary.body import orientation
from bestiary.body.frames import standing_rotation
from bestiary.io.gltf.scene import GltfScene
from bestiary.rigging.reach import nearest_pose
from bestiary.rigging.rig import Rig
from bestiary.rigging.rotations import from_vectors
from bestiary.rigging.skeleton import JOINTS, LEGS, NECK, TAIL, TRUNK

UPRIGHT = ("+y", "+z")


@pytest.fixture(scope="module")
def toy():
    mesh, parts = toys.animal()
    return bestiary.rig(mesh, *UPRIGHT, clips=["walk"]), parts


def test_joints_are_where_the_toy_has_them(toy):
    skeleton = toy[0].skeleton
    assert skeleton.names == tuple(name for name in JOINTS if name not in TRUNK)
    assert np.linalg.norm(skeleton.line(NECK)[-1] - toys.NOSE) < 0.08
    assert np.linalg.norm(skeleton.line(NECK)[-2] - (0, 1.5, 0.9)) < 0.1
    assert np.linalg.norm(skeleton.line(TAIL)[-1] - toys.TAIL_TIP) < 0.08
    assert np.linalg.norm(skeleton.joints[skeleton["hind_cannon_L"]] - (0.14, 0.42, toys.HIP_Z - 0.13)) < 0.08
    toes = np.array([skeleton.line(leg)[-1] for leg in LEGS])
    assert np.allclose(
        toes, [(x, 0, z + 0.08) for z in (toys.SHOULDER_Z, toys.HIP_Z) for x in (0.14, -0.14)], atol=0.06
    )


def test_keypoints_and_parts_name_the_animals_own_left(toy):
    animal, parts = toy
    keypoints = animal.keypoints
    assert len(keypoints) == 17 and list(keypoints)[:5] == ["eye_L", "eye_R", "nose", "neck", "tail_root"]
    assert all(point[0] > 0.03 for name, point in keypoints.items() if name.endswith("_L"))
    assert np.linalg.norm(animal.mesh.vertices[parts == "head"] - keypoints["eye_L"], axis=1).min() < 0.05
    low = animal.mesh.vertices[:, 1] < 0.6
    assert np.array_equal(animal.parts[low], parts[low])


def test_eyes_and_horns_follow_the_head_alone(toy):
    animal, parts = toy
    assert np.allclose(animal.skin[np.isin(parts, ["eyes", "horns"])].share([animal.skeleton["head"]]), 1)


@pytest.mark.parametrize("gap", [0.002, 0.02])
def test_no_weight_crosses_between_legs_that_stand_close(gap):
    mesh, parts = toys.animal(stance=0.05 + gap / 2)
    animal = bestiary.rig(mesh, *UPRIGHT, clips=["walk"])
    for name, leg in zip(["front_leg_L", "front_leg_R", "hind_leg_L", "hind_leg_R"], LEGS, strict=True):
        own = (parts == name) & (mesh.vertices[:, 1] < 0.5)
        assert np.allclose(animal.skin[own].share(animal.skeleton.rows(leg)), 1, atol=0.01)


@pytest.mark.parametrize("phase", [0.1, 0.6])
def test_a_tail_that_brushes_a_striding_leg_stays_a_tail(corpus, phase):
    scene = GltfScene(corpus / "horse/bay.glb")
    walk = next(clip for clip in scene.clips if "walk" in clip.name)
    rigs = [Rig.of(vertices, scene.faces) for vertices in (scene.pose(), scene.pose(walk, phase))]
    standing, striding = (rig.skin.share(rig.skeleton.rows(TAIL)) for rig in rigs)
    assert (standing > 0.99).sum() > 20
    assert np.mean(striding[standing > 0.99] > 0.9) > 0.9 and np.mean(striding[standing < 0.01] > 0.5) < 0.005


def test_an_elephant_has_a_trunk_and_no_jaw(corpus):
    names = bestiary.rig(corpus / "elephant/bush.glb", *UPRIGHT, clips=["idle"]).skeleton.names
    assert set(TRUNK) < set(names) and "jaw" not in names


@pytest.mark.parametrize("seed", range(3))
def test_place_size_and_axes_make_no_difference(horse, seed):
    random = np.random.default_rng(seed)
    turn, size = Rotation.random(rng=random).as_matrix(), 10 ** random.uniform(-3, 3)
    plain = bestiary.rig(horse, clips=["idle"])
    moved = bestiary.rig(raw(size * (horse.vertices @ turn.T + random.normal(0, 50, 3)), horse.faces), clips=["idle"])
    joints = [(one.skeleton.joints - one.mesh.vertices.mean(axis=0)) / one.mesh.scale for one in (plain, moved)]
    assert np.median(np.linalg.norm(joints[0] - joints[1], axis=1)) < 0.02
    assert np.array_equal(plain.mesh.vertices, horse.vertices)


@pytest.mark.parametrize("name", toys.other_things())
def test_what_is_no_quadruped_is_refused(name):
    with pytest.raises(bestiary.BestiaryError, match="not a four-legged animal"):
        bestiary.rig(toys.other_things()[name])


@pytest.mark.parametrize("name", ["fox/red", "wolf/grey", "pig/adult"])
def test_the_fit_turns_a_doubtful_guess_head_first(corpus, monkeypatch, name):
    monkeypatch.setattr(orientation, "estimate", lambda _: (np.diag([-1.0, 1, -1]), 0.5))
    assert np.allclose(standing_rotation(bestiary.as_mesh(corpus / f"{name}.glb"), None, None, True), np.eye(3))


def test_a_fox_whose_tail_is_as_large_as_its_head_faces_forward(shared):
    assert np.allclose(bestiary.orient(shared / "animals/extra/fox/blocky.glb"), np.diag([-1, 1, -1, 1]))


@pytest.mark.parametrize(("name", "ahead"), [("tortoise/poly", 1), ("tortoise/scan", -1)])
def test_a_tortoise_faces_forward(shared, name, ahead):
    assert np.allclose(bestiary.orient(shared / f"animals/more/{name}.glb"), np.diag([ahead, 1, ahead, 1]))


def test_a_rig_reaches_its_own_poses(toy):
    animal = toy[0]
    skeleton, skin, rest = animal.skeleton, animal.skin[::20], animal.mesh.vertices[::20]
    bends = np.random.default_rng(0).normal(0, 0.15, (len(skeleton.names), 3))
    bends[0] = 0
    target = skin.deform(rest, skeleton.transforms(skeleton.bent(from_vectors(bends), np.array([0.1, 0.2, 0.3]))))
    reached = skin.deform(rest, skeleton.transforms(nearest_pose(skeleton, skin, rest, target)))
    assert np.linalg.norm(reached - target, axis=1).mean() < 1e-3
