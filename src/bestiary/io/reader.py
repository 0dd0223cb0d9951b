"""Any supported file, or a mesh in memory, as checked triangles."""

from trimesh import Scene, Trimesh

from bestiary.errors import reading
from bestiary.files import PathLike
from bestiary.io.asset import Asset, read_asset
from bestiary.mesh.triangles import checked

MeshLike = Trimesh | Scene | Asset | PathLike


def as_mesh(mesh: MeshLike) -> Trimesh:
    """A file's path, a scene or a mesh, as one mesh without its degenerate faces."""
    if isinstance(mesh, Trimesh):
        with reading("The mesh"):
            return checked(mesh.vertices, mesh.faces)
    return read_asset(mesh).require_mesh()
