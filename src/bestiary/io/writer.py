"""Meshes to files."""

from pathlib import Path

from trimesh import Trimesh

from bestiary.errors import require_known
from bestiary.files import PathLike, require_absent, write_atomically
from bestiary.io.gltf.writer import glb_bytes

FORMATS = ("glb", "obj", "stl", "ply", "h5")


def save(mesh: Trimesh, path: PathLike, *, overwrite: bool = False) -> None:
    """Write a mesh in the format that its suffix names; .h5 is an SDFusion sample."""
    content = as_bytes(mesh, Path(path).suffix.lower().removeprefix("."))
    if not overwrite:
        require_absent([Path(path)])
    write_atomically(Path(path), content)


def as_bytes(mesh: Trimesh, format: str) -> bytes:
    """The content of a file in one of the formats."""
    require_known("format", format, FORMATS)
    if format == "h5":
        # Imported here so that the other formats never wait for Numba.
        from bestiary.sdfusion.samples import sample_bytes

        return sample_bytes(mesh)
    content = glb_bytes(mesh) if format == "glb" else mesh.export(file_type=format)
    return content.encode() if isinstance(content, str) else bytes(content)
