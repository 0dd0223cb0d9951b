"""Find the meshes, and their labels, in the files and folders that a user names."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from bestiary.data.dataset import INDEX, SHARDS
from bestiary.data.sources import animal3d, manifest
from bestiary.data.sources.source import SPLIT_SPELLINGS, Source
from bestiary.errors import BestiaryError
from bestiary.io.reader import NEED_CONVERTING, READABLE
from bestiary.labels import label

# Asset sites and SDFusion give each model a folder of its own, so the folder above that names the species.
IN_OWN_FOLDER = ("scene.gltf", "ori_sample_grid.h5")


def find_sources(paths: Iterable[Path]) -> list[Source]:
    sources: dict[Path, Source] = {}
    for path in paths:
        found = _sources_in(path)
        if not found:
            raise BestiaryError(f"{path} has no meshes in it. The formats are {', '.join(READABLE)}.")
        for source in found:
            first = sources.setdefault(source.path.resolve(), source)
            if (first.species, first.split) != (source.species, source.split):
                raise BestiaryError(f"{source.path} is listed twice, with a different species or split.")
    return _named_apart(sources.values())


def _walk(folder: Path) -> Iterator[tuple[Path, list[str], list[str]]]:
    seen = set()
    for root, folders, files in os.walk(folder, followlinks=True):
        seen.add(Path(root).resolve())
        visible = (name for name in folders if not name.startswith((".", "__MACOSX")))
        folders[:] = sorted(name for name in visible if Path(root, name).resolve() not in seen)
        yield Path(root), folders, sorted(name for name in files if not name.startswith("."))


def _sources_in(path: Path) -> list[Source]:
    if not path.exists():
        raise BestiaryError(f"{path} does not exist.")
    if path.is_file():
        is_manifest = path.suffix.lower() in manifest.SUFFIXES
        return manifest.read_manifest(path) if is_manifest else [_labelled_by_folder(path, path.parent)]
    sources: list[Source] = []
    listed_splits: dict[tuple[str, ...], str] = {}
    for root, folders, files in _walk(path):
        if INDEX in files and SHARDS in folders:
            folders.clear()
        elif animal3d.is_root(root):
            sources += animal3d.find_sources(root)
            folders.clear()
        elif listed := manifest.manifest_among(files):
            sources += manifest.read_manifest(root / listed)
            folders.clear()
        else:
            meshes = (root / name for name in files if Path(name).suffix.lower() in READABLE + NEED_CONVERTING)
            sources += [_labelled_by_folder(mesh, path) for mesh in meshes]
            listed_splits |= _listed_splits(root / name for name in files if name.endswith(".lst"))
    return [replace(s, split=s.split or listed_splits.get(s.path.parent.parts[-2:], "")) for s in sources]


def _listed_splits(lists: Iterable[Path]) -> dict[tuple[str, ...], str]:
    """SDFusion's `<class>_<split>.lst` files, which name one sample's folder on each line."""
    splits: dict[tuple[str, ...], str] = {}
    for path in lists:
        kind, _, split = path.stem.rpartition("_")
        if split in SPLIT_SPELLINGS:
            splits |= {(kind, name): SPLIT_SPELLINGS[split] for name in path.read_text(errors="replace").split()}
    return splits


def _labelled_by_folder(path: Path, root: Path) -> Source:
    inner = path.relative_to(root)
    folders = [label(name) for name in (root.resolve().name, *inner.parts[:-1])]
    if path.name.lower() in IN_OWN_FOLDER and len(folders) > 2:
        folders.pop()
    split = next((SPLIT_SPELLINGS[name] for name in folders[1:] if name in SPLIT_SPELLINGS), "")
    species = next((name for name in reversed(folders) if name not in SPLIT_SPELLINGS), folders[0])
    return Source(path, f"{root.resolve().name}/{inner.as_posix()}", species, split)


def _named_apart(sources: Iterable[Source]) -> list[Source]:
    named: dict[str, Source] = {}
    for number, source in enumerate(sources):
        name = f"{source.name} ({number})" if source.name in named else source.name
        named[name] = replace(source, name=name)
    return list(named.values())
