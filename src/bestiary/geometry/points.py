"""Point clouds from meshes."""

import numpy as np
from trimesh import Trimesh

from bestiary.geometry.triangles import face_areas


def surface_points(mesh: Trimesh, count: int, random: np.random.Generator) -> np.ndarray:
    """Spread evenly by area, in random order."""
    vertices, faces = np.asarray(mesh.vertices), np.asarray(mesh.faces)
    cumulative = face_areas(vertices, faces).cumsum()
    chosen = cumulative.searchsorted((random.permutation(count) + random.random()) / count * cumulative[-1])
    return np.einsum("pc,pcx->px", random.dirichlet(np.ones(3), count), vertices[faces[chosen]])


def surface_centre(mesh: Trimesh) -> np.ndarray:
    vertices, faces = np.asarray(mesh.vertices), np.asarray(mesh.faces)
    weights = np.bincount(faces.ravel(), face_areas(vertices, faces).repeat(3), len(vertices))
    return (vertices * weights[:, None]).sum(axis=0) / weights.sum()
