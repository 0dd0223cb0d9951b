"""Meshes to files."""

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from trimesh import Trimesh
from trimesh.exchange.ply import export_ply
from trimesh.exchange.stl import export_stl
from trimesh.visual import TextureVisuals

from bestiary.console import say
from bestiary.errors import reading, require_known
from bestiary.files import PathLike, require_absent, write_atomically
from bestiary.io.gltf.writer import NOTE, far_offset, glb_bytes, name_of
from bestiary.io.surfaced_mesh import has_materials, surfaces_of
from bestiary.io.textured_obj import obj_files
from bestiary.io.three_mf_writer import three_mf_bytes
from bestiary.mesh.rendering import first_copies, vertex_colours
from bestiary.mesh.vectors import longest_side
from bestiary.printing.order import length_to_print

if TYPE_CHECKING:
    from bestiary.io.reader import MeshLike

FORMATS = ("glb", "obj", "stl", "3mf", "ply", "h5")
PRINTED = ("stl", "3mf")
TOO_FAR = 1000  # times its own size from the origin, past which single precision breaks a mesh's triangles
OBJ_DIGITS = 8  # decimals, for a mesh of size 1 or more


def save(mesh: "MeshLike", path: PathLike, *, base: bool = False, overwrite: bool = False) -> None:
    """Write a mesh, a scene or another file in the format that the suffix names; .h5 is an SDFusion sample.

    As STL or 3MF, a generated animal is made ready to print: see docs/printing.md. `base` joins it to a plate.
    """
    path = Path(path)
    format = path.suffix.lower().removeprefix(".")
    files = obj_files(mesh, path) if format == "obj" and isinstance(mesh, Trimesh) and not base else {}
    if not overwrite:
        require_absent([path, *files])
    for file, content in (files or {path: as_bytes(mesh, format, name=path.stem, base=base)}).items():
        write_atomically(file, content)


def as_bytes(mesh: "MeshLike", format: str, *, name: str = "shape", base: bool = False) -> bytes:
    """The content of the file that `save` writes. `name` is for a mesh that has no species or name of its own."""
    require_known("format", format, FORMATS)
    if not isinstance(mesh, Trimesh) or not len(mesh.faces):
        return _converted(mesh, format, base)
    millimetres = length_to_print(mesh) if format in PRINTED else None
    if format == "glb" and (not base or has_materials(mesh)):
        return _glb_bytes(mesh, name, base)
    if millimetres or base or format == "3mf":
        # Imported here so that the other files never wait for Numba.
        from bestiary.printing.preparation import prepared

        mesh = prepared(_with_vertex_colours(mesh), millimetres, base, name)
    name = name_of(mesh.metadata) or name
    match format:
        case "glb":
            return _glb_bytes(mesh, name, base=False)
        case "obj":
            return _obj_bytes(mesh)
        case "3mf":
            return three_mf_bytes(mesh, name)
        case "h5":
            # Imported here so that the other formats never wait for Numba.
            from bestiary.sdfusion.samples import sample_bytes

            return sample_bytes(mesh)
    offset = far_offset(np.asarray(mesh.vertices), TOO_FAR)
    if offset.any() and format == "ply":
        return _precise_ply_bytes(mesh)
    if offset.any():
        place = ", ".join(f"{value:.12g}" for value in offset)
        say(f"STL cannot hold a mesh as far out as ({place}), so it is moved to the origin. Other formats keep it.")
        return export_stl(Trimesh(mesh.vertices - offset, mesh.faces, process=False))
    return export_stl(mesh) if format == "stl" else export_ply(mesh)


def _glb_bytes(mesh: Trimesh, name: str, base: bool) -> bytes:
    """A base is a primitive of its own here, since joining it to the animal would lose the animal's texture."""
    with reading("The mesh"):
        surfaces = surfaces_of(mesh)
    if base:
        from bestiary.printing.base import plate_under

        surfaces = [*surfaces, *surfaces_of(plate_under(mesh))]
    extras = {NOTE: mesh.metadata[NOTE]} if NOTE in mesh.metadata else None
    return glb_bytes(name_of(mesh.metadata) or name, [surface.with_normals() for surface in surfaces], extras=extras)


def _with_vertex_colours(mesh: Trimesh) -> Trimesh:
    """In place of a texture, and so with no seams."""
    if not isinstance(mesh.visual, TextureVisuals):
        return mesh
    from bestiary.io.asset import read_asset
    from bestiary.mesh.topology import compacted

    vertices = np.asarray(mesh.vertices)
    vertices, faces = compacted(vertices, first_copies(vertices)[mesh.faces])
    colours = read_asset(mesh).colours(np.random.default_rng(0))
    return Trimesh(vertices, faces, vertex_colors=colours and colours(vertices), process=False, metadata=mesh.metadata)


def _converted(source: "MeshLike", format: str, base: bool) -> bytes:
    """A GLB keeps the source's materials, and the other formats have its colours on their vertices."""
    # Imported here so that saving a generated mesh never waits for Numba.
    from bestiary.io.asset import read_asset

    asset = read_asset(source)
    mesh = asset.require_mesh().copy()
    if format == "glb" and not base:
        return glb_bytes(asset.name, asset.surfaces, extras=asset.extras)
    if format not in ("stl", "h5") and (colours := asset.colours(np.random.default_rng(0))):
        mesh.visual.vertex_colors = colours(np.asarray(mesh.vertices))  # type: ignore[union-attr]
    return as_bytes(mesh, format, name=asset.name, base=base)


def _obj_bytes(mesh: Trimesh) -> bytes:
    """With more decimals for a small mesh, which would otherwise be rounded to a point."""
    size = longest_side(np.asarray(mesh.vertices))
    digits = OBJ_DIGITS + (int(-np.log10(size)) if 0 < size < 1 else 0)
    return str(mesh.export(file_type="obj", digits=digits)).encode()


def _precise_ply_bytes(mesh: Trimesh) -> bytes:
    """In double precision, which trimesh does not write."""
    colours = vertex_colours(mesh)
    channels = () if colours is None else ("red", "green", "blue")
    vertices = np.zeros(len(mesh.vertices), [("position", "<f8", 3), ("colour", "u1", len(channels))])
    vertices["position"] = mesh.vertices
    if colours is not None:
        vertices["colour"] = colours
    faces = np.zeros(len(mesh.faces), [("size", "u1"), ("corners", "<i4", 3)])
    faces["size"] = 3
    faces["corners"] = mesh.faces
    header = [
        "ply",
        "format binary_little_endian 1.0",
        f"element vertex {len(vertices)}",
        *(f"property double {axis}" for axis in "xyz"),
        *(f"property uchar {channel}" for channel in channels),
        f"element face {len(faces)}",
        "property list uchar int vertex_indices",
        "end_header\n",
    ]
    return "\n".join(header).encode() + vertices.tobytes() + faces.tobytes()
