"""The pictures and shapes that the page has sent, in a temporary folder."""

import hashlib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from bestiary.body.isolation import separate
from bestiary.body.partial_shape import PartialShape
from bestiary.console import collecting_notes
from bestiary.errors import BestiaryError, require_known
from bestiary.io.asset import Asset, read_asset
from bestiary.io.formats import GLTF, READABLE
from bestiary.io.gltf.document import refers_outside
from bestiary.io.pictures import as_picture
from bestiary.io.point_clouds import POINT_FORMATS

MAX_UPLOADS = 16
LONGEST_NAME = 200  # Characters.
# HDF5 is left out, because a file can link to others on the machine.
SHAPE_SUFFIXES = tuple(suffix for suffix in (*READABLE, *POINT_FORMATS) if suffix != ".h5")


@dataclass(frozen=True)
class UploadedShape:
    asset: Asset
    shown: PartialShape
    """The animal in it or, if there are several, all of it, so that the box can pick one."""
    remark: str
    """What was left out of that."""

    @property
    def bounds(self) -> list[list[float]]:
        points = self.shown.points if self.shown.mesh is None else np.asarray(self.shown.mesh.vertices)
        return [points.min(axis=0).tolist(), points.max(axis=0).tolist()]


class Uploads:
    def __init__(self, folder: Path, of_animals: bool) -> None:
        self.folder = folder
        self.of_animals = of_animals
        self.names: dict[str, str] = {}
        """By key. They outlast the files, since a copied command needs them."""
        self._paths: dict[str, Path] = {}
        # The page holds one shape at a time, and a large one takes hundreds of megabytes.
        self.shape = lru_cache(1)(self._read_shape)

    def add(self, kind: str, name: str, content: bytes) -> dict[str, Any]:
        """Keep a picture or a shape if it can be read, and describe it."""
        require_known("upload", kind, ("picture", "shape"))
        name = name.replace("\\", "/").rpartition("/")[2][-LONGEST_NAME:]
        suffix = _checked_suffix(name, content) if kind == "shape" else ""
        key = hashlib.sha256(ascii((kind, name)).encode() + content).hexdigest()[:12]
        path = self.folder / f"{key}{suffix}"
        path.write_bytes(content)
        self._paths[key] = path
        self.names[key] = name
        try:
            description = self._describe(kind, key)
        except BestiaryError as error:
            self._paths.pop(key).unlink()
            del self.names[key]
            raise BestiaryError(str(error).replace(str(path), name)) from error
        if len(self._paths) > MAX_UPLOADS:
            oldest = next(iter(self._paths))
            self._paths.pop(oldest).unlink()
        return {"key": key} | description

    def path(self, key: str) -> Path:
        if key not in self._paths:
            raise BestiaryError("The studio no longer has that file. Add it again.")
        return self._paths[key]

    def _describe(self, kind: str, key: str) -> dict[str, Any]:
        if kind == "picture":
            return {"size": as_picture(self.path(key)).size}
        shape = self.shape(key)
        return {"bounds": shape.bounds, "remark": shape.remark}

    def _read_shape(self, key: str) -> UploadedShape:
        # The reader's notes are of missing textures, which an upload never has and a completion does not use.
        with collecting_notes():
            asset = read_asset(self.path(key), label=self.names[key], confined=True)
        animals, remark = separate(asset, part=True) if self.of_animals else ([asset], "")
        if len(animals) > 1:
            return UploadedShape(asset, PartialShape.of(asset), f"It holds {len(animals)} bodies. Put the box on one.")
        return UploadedShape(asset, PartialShape.of(animals[0]), remark and f"{asset.label}: {remark}")


def _checked_suffix(name: str, content: bytes) -> str:
    suffix = Path(name).suffix.lower()
    if suffix not in SHAPE_SUFFIXES:
        raise BestiaryError(f"{name}: not a mesh or a point cloud; the formats are {', '.join(SHAPE_SUFFIXES)}")
    if suffix in GLTF and refers_outside(content):
        raise BestiaryError(f"{name}: its data is in other files; export it as one .glb")
    return suffix
