"""Preparing again equals preparing afresh, apart from the splits that were already given."""

import hashlib
import json
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

import h5py
import numpy as np
import psutil
import pytest
import trimesh
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from shapes import box

from bestiary import BestiaryError, Dataset, prepare
from bestiary.data import preparation, shard_builder
from bestiary.data.sources.source import Source
from bestiary.data.sources.splits import assign_splits, recall_splits, remember_splits

TINY = {"up": "+y", "forward": "+z", "preset": "tiny", "poses": 1, "as_is": True}
STORED = Path(__file__).parents[1] / "stored/format-1/dataset"


@pytest.fixture(autouse=True)
def one_worker(monkeypatch):
    monkeypatch.setattr("bestiary.data.workers.cpu_count", lambda: 1)


@pytest.fixture
def read(monkeypatch):
    """The names of the files that are parsed, in turn."""
    names, read_animals = [], shard_builder.read_animals

    def counted(source, as_is):
        names.append(source.path.name)
        return read_animals(source, as_is)

    monkeypatch.setattr(shard_builder, "read_animals", counted)
    return names


def contents(dataset):
    """Every array of every shard in the folder, and all of the index but its memory of splits."""
    found = json.loads((dataset.folder / "dataset.json").read_text())
    del found["splits"]
    for path in (dataset.folder / "shapes").iterdir():
        with h5py.File(path) as file:
            found[path.name] = {name: np.array(file[name][:].tolist()).tobytes() for name in file}
    return found | {"sheet": hash((dataset.folder / "sheet.png").read_bytes())}


def write_box(path, draw):
    path.parent.mkdir(parents=True, exist_ok=True)
    box((1, 1, draw.uniform(1.5, 3))).export(path)


def write_gltf(folder):
    for name, content in trimesh.exchange.gltf.export_gltf(box((1, 1, 2)).scene(), merge_buffers=True).items():
        (folder / name).write_bytes(content)


def edit_buffer(folder, draw):
    """Its size and its date stay as they were."""
    path = next(folder.glob("*.bin"))
    content, stat = path.read_bytes(), path.stat()
    path.write_bytes(content.replace(np.float32(1).tobytes(), np.float32(draw.uniform(0.2, 0.6)).tobytes()))
    os.utime(path, ns=(stat.st_atime_ns, stat.st_mtime_ns))


def edit_texture(folder, draw):
    Image.new("RGB", (2, 2), (draw.randrange(100, 256), draw.randrange(80), 0)).save(folder / "Fur.PNG")


def edit_material(folder, draw):
    Image.new("RGB", (2, 2), (0, 0, 200)).save(folder / "blue.png")
    (folder / "painted.mtl").write_text("newmtl coat\nKd 1 1 1\nmap_Kd blue.png\n")


EDITS = [
    edit_buffer,
    edit_material,
    lambda folder, draw: write_box(folder / "test/held.ply", draw),
    lambda folder, draw: next(folder.glob("*.ply")).unlink(),
    lambda folder, draw: (folder / "spoilt.stl").write_bytes(b"solid"),
]


def test_after_any_edits_preparing_again_equals_preparing_afresh(tmp_path):
    draw, folder = random.Random(0), tmp_path / "things"
    write_box(folder / "plain.ply", draw)
    write_gltf(folder)
    corners = "".join(f"v {x} {y} {z}\n" for x, y, z in box((1, 2, 3)).vertices)
    faces = "".join(f"f {a}/1 {b}/1 {c}/1\n" for a, b, c in box((1, 2, 3)).faces + 1)
    (folder / "painted.obj").write_text(f"mtllib painted.mtl\nusemtl coat\n{corners}vt 0.5 0.5\n{faces}")
    (folder / "painted.mtl").write_text("newmtl coat\nKd 1 1 1\nmap_Kd fur.png\n")

    before = contents(prepare(folder, tmp_path / "again", **TINY))
    # The texture is missing at first; it turns up, and is then edited.
    for number, edit in enumerate([edit_texture, edit_texture, *draw.sample(EDITS, len(EDITS))]):
        edit(folder, draw)
        again = contents(prepare(folder, tmp_path / "again", **TINY))
        assert again == contents(prepare(folder, tmp_path / f"afresh-{number}", **TINY))
        assert again != before
        before = again


def test_a_file_is_read_once_and_not_again_until_it_changes(tmp_path, read):
    for name in "ab":
        write_box(tmp_path / f"things/{name}.ply", random.Random(name))
    first = prepare(tmp_path / "things", tmp_path / "data", **TINY)
    os.utime(tmp_path / "things/a.ply", (0, 0))
    assert prepare(tmp_path / "things", tmp_path / "data", **TINY).fingerprint == first.fingerprint
    assert read == ["a.ply", "b.ply"]
    (tmp_path / "data/shapes" / first.shapes[1].shard).write_bytes(b"spoilt")
    assert prepare(tmp_path / "things", tmp_path / "data", **TINY).values(first.shapes[1]).min() < 0
    assert read == ["a.ply", "b.ply", "b.ply"]


def test_the_usual_number_of_poses_follows_the_number_of_files(tmp_path, monkeypatch):
    monkeypatch.setattr(preparation, "USUAL_SHAPES", 2)
    for name in "ab":
        write_box(tmp_path / f"things/{name}.ply", random.Random(name))
        assert len(prepare(tmp_path / "things", tmp_path / "data", **TINY | {"poses": None}).shapes) == 2


def test_a_source_that_moves_to_test_is_as_if_it_had_always_been_there(tmp_path, capsys):
    def prepared(split, output):
        (tmp_path / "things.csv").write_text(f"path,split\nthings/a.ply,train\nthings/b.ply,{split}")
        return prepare(tmp_path / "things.csv", tmp_path / output, **TINY)

    for name in "ab":
        write_box(tmp_path / f"things/{name}.ply", random.Random(name))
    prepared("train", "again")
    again = prepared("test", "again")
    assert "moves from train to test" in capsys.readouterr().err
    assert contents(again) == contents(prepared("test", "afresh"))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(st.sets(st.integers(0, 40), min_size=9), st.booleans()), min_size=2, max_size=6))
def test_a_source_keeps_its_split_as_others_come_and_go_and_it_is_renamed(rounds):
    memory, first_split = [], {}
    for numbers, renamed in rounds:
        names = {number: f"set/{'new ' * renamed}{number}.obj" for number in numbers}
        digests = {name: str(number) for number, name in names.items()}
        sources = [Source(Path(), name, f"kind {number % 3}") for number, name in names.items()]
        sources = assign_splits(sources, recall_splits(memory, digests))
        memory = remember_splits(memory, sources, digests)
        for number, source in zip(names, sources, strict=True):
            assert first_split.setdefault(number, source.split) == source.split


def test_a_growing_set_still_fills_val_and_test():
    splits = {}
    for count in range(1, 41):
        sources = [Source(Path(), f"set/{number}.obj", "cat") for number in range(count)]
        splits = {source.name: source.split for source in assign_splits(sources, splits)}
    assert [*splits.values()].count("val") == [*splits.values()].count("test") == 4


def test_a_dataset_of_format_1_keeps_its_splits(tmp_path):
    folder, output = tmp_path / "animals", shutil.copytree(STORED, tmp_path / "data")
    index = json.loads((output / "dataset.json").read_text())
    for source in index["sources"]:
        write_box(tmp_path / source["name"], random.Random(source["name"]))
    # The request that the release would have stored, had it prepared this folder.
    grid = "Grid(cells=(32, 32, 32), truncation=2.0, thickness=1.6, published=False, animals=True)"
    request = f"({[str(folder.resolve())]!a}, {grid}, 1, '+y', '+z', 0)"
    index["request"] = hashlib.sha256(request.encode()).hexdigest()[:16]
    (output / "dataset.json").write_text(json.dumps(index))

    before = {source["name"]: source["split"] for source in Dataset(output).sources}
    for _ in range(2):
        again = prepare(folder, output, **TINY)
        assert {source["name"]: source["split"] for source in again.sources} == before
    assert again.format == 2 and len([*(output / "shapes").iterdir()]) == 4


def test_files_that_were_moved_or_added_to_update_the_dataset_but_fewer_do_not(tmp_path, read):
    for name in "ab":
        write_box(tmp_path / f"things/{name}.ply", random.Random(name))
    prepare(tmp_path / "things/a.ply", tmp_path / "data", **TINY)
    moved = shutil.copytree(tmp_path / "things", tmp_path / "disk/things")
    assert len(prepare(moved, tmp_path / "data", **TINY).sources) == 2 and read == ["a.ply", "b.ply"]
    for sources, seed in ((moved / "a.ply", 0), (moved, 1)):
        with pytest.raises(BestiaryError, match="other sources or settings"):
            prepare(sources, tmp_path / "data", seed=seed, **TINY)


def test_a_second_run_on_the_same_folder_is_refused(tmp_path, monkeypatch):
    for name in "ab":
        write_box(tmp_path / f"{name}.ply", random.Random(name))
    read_animals = shard_builder.read_animals

    def start_another(source, as_is):
        with pytest.raises(BestiaryError, match="Another `bestiary prepare`"):
            prepare(tmp_path / "b.ply", tmp_path / "data", **TINY)
        return read_animals(source, as_is)

    monkeypatch.setattr(shard_builder, "read_animals", start_another)
    assert prepare(tmp_path / "a.ply", tmp_path / "data", **TINY).sources[0]["name"].endswith("a.ply")


def test_workers_end_when_their_parent_is_killed():
    script = (
        "import time; from bestiary.data import workers; workers.cpu_count = lambda: 2\n"
        "for _ in workers.run_jobs(time.sleep, [0, 600, 600], ''): print(flush=True)"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        children = psutil.Process(parent.pid).children(recursive=True)
        parent.kill()
    assert len(children) >= 2

    def is_alive(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    deadline = time.monotonic() + 60
    while (alive := [*filter(is_alive, children)]) and time.monotonic() < deadline:
        time.sleep(0.1)
    for process in alive:
        process.kill()
    assert not alive
