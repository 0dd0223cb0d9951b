"""What an animal stands on: a floor or a plinth.

Either has a flat top whose rim lies out in the open, around the feet. The lid over a cut and the flank of a blocky
animal are flat too, but the body goes on from every part of their rims.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.spatial import Delaunay, KDTree

from bestiary.body.isolation.limbs import has_limbs, is_convex
from bestiary.body.isolation.pieces import Pieces
from bestiary.body.isolation.planes import DEVIATIONS, PATCH, Plane, find_planes
from bestiary.body.isolation.scan import Scan, neighbour_gaps, size_of

FLOOR = "a floor"
PLINTH = "a plinth"

SAMPLES = 4_000
RIM_POINTS = 24
OPEN_RIM = 0.6  # the least share of the rim that is clear of the animal
FEWEST_ELEMENTS = 24  # of an animal
LEAST_HEIGHT = 4  # of an animal, in tolerances of the plane
SHALLOW = 0.3  # a plinth with less depth, as a share of its width, may have any profile
PROBES = 400
WHOLE_TOP = 0.65  # the least share of the area within a plinth's rim that is flat
ONE_BODY = 0.7  # the least share of what is on a plinth that is in one piece, unless there are several animals
SOLES = 0.3  # a shell of a mesh with less than this share of what lies below is the animal's
# As shares of the animal's size:
LEAST_TOLERANCE = 0.002
GREATEST_GAP = 0.3  # between a plinth and the animal, or half of one, above it
UNDERFOOT = 0.01  # how far to the side of a foot something still counts as under it
CLEARANCE = 0.02  # between an open rim and the animal


class Support(NamedTuple):
    name: str
    elements: np.ndarray
    """A mask."""


def find_support(scan: Scan) -> Support | None:
    points = scan.sample(SAMPLES).points
    if scan.faces is None:
        gaps, ordinary = neighbour_gaps(points)
        points = points[gaps <= ordinary]
    if len(points) < 2 * PATCH or size_of(points) == 0:
        return None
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
    # Sampled afresh, since a wide floor leaves few of the first samples on the animal.
    surface = animal.sample(SAMPLES).points
    size = size_of(surface)
    if np.percentile(top.heights(surface), 90) < LEAST_HEIGHT * top.tolerance:
        return None
    if not _is_open(rim, surface, CLEARANCE * size) or not _surrounds(top, rim, np.median(surface, axis=0)):
        return None

    lower = points[heights <= top.tolerance]
    is_floor = np.percentile(top.heights(lower), 5) >= -top.tolerance
    if not is_floor and not (_is_plinth(top, lower, rim) and _stands_on(top, animal)):
        return None
    top = top._replace(tolerance=max(top.tolerance, LEAST_TOLERANCE * size))
    return Support(FLOOR if is_floor else PLINTH, _below(top, scan, size))


def _is_plinth(top: Plane, points: np.ndarray, rim: np.ndarray) -> bool:
    """Whether something has one whole top, and is either shallow or convex."""
    flat = top.projected(points[top.holds(points)])
    random = np.random.default_rng(0)
    probes = random.uniform(flat.min(axis=0), flat.max(axis=0), (PROBES, 2))
    probes = probes[_within(top.projected(rim), probes)]
    covered = KDTree(flat).query(probes)[0] < neighbour_gaps(flat)[1] / 3
    if covered.sum() < WHOLE_TOP * len(probes):
        return False
    depth = -np.percentile(top.heights(points), 5)
    return bool(depth < SHALLOW * np.ptp(flat[:, 0])) or is_convex(points)


def _stands_on(top: Plane, above: Scan) -> bool:
    """Whether what is above a plinth is an animal. A blocky animal is a box too, but with only a head or legs on it."""
    pieces = Pieces.of(above)
    largest = pieces.areas.argmax()
    points = pieces.points_on(largest)
    if top.heights(points).min() > GREATEST_GAP * size_of(points) or is_convex(points):
        return False
    return pieces.areas[largest] > ONE_BODY * pieces.areas.sum() or has_limbs(points)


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
    return len(rim) >= OPEN_RIM * RIM_POINTS and bool(_within(top.projected(rim), top.projected(point)))


def _within(outline: np.ndarray, places: np.ndarray) -> np.ndarray:
    """Which places lie in the convex hull of an outline."""
    scale = np.abs(outline).max()
    return Delaunay(outline / scale, qhull_options="QJ").find_simplex(places / scale) >= 0


def _below(top: Plane, scan: Scan, size: float) -> np.ndarray:
    """The elements up to a support's top, except the feet."""
    heights = top.heights(scan.centres)
    below = heights <= top.tolerance
    fused = np.ones(len(scan), bool)
    if scan.faces is not None:
        # Where the support and the animal share no vertex, each is taken whole.
        shells = _shells(scan)
        area_below = np.bincount(shells, scan.areas * below)
        area_above = np.bincount(shells, scan.areas * ~below)
        is_animal = (area_above > 0) & (area_below < SOLES * area_below.sum())
        is_support = ~is_animal & (np.bincount(shells, heights > LEAST_HEIGHT * top.tolerance) == 0)
        below = (below | is_support[shells]) & ~is_animal[shells]
        fused = ~(is_animal | is_support)[shells]

    # The lowest part of a foot is lost in the noise of a rough floor, but lies straight under the rest of the foot.
    ankles = fused & ~below & (heights <= 2 * top.tolerance)
    doubtful = fused & below & (heights > top.tolerance / DEVIATIONS)
    if ankles.any() and doubtful.any():
        tree = KDTree(top.projected(scan.centres[ankles]))
        gaps, _ = tree.query(top.projected(scan.centres[doubtful]), distance_upper_bound=UNDERFOOT * size)
        below[doubtful] = np.isinf(gaps)
    return below


def _shells(mesh: Scan) -> np.ndarray:
    """A number for each face, which faces that are joined share."""
    faces = mesh.welded_faces()
    edges = faces[:, [0, 0]].ravel(), faces[:, 1:].ravel()
    graph = sparse.coo_array((np.ones(2 * len(faces), bool), edges), (len(mesh.vertices),) * 2)
    return connected_components(graph, directed=False)[1][faces[:, 0]]
