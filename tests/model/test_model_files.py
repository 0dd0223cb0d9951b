"""A model's files give the model that was saved, or an error that names the file."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import torch

import bestiary
from bestiary import BestiaryError
from bestiary.model import migration
from bestiary.model.config import Config
from bestiary.model.stage import read_stage, write_stage
from bestiary.model.stage_file import fingerprint_of, read_file, stage_path, write_file
from bestiary.networks.basis import Basis
from bestiary.sdf.grid import Grid
from bestiary.training.stages.registry import STAGES

STORED = Path(__file__).parents[1] / "stored/format-1"


@pytest.fixture(scope="module")
def stored():
    return bestiary.load(STORED / "model", "cpu", "float32")


@pytest.fixture(params=[1, 2], ids=["format 1", "format 2"])
def folder(request, stored, tmp_path):
    folder = shutil.copytree(STORED / "model", tmp_path / "model")
    if request.param == 2:
        stored.config.write(folder)
        for name, stage in stored.stages.items():
            write_stage(folder, name, stage)
    return folder


def zero_second_half(path):
    content = path.read_bytes()
    path.write_bytes(content[: len(content) // 2].ljust(len(content), b"\0"))


def as_format_1(config):
    """As that release wrote it, with no `order`."""
    content = json.loads(config.read_text())
    content = {key: value for key, value in content.items() if key not in ("order", "unlearned")} | {"format": 1}
    config.write_text(json.dumps(content))


def sort_keys(config):
    config.write_text(json.dumps(json.loads(config.read_text()), sort_keys=True))


def orders(config):
    return config.species, list(config.coats.items()), [list(actions) for actions in config.counts.values()]


def test_any_half_zeroed_stage_is_refused(folder, stored):
    for name in migration.STAGES:
        zero_second_half(stage_path(folder, name))
        with pytest.raises(BestiaryError, match=f"{name}.safetensors: damaged: .*checksum.*--stage {name}"):
            read_stage(folder, STAGES[name], stored.config)


@pytest.mark.parametrize("value", [torch.nan, torch.inf])
def test_weights_that_are_not_finite_are_refused(folder, value):
    record, weights = read_file(path := stage_path(folder, "unet"))
    weights["leave.bias"][3] = value
    write_file(path, record, weights)
    with pytest.raises(BestiaryError, match="unet.safetensors: damaged: its weights are not finite"):
        bestiary.load(folder)


def test_stage_of_a_later_format_asks_for_a_newer_release(folder):
    record, weights = read_file(path := stage_path(folder, "unet"))
    write_file(path, record | {"format": 99}, weights)
    with pytest.raises(BestiaryError, match="format 99 needs a newer release"):
        bestiary.load(folder)


@pytest.mark.parametrize("name", ["outline", "colour", "image"])
def test_format_1_stage_that_a_fine_tune_gave_new_rows_opens_and_is_still_checked(stored, tmp_path, name):
    old = stored.config
    config = replace(
        old, counts=old.counts | {"ant": {}, "bee": {}}, actions=[*old.actions, "fly"], coats=old.coats | {"a": "ant"}
    )
    record, kept = read_file(stage_path(STORED / "model", name))
    grown = STAGES[name].network(stored.stages[name].design, config).half().state_dict()
    for key, value in grown.items():
        value[tuple(map(slice, kept[key].shape))] = kept[key]
    write_file(path := stage_path(tmp_path, name), record, grown)
    assert read_stage(tmp_path, STAGES[name], config).fingerprint == stored.stages[name].fingerprint
    zero_second_half(path)
    with pytest.raises(BestiaryError, match="damaged"):
        read_stage(tmp_path, STAGES[name], config)


def test_format_1_basis_that_a_fine_tune_extended_opens_and_is_still_checked(stored, tmp_path):
    torch.manual_seed(0)
    basis = Basis(24)
    basis.fit(torch.randn(30, 2048, 3))
    record, _ = read_file(stage_path(STORED / "model", "basis"))
    record["design"]["components"] = 24
    record["fingerprint"] = fingerprint_of(*(value.half() for value in basis.state_dict().values()))
    basis.extend(torch.randn(30, 2048, 3))
    write_file(stage_path(tmp_path, "basis"), record, basis.half().state_dict())
    assert read_stage(tmp_path, STAGES["basis"], stored.config).network.spare_directions.any()
    basis.directions[-1, 3000:] = 0
    write_file(stage_path(tmp_path, "basis"), record, basis.state_dict())
    with pytest.raises(BestiaryError, match="damaged"):
        read_stage(tmp_path, STAGES["basis"], stored.config)


def test_config_with_sorted_keys_is_the_same_config(bundled, tmp_path):
    config = replace(bundled.config, counts=bundled.config.counts | {"aardvark": {"walk": 2, "stand": 1}})
    config.write(tmp_path)
    sort_keys(tmp_path / "config.json")
    assert orders(Config.read(tmp_path)) == orders(config)


@pytest.mark.parametrize("added", [{}, {"aardvark": {"stand": 1}}], ids=["bundled", "fine-tuned"])
def test_sorted_format_1_config_takes_its_order_from_the_bundled_model_that_it_came_from(tmp_path, added):
    first = json.loads(migration.FIRST_BUNDLED.read_bytes())
    counts = {name: dict.fromkeys(actions, 1) for name, actions in first["order"]["actions"].items()}
    coats = {coat: coat.split("/")[1] for coat in first["order"]["coats"]} | {f"a/{name}": name for name in added}
    config = Config(Grid(), counts=counts | added, coats=coats)
    config.write(tmp_path)
    write_file(stage_path(tmp_path, "basis"), {"fingerprint": first["fingerprints"]["basis"]}, {})
    as_format_1(tmp_path / "config.json")
    assert orders(Config.read(tmp_path)) == orders(config)
    sort_keys(tmp_path / "config.json")
    assert orders(Config.read(tmp_path)) == orders(config)


def test_sorted_format_1_config_is_recovered_for_a_run_from_scratch_and_refused_where_it_is_in_doubt(stored, tmp_path):
    replace(stored.config, coats={"z/bull.glb": "cow", "a/adult.glb": "giraffe"}).write(tmp_path)
    as_format_1(tmp_path / "config.json")
    sort_keys(tmp_path / "config.json")
    with pytest.raises(BestiaryError, match="config.json: its keys were put in another order"):
        Config.read(tmp_path)
    shutil.copy(STORED / "run/run.json", tmp_path)
    config = Config.read(tmp_path)
    assert config.species == list(config.coats.values()) == ["cow", "giraffe"]


def test_info_takes_the_name_bundled(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = cli("info", "bundled")
    assert result.returncode == 0 and "wildebeest" in result.stdout
