"""A mesh that remembers materials and textures, which trimesh cannot hold beside vertex colours."""

from collections.abc import Callable

from trimesh import Trimesh
from trimesh.visual import TextureVisuals

from bestiary.io.from_trimesh import surface_of
from bestiary.io.surfaces import Surface


class SurfacedMesh(Trimesh):
    """A copy of it is a plain mesh, and so is this one once it has been changed."""

    def remember(self, surfaces: Callable[[], list[Surface]]) -> None:
        """They are built only if they are asked for."""
        self.remembered = self.state(), surfaces

    def state(self) -> tuple[int, int]:
        return hash(self), hash(self.visual)


def has_materials(mesh: Trimesh) -> bool:
    return isinstance(mesh, SurfacedMesh) or isinstance(mesh.visual, TextureVisuals)


def surfaces_of(mesh: Trimesh) -> list[Surface]:
    if isinstance(mesh, SurfacedMesh):
        state, surfaces = mesh.remembered
        if state == mesh.state():
            return surfaces()
    return [surface_of(mesh)]
