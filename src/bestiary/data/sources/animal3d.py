"""The layout of the Animal3D dataset (Xu et al., 2023)."""

import json
from pathlib import Path, PurePosixPath

from bestiary.console import say
from bestiary.data.sources.source import Source
from bestiary.errors import BestiaryError, reading
from bestiary.labels import label

MESHES = "obj_files"
SPLITS = ("train", "test")
# The ImageNet ids of its 40 classes.
SPECIES = {
    "n02124075": "egyptian cat", "n02125311": "cougar", "n02128385": "leopard", "n02129604": "tiger",
    "n02130308": "cheetah", "n02085782": "japanese spaniel", "n02089867": "walker hound",
    "n02090379": "redbone", "n02091831": "saluki", "n02092339": "weimaraner", "n02096177": "cairn",
    "n02096585": "boston bull", "n02097474": "tibetan terrier", "n02098105": "soft-coated wheaten terrier",
    "n02099601": "golden retriever", "n02100583": "vizsla", "n02101006": "gordon setter",
    "n02101388": "brittany spaniel", "n02102040": "english springer", "n02102973": "irish water spaniel",
    "n02109525": "saint bernard", "n02109961": "eskimo dog", "n02112137": "chow", "n02114367": "timber wolf",
    "n02120079": "arctic fox", "n02132136": "brown bear", "n02133161": "american black bear",
    "n02134084": "ice bear", "n02134418": "sloth bear", "n02389026": "sorrel", "n02391049": "zebra",
    "n02412080": "ram", "n02415577": "bighorn", "n02417914": "ibex", "n02422106": "hartebeest",
    "n02422699": "impala", "n02423022": "gazelle", "n02403003": "ox", "n02408429": "water buffalo",
    "n02397096": "warthog",
}  # fmt: skip


def is_root(folder: Path) -> bool:
    annotated = (folder / "images").is_dir() and all((folder / f"{split}.json").is_file() for split in SPLITS)
    return annotated or (folder / MESHES / "train").is_dir() or (folder / f"{MESHES}.zip").is_file()


def find_sources(root: Path) -> list[Source]:
    sources = []
    for split in SPLITS:
        meshes = sorted((root / MESHES / split).glob("*/[!.]*.[oO][bB][jJ]"))
        _report_missing(root / f"{split}.json", meshes)
        for path in meshes:
            name = f"{root.resolve().name}/{path.relative_to(root).as_posix()}"
            kind = label(path.parent.name)
            sources.append(Source(path, name, SPECIES.get(kind, kind), split, origin="Animal3D"))
    if not sources:
        raise BestiaryError(
            f"{root} looks like Animal3D, but has no meshes in {MESHES}/train. "
            f"Download {MESHES} from the dataset's folder and unzip it there; the JSON files hold no vertices."
        )
    return sources


def _report_missing(annotations: Path, meshes: list[Path]) -> None:
    if not (annotations.is_file() and meshes):
        return
    with reading(annotations):
        images = [PurePosixPath(record["img_path"]) for record in json.loads(annotations.read_bytes())["data"]]
    # A mesh's name may be its image's with a suffix.
    stems = {(mesh.parent.name, mesh.stem[:end]) for mesh in meshes for end in _word_ends(mesh.stem)}
    if missing := [image for image in images if (image.parent.name, image.stem) not in stems]:
        say(f"{len(missing)} of the {len(images)} records in {annotations} have no mesh, such as {missing[0]}.")


def _word_ends(stem: str) -> list[int]:
    return [end for end in range(1, len(stem) + 1) if not stem[end : end + 1].isalnum()]
