"""Meshes to files."""

from pathlib import Path
from typing import Any

from trimesh import Trimesh

from bestiary.errors import require_known
from bestiary.files import PathLike, require_absent, write_atomically

FORMATS = ("glb", "obj", "stl", "ply", "h5")


def save(mesh: Trimesh, path: PathLike, *, overwrite: bool = False) -> None:
    """Write a mesh in the format that its suffix names; .h5 is an SDFusion sample."""
    kind = Path(path).suffix.lower().removeprefix(".")
    require_known("format", kind, FORMATS)
    if not overwrite:
        require_absent([Path(path)])
    content: Any
    if kind == "h5":
        # Imported here so that the other formats never wait for Numba.
        from bestiary.geometry.sdfusion import sample_bytes

        content = sample_bytes(mesh)
    elif kind == "glb":
        # Without normals, glTF viewers shade each face flat.
        content = mesh.export(file_type=kind, include_normals=True)
    else:
        content = mesh.export(file_type=kind)
    write_atomically(Path(path), content.encode() if isinstance(content, str) else content)
