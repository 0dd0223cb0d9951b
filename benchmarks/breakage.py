"""Break a part off an upright mesh, as scans and figurines are broken."""

import numpy as np
from scipy.spatial import KDTree
from trimesh import Trimesh

import bestiary
from bestiary.io.asset import read_asset
from bestiary.mesh.normals import area_vectors
from bestiary.mesh.topology import OPEN, groups, opposite_sides, sides
from bestiary.repair.remnant import Remnant

UPRIGHT = {"up": "+y", "forward": "+z"}
ENDINGS = ("open", "capped", "rounded", "jagged")
RINGS = (0.85, 0.6, 0.3)  # of a rounded or jagged end, as shares of the way from its middle to its rim
ROUGHNESS = 0.25  # of a jagged end, in its radii


def welded(mesh):
    return Remnant.of(read_asset(mesh)).mesh


def labelled(mesh):
    """The part that each vertex is in, and the height of the shoulder."""
    animal = bestiary.rig(mesh, **UPRIGHT, clips=["idle"], as_is=True)
    parts = animal.parts[KDTree(animal.mesh.vertices).query(mesh.vertices)[1]]
    return parts, animal.keypoints["shoulder_L"][1] - mesh.bounds[0, 1]


def lower_leg(mesh, in_leg, height):
    """Which vertices of a leg are within a height of its sole."""
    return in_leg & (mesh.vertices[:, 1] - mesh.vertices[in_leg, 1].min() < height)


def broken(mesh, lost_vertices, ending):
    """What is left, and what was lost. Whole faces are taken away, so the edge is ragged."""
    is_lost = lost_vertices[mesh.faces].any(axis=1)
    vertices, faces = np.array(mesh.vertices), mesh.faces[~is_lost]
    starts, ends = sides(faces)
    on_cut = (opposite_sides(faces) == OPEN) & np.isin([starts, ends], mesh.faces[is_lost]).all(axis=0)
    starts, ends = starts[on_cut], ends[on_cut]
    hole = groups(len(vertices), starts, ends)[starts]
    lost = mesh.submesh([is_lost], append=True)
    for one in np.unique(hole) if ending != "open" else ():
        vertices, cap = _cap(vertices, starts[hole == one], ends[hole == one], ending, lost.centroid)
        faces = np.vstack([faces, cap])
    return welded(Trimesh(vertices, faces, process=False)), lost


def _cap(vertices, starts, ends, ending, outside):
    """More vertices, and the faces that close a hole: rings, and then a fan."""
    rim, (starts, ends) = np.unique([starts, ends], return_inverse=True)
    middle = vertices[rim].mean(axis=0)
    spokes = vertices[rim] - middle
    radius = np.linalg.norm(spokes, axis=1).mean()
    normal = area_vectors(np.vstack([spokes, np.zeros(3)]), np.column_stack([starts, ends, -np.ones_like(ends)])).sum(0)
    bulge = radius * np.sign(normal @ (outside - middle)) * normal / (np.linalg.norm(normal) + 1e-30)
    random = np.random.default_rng(0)
    faces, outer = [], rim
    for share in RINGS if ending != "capped" else ():
        heights = np.sqrt(1 - share**2) if ending == "rounded" else random.normal(0, ROUGHNESS, (len(rim), 1))
        inner = len(vertices) + np.arange(len(rim))
        vertices = np.vstack([vertices, middle + share * spokes + heights * bulge])
        faces += [np.column_stack([outer[ends], outer[starts], inner[starts]])]
        faces += [np.column_stack([outer[ends], inner[starts], inner[ends]])]
        outer = inner
    faces.append(np.column_stack([outer[ends], outer[starts], np.full(len(ends), len(vertices))]))
    return np.vstack([vertices, middle + (ending == "rounded") * bulge]), np.vstack(faces)
