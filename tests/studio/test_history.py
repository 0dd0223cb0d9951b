"""What the studio keeps on disk."""

import os

import pytest

from bestiary.errors import BestiaryError
from bestiary.studio.exports import Export
from bestiary.studio.history import RECORD
from bestiary.studio.orders import Order
from bestiary.studio.store import Store
from bestiary.studio.workshop import Workshop

KEYS = [f"{number:012x}" for number in range(5)]


@pytest.mark.parametrize(("most_keys", "most_bytes", "kept"), [(3, 999, 3), (9, 45, 2), (9, 1, 1)])
def test_a_store_drops_its_oldest_keys_whole_and_leaves_other_files(tmp_path, most_keys, most_bytes, kept):
    others = ["horse-1-000.glb", "notes.txt"]
    for name in others:
        (tmp_path / name).write_bytes(bytes(1000))
    store = Store(tmp_path, most_keys, most_bytes)
    for time, key in enumerate(KEYS):
        for suffix in (".glb", ".rigged.glb"):
            os.utime(store.write(key, suffix, bytes(10)), (time, time))
    store.trim()
    assert store.keys(".glb") == store.keys(".rigged.glb") == KEYS[::-1][:kept]
    assert all((tmp_path / name).exists() for name in others)


def test_the_history_is_listed_in_pages_without_its_damaged_records(bundled, tmp_path):
    workshop = Workshop(bundled, None, tmp_path)
    keys = [workshop.fill(Order(number=number))["key"] for number in range(4)]
    workshop.history.path(keys[2], RECORD).write_text('{"format": 1, "key"')
    history = Workshop(bundled, None, tmp_path).history
    assert [record.key for record in history.newest(2)] == [keys[3], keys[1]]
    assert [record.key for record in history.newest(2, before=keys[1])] == [keys[0]]


def test_another_model_gives_an_earlier_animal_as_it_was_and_never_makes_it_again(bundled, tmp_path):
    earlier, later = Workshop(bundled, None, tmp_path), Workshop(bundled, None, tmp_path)
    later.maker_name = "another"
    key = earlier.fill(Order())["key"]
    assert later.fill(Order())["key"] != key and not later.summary(later.history.record(key))["current"]
    assert later.stored_file(key, Export()) == earlier.new_file(key, Export())
    with pytest.raises(BestiaryError, match="Another model"):
        later.new_file(key, Export("stl"))


def test_an_animal_that_began_rigged_has_the_same_still_mesh_label_and_relatives(bundled, tmp_path):
    made = []
    for for_game in (False, True):
        workshop = Workshop(bundled, None, tmp_path / str(for_game))
        parent = workshop.fill(Order(species={"pig": 1}), for_game)
        relative = workshop.fill(Order(kind="vary", parents=[parent["key"]]))
        made.append([parent["label"], *(workshop.stored_file(own["key"], Export()) for own in (parent, relative))])
    assert made[0] == made[1]


def test_files_that_differ_have_different_names():
    exports = [Export(), Export(rig=True), Export(faces=900), Export(millimetres=900), Export(millimetres=900.5)]
    names = {export.file_name("horse + fox, walk", key) for export in [*exports, Export(base=True)] for key in "ab"}
    assert len(names) == 12 and "horse-fox-walk-a-900mm.glb" in names
