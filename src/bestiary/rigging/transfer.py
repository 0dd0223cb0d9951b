"""Carry skin weights from points near a surface to its mesh, and smooth them along the mesh's own edges."""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.sparse.linalg import splu
from scipy.spatial import KDTree

from bestiary.mesh.rendering import first_copies
from bestiary.mesh.triangles import face_areas
from bestiary.mesh.vectors import unit
from bestiary.rigging.rotations import LEFT
from bestiary.rigging.skeleton import LEGS, NECK, Skeleton
from bestiary.rigging.skin import Skin

SMOOTHING = 0.02  # how far weights spread, in sides of a square of the surface's area
STRAY_TRUST = 1e-3  # how much a stray vertex's own weights count beside its neighbours'
LIP = 0.12  # in lengths of the jaw: the height over which the head gives way to it
CHEEK = 0.5  # in lengths of the jaw: how far from its hinge it has all the weight


def transferred_skin(
    skeleton: Skeleton, points: np.ndarray, skin: Skin, vertices: np.ndarray, faces: np.ndarray
) -> Skin:
    """`skin` is that of the points, none of which follows the jaw."""
    distinct, welded = np.unique(first_copies(vertices), return_inverse=True)
    vertices, faces = vertices[distinct], welded[faces]
    nearest = skin[KDTree(points).query(vertices)[1]]
    trust = np.where(_strays(skeleton, nearest, faces), STRAY_TRUST, 1)
    weights = _smoothed(nearest.matrix(len(skeleton.names)).toarray(), trust, vertices, faces)
    if "jaw" in skeleton.names:
        head, jaw = skeleton["head"], skeleton["jaw"]
        weights[:, jaw] = weights[:, head] * _share_of_jaw(skeleton, vertices)
        weights[:, head] -= weights[:, jaw]
    return Skin.strongest(weights)[welded]


def _strays(skeleton: Skeleton, skin: Skin, faces: np.ndarray) -> np.ndarray:
    """Vertices that would follow a lower leg, but that are cut off from the rest of it, as on the next leg."""
    legs = np.zeros(len(skin.joints), int)
    for number, leg in enumerate(LEGS, start=1):
        legs[skin.share(skeleton.rows(leg[2:])) > 0.5] = number
    starts, ends = faces.ravel(), faces[:, [1, 2, 0]].ravel()
    within = legs[starts] == legs[ends]
    graph = sparse.coo_array((within[within], (starts[within], ends[within])), (len(legs), len(legs)))
    _, patches = connected_components(graph, directed=False)
    largest = [np.bincount(patches[legs == number]).argmax() for number in np.unique(legs[legs > 0])]
    return (legs > 0) & ~np.isin(patches, largest)


def _smoothed(weights: np.ndarray, trust: np.ndarray, vertices: np.ndarray, faces: np.ndarray) -> np.ndarray:
    """Solve `trust * (w - weights) = spread * laplacian(w)`, which gives the same at any number of faces."""
    count, areas = len(vertices), face_areas(vertices, faces).repeat(3)
    starts, ends = faces.ravel(), faces[:, [1, 2, 0]].ravel()
    tiny = 1e-12 * areas.sum()
    squared_lengths = np.square(vertices[starts] - vertices[ends]).sum(axis=1)
    edges = sparse.csc_array(((areas + tiny) / (squared_lengths + tiny), (starts, ends)), (count, count))
    edges = SMOOTHING**2 * (edges + edges.T) / 2
    masses = trust * (np.bincount(starts, areas, count) + tiny) / areas.sum()
    system = sparse.diags_array(masses + edges.sum(axis=0), format="csc") - edges
    return splu(system, "MMD_AT_PLUS_A", options={"SymmetricMode": True}).solve(masses[:, None] * weights)


def _share_of_jaw(skeleton: Skeleton, vertices: np.ndarray) -> np.ndarray:
    """The mouth runs halfway between the bones of the head and of the jaw."""
    head, jaw = skeleton.line(NECK[-1:]), skeleton.line(("jaw",))
    corner, lips = (head + jaw) / 2
    length = np.linalg.norm(jaw[1] - jaw[0])
    forward = unit(lips - corner)
    below = np.einsum("vx,x->v", vertices - lips, unit(np.cross(LEFT, forward))) / length
    ahead = np.einsum("vx,x->v", vertices - jaw[0], forward) / length
    return (0.5 + below / LIP).clip(0, 1) * (0.5 + ahead / CHEEK).clip(0, 1)
