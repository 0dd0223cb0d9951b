"""Find the meshes, and their labels, in the files and folders that a user names."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile

from bestiary.console import say
from bestiary.data.index import INDEX, SHARDS
from bestiary.data.sources import animal3d, manifest
from bestiary.data.sources.photos import is_photo, photos_among
from bestiary.data.sources.source import SPLIT_SPELLINGS, Source
from bestiary.errors import BestiaryError
from bestiary.io.formats import NEED_CONVERTING, READABLE
from bestiary.labels import label

# Those that are not read count too, so that they are named and not passed over in silence.
MODEL_SUFFIXES = frozenset((*READABLE, *NEED_CONVERTING))
# Asset sites and SDFusion give each model a folder of its own, so the folder above that names the species.
IN_OWN_FOLDER = ("scene.gltf", "ori_sample_grid.h5")
# How many files a note names, before it only counts the rest.
NAMED_IN_A_NOTE = 10


def find_sources(paths: Iterable[Path]) -> list[Source]:
    """One for each photo or 3D file."""
    sources: dict[Path, Source] = {}
    for path in paths:
        found = _sources_at(path)
        if not found:
            raise BestiaryError(f"{path} has no meshes in it, nor photos. The formats are {', '.join(READABLE)}.")
        for source in found:
            first = sources.setdefault(source.path.resolve(), source)
            if (first.species, first.split) != (source.species, source.split):
                raise BestiaryError(f"{source.path} is listed twice, with a different species or split.")
    if not sources:
        raise BestiaryError("No sources were given. Name a mesh, a folder of meshes or a manifest.")
    return _with_unique_names(sources.values())


def _sources_at(path: Path) -> list[Source]:
    if not path.exists():
        raise BestiaryError(f"{path} does not exist.")
    if not path.is_file():
        return _sources_under(path)
    # A spreadsheet saves tab-separated text as .txt.
    if path.suffix.lower() in (*manifest.SUFFIXES, ".txt"):
        return manifest.read_manifest(path)
    return [_labelled_by_folder(path, path.parent)]


def _sources_under(top: Path) -> list[Source]:
    sources: list[Source] = []
    pictures: list[Path] = []
    listed_splits: dict[tuple[str, ...], str] = {}
    for folder, subfolders, files in _walk(top):
        if animal3d.is_root(folder):
            sources += animal3d.find_sources(folder)
            subfolders.clear()
        elif name := manifest.manifest_among(files):
            listed = manifest.read_manifest(folder / name)
            _report_unlisted(folder / name, listed)
            sources += listed
            subfolders.clear()
        else:
            sources += [_labelled_by_folder(path, top) for path in _models_among(folder, files)]
            pictures += [folder / name for name in files if is_photo(Path(name))]
            listed_splits |= _listed_splits(folder / name for name in files if name.endswith(".lst"))
    sources += [_labelled_by_folder(path, top) for path in photos_among(pictures, [one.path for one in sources], top)]
    return [replace(one, split=one.split or listed_splits.get(one.path.parent.parts[-2:], "")) for one in sources]


def _walk(top: Path) -> Iterator[tuple[Path, list[str], list[str]]]:
    """As `os.walk`, in order, without hidden files, prepared datasets, or links that lead back."""
    seen = set()
    for folder, subfolders, files in os.walk(top, followlinks=True):
        seen.add(Path(folder).resolve())
        if INDEX in files and SHARDS in subfolders:
            subfolders.clear()
            continue
        shown = (name for name in subfolders if not _is_hidden(name))
        subfolders[:] = sorted(name for name in shown if Path(folder, name).resolve() not in seen)
        yield Path(folder), subfolders, sorted(name for name in files if not _is_hidden(name))


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "__MACOSX"))


def _models_among(folder: Path, files: Iterable[str]) -> list[Path]:
    paths = (folder / name for name in files if Path(name).suffix.lower() in MODEL_SUFFIXES)
    return [path for path in paths if path.suffix.lower() != ".zip" or _holds_another_model(path)]


def _holds_another_model(archive: Path) -> bool:
    """Not so an archive of textures, or one that lies beside what was unzipped from it, which is read instead."""
    try:
        with ZipFile(archive) as opened:
            entries = {PurePosixPath(entry.filename): entry.file_size for entry in opened.infolist()}
    except (BadZipFile, OSError):
        # It is named with its cause when it is read.
        return True
    models = [name for name in entries if name.suffix.lower() in MODEL_SUFFIXES and not _is_hidden(name.name)]
    places = archive.parent, archive.with_suffix("")
    return not all(any(_has_size(place / name, entries[name]) for place in places) for name in models)


def _has_size(path: Path, size: int) -> bool:
    return path.is_file() and path.stat().st_size == size


def _report_unlisted(path: Path, listed: Sequence[Source]) -> None:
    known = {source.path.resolve() for source in listed}
    present = (model for folder, _, files in _walk(path.parent) for model in _models_among(folder, files))
    unlisted = [model.relative_to(path.parent).as_posix() for model in present if model.resolve() not in known]
    if unlisted:
        rest = f" and {len(unlisted) - NAMED_IN_A_NOTE} more" if len(unlisted) > NAMED_IN_A_NOTE else ""
        say(f"Not listed in {path}, and so not read: {', '.join(unlisted[:NAMED_IN_A_NOTE])}{rest}.")


def _listed_splits(lists: Iterable[Path]) -> dict[tuple[str, ...], str]:
    """SDFusion's `<class>_<split>.lst` files, which name one sample's folder on each line."""
    splits: dict[tuple[str, ...], str] = {}
    for path in lists:
        kind, _, split = path.stem.rpartition("_")
        if split in SPLIT_SPELLINGS:
            splits |= {(kind, name): SPLIT_SPELLINGS[split] for name in path.read_text(errors="replace").split()}
    return splits


def _labelled_by_folder(path: Path, top: Path) -> Source:
    inner = path.relative_to(top)
    folders = [label(name) for name in (top.resolve().name, *inner.parts[:-1])]
    if path.name.lower() in IN_OWN_FOLDER and len(folders) > 2:
        folders.pop()
    split = next((SPLIT_SPELLINGS[name] for name in folders[1:] if name in SPLIT_SPELLINGS), "")
    species = next((name for name in reversed(folders) if name not in SPLIT_SPELLINGS), folders[0])
    return Source(path, f"{top.resolve().name}/{inner.as_posix()}", species, split)


def _with_unique_names(sources: Iterable[Source]) -> list[Source]:
    named: dict[str, Source] = {}
    for number, source in enumerate(sources):
        name = f"{source.name} ({number})" if source.name in named else source.name
        named[name] = replace(source, name=name)
    return list(named.values())
