"""Write one mesh as binary glTF. trimesh would put sRGB where linear colours belong, in a material of bare metal."""

import json
import struct
from typing import Any

import numpy as np
from trimesh import Trimesh

from bestiary.mesh.rendering import vertex_colours, vertex_normals
from bestiary.mesh.srgb import to_linear

FLOAT, UNSIGNED = 5126, 5125
VERTICES, INDICES = 34962, 34963
NOTE = "bestiary"
"""The key, in a mesh's metadata and in a file's extras, of what a generated animal was made from."""


def glb_bytes(mesh: Trimesh) -> bytes:
    vertices, faces = np.asarray(mesh.vertices), np.asarray(mesh.faces)
    normals = vertex_normals((vertices - vertices.mean(axis=0)) / np.ptp(vertices, axis=0).max(), faces)
    normals[np.linalg.norm(normals, axis=1) < 0.999] = (0, 1, 0)
    attributes = {"POSITION": vertices, "NORMAL": normals}
    if (colours := vertex_colours(mesh)) is not None:
        attributes["COLOR_0"] = to_linear(colours / 255)
    arrays = [*(rows.astype("<f4") for rows in attributes.values()), faces.astype("<u4").ravel()]
    accessors: list[dict[str, Any]] = [
        {"bufferView": view, "count": len(rows)}
        | (
            {"componentType": FLOAT, "type": "VEC3"}
            if rows.ndim == 2
            else {"componentType": UNSIGNED, "type": "SCALAR"}
        )
        for view, rows in enumerate(arrays)
    ]
    accessors[0] |= {"min": arrays[0].min(axis=0).tolist(), "max": arrays[0].max(axis=0).tolist()}
    starts = np.cumsum([0, *(rows.nbytes for rows in arrays)]).tolist()
    primitive = {
        "attributes": {name: n for n, name in enumerate(attributes)},
        "indices": len(attributes),
        "material": 0,
    }
    document = {
        "asset": {"version": "2.0", "generator": "Bestiary"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0, "name": "animal"}],
        "meshes": [{"primitives": [primitive], "extras": {k: v for k, v in mesh.metadata.items() if k == NOTE}}],
        "materials": [{"name": "coat", "pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0.9}}],
        "accessors": accessors,
        "bufferViews": [
            {
                "buffer": 0,
                "byteOffset": start,
                "byteLength": rows.nbytes,
                "target": VERTICES if rows.ndim == 2 else INDICES,
            }
            for start, rows in zip(starts, arrays, strict=False)
        ],
        "buffers": [{"byteLength": starts[-1]}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    header = struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + starts[-1], len(text), b"JSON")
    return b"".join([header, text, struct.pack("<I4s", starts[-1], b"BIN\0"), *(rows.tobytes() for rows in arrays)])
