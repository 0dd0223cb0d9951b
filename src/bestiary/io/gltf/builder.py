"""Assemble a GLB file: the lists of its JSON, and the buffer that they point into."""

import json
import struct
from typing import Any

import numpy as np

from bestiary.io.gltf.codes import COMPONENTS, WEBP, WIDTHS
from bestiary.io.materials import Json, Texture, open_image, png_bytes
from bestiary.mesh import vectors

COMPONENT_CODES = {kind: code for code, kind in COMPONENTS.items()}
TYPE_NAMES = {width: name for name, width in WIDTHS.items()}
MIME_TYPES = {"PNG": "image/png", "JPEG": "image/jpeg", "MPO": "image/jpeg", "WEBP": "image/webp"}


class GlbBuilder:
    def __init__(self) -> None:
        self.json: Json = {"asset": {"version": "2.0", "generator": "Bestiary"}}
        self._buffer = bytearray()
        self._images: dict[bytes, Json] = {}

    def add(self, kind: str, entry: Json) -> int:
        """Append to one of the top-level lists, and return the entry's index."""
        self.json.setdefault(kind, []).append(entry)
        return len(self.json[kind]) - 1

    def accessor(self, values: np.ndarray, kind: str = "<f4", *, target: int = 0, bounds: bool = False) -> int:
        rows = np.ascontiguousarray(values, kind).reshape(len(values), -1)
        entry = {
            "bufferView": self._view(rows.tobytes(), target),
            "componentType": COMPONENT_CODES[kind],
            "count": len(rows),
            "type": TYPE_NAMES[rows.shape[1]],
        }
        if bounds:
            low, high = vectors.bounds(rows)
            entry |= {"min": low.tolist(), "max": high.tolist()}
        return self.add("accessors", entry)

    def texture(self, texture: Texture) -> Json | None:
        """The reference to it that a material holds. None if its image cannot be read."""
        if texture.content not in self._images:
            self._images[texture.content] = self._image(texture.content)
        if not (source := self._images[texture.content]):
            return None
        sampler = {"sampler": self._add_once("samplers", texture.sampler)} if texture.sampler else {}
        return {"index": self._add_once("textures", source | sampler)} | texture.settings

    def to_bytes(self) -> bytes:
        document = self.json | {"buffers": [{"byteLength": len(self._buffer)}]}
        if extensions := sorted(_extensions_in([document.get("materials"), document.get("textures")])):
            document["extensionsUsed"] = extensions
        if WEBP in extensions:
            document["extensionsRequired"] = [WEBP]
        text = json.dumps(document, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = [struct.pack("<I4s", len(text), b"JSON"), text, struct.pack("<I4s", len(self._buffer), b"BIN\0")]
        length = 12 + sum(map(len, chunks)) + len(self._buffer)
        return b"".join([struct.pack("<4sII", b"glTF", 2, length), *chunks, self._buffer])

    def _add_once(self, kind: str, entry: Json) -> int:
        return self.json[kind].index(entry) if entry in self.json.get(kind, []) else self.add(kind, entry)

    def _view(self, content: bytes, target: int = 0) -> int:
        view = {"buffer": 0, "byteOffset": len(self._buffer), "byteLength": len(content)}
        self._buffer += content
        self._buffer += bytes(-len(content) % 4)
        return self.add("bufferViews", view | ({"target": target} if target else {}))

    def _image(self, content: bytes) -> Json:
        """How a texture names it. An encoding that glTF allows is kept byte for byte, and any other becomes PNG."""
        if (image := open_image(content)) is None:
            return {}
        mime_type = MIME_TYPES.get(image.format or "")
        try:
            view = self._view(content if mime_type else png_bytes(image))
        except OSError:
            return {}
        source = {"source": self.add("images", {"bufferView": view, "mimeType": mime_type or "image/png"})}
        return {"extensions": {WEBP: source}} if image.format == "WEBP" else source


def _extensions_in(value: Any) -> set[str]:
    if isinstance(value, list):
        return set().union(*map(_extensions_in, value))
    if isinstance(value, dict):
        inner = (_extensions_in(child) for key, child in value.items() if key != "extras")
        return set(value.get("extensions", ())).union(*inner)
    return set()
