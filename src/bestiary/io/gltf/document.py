"""The glTF container: its JSON, and the arrays in its buffers."""

import base64
import json
import struct
from pathlib import Path
from urllib.parse import unquote

import DracoPy
import meshopt
import numpy as np

from bestiary.errors import BestiaryError, reading
from bestiary.io.companions import Companions, is_absolute
from bestiary.io.gltf.codes import COMPONENTS, FAN, POINTS, TRIANGLES, WIDTHS
from bestiary.io.materials import Json
from bestiary.io.surfaces import NO_FACES
from bestiary.limits import require_size, require_vertex_count

DRACO = "KHR_draco_mesh_compression"
MESHOPT = ("EXT_meshopt_compression", "KHR_meshopt_compression")
HEADER = struct.Struct("<4sIII4s")  # magic, version, length of the file, length of the JSON, its chunk's type
CHUNK_HEADER = 8  # bytes


class Document:
    def __init__(self, path: Path, companions: Companions | None = None) -> None:
        self.companions = companions or Companions(path.parent)
        self.json, self._embedded = _unpack(path.read_bytes())
        self._buffers: dict[int, memoryview] = {}
        self._decompressed: dict[int, memoryview] = {}

    def array(self, accessor: int) -> np.ndarray:
        """An accessor's rows, with sparse entries applied and normalised integers made fractions."""
        entry = self.json["accessors"][accessor]
        kind = np.dtype(COMPONENTS[entry["componentType"]])
        shape = entry["count"], WIDTHS[entry["type"]]
        require_vertex_count(shape[0])
        rows = self._rows(entry, kind, shape) if "bufferView" in entry else np.zeros(shape, kind)
        if sparse := entry.get("sparse"):
            index_kind = np.dtype(COMPONENTS[sparse["indices"]["componentType"]])
            where = self._rows(sparse["indices"], index_kind, (sparse["count"], 1))[:, 0]
            rows = rows.copy()
            rows[where] = self._rows(sparse["values"], kind, (sparse["count"], shape[1]))
        return _as_fractions(rows, entry)

    def primitive(self, entry: Json) -> tuple[dict[str, np.ndarray], np.ndarray]:
        """A primitive's standard attributes, and its triangles."""
        wanted = {name: accessor for name, accessor in entry["attributes"].items() if not name.startswith("_")}
        if draco := entry.get("extensions", {}).get(DRACO):
            return self._draco(draco, wanted)
        attributes = {name: self.array(accessor) for name, accessor in wanted.items()}
        corners = self.array(entry["indices"]) if "indices" in entry else np.arange(len(attributes["POSITION"]))
        return attributes, _triangles(corners.ravel().astype(int), entry.get("mode", TRIANGLES))

    def view(self, index: int) -> memoryview:
        view = self.json["bufferViews"][index]
        packed = next((entry for name, entry in view.get("extensions", {}).items() if name in MESHOPT), None)
        if packed is None:
            return self._slice(view)
        if index not in self._decompressed:
            count, stride = packed["count"], packed["byteStride"]
            require_size(count * stride + sum(map(len, self._decompressed.values())))
            rows = meshopt.decode_gltf_buffer(self._slice(packed), count, stride, packed["mode"], packed.get("filter"))
            self._decompressed[index] = memoryview(rows.tobytes())
        return self._decompressed[index]

    def _slice(self, view: Json) -> memoryview:
        return self._buffer(view["buffer"])[view.get("byteOffset", 0) :][: view["byteLength"]]

    def _draco(self, extension: Json, accessors: dict[str, int]) -> tuple[dict[str, np.ndarray], np.ndarray]:
        mesh = DracoPy.decode(bytes(self.view(extension["bufferView"])))
        attributes = {}
        for name, accessor in accessors.items():
            if name in extension["attributes"]:
                rows = mesh.get_attribute_by_unique_id(extension["attributes"][name])["data"]
                attributes[name] = _as_fractions(rows, self.json["accessors"][accessor])
            else:
                attributes[name] = self.array(accessor)
        return attributes, getattr(mesh, "faces", NO_FACES).astype(int)

    def _buffer(self, index: int) -> memoryview:
        if index not in self._buffers:
            uri = self.json["buffers"][index].get("uri")
            self._buffers[index] = self._embedded if uri is None else memoryview(self._fetch(uri))
            require_size(sum(map(len, self._buffers.values())))
        return self._buffers[index]

    def _fetch(self, uri: str) -> bytes:
        if uri.startswith("data:"):
            return decode_data_uri(uri)
        if is_absolute(unquote(uri)):
            raise BestiaryError(f"its buffer is at {uri}; only files beside it are read, and no URL is fetched")
        if (content := self.companions.read(unquote(uri))) is None:
            raise BestiaryError(f"its buffer {unquote(uri)} is missing")
        return content

    def _rows(self, entry: Json, kind: np.dtype, shape: tuple[int, int]) -> np.ndarray:
        stride = self.json["bufferViews"][entry["bufferView"]].get("byteStride") or kind.itemsize * shape[1]
        view = self.view(entry["bufferView"])
        offset = entry.get("byteOffset", 0)
        if min(offset, stride) < 0 or offset + stride * (shape[0] - 1) + kind.itemsize * shape[1] > len(view):
            raise BestiaryError("it is truncated: its buffer ends before its last vertex or face")
        return np.ndarray(shape, kind, view, offset, (stride, kind.itemsize))


def decode_data_uri(uri: str) -> bytes:
    return base64.b64decode(uri.partition(",")[2])


def refers_outside(content: bytes) -> bool:
    """Whether a file's geometry is in other files."""
    with reading("The file"):
        buffers = _unpack(content)[0].get("buffers", [])
        return any(not entry.get("uri", "data:").startswith("data:") for entry in buffers)


def _unpack(content: bytes) -> tuple[Json, memoryview]:
    """The JSON, and the buffer that a GLB file embeds."""
    if not content:
        raise BestiaryError("the file is empty")
    if not content.startswith(b"glTF"):
        if not content[:1024].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{"):
            raise BestiaryError("it is not a glTF file, whatever its name says")
        document = json.loads(content)
        _require_version_2(str(document.get("asset", {}).get("version", "2.0")))
        return document, memoryview(b"")
    if len(content) < HEADER.size:
        raise BestiaryError(f"it is truncated: it holds only {len(content)} bytes")
    _, version, length, text_length, _ = HEADER.unpack_from(content)
    _require_version_2(str(version))
    if len(content) < length:
        raise BestiaryError(f"it is truncated: it holds {len(content):,} of {length:,} bytes")
    text_end = HEADER.size + text_length
    return json.loads(content[HEADER.size : text_end]), memoryview(content)[text_end + CHUNK_HEADER :]


def _require_version_2(version: str) -> None:
    if version.partition(".")[0] != "2":
        raise BestiaryError(f"glTF version {version} is not supported; export it as glTF 2.0")


def _as_fractions(rows: np.ndarray, accessor: Json) -> np.ndarray:
    if accessor.get("normalized") and rows.dtype.kind in "iu":
        return np.maximum(rows / np.iinfo(rows.dtype).max, -1)
    return rows


def _triangles(corners: np.ndarray, mode: int) -> np.ndarray:
    if mode == POINTS:
        return NO_FACES
    if mode == TRIANGLES:
        return corners.reshape(-1, 3)
    first = np.full_like(corners[2:], corners[0]) if mode == FAN else corners[:-2]
    faces = np.stack([first, corners[1:-1], corners[2:]], axis=1)
    if mode != FAN:
        # Every second triangle of a strip is listed the other way round.
        faces[1::2] = faces[1::2][:, [0, 2, 1]]
    return faces
