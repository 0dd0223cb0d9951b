"""Triangles with one material, and how glTF describes them."""

import io
from dataclasses import dataclass

import numpy as np
from PIL import Image

from bestiary.io.gltf.document import Document, Json


@dataclass(frozen=True)
class Surface:
    vertices: np.ndarray
    faces: np.ndarray
    tints: np.ndarray
    """Linear colours: one, or one for each vertex. They multiply the texture."""
    uv: np.ndarray | None = None
    """From the texture's top left corner."""
    texture: Image.Image | None = None


def gltf_surface(document: Document, primitive: Json, vertices: np.ndarray) -> Surface:
    attributes, faces = document.primitive(primitive, ("POSITION", "COLOR", "TEXCOORD"))
    material = document.json["materials"][primitive["material"]] if "material" in primitive else {}
    glossy = material.get("extensions", {}).get("KHR_materials_pbrSpecularGlossiness", {})
    settings = material.get("pbrMetallicRoughness", {}) | glossy
    tints = np.array(settings.get("diffuseFactor") or settings.get("baseColorFactor") or (1.0, 1, 1))[:3]
    if "COLOR_0" in attributes:
        tints = tints * attributes["COLOR_0"][:, :3]
    use = settings.get("diffuseTexture") or settings.get("baseColorTexture")
    source = document.json["textures"][use["index"]].get("source") if use else None
    if source is None or not (content := document.image(source)):
        return Surface(vertices, faces, tints)
    image = Image.open(io.BytesIO(content))
    texture = image.convert("RGB") if material.get("alphaMode", "OPAQUE") == "OPAQUE" else image
    return Surface(vertices, faces, tints, attributes.get(f"TEXCOORD_{use.get('texCoord', 0)}"), texture)
