"""What an animal stands on: a floor or a plinth.

Either has a flat top whose rim lies out in the open, around the feet. The lid over a cut and the flank of a blocky
animal are flat too, but the body goes on from every part of their rims.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.spatial import Delaunay, KDTree

from bestiary.body.isolation.limbs import is_convex
from bestiary.body.isolation.pieces import Pieces
from bestiary.body.isolation.planes import DEVIATIONS, PATCH, Plane, find_planes
from bestiary.body.isolation.scan import Scan, neighbour_gaps, size_of

SAMPLES = 4_000
RIM_POINTS = 24
OPEN_RIM = 0.6  # the least share of the rim that is clear of the animal
FEWEST_ELEMENTS = 24  # of an animal
LEAST_HEIGHT = 4  # of an animal, in tolerances of the plane
SHALLOW = 0.3  # a plinth with less depth, as a share of its width, may have any profile
SOLES = 0.3  # a piece of a mesh with less than this share of what lies below is the animal's
# As shares of the animal's size:
LEAST_TOLERANCE = 0.002
CLEARANCE = 0.02  # between an open rim and the animal


class Support(NamedTuple):
    name: str
    elements: np.ndarray
    """A mask."""


def find_support(scan: Scan) -> Support | None:
    points = scan.sample(SAMPLES).points
    if len(points) < 2 * PATCH:
        return None
    if scan.faces is None:
        gaps, ordinary = neighbour_gaps(points)
        points = points[gaps <= ordinary]
    for plane in find_planes(points, size_of(points)):
        for top in (plane, plane.flipped()):
            if support := _support_under(top, scan, points):
                return support
    return None


def _support_under(top: Plane, scan: Scan, points: np.ndarray) -> Support | None:
    """The quick tests come first, and use only the samples."""
    heights = top.heights(points)
    flat = points[top.holds(points)]
    rim = _rim(top, flat)
    if not _is_open(rim, points[heights > top.tolerance], 2 * top.tolerance):
        return None

    above = top.heights(scan.centres) > top.tolerance
    if above.sum() < FEWEST_ELEMENTS:
        return None
    animal = scan.take(above)
    surface = animal.sample(SAMPLES).points
    size = size_of(surface)
    if np.percentile(top.heights(surface), 90) < LEAST_HEIGHT * top.tolerance:
        return None
    if not _is_open(rim, surface, CLEARANCE * size) or not _surrounds(top, rim, np.median(surface, axis=0)):
        return None

    depth = -np.percentile(heights[heights <= top.tolerance], 5)
    is_floor = depth <= top.tolerance
    if not is_floor:
        is_shallow = depth < SHALLOW * np.ptp(top.projected(flat)[:, 0])
        if not (is_shallow or is_convex(points[heights <= top.tolerance])):
            return None
        # A blocky animal on its back is a box with four posts on it. What a plinth carries is not so plain.
        pieces = Pieces.of(animal)
        if is_convex(pieces.points_on(pieces.notable()[0])):
            return None
    top = top._replace(tolerance=max(top.tolerance, LEAST_TOLERANCE * size))
    return Support("a floor" if is_floor else "a plinth", _below(top, scan, size))


def _rim(top: Plane, flat: np.ndarray) -> np.ndarray:
    """The outermost point of a flat area in each direction that has one."""
    places = top.projected(flat)
    places = (places - places.mean(axis=0)) / (places.std(axis=0) + top.tolerance)
    directions = ((np.arctan2(*places.T) / (2 * np.pi) + 0.5) * RIM_POINTS).astype(int) % RIM_POINTS
    outermost_first = np.linalg.norm(places, axis=1).argsort()[::-1]
    return flat[outermost_first[np.unique(directions[outermost_first], return_index=True)[1]]]


def _is_open(rim: np.ndarray, above: np.ndarray, clearance: float) -> bool:
    if len(above) < FEWEST_ELEMENTS:
        return True
    tree = KDTree(above, balanced_tree=False)
    spacing = np.median(tree.query(above[:200], [5])[0])
    return bool((tree.query(rim)[0] > clearance + spacing).sum() >= OPEN_RIM * RIM_POINTS)


def _surrounds(top: Plane, rim: np.ndarray, point: np.ndarray) -> bool:
    if len(rim) < OPEN_RIM * RIM_POINTS:
        return False
    places = top.projected(rim)
    scale = np.abs(places).max()
    return bool(Delaunay(places / scale, qhull_options="QJ").find_simplex(top.projected(point) / scale) >= 0)


def _below(top: Plane, scan: Scan, size: float) -> np.ndarray:
    """The elements up to a support's top, except the feet."""
    heights = top.heights(scan.centres)
    below = heights <= top.tolerance
    if scan.faces is not None:
        pieces = _connected_pieces(scan)
        area_below = np.bincount(pieces, scan.areas * below)
        area_above = np.bincount(pieces, scan.areas * ~below)
        stands_apart = (area_above > 0) & (area_below < SOLES * area_below.sum())
        is_only_support = area_above < 0.01 * area_below
        is_only_support &= np.bincount(pieces, heights > LEAST_HEIGHT * top.tolerance) == 0
        below = (below | is_only_support[pieces]) & ~stands_apart[pieces]
        fused = ~stands_apart[pieces] & ~is_only_support[pieces]
    else:
        fused = np.ones(len(scan), bool)
    # The lowest part of a foot is lost in the noise of a rough floor, but lies straight under the rest of the foot.
    ankles = fused & ~below & (heights <= 2 * top.tolerance)
    doubtful = fused & below & (heights > top.tolerance / DEVIATIONS)
    if ankles.any() and doubtful.any():
        gaps, _ = KDTree(top.projected(scan.centres[ankles])).query(
            top.projected(scan.centres[doubtful]), distance_upper_bound=CLEARANCE * size / 2
        )
        below[doubtful] = np.isinf(gaps)
    return below


def _connected_pieces(mesh: Scan) -> np.ndarray:
    """A number for each face, which faces that are joined share."""
    faces = mesh.welded_faces()
    edges = faces[:, [0, 0]].ravel(), faces[:, 1:].ravel()
    graph = sparse.coo_array((np.ones(2 * len(faces), bool), edges), (len(mesh.vertices),) * 2)
    return connected_components(graph, directed=False)[1][faces[:, 0]]
