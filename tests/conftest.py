import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

import bestiary

ROOT = Path(__file__).parents[1]
CORPUS = ROOT / "corpus"


@pytest.fixture(scope="session")
def corpus():
    return CORPUS


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("other people's files are not beside this checkout")
    return folder


@pytest.fixture(scope="session")
def horse():
    return bestiary.as_mesh(CORPUS / "horse/pony.glb")


@pytest.fixture(scope="session")
def bundled():
    return bestiary.load()


@pytest.fixture(scope="session")
def common_folder(tmp_path_factory, worker_id):
    """One for all of pytest's workers. What is costly is made in it once."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


@pytest.fixture(scope="session")
def dataset(common_folder):
    """Two species to train on, and an animal in each held-out split, on the tiny grid."""
    folder = common_folder / "dataset"
    folder.mkdir(exist_ok=True)
    rows = [("cow/bull", "train"), ("giraffe/adult", "train"), ("cow/hornless", "val"), ("cow/zebu", "test")]
    lines = [f"{CORPUS / name}.glb,{split},+y,+z" for name, split in rows]
    with FileLock(common_folder / "dataset.lock"):
        (folder / "animals.csv").write_text("\n".join(["path,split,up,forward", *lines]))
        return bestiary.prepare(folder / "animals.csv", folder / "data", poses=8, preset="tiny")


@pytest.fixture(scope="session")
def run(dataset, common_folder):
    folder = common_folder / "trained"
    with FileLock(common_folder / "trained.lock"):
        if not folder.exists():
            bestiary.train(dataset, folder, steps=120, batch=8, rate=0.012)
    return folder


@pytest.fixture(autouse=True)
def few_completions(monkeypatch):
    monkeypatch.setattr("bestiary.evaluation.completions.COMPLETIONS", 2)


@pytest.fixture
def cli(capsys):
    """Runs a command in this process, and returns what a finished process would."""
    from bestiary.cli.main import main

    def call(*words):
        with pytest.raises(SystemExit) as stop, pytest.MonkeyPatch.context() as patch:
            patch.setattr(sys, "argv", ["bestiary", *map(str, words)])
            main()
        return subprocess.CompletedProcess(words, stop.value.code, *capsys.readouterr())

    return call
