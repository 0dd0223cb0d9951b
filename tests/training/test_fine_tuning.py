"""What a fine-tune says of its own result, and which files of its relatives it reads."""

import numpy as np
import pytest
import torch

import bestiary
from bestiary import BestiaryError, train
from bestiary.model.body_codes import body_at, learned_bodies, typical_places
from bestiary.model.body_notes import from_json

OUTLINE = {"stage": "outline", "batch": 16, "rate": 0.01, "device": "cpu"}


@pytest.fixture(scope="module")
def elephants(corpus, tmp_path_factory):
    folder = tmp_path_factory.mktemp("elephants")
    return bestiary.prepare(corpus / "elephant/asian.glb", folder, poses=4, preset="tiny", up="y", forward="z")


@pytest.fixture(scope="module")
def tuned(elephants, run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tuned")
    train(elephants, folder, base=run, steps=100, **OUTLINE)
    return folder


def test_fine_tune_too_short_for_its_species_says_so_and_its_advice_works(elephants, run, cli, tmp_path):
    short = tmp_path / "short"
    result = cli("train", elephants.folder, "--from", run, "--stage", "outline", "--steps", 1, "-o", short)
    assert "Finished" not in result.stdout and "has not learned the elephant" in result.stderr
    assert f"--from {short} --stage outline" in result.stderr and bestiary.info(short)["unlearned"] == ["elephant"]
    assert train(elephants, tmp_path / "longer", base=short, steps=100, **OUTLINE).config.unlearned == []


def test_fine_tune_that_learned_its_species_is_not_doubted(tuned):
    assert bestiary.info(tuned)["unlearned"] == []


def test_interrupted_fine_tune_does_not_pass_for_whole(elephants, run, tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("bestiary.training.learner.Learner.update", interrupt)
    with pytest.raises(KeyboardInterrupt):
        train(elephants, tmp_path, base=run, steps=100, **OUTLINE)
    assert "too short to learn the elephant" in " ".join(bestiary.load(tmp_path).generator("elephant").understood)


def anchors_of(model, note):
    return model.basis.anchors(model.stored_outlines(note["basis"], note["outline"])[0])


def test_outline_is_read_only_by_models_that_decode_it_the_same(run, tuned, dataset, tmp_path):
    base, first = bestiary.load(run, "cpu"), bestiary.load(tuned, "cpu")
    second = train(dataset, tmp_path, base=tuned, steps=1, **OUTLINE)
    numbers = torch.randn(1, 16, generator=torch.Generator().manual_seed(0)).tolist()

    of_base = {"basis": base.outline_fingerprint, "outline": numbers}
    for model in (first, second):
        assert torch.allclose(anchors_of(model, of_base), anchors_of(base, of_base), atol=1e-4)

    of_first = {"basis": first.outline_fingerprint, "outline": numbers}
    assert anchors_of(first, of_first).equal(first.basis.anchors(torch.tensor(numbers)))
    for model in (base, second):
        with pytest.raises(BestiaryError, match="another model made it"):
            anchors_of(model, of_first)


def test_outline_of_format_1_is_read_by_a_later_fine_tune_only_if_it_uses_no_spare_component(run, tuned):
    base, model = bestiary.load(run, "cpu"), bestiary.load(tuned, "cpu")
    note = {"basis": base.stage("basis").fingerprint, "outline": [[1.0] * 15 + [0.0]]}
    assert torch.allclose(anchors_of(model, note), anchors_of(base, note), atol=1e-4)
    with pytest.raises(BestiaryError, match="another model made it"):
        anchors_of(model, note | {"outline": [[1.0] * 16]})


def test_one_static_mesh_gives_a_new_body_and_the_old_ones_stay(run, horse, tmp_path):
    bestiary.save(horse, tmp_path / "okapi/one.ply")
    okapis = bestiary.prepare(tmp_path / "okapi", tmp_path / "data", poses=2, preset="tiny", up="y", forward="z")
    base, model = (
        bestiary.load(run),
        train(okapis, tmp_path / "run", base=run, steps=100, **OUTLINE | {"stage": "body"}),
    )
    assert list(learned_bodies(model).values()) == ["cow", "giraffe", "okapi"]
    (wanted,) = okapis.bodies("train").values()

    def error(name):
        return np.abs(body_at(model.body_prior, typical_places(model, [name])[0]).anchors - wanted.anchors).mean()

    *old, new = learned_bodies(model)
    assert error(new) < 0.3 * min(map(error, old))
    stored = base.generate(1, "giraffe", "walk", 0, redraws=0)[0].metadata["bestiary"]["body"]
    assert np.allclose(from_json(model, stored).anchors, from_json(base, stored).anchors, atol=1e-4)
