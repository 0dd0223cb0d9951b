import subprocess
import sys
from pathlib import Path

import pytest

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
def dataset(tmp_path_factory):
    """Two species to train on, and an animal in each held-out split, on the tiny grid."""
    folder = tmp_path_factory.mktemp("dataset")
    rows = [("cow/bull", "train"), ("giraffe/adult", "train"), ("cow/hornless", "val"), ("cow/zebu", "test")]
    lines = [f"{CORPUS / name}.glb,{split},+y,+z" for name, split in rows]
    (folder / "animals.csv").write_text("\n".join(["path,split,up,forward", *lines]))
    return bestiary.prepare(folder / "animals.csv", folder / "data", poses=8, preset="tiny")


@pytest.fixture(scope="session")
def run(dataset, tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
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
