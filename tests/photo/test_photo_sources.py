from types import SimpleNamespace

import pytest

import bestiary
from bestiary import preparing
from bestiary.data.sources.discovery import find_sources


@pytest.mark.parametrize(
    ("photos", "others"),
    [
        (["a.jpg", "okapi/b.HEIC"], ["a.mask.png"]),
        (["okapi/a.jpg"], ["horse/source/a.fbx", "horse/skin/a.png", "horse/a.jpg", "Textures/a.png", "cover.png"]),
        ([], ["a.obj", "a.png", "images/a.png"]),
    ],
)
def test_textures_and_masks_are_no_photos(tmp_path, photos, others):
    for name in photos + others:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    found = {source.path.relative_to(tmp_path).as_posix() for source in find_sources([tmp_path])}
    assert found == {*photos, *(name for name in others if name.endswith((".fbx", ".obj")))}


def test_photos_are_fitted_once_and_poor_fits_are_named(tmp_path, monkeypatch, horse):
    asked = []

    def fit(path, species):
        asked.append((path.name, species))
        return SimpleNamespace(is_poor=path.stem == "blurred", complaint=f"{path}: the fit is poor.", standing=horse)

    monkeypatch.setattr(preparing, "_bundled", lambda: SimpleNamespace(fit=fit))
    (tmp_path / "okapi").mkdir()
    for name in ("blurred.jpg", "sharp.jpg"):
        (tmp_path / "okapi" / name).write_text(name)
    for _ in range(2):
        dataset = bestiary.prepare(tmp_path / "okapi", tmp_path / "data", poses=1, preset="tiny")
    assert asked.count(("sharp.jpg", "okapi")) == 1
    assert [source["name"] for source in dataset.sources] == ["okapi/sharp.jpg"]
    assert len(dataset.failures) == 1 and "blurred.jpg: the fit is poor" in dataset.failures[0]
