"""A glTF file's materials, with their images in place of references to them."""

from typing import Any

from bestiary.io.gltf.codes import WEBP
from bestiary.io.gltf.document import Document, decode_data_uri
from bestiary.io.materials import Json, Material, Texture


class MaterialReader:
    """Reads each material and image once, however many primitives share it."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._materials: dict[int | None, Material] = {None: Material()}
        self._images: dict[int, Texture | None] = {}

    def material(self, index: int | None) -> Material:
        if index is not None and index not in self._materials:
            self._materials[index] = self._read_material(index)
        return self._materials[index]

    def _read_material(self, index: int) -> Material:
        entry = self._document.json["materials"][index]
        settings = self._resolved({key: value for key, value in entry.items() if key != "name"})
        material = Material(str(entry.get("name", "")), settings, states_alpha=True)
        material.check()
        return material

    def _resolved(self, settings: Json) -> Json:
        resolved: dict[str, Any] = {}
        for key, value in settings.items():
            if key.endswith("Texture") and isinstance(value, dict):
                if texture := self._texture(value):
                    resolved[key] = texture
            else:
                resolved[key] = self._resolved(value) if isinstance(value, dict) and key != "extras" else value
        return resolved

    def _texture(self, reference: Json) -> Texture | None:
        entry = self._document.json["textures"][reference["index"]]
        # An extension may offer the image in another encoding. The plain source, if there is one, is PNG or JPEG.
        extensions = entry.get("extensions", {})
        offers = (entry, extensions.get(WEBP, {}), *extensions.values())
        source = next((offer["source"] for offer in offers if "source" in offer), None)
        if source is not None and source not in self._images:
            self._images[source] = self._read_image(source)
        if source is None or (image := self._images[source]) is None:
            return None
        sampler = dict(self._document.json["samplers"][entry["sampler"]]) if "sampler" in entry else {}
        return Texture(image.content, sampler, {key: value for key, value in reference.items() if key != "index"})

    def _read_image(self, index: int) -> Texture | None:
        entry, companions = self._document.json["images"][index], self._document.companions
        name = entry.get("name") or f"number {index + 1}"
        if "bufferView" in entry:
            return companions.decodable(bytes(self._document.view(entry["bufferView"])), name)
        if entry["uri"].startswith("data:"):
            return companions.decodable(decode_data_uri(entry["uri"]), name)
        return companions.texture(entry["uri"])
