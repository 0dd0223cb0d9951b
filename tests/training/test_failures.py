"""Training that goes wrong says why, loses nothing, and can go on."""

import errno
import resource
import shutil
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
import torch

import bestiary
from bestiary import BestiaryError, train
from bestiary.model.stage_file import write_file
from bestiary.training import distributed
from bestiary.training.learner import Learner

STORED = Path(__file__).parents[1] / "stored/format-1"
DATASET = STORED / "dataset"
SMALL = {"outline_width": 8, "unet_width": 32, "unet_depth": 1, "unet_fine_width": 8, "autoencoder_width": 6}
QUICK = SMALL | {"steps": 2, "batch": 2, "components": 6, "device": "cpu", "precision": "float32"}


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("finished")
    train(DATASET, folder, stage=["autoencoder", "outline", "unet"], **QUICK)
    return folder


@pytest.fixture
def copy(finished, tmp_path):
    return shutil.copytree(finished, tmp_path / "run")


@contextmanager
def files_of_at_most(size):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize(
    ("size", "stage", "file"),
    [(50_000, "autoencoder", "autoencoder.pt"), (50_000, "outline", ".npy"), (90_000, "outline", "basis.safetensors")],
)
def test_failed_write_names_the_file_and_the_same_command_resumes(finished, tmp_path, capsys, size, stage, file):
    with files_of_at_most(size), pytest.raises(BestiaryError, match=f"{file} could not be written: .*File too large"):
        train(DATASET, tmp_path, stage=stage, **QUICK)
    assert not list(tmp_path.rglob("*.unfinished"))
    train(DATASET, tmp_path, stage=stage, **QUICK)
    assert (tmp_path / f"{stage}.safetensors").read_bytes() == (finished / f"{stage}.safetensors").read_bytes()


def test_failed_write_keeps_the_old_weights(copy):
    before = (path := copy / "unet.safetensors").read_bytes()
    with files_of_at_most(50_000), pytest.raises(OSError, match="unet.safetensors"):
        write_file(path, {}, {"weight": torch.zeros(100_000)})
    assert path.read_bytes() == before


def test_failed_write_to_a_log_is_explained(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("bestiary.training.logger.Logger._append", full)
    with pytest.raises(BestiaryError, match=f"{tmp_path.name} could not be written: No space left"):
        train(DATASET, tmp_path, stage="outline", **QUICK)


def test_damaged_checkpoint_is_not_resumed_from(tmp_path):
    run = shutil.copytree(STORED / "run", tmp_path / "run")
    content = bytearray((path := run / "checkpoints/outline.pt").read_bytes())
    content[100_000:101_000] = bytes(1000)
    path.write_bytes(content)
    settings = bestiary.info(run)["training"]["outline"]["settings"]
    with pytest.raises(BestiaryError, match="outline.pt: damaged. Delete it"):
        train(DATASET, run, stage="outline", **{key: value for key, value in settings.items() if value is not None})


@pytest.mark.parametrize(
    "setting",
    [
        {"autoencoder_width": 1},
        {"latent_channels": 7},
        {"batch": 10**12},
        {"batch": 2.5},
        {"seed": 10**30},
        {"rate": 1e300},
        {"rate": float("nan")},
        {"components": 10**9},
        {"unet_depth": 10**9},
        {"outline_width": 10**30},
        {"unet_fine_width": 0},
        {"steps": 10**400},
        {"device": "cpu:x"},
    ],
    ids=lambda setting: next(iter(setting)),
)
def test_setting_out_of_range_is_named_before_anything_is_written(tmp_path, setting):
    with pytest.raises(BestiaryError, match=next(iter(setting))):
        train(DATASET, tmp_path / "run", **QUICK | setting)
    assert not (tmp_path / "run").exists()


def test_least_of_every_setting_trains(tmp_path):
    least = {"autoencoder_width": 2, "components": 1, "outline_width": 1, "unet_fine_width": 1, "batch": np.int64(1)}
    model = train(DATASET, tmp_path, **QUICK | least | {"steps": 1, "seed": 2**64 - 1})
    assert model.can_generate() and model.has("partial") and model.has("colour")


def test_networks_and_batches_too_large_for_memory_are_refused_and_a_smaller_one_goes_on(tmp_path):
    with pytest.raises(BestiaryError, match="Training this outline needs at least .* GB"):
        train(DATASET, tmp_path, stage="outline", **QUICK | {"outline_width": 60_000})
    with pytest.raises(BestiaryError, match="batch of 1,000,000 for the autoencoder needs .* GB .* Lower --batch"):
        train(DATASET, tmp_path, stage="autoencoder", **QUICK | {"batch": 1_000_000})
    assert train(DATASET, tmp_path, stage="autoencoder", **QUICK).has("autoencoder")


def test_running_out_of_memory_all_the_same_is_explained(tmp_path, monkeypatch):
    monkeypatch.setattr(Learner, "compute_gradients", lambda *_: torch.empty(2**60, dtype=torch.uint8))
    with pytest.raises(BestiaryError, match="ran out of memory"):
        train(DATASET, tmp_path, stage="outline", **QUICK)


@pytest.mark.parametrize("stage", ["basis", "outline", "unet"])
def test_deleted_stage_is_trained_again(finished, copy, stage):
    (copy / f"{stage}.safetensors").unlink()
    with pytest.raises(BestiaryError, match=f"--stage {stage}"):
        bestiary.load(copy).generate()
    assert train(DATASET, copy, stage=stage, **QUICK).can_generate()
    assert (copy / f"{stage}.safetensors").read_bytes() == (finished / f"{stage}.safetensors").read_bytes()


def test_the_advice_is_good_with_other_settings_and_for_the_stage_built_on_a_lost_one(copy):
    (copy / "autoencoder.safetensors").unlink()
    with pytest.raises(BestiaryError, match="another autoencoder.*--stage unet"):
        train(DATASET, copy, stage="autoencoder", **QUICK | {"steps": 1}).generate()
    assert train(DATASET, copy, stage="unet", **QUICK | {"steps": 1}).can_generate()


@pytest.mark.parametrize(
    ("asked", "taken"),
    [(None, ["cuda:0", "cuda:1"]), ("cuda:0", ["cuda:0", "cuda:1"]), ("cuda:1", ["cuda:1", "cuda:2"])],
)
def test_processes_of_a_machine_take_a_gpu_each(monkeypatch, asked, taken):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 3)
    monkeypatch.setenv("TORCHELASTIC_RUN_ID", "job")
    for rank, device in enumerate(taken):
        monkeypatch.setenv("LOCAL_RANK", str(rank))
        assert distributed.hardware_for_process(asked, "float32").device == torch.device(device)
    monkeypatch.setenv("LOCAL_RANK", "3")
    with pytest.raises(BestiaryError, match="There is no cuda:"):
        distributed.hardware_for_process(asked, "float32")


@pytest.mark.parametrize(
    ("cause", "problem"),
    [("Duplicate GPU detected", "Communication failed"), ("Connection closed by peer", "Another process .* stopped")],
)
def test_error_in_a_collective_is_reported_as_it_is(monkeypatch, cause, problem):
    def fail(*_, **__):
        raise RuntimeError(cause)

    monkeypatch.setattr(torch.distributed, "all_reduce", fail)
    with pytest.raises(BestiaryError, match=f"^{problem}: {cause}"):
        distributed.ProcessGroup(torch.device("cpu"), 0, 2).all_reduce([torch.zeros(1)])
