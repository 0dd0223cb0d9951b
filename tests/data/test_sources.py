import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from zipfile import ZipFile

import pytest

from bestiary import BestiaryError
from bestiary.data.augment.actions import LEFT_OUT, action_named
from bestiary.data.sources.discovery import find_sources
from bestiary.data.sources.source import Source
from bestiary.data.sources.splits import assign_splits

CLEAN = "path,species,split,up,forward\nZèbre/one.obj,zebra,train,+y,-x\nbig cats/two.obj,snow leopard,val,+z,+x\n"
SAVED = {
    "clean": CLEAN.encode(),
    "semicolons": CLEAN.replace(",", ";").encode(),
    "tabs in UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "Windows": CLEAN.replace("/", "\\").replace("\n", "\r\n").encode("cp1252"),
    "old Mac lines": CLEAN.replace("\n", "\r").encode(),
    "decomposed accents": CLEAN.replace("è", "e\u0300").encode(),
    "upper case": CLEAN.upper().encode(),
    "spaces": CLEAN.replace(",", " , ").encode(),
    "quotes": "".join('"' + line.replace(",", '", "') + '"\n' for line in CLEAN.splitlines()).encode(),
    "empty rows": CLEAN.replace("\n", "\n,,,,\n\n").encode(),
    "empty columns": "".join(f",{line},,\n" for line in CLEAN.splitlines()).encode(),
    "title": ("My animals; spring, 2026\n\n" + CLEAN).encode(),
    "separator hint": ("sep=;\n" + CLEAN.replace(",", ";")).encode(),
    "drive letter": CLEAN.replace("big cats/", "C:\\Users\\me\\big cats\\").encode(),
    "remarks in the header": CLEAN.replace("split", "Split (train/val)").replace("path", "# Path*").encode(),
    "comments": CLEAN.replace("big", "# cats, mostly, or so, I, think, now\nbig").encode(),
    "invisible marks": CLEAN.replace("big", "\u202abig").replace("zebra", "zebra\u200b").encode(),
    "a caption of two lines": CLEAN.replace("forward", "forward,caption").replace("-x", '-x,"one,\ntwo"').encode(),
    "a column of its own": CLEAN.replace("forward", "forward,specimen").replace("-x", "-x,17").encode(),
    "other words": CLEAN.replace("path", "File name").replace("val", "Validation").replace("+y", "=+y").encode(),
}


def touch(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("mesh")


def labels(folder):
    return [(s.path.relative_to(folder).as_posix(), s.species, s.split) for s in find_sources([folder])]


@pytest.mark.parametrize("way", SAVED)
def test_manifest_reads_the_same_however_it_was_saved(tmp_path, way):
    touch(tmp_path, "Zèbre/one.obj", "big cats/two.obj", "unlisted.obj")
    (tmp_path / "Manifest.CSV").write_bytes(SAVED[way])
    assert labels(tmp_path) == [("Zèbre/one.obj", "zebra", "train"), ("big cats/two.obj", "snow leopard", "val")]
    assert [(s.up.lower(), s.forward.lower()) for s in find_sources([tmp_path])] == [("+y", "-x"), ("+z", "+x")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name,species\na.obj,cat", "named 'path'"),
        ("path,split\na.obj,holdout", "line 2: Unknown split 'holdout'"),
        ("path,up\n\na.obj,#NAME?", "line 3: '#NAME\\?' is not an axis"),
        ("path,species\n,cat", "line 2: the path is empty"),
        ("path,file\na.obj,b.obj", "more than one column"),
        ("path,split\na.obj,train\na.obj,test", "listed twice"),
        ('path,caption\na.obj,"Bess\nb.obj,grey', "line 2 opens a quote"),
        ('path,caption\na.obj,grey\nb.obj,"Bess', "line 3 opens a quote"),
        ('path,caption\na.obj,"Bess\nb.obj,"grey', "line 2 opens a quote"),
        ('path,author\na.obj,"\nb.obj,"', "line 2 opens a quote"),
        ("path,caption,species\na.obj,a big, bay mare,horse", "line 2 has 4 cells"),
        ("path,specie\na.obj,zebra", "line 1: the column 'specie' .* mean species"),
        ("Title\npath,Spilt\na.obj,", "line 2: the column 'Spilt' .* mean split"),
        ("path,subset\na.obj,test", "'subset' .* mean split"),
        ("path,species name\na.obj,cat", "mean species"),
        ("path,species\n", "no meshes"),
    ],
)
def test_unclear_manifest_names_the_cause(tmp_path, text, cause):
    (tmp_path / "manifest.csv").write_text(text)
    with pytest.raises(BestiaryError, match=cause):
        find_sources([tmp_path])


def test_meshes_that_a_manifest_leaves_out_are_named(tmp_path, capsys):
    touch(tmp_path, "cat/a.obj", "cat/b.obj", "cat/notes.txt")
    (tmp_path / "manifest.csv").write_text("path\ncat/a.obj")
    assert len(labels(tmp_path)) == 1 and capsys.readouterr().err.endswith("not read: cat/b.obj.\n")


def test_a_workbook_is_not_passed_over_with_its_splits(tmp_path):
    touch(tmp_path, "cat/a.obj", "manifest.xlsx")
    with pytest.raises(BestiaryError, match="save the sheet as CSV"):
        find_sources([tmp_path])


def test_folders_name_species_and_splits_and_strays_are_ignored(tmp_path):
    touch(tmp_path, "Red_Fox/A.OBJ", "deer/download/scene.gltf", "test/cat/b.ply", "dog/train/c.stl")
    touch(tmp_path, ".DS_Store", "Red_Fox/._A.OBJ", "Red_Fox/fur.png", "__MACOSX/dog/c.stl", "deer/a.mtl")
    (tmp_path / "dog/loop").symlink_to(tmp_path)
    assert labels(tmp_path) == [
        ("Red_Fox/A.OBJ", "red fox", ""),
        ("deer/download/scene.gltf", "deer", ""),
        ("dog/train/c.stl", "dog", "train"),
        ("test/cat/b.ply", "cat", "test"),
    ]


def test_sdfusion_folders_and_lists(tmp_path):
    touch(tmp_path, "SDF_v1/0300/a/ori_sample_grid.h5", "SDF_v1/0300/b/ori_sample_grid.h5")
    (tmp_path / "0300_train.lst").write_text("a\n")
    (tmp_path / "0300_test.lst").write_text("b\n")
    assert [row[1:] for row in labels(tmp_path)] == [("0300", "train"), ("0300", "test")]


def test_animal3d_gives_its_own_species_and_split(tmp_path, capsys):
    touch(tmp_path, "images/train/n02391049/z.JPEG")
    for split, names in {"train": ["n02391049/z", "n02391049/gone"], "test": ["Arctic_fox/f"]}.items():
        records = [{"img_path": f"images/{split}/{name}.JPEG"} for name in names]
        (tmp_path / f"{split}.json").write_text(json.dumps({"data": records}))
    with pytest.raises(BestiaryError, match="Download obj_files"):
        find_sources([tmp_path])
    touch(tmp_path, "obj_files/train/n02391049/z_mesh.obj", "obj_files/test/Arctic_fox/f.obj")
    assert [row[1:] for row in labels(tmp_path)] == [("zebra", "train"), ("arctic fox", "test")]
    assert "1 of the 2 records" in capsys.readouterr().err


def sources(count, kinds):
    return [Source(Path(), f"set/{number}.obj", f"kind {number % kinds}") for number in range(count)]


def test_splits_hold_out_a_tenth_each_and_leave_every_species_in_training():
    split = assign_splits(sources(40, 30))
    assert Counter(source.split for source in split) == {"train": 32, "val": 4, "test": 4}
    assert len({source.species for source in split if source.split == "train"}) == 30
    assert split == assign_splits(sources(40, 30)[::-1])[::-1]


def test_one_model_in_two_formats_has_one_split():
    twins = [replace(source, name=source.name.replace(".obj", ".fbx")) for source in sources(20, 1)]
    splits = [source.split for source in assign_splits(sources(20, 1) + twins)]
    assert splits[:20] == splits[20:] and splits.count("test") == 4


def test_a_zip_beside_what_was_unzipped_from_it_is_not_read_too(tmp_path):
    touch(tmp_path, "cat/pack/models/a.obj")
    for name in ("pack", "other"):
        with ZipFile(tmp_path / f"cat/{name}.zip", "w") as archive:
            archive.writestr("models/a.obj", "mesh")
    assert [row[0] for row in labels(tmp_path)] == ["cat/other.zip", "cat/pack/models/a.obj"]


def test_small_set_trains_on_everything_and_says_so(capsys):
    assert {source.split for source in assign_splits(sources(5, 1))} == {"train"}
    assert "too small to split" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "action"),
    [
        ("Armature|WalkSlow", "walk"),
        ("horse_gallop", "run"),
        ("Gallop_Jump", "jump"),
        ("bovidae_feeding", "graze"),
        ("Croc_idle2", "stand"),
        ("Idle_HitReact1", "attack"),
        ("Rat_Death", LEFT_OUT),
        ("Rest Pose", LEFT_OUT),
        ("elephant_african_forest_walk", "walk"),
        ("ArmatureAction", ""),
    ],
)
def test_clip_names(name, action):
    assert action_named(name) == action
