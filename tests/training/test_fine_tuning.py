"""What a fine-tune says of its own result, and which files of its relatives it reads."""

import pytest
import torch

import bestiary
from bestiary import BestiaryError, train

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


def test_file_of_one_fine_tune_is_not_varied_by_the_next(tuned, dataset, tmp_path):
    bestiary.save(bestiary.load(tuned).generate(1, "elephant", seed=0)[0], tmp_path / "elephant.glb")
    assert bestiary.load(tuned).vary(tmp_path / "elephant.glb", seed=0)[0].is_watertight
    later = train(dataset, tmp_path / "later", base=tuned, steps=1, **OUTLINE)
    with pytest.raises(BestiaryError, match="another model made it"):
        later.vary(tmp_path / "elephant.glb")
