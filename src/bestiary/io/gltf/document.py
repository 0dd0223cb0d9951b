"""The glTF container: its JSON, and the arrays in its buffers."""

import base64
import json
import struct
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import DracoPy
import numpy as np

from bestiary.errors import BestiaryError, reading
from bestiary.limits import require_face_count, require_size

Json = dict[str, Any]

COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
TRIANGLES, STRIP, FAN = 4, 5, 6
DRACO = "KHR_draco_mesh_compression"


class Document:
    def __init__(self, path: Path) -> None:
        self.json, self._embedded = _unpacked(path.read_bytes())
        if any("meshopt" in name for name in self.json.get("extensionsRequired", [])):
            raise BestiaryError("meshopt compression is not supported; undo it with `gltf-transform copy`")
        self._folder = path.parent
        self._buffers = [self._buffer(entry.get("uri")) for entry in self.json.get("buffers", [])]

    def array(self, accessor: int) -> np.ndarray:
        """An accessor's rows, with sparse entries applied and normalised integers made fractions."""
        entry = self.json["accessors"][accessor]
        kind, shape = np.dtype(COMPONENTS[entry["componentType"]]), (entry["count"], WIDTHS[entry["type"]])
        require_face_count(shape[0] // 3)
        rows = self._rows(entry, kind, shape) if "bufferView" in entry else np.zeros(shape, kind)
        if sparse := entry.get("sparse"):
            index_kind = np.dtype(COMPONENTS[sparse["indices"]["componentType"]])
            where = self._rows(sparse["indices"], index_kind, (sparse["count"], 1))[:, 0]
            rows = rows.copy()
            rows[where] = self._rows(sparse["values"], kind, (sparse["count"], shape[1]))
        return _as_fractions(rows, entry)

    def primitive(self, entry: Json, kinds: tuple[str, ...]) -> tuple[dict[str, np.ndarray], np.ndarray]:
        """A primitive's attributes of some kinds, and its triangles."""
        wanted = {k: v for k, v in entry["attributes"].items() if k.startswith(kinds)}
        if draco := entry.get("extensions", {}).get(DRACO):
            mesh = DracoPy.decode(bytes(self._view(draco["bufferView"])))
            decoded = {name: mesh.get_attribute_by_unique_id(draco["attributes"][name])["data"] for name in wanted}
            accessors = self.json["accessors"]
            return {k: _as_fractions(decoded[k], accessors[v]) for k, v in wanted.items()}, mesh.faces.astype(int)
        attributes = {name: self.array(accessor) for name, accessor in wanted.items()}
        corners = self.array(entry["indices"]) if "indices" in entry else np.arange(len(attributes["POSITION"]))
        return attributes, _triangles(corners.ravel().astype(int), entry.get("mode", TRIANGLES))

    def image(self, index: int) -> bytes | None:
        """None if its file is not there, since a shape is still whole without its texture."""
        entry = self.json["images"][index]
        try:
            return bytes(self._view(entry["bufferView"])) if "bufferView" in entry else self._buffer(entry["uri"])
        except BestiaryError:
            return None

    def _buffer(self, uri: str | None) -> bytes:
        if uri is None:
            return self._embedded
        if uri.startswith("data:"):
            return base64.b64decode(uri.partition(",")[2])
        path = self._folder / unquote(uri).replace("\\", "/")
        if urlsplit(uri).scheme or unquote(uri).startswith(("/", "\\")):
            raise BestiaryError(f"its buffer is at {uri}; only files beside it are read, and no URL is fetched")
        if not path.is_file():
            raise BestiaryError(f"its buffer {unquote(uri)} is missing")
        require_size(path.stat().st_size)
        return path.read_bytes()

    def _view(self, index: int) -> memoryview:
        view = self.json["bufferViews"][index]
        return memoryview(self._buffers[view["buffer"]])[view.get("byteOffset", 0) :][: view["byteLength"]]

    def _rows(self, entry: Json, kind: np.dtype, shape: tuple[int, int]) -> np.ndarray:
        stride = self.json["bufferViews"][entry["bufferView"]].get("byteStride") or kind.itemsize * shape[1]
        view = self._view(entry["bufferView"])
        return np.ndarray(shape, kind, view, entry.get("byteOffset", 0), (stride, kind.itemsize))


def refers_outside(content: bytes) -> bool:
    """Whether a file's geometry is in other files."""
    with reading("The file"):
        return any(
            not entry.get("uri", "data:").startswith("data:") for entry in _unpacked(content)[0].get("buffers", [])
        )


def _unpacked(content: bytes) -> tuple[Json, bytes]:
    """The JSON, and the buffer that a GLB file embeds."""
    if content[:4] != b"glTF":
        return json.loads(content), b""
    version, length, text_length = struct.unpack_from("<III", content, 4)
    if version != 2:
        raise BestiaryError(f"glTF version {version} is not supported; export it as glTF 2.0")
    if len(content) < length:
        raise BestiaryError(f"truncated: it holds {len(content)} of {length} bytes")
    return json.loads(content[20 : 20 + text_length]), content[28 + text_length :]


def _as_fractions(rows: np.ndarray, accessor: Json) -> np.ndarray:
    if accessor.get("normalized") and rows.dtype.kind in "iu":
        return np.maximum(rows / np.iinfo(rows.dtype).max, -1)
    return rows


def _triangles(corners: np.ndarray, mode: int) -> np.ndarray:
    if mode == TRIANGLES:
        return corners.reshape(-1, 3)
    first = corners[:-2] if mode == STRIP else np.full_like(corners[2:], corners[0])
    return np.stack([first, corners[1:-1], corners[2:]], axis=1)
