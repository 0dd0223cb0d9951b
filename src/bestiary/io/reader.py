"""Any supported file, or a mesh in memory, as checked triangles."""

from pathlib import Path

from trimesh import Scene, Trimesh

from bestiary.errors import reading
from bestiary.files import PathLike
from bestiary.io.asset import Asset, read_asset
from bestiary.io.formats import GLTF, NEED_CONVERTING, READABLE  # noqa: F401
from bestiary.io.gltf.scene import GltfScene
from bestiary.mesh.triangles import checked

MeshLike = Trimesh | Scene | Asset | PathLike


def as_mesh(mesh: MeshLike) -> Trimesh:
    """A file's path, a scene or a mesh, as one mesh without its degenerate faces."""
    if isinstance(mesh, Trimesh):
        with reading("The mesh"):
            return checked(mesh.vertices, mesh.faces)
    return read_asset(mesh).require_mesh()


def read(path: Path) -> tuple[Trimesh, GltfScene | None]:
    """A file's mesh at rest and, for glTF, the rig that poses it."""
    asset = read_asset(path)
    return asset.require_mesh(), asset.scene
