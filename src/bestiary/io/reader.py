"""The one reader: any supported file, or a mesh in memory, to checked triangles."""

import io
import os
import re
from pathlib import Path

import numpy as np
import trimesh
from trimesh import Scene, Trimesh

from bestiary.console import say
from bestiary.errors import BestiaryError, reading
from bestiary.files import PathLike
from bestiary.io.completeness import require_complete
from bestiary.io.gltf.scene import GltfScene
from bestiary.io.polygons import read_off, read_ply
from bestiary.limits import require_size
from bestiary.mesh.triangles import checked
from bestiary.sdf.meshing import to_mesh
from bestiary.sdfusion.samples import read_sample

MeshLike = Trimesh | Scene | PathLike

GLTF = (".glb", ".gltf")
READABLE = (".obj", ".ply", ".stl", ".off", *GLTF, ".dae", ".3mf", ".h5")
NEED_CONVERTING = (".fbx", ".blend")


def as_mesh(mesh: MeshLike) -> Trimesh:
    """A file's path, a scene or a mesh, as one mesh without its degenerate faces."""
    if isinstance(mesh, str | os.PathLike):
        return read(Path(mesh))[0]
    with reading("The mesh"):
        if isinstance(mesh, Trimesh):
            return checked(mesh.vertices, mesh.faces)
        return _flatten(mesh if isinstance(mesh, Scene) else Scene(mesh))[0]


def read(path: Path) -> tuple[Trimesh, GltfScene | None]:
    """A file's mesh at rest and, for glTF, the rig that poses it."""
    with reading(path):
        suffix, size = path.suffix.lower(), path.stat().st_size
        if suffix in NEED_CONVERTING:
            raise BestiaryError("open it in Blender and save it as .glb with File > Export > glTF 2.0")
        if suffix not in READABLE or not path.is_file():
            raise BestiaryError(f"not a mesh file; the formats are {', '.join(READABLE)}")
        if size == 0:
            raise BestiaryError("the file is empty")
        require_size(size)
        if suffix in GLTF:
            rig = GltfScene(path)
            mesh, skipped = checked(rig.pose() if len(rig.faces) else np.empty((0, 3)), rig.faces), rig.skipped
        else:
            rig = None
            mesh, skipped = (to_mesh(read_sample(path)), 0) if suffix == ".h5" else _parse(path.read_bytes(), suffix)
    if skipped:
        say(f"{path}: skipped {skipped} of its parts, which are points or lines.")
    return mesh, rig


def _parse(content: bytes, suffix: str) -> tuple[Trimesh, int]:
    content = content.removeprefix(b"\xef\xbb\xbf")
    if suffix in (".ply", ".off"):
        return checked(*(read_ply if suffix == ".ply" else read_off)(content)), 0
    if suffix == ".obj":
        content = _plainly_spaced(content)
    require_complete(content, suffix)
    # Given bytes rather than a path, the parsers cannot follow references to other files or to URLs.
    scene = trimesh.load_scene(io.BytesIO(content), suffix[1:], process=False, skip_materials=True, maintain_order=True)
    return _flatten(scene)


def _plainly_spaced(content: bytes) -> bytes:
    """trimesh finds no lines that are indented, or spaced with tabs."""
    content = b"\n" + content.replace(b"\r\n", b"\n").replace(b"\\\n", b" ").translate(bytes.maketrans(b"\t\r", b" \n"))
    return re.sub(rb"\n +", b"\n", content)


def _flatten(scene: Scene) -> tuple[Trimesh, int]:
    """The triangles of every instance, and how many parts were something else."""
    vertices, faces, count = [np.empty((0, 3))], [np.empty((0, 3), int)], 0
    for matrix, name in map(scene.graph.get, scene.graph.nodes_geometry):
        if isinstance(part := scene.geometry[name], Trimesh) and len(part.faces):
            vertices.append(part.vertices @ matrix[:3, :3].T + matrix[:3, 3])
            faces.append(part.faces + count)
            count += len(part.vertices)
    skipped = sum(not isinstance(part, Trimesh) for part in scene.geometry.values())
    return checked(np.concatenate(vertices), np.concatenate(faces)), skipped
