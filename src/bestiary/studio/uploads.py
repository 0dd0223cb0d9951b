"""The pictures and shapes that the page has sent. They are kept, since a download makes its animal again."""

import hashlib
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from bestiary.errors import BestiaryError, require_known
from bestiary.io.asset import Asset, read_asset
from bestiary.io.formats import GLTF, READABLE
from bestiary.io.gltf.document import refers_outside
from bestiary.io.pictures import Photo, read_photo
from bestiary.io.point_clouds import POINT_FORMATS
from bestiary.studio.store import KEY_LENGTH, Store

MOST_UPLOADS = 200
MOST_BYTES = 10**9
LONGEST_NAME = 200  # characters
# HDF5 is left out, because a file can link to others on the machine.
SHAPE_SUFFIXES = tuple(suffix for suffix in (*READABLE, *POINT_FORMATS) if suffix != ".h5")
PICTURE = ".picture"  # Its format is told from its content.
NAME = ".name"


class Uploads:
    def __init__(self, folder: Path) -> None:
        self.store = Store(folder, MOST_UPLOADS, MOST_BYTES)
        # A large shape takes hundreds of megabytes.
        self.asset = lru_cache(1)(self._read_asset)

    def add(self, kind: str, name: str, content: bytes) -> str:
        """Keep a picture or a shape if it can be read, and return its key."""
        require_known("upload", kind, ("picture", "shape"))
        name = name.replace("\\", "/").rpartition("/")[2][-LONGEST_NAME:]
        suffix = _checked_suffix(name, content) if kind == "shape" else PICTURE
        key = hashlib.sha256(ascii((kind, name)).encode() + content).hexdigest()[:KEY_LENGTH]
        path = self.store.write(key, suffix, content)
        self.store.write(key, NAME, name.encode())
        try:
            self.asset(key) if kind == "shape" else self.photo(key)
        except BestiaryError as error:
            self.store.remove(key)
            raise BestiaryError(str(error).replace(str(path), name)) from error
        self.store.trim()
        return key

    def name(self, key: str) -> str:
        return self._path(key, NAME).read_bytes().decode()

    def photo(self, key: str) -> Photo:
        return read_photo(self.picture_path(key))

    def picture_path(self, key: str) -> Path:
        return self._path(key, PICTURE)

    def named(self, message: str, keys: list[str]) -> str:
        """With each picture's own name in place of the path that it is kept at."""
        for key in keys:
            if path := self.store.find(key, PICTURE):
                message = message.replace(str(path), self.name(key))
        return message

    def _read_asset(self, key: str) -> Asset:
        name = self.name(key)
        asset = read_asset(self._path(key, Path(name).suffix.lower()), label=name, confined=True)
        return replace(asset, name=Path(name).stem)

    def _path(self, key: str, suffix: str) -> Path:
        if path := self.store.find(key, suffix):
            return path
        raise BestiaryError("The studio no longer has that file. Add it again.")


def _checked_suffix(name: str, content: bytes) -> str:
    suffix = Path(name).suffix.lower()
    if suffix not in SHAPE_SUFFIXES:
        raise BestiaryError(f"{name}: not a mesh or a point cloud; the formats are {', '.join(SHAPE_SUFFIXES)}")
    if suffix in GLTF and refers_outside(content):
        raise BestiaryError(f"{name}: its data is in other files; export it as one .glb")
    return suffix
