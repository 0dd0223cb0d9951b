"""Whether a figurine stands by itself, and a base for one that does not."""

import numpy as np
from manifold3d import CrossSection, Manifold
from scipy.spatial import ConvexHull
from trimesh import Trimesh

from bestiary.mesh.booleans import as_arrays, union
from bestiary.mesh.decimation import decimate
from bestiary.mesh.painting import painted_like
from bestiary.mesh.rendering import UPRIGHT, vertex_colours
from bestiary.mesh.vectors import bounds, longest_side
from bestiary.printing.order import FACE_BUDGET

# As shares of the longest side:
TOUCHING = 0.001  # what is this near the lowest point rests on the bed
THICKNESS = 0.03
SUNK = 0.0107  # how deep the lowest foot goes into the base. Not a round share, so that no vertex lies on its top.
COVERED = 0.12  # the base lies under all that is this near the ground
MARGIN = 0.05  # of base around that
CORNER_SEGMENTS = 48  # in a full circle
STONE = (150, 146, 140)  # sRGB


def stands(mesh: Trimesh) -> bool:
    """Whether the centre of mass lies over the hull of what touches the bed."""
    rotation = _upright(mesh)
    soles = _lowest(mesh.vertices @ rotation.T, TOUCHING)
    if len(soles) < 3:
        return False
    sides = ConvexHull(soles, qhull_options="QJ").equations
    return bool((sides @ (*(rotation @ mesh.center_mass)[::2], 1) < 0).all())


def on_base(mesh: Trimesh) -> Trimesh:
    """Joined to a plate under its feet and its centre. It stays where it is, and the plate goes below."""
    plate = plate_under(mesh)
    joined = union(np.asarray(mesh.vertices), np.asarray(mesh.faces), plate)
    based = Trimesh(joined.vertices, joined.faces, process=False)
    budget = mesh.metadata.get(FACE_BUDGET)
    if budget and len(based.faces) > budget and based.is_watertight:
        based = decimate(based, budget)
    based = painted_like(based, mesh)
    if (colours := vertex_colours(based)) is not None:
        up = _upright(mesh)[1]
        in_plate = based.vertices @ up < (plate.vertices @ up).max() + TOUCHING * mesh.extents.max()
        based.visual.vertex_colors = np.where(in_plate[:, None], STONE, colours)  # type: ignore[union-attr]
    based.metadata.update(mesh.metadata)
    return based


def plate_under(mesh: Trimesh) -> Trimesh:
    rotation = _upright(mesh)
    standing = mesh.vertices @ rotation.T
    length = longest_side(standing)
    centre = np.average(mesh.triangles_center, axis=0, weights=mesh.area_faces) @ rotation.T
    under = np.vstack([_lowest(standing, COVERED), centre[::2]])
    low, high = bounds(under)
    # Made for an animal of length 1, since the library's tolerances are absolute.
    outline = CrossSection.square((high - low) / length + TOUCHING, center=True)
    rounded = outline.offset(MARGIN, quality=CORNER_SEGMENTS)
    vertices, faces = as_arrays(Manifold.extrude(rounded, THICKNESS))
    x, z = (low + high) / 2
    corner = (x, standing[:, 1].min() + (SUNK - THICKNESS) * length, z)
    placed = (vertices[:, [0, 2, 1]] * (1, 1, -1) * length + corner) @ rotation
    return Trimesh(placed, faces, vertex_colors=np.tile(STONE, (len(placed), 1)), process=False)


def _lowest(standing: np.ndarray, share: float) -> np.ndarray:
    """The x and z of the vertices that are within a share of the length from the ground."""
    heights = standing[:, 1] - standing[:, 1].min()
    return standing[heights < share * longest_side(standing), ::2]


def _upright(mesh: Trimesh) -> np.ndarray:
    return np.array(mesh.metadata.get(UPRIGHT, np.eye(3)), float)
