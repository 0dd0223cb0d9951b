import numpy as np
import pytest
import toys

import bestiary
from bestiary.rigging.clips import CLIPS, GAITS, LOOPS, clips_named
from bestiary.rigging.gaits import Footfalls
from bestiary.rigging.quality import gait_quality

UPRIGHT = ("+y", "+z")


@pytest.fixture(scope="module", params=["horse/pony", "goat/doe", "elephant/asian", "wolf/grey"])
def animal(request, corpus):
    return bestiary.rig(corpus / f"{request.param}.glb", *UPRIGHT)


def frames(animal, clip):
    """As shares of its length, above the ground."""
    moved = animal.skin.deform(animal.mesh.vertices, animal.skeleton.transforms(animal.clips[clip].poses))
    return (moved - (0, animal.mesh.bounds[0, 1], 0)) / animal.mesh.extents.max()


@pytest.mark.parametrize("gait", GAITS)
def test_feet_step_at_the_speed_that_the_clip_states(animal, gait):
    clip = animal.clips[gait]
    quality = gait_quality(animal.mesh.vertices, animal.mesh.faces, animal.skeleton, animal.skin, clip)
    assert quality.slip < 0.25 and quality.sink < 0.005 and quality.swing > 0.12 and quality.seam < 1e-9
    assert quality.speed == pytest.approx(clip.ground_speed, rel=0.05)
    # Artists' own walks stretch by 1.8 to 2.8.
    assert gait != "walk" or (quality.grounded == 1 and quality.stretch < 2.8)


def test_gaits_get_faster(animal):
    assert 0 == animal.clips["idle"].ground_speed < animal.clips["walk"].ground_speed
    assert animal.clips["walk"].ground_speed < animal.clips["trot"].ground_speed < animal.clips["run"].ground_speed


def test_each_clip_does_what_it_is_called(animal):
    assert tuple(animal.clips) == CLIPS and {name for name in CLIPS if animal.clips[name].loops} == set(LOOPS)
    heights = {clip: frames(animal, clip)[..., 1] for clip in CLIPS}
    torso, mouth = animal.parts == "torso", np.isin(animal.parts, ["head", "trunk"])
    standing = heights["idle"][0, torso].mean()
    assert np.abs(heights["idle"].min(axis=1)).max() < 0.005
    assert heights["graze"][:, mouth].min() < 0.15
    assert heights["jump"].min(axis=1).max() > 0.03
    assert heights["lie_down"][-1, torso].mean() < 0.75 * standing
    assert heights["death"][-1, torso].mean() < 0.6 * standing
    assert np.linalg.norm(np.ptp(frames(animal, "attack"), axis=0), axis=1).max() > 0.1
    assert min(own[:, ~mouth].min() for own in heights.values()) > -0.02


def test_an_elephant_does_not_move_like_a_fox(corpus):
    elephant, fox = (bestiary.rig(corpus / f"{name}.glb", *UPRIGHT) for name in ("elephant/forest", "fox/red"))
    assert "elephant" in elephant.clips["run"].donor and "elephant" not in fox.clips["run"].donor
    assert elephant.clips["walk"].seconds > fox.clips["walk"].seconds


def test_a_striding_animal_is_bound_square_and_keeps_its_pose_as_a_clip():
    mesh, _ = toys.animal(stride=0.25)
    animal = bestiary.rig(mesh, *UPRIGHT, clips=["walk"], neutral=True)
    for paw in ("front_paw", "hind_paw"):
        assert np.allclose(animal.keypoints[f"{paw}_L"] * (-1, 1, 1), animal.keypoints[f"{paw}_R"], atol=0.04)
    assert np.linalg.norm(animal.posed("pose").mesh.vertices - mesh.vertices, axis=1).mean() < 0.005


def test_a_foot_on_the_ground_goes_back_at_one_speed():
    footfalls = Footfalls(np.array([0, 0.5, 0.75, 0.25]), duty=0.6, stride=0.48, lift=0.1)
    times = np.linspace(0, 1, 201)
    down = (footfalls.swung(times) == 0)[1:] & (footfalls.swung(times) == 0)[:-1]
    assert np.allclose(np.diff(footfalls.ahead(times), axis=0)[down] * 200, -0.8)
    assert np.abs(np.diff(footfalls.ahead(times), 2, axis=0)).max() < 1e-3


def test_clips_are_named_as_people_type_them():
    assert clips_named(["Lie down", "WALK, run", "stand", "walk_loop"]) == ["lie_down", "walk", "run", "idle"]
    with pytest.raises(bestiary.BestiaryError, match="Did you mean trot"):
        clips_named("trott")
