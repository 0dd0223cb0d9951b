import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bestiary.cli.writing import distinct_stems


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["a", "A", "a-1", "a-2", "A-2", "a-2-2", "a-3", "b"]), max_size=7))
def test_every_input_gets_a_name_of_its_own(stems):
    found = distinct_stems([Path(f"{stem}.glb") for stem in stems])
    assert len({stem.lower() for stem in found}) == len(stems)
    for place, stem in enumerate(stems):
        is_first = stem.lower() not in [earlier.lower() for earlier in stems[:place]]
        assert (found[place] == stem) == is_first


def test_inputs_of_one_name_are_all_written(cli, corpus, tmp_path):
    (tmp_path / "x").mkdir()
    inputs = [shutil.copy(corpus / "fox/red.glb", tmp_path / name) for name in ("a-2.glb", "a.glb", "x/a.glb")]
    assert cli("reconstruct", *inputs, "-o", tmp_path / "out").returncode == 0
    assert sorted(path.stem for path in tmp_path.glob("out/*.glb")) == ["a", "a-2", "a-2-2"]


@pytest.mark.parametrize("by_link", [False, True])
@pytest.mark.parametrize(
    ("name", "words"),
    [("red.glb", ["reconstruct", "INPUT"]), ("between-0-000.glb", ["interpolate", "INPUT", "INPUT"])],
)
def test_overwrite_never_replaces_an_input(cli, tmp_path, by_link, name, words):
    original = Path(__file__).parents[1] / "stored/format-1/bundled-horse.glb"
    (tmp_path / "out").mkdir()
    given = kept = shutil.copy(original, tmp_path / "out" / name)
    if by_link:
        (given := tmp_path / name).symlink_to(kept)
    done = cli(*(given if word == "INPUT" else word for word in words), "-o", tmp_path / "out", "--overwrite")
    assert done.returncode == 1 and f"{name} is an input" in done.stderr
    assert kept.read_bytes() == original.read_bytes()


@pytest.mark.parametrize(
    "words",
    [
        ["--guidance", "1e300"],
        ["--size", "nan"],
        ["--species", "horse:nan"],
        ["--seed", "9" * 300],
        ["--seed", "9" * 5000],
        ["--seed", "inf"],
        ["--first", "9" * 30],
        ["--faces", "1e999"],
    ],
    ids=lambda words: " ".join(words)[:20],
)
def test_absurd_numbers_are_refused_and_nothing_is_written(cli, tmp_path, words):
    done = cli("generate", *words, "-o", tmp_path)
    assert done.returncode in (1, 2) and words[0].strip("-") in done.stderr.replace("weight", "species")
    assert not any(tmp_path.iterdir())


def test_a_long_seed_and_huge_weights_are_used(cli, tmp_path):
    done = cli("generate", "--seed", "9" * 30, "--species", "cow:1e308", "--species", "pig:1e308", "-o", tmp_path)
    assert done.returncode == 0 and (tmp_path / f"cow-pig-{'9' * 30}-000.glb").exists()
