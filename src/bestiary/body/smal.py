"""Meshes with the vertex order of the SMAL model, as Animal3D's have, show their own axes."""

import hashlib

import numpy as np
from trimesh import Trimesh

from bestiary.mesh.axes import upright

VERTICES, FACES, TOPOLOGY = 3889, 7774, "382e317ff8d9bf52"
# Each landmark's vertex on the left and on the right.
SHOULDERS, FRONT_LEGS, HIND_LEGS = [60, 2091], [416, 2156], [829, 2793]
FRONT_PAWS, HIND_PAWS, TAIL_BASE = [360, 3188], [1976, 3854], [452, 1811]


def matches(mesh: Trimesh) -> bool:
    """The counts alone prove nothing: some files have them in another order."""
    if (len(mesh.vertices), len(mesh.faces)) != (VERTICES, FACES):
        return False
    faces = np.sort(np.asarray(mesh.faces), axis=1)
    return hashlib.sha256(faces[np.lexsort(faces.T[::-1])].astype("<i4").tobytes()).hexdigest().startswith(TOPOLOGY)


def upright_by_landmarks(mesh: Trimesh) -> np.ndarray:
    vertices = np.asarray(mesh.vertices)
    left = sum(np.subtract(*vertices[pair]) for pair in (SHOULDERS, FRONT_LEGS, HIND_LEGS))
    spine = (vertices[SHOULDERS] - vertices[TAIL_BASE]).mean(axis=0)
    paws = (vertices[FRONT_PAWS] - vertices[HIND_PAWS]).mean(axis=0)
    # Levelling the spine would tip a sitting animal forward. The paws serve unless they are gathered in a leap.
    forward = paws if paws @ spine > 0.25 * spine @ spine else spine
    up = np.cross(forward, left)
    return upright(up, np.cross(left, up))
