import json
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from scipy.spatial import KDTree

import bestiary
from bestiary.mesh.rendering import View, render
from bestiary.model import photos
from bestiary.model.conditioning import image_condition
from bestiary.model.options import Finish
from bestiary.photo.camera import projected
from bestiary.photo.outline import silhouette
from bestiary.printing.order import length_to_print


@pytest.fixture(scope="module")
def fit(bundled, scene):
    return photos.fit_cutout(bundled, scene.cutout, scene.parts, {"horse": 1}, Finish(faces=4000, size=2.0))


def iou(mesh, camera, mask):
    own = silhouette(projected(np.asarray(mesh.vertices), np.array(camera)), mesh.faces, mask.shape[::-1])
    return (own & mask).sum() / (own | mask).sum()


def test_the_pose_and_the_camera_are_recovered(fit, scene):
    assert iou(fit.mesh, fit.camera, scene.cutout.mask) > 0.92
    errors = [np.linalg.norm(fit.keypoints[name] - pixel) for name, pixel in scene.keypoints.items()]
    assert max(errors) < 0.15 * scene.cutout.mask.sum() ** 0.5
    eye = -np.linalg.solve(fit.camera[:, :3], fit.camera[:, 3])
    assert np.arctan2(eye[0], eye[2]) == pytest.approx(-1.2, abs=0.25)
    assert not fit.is_poor


def test_it_is_closed_on_the_ground_and_of_the_size_asked(fit):
    assert fit.mesh.is_watertight
    assert fit.mesh.extents.max() == pytest.approx(2)
    assert (fit.mesh.bounds[0, 1], fit.standing.bounds[0, 1]) == pytest.approx((0, 0), abs=1e-6)


def test_it_prints_as_a_generated_animal_does(fit):
    assert length_to_print(replace(fit, size=None).mesh) == 100


def test_the_coat_has_no_background_and_one_face(fit):
    red, green, blue, _ = np.asarray(fit.mesh.visual.vertex_colors, float).T
    assert green.max() < 10
    on_head = fit.body.parts[:, :2].sum(axis=1) > 0.9
    behind_neck = fit.body.parts[:, :3].sum(axis=1) < 0.1
    assert (blue > red)[on_head].mean() > 0.9
    assert (red > blue)[behind_neck].all()


def test_a_mark_is_mirrored_to_the_far_side(fit):
    belly = fit.body.skeleton.joints_in(fit.pose)[[fit.body.skeleton["spine_2"]]]
    x, y = projected(belly, fit.to_cutout)[0].astype(int)
    image = fit.cutout.image.copy()
    image.paste("yellow", (x - 20, y - 15, x + 20, y + 25))
    marked = replace(fit, cutout=replace(fit.cutout, image=image)).standing
    sides = marked.vertices[marked.visual.vertex_colors[:, 1] > 128, 0] > fit.body.middle
    assert 0.35 < sides.mean() < 0.65


def test_the_rig_holds_the_pose_as_a_clip(fit):
    animal = replace(fit, texture=128).rigged(["walk"])
    assert [*animal.clips] == ["walk", "pose"]
    assert animal.surfaces[0].material.texture is not None
    posed = animal.posed("pose").surfaces[0].vertices
    assert KDTree(fit.mesh.vertices).query(posed)[0].max() < 1e-4


def test_legs_outside_the_frame_are_still_whole(bundled, scene, fit):
    rows = np.flatnonzero(scene.cutout.mask.any(axis=1))
    hidden = np.zeros_like(scene.cutout.mask)
    hidden[rows[-len(rows) // 4] :] = True
    cut = replace(scene.cutout, mask=scene.cutout.mask & ~hidden, hidden=hidden)
    whole = photos.fit_cutout(bundled, cut, scene.parts, {"horse": 1}, Finish()).body.vertices
    _, height, length = np.ptp(whole, axis=0) / fit.standing.extents
    assert height / length == pytest.approx(1, abs=0.12)


def test_the_outline_overrules_close_votes_for_the_species(bundled, scene):
    assert photos.fit_cutout(bundled, scene.cutout, scene.parts, {"boar": 1, "horse": 0.7}, Finish()).species == "horse"


def test_the_command_writes_a_camera_for_its_mesh_and_replaces_nothing(cli, scene, tmp_path, monkeypatch):
    def true_parts(cutout, _):
        corners = np.reshape(scene.parts.box, (2, 2))
        return replace(scene.parts, box=tuple(((corners - cutout.to_photo[:2, 2]) / cutout.to_photo[0, 0]).ravel()))

    monkeypatch.setattr(photos, "read_parts", true_parts)
    scene.cutout.image.save(tmp_path / "mine.png")
    Image.fromarray(scene.cutout.mask).save(tmp_path / "mask.png")
    words = "fit", tmp_path / "mine.png", "--mask", tmp_path / "mask.png", "--species", "Horse", "-o", tmp_path / "out"
    assert not cli(*words).returncode
    record = json.loads((tmp_path / "out/mine.json").read_text())
    assert record["species"] == "horse"
    assert record["keypoints"]["nose"] == pytest.approx(scene.keypoints["nose"], abs=15)
    assert iou(bestiary.as_mesh(tmp_path / "out/mine.glb"), record["camera"], scene.cutout.mask) > 0.9
    for name in ("mine.glb", "mine-sheet.png", "mine-overlay.png"):
        (tmp_path / "out" / name).unlink()
    assert "mine.json already exists" in cli(*words).stderr


@pytest.mark.parametrize(
    ("words", "cause"), [(["--box", "1,2,3"], "x0,y0,x1,y1"), (["b.jpg", "--mask", "m.png"], "one photo")]
)
def test_bad_options_are_named(cli, words, cause):
    assert cause in cli("fit", "a.jpg", *words).stderr


def test_a_small_animal_in_a_large_frame_is_found_and_an_empty_frame_refused(bundled):
    """The one test that runs the pretrained networks."""
    pytest.importorskip("transformers")
    noise = np.random.default_rng(0).normal((90, 130, 60), 25, (60, 80, 3)).clip(0, 255)
    field = Image.fromarray(noise.astype(np.uint8)).resize((1280, 960))
    with pytest.raises(bestiary.BestiaryError, match="no four-legged animal"):
        bundled.fit(field)
    horse = render(bundled.generate(1, "horse", "stand", 0)[0], 180, View(yaw=-80))
    field.paste(horse, (900, 500), horse)
    fit = bundled.fit(field)
    assert [fit.species] == [*image_condition(bundled, field.crop((890, 510, 1090, 670))).species]
    assert 900 < fit.keypoints["tail_root"][0] < 990 < fit.keypoints["nose"][0] < 1080
    assert fit.keypoints["nose"][1] < fit.keypoints["front_paw_L"][1]
