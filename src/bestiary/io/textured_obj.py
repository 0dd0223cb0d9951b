"""A textured mesh as an OBJ file, with the MTL file and the pictures that go beside it."""

import re
from pathlib import Path

import numpy as np
from trimesh import Trimesh
from trimesh.visual import TextureVisuals

from bestiary.io.from_trimesh import surface_of
from bestiary.io.materials import open_image
from bestiary.io.surfaces import from_bottom_left
from bestiary.mesh.rendering import first_copies

# For each of glTF's textures that MTL has a word for: that word, and how its picture's name ends.
MAPS = {"baseColorTexture": ("map_Kd", "colour"), "normalTexture": ("map_Bump", "normals")}


def obj_files(mesh: Trimesh, path: Path) -> dict[Path, bytes]:
    """Each file's content, the OBJ's last. Empty for a mesh with no texture."""
    if not isinstance(mesh.visual, TextureVisuals):
        return {}
    surface = surface_of(mesh)
    if not surface.uvs or surface.material.texture is None:
        return {}
    # Programs disagree on what a space or a # means in the names that these files give.
    stem = re.sub(r"[\s#]", "_", path.stem)
    files = {}
    material = [f"newmtl {stem}_coat", "Kd 1 1 1", "Ks 0 0 0"]
    for slot, texture in surface.material.slots.items():
        if slot in MAPS and (picture := open_image(texture.content)):
            word, ending = MAPS[slot]
            name = f"{stem}_{ending}.{'jpg' if picture.format == 'JPEG' else 'png'}"
            files[path.with_name(name)] = texture.content
            material.append(f"{word} {name}")

    # OBJ numbers positions and UVs apart, so the seams need not be split.
    kept, welded = np.unique(first_copies(surface.vertices), return_inverse=True)
    corners = np.stack([welded[surface.faces], surface.faces, welded[surface.faces]], axis=2) + 1
    lines = [f"mtllib {stem}.mtl", f"o {stem}", f"usemtl {stem}_coat"]
    lines += _rows("v {:.12g} {:.12g} {:.12g}", surface.vertices[kept])
    lines += _rows("vt {:.6f} {:.6f}", from_bottom_left(surface.uvs[0]))
    lines += _rows("vn {:.4f} {:.4f} {:.4f}", surface.smooth_normals()[kept])
    lines += _rows("f" + " {}/{}/{}" * 3, corners.reshape(-1, 9))
    return files | {path.with_name(f"{stem}.mtl"): _text(material), path: _text(lines)}


def _rows(template: str, values: np.ndarray) -> list[str]:
    return [template.format(*row) for row in values.tolist()]


def _text(lines: list[str]) -> bytes:
    return "\n".join([*lines, ""]).encode()
