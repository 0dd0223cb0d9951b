"""Carry vertex colours over to another mesh of the same shape."""

from scipy.spatial import KDTree
from trimesh import Trimesh

from bestiary.mesh.rendering import vertex_colours


def painted_like(mesh: Trimesh, model: Trimesh) -> Trimesh:
    """Each vertex takes the colour of the model's nearest, if it has any. The mesh is changed and returned."""
    if (colours := vertex_colours(model)) is not None:
        nearest = KDTree(model.vertices, balanced_tree=False).query(mesh.vertices)[1]
        mesh.visual.vertex_colors = colours[nearest]  # type: ignore[union-attr]
    return mesh
