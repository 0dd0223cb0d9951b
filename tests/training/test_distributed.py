"""Training under torchrun, with two processes on loopback."""

import os
import subprocess
import sys
import time

import psutil
import pytest
from safetensors.torch import load_file

from bestiary import BestiaryError, train
from bestiary.training.logger import log_path, read_log

SETTINGS = {"steps": 10, "batch": 5, "device": "cpu", "precision": "float32", "rate": 1e-3}


def torchrun(dataset, folder, **settings):
    launcher = ["-m", "torch.distributed.run", "--nproc-per-node=2", "--rdzv-backend=c10d", "--local-addr=127.0.0.1"]
    words = ["--rdzv-endpoint=127.0.0.1:0", "-m", "bestiary", "train", dataset.folder, "-o", folder]
    words += [f"--{name}={value}" for name, value in (SETTINGS | settings).items()]
    return psutil.Popen(
        [sys.executable, *launcher, *words],
        env=os.environ | {"OMP_NUM_THREADS": "1"},
        stderr=subprocess.PIPE,
        text=True,
    )


def assert_same_weights(one, other):
    for path in one.glob("*.safetensors"):
        ours, theirs = load_file(path), load_file(other / path.name)
        for key, value in ours.items():
            # Adam turns a gradient that is only rounding error into a whole step, so a few weights may stray.
            assert (value.float() - theirs[key]).abs().mean() <= 1e-4 + 1e-3 * value.float().abs().mean(), (
                path.name,
                key,
            )


@pytest.fixture(scope="module")
def alone(dataset, tmp_path_factory):
    train(dataset, folder := tmp_path_factory.mktemp("alone"), **SETTINGS)
    return folder


def test_two_processes_give_the_weights_of_one(dataset, alone, tmp_path):
    job = torchrun(dataset, tmp_path)
    assert job.communicate()[1] and job.returncode == 0
    assert_same_weights(alone, tmp_path)
    books = [load_file(folder / "autoencoder.safetensors")["quantiser.codebook"] for folder in (alone, tmp_path)]
    assert (books[0] - books[1]).abs().max() < 2e-3


def test_accumulating_and_recomputing_change_nothing(dataset, alone, tmp_path):
    train(dataset, tmp_path / "run", accumulate=3, recompute=True, **SETTINGS)
    assert_same_weights(alone, tmp_path / "run")
    with pytest.raises(BestiaryError, match="batch of 5 cannot be split 6 ways"):
        train(dataset, tmp_path / "other", accumulate=6, **SETTINGS)


def test_a_killed_process_ends_the_job_and_one_process_resumes_it(dataset, tmp_path, capsys):
    settings = {"stage": "autoencoder", "steps": 150}
    job, log = torchrun(dataset, tmp_path, **settings), log_path(tmp_path, "autoencoder")
    while len(read_log(log)) < 4 and job.poll() is None:
        time.sleep(0.01)
    job.children()[-1].kill()
    job.communicate(timeout=60)
    assert job.returncode != 0
    assert train(dataset, tmp_path, **SETTINGS | settings).stage("autoencoder").steps == 150
    assert "Resuming the autoencoder" in capsys.readouterr().err
