"""What an animal stands on: a floor or a plinth.

Either has a flat top whose rim lies out in the open, around the feet. The lid over a cut and the flank of a blocky
animal are flat too, but the body goes on from every part of their rims.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from bestiary.body.isolation.flat_area import FlatArea
from bestiary.body.isolation.limbs import has_limbs, is_convex
from bestiary.body.isolation.pieces import Pieces
from bestiary.body.isolation.planes import DEVIATIONS, PATCH, Plane, find_planes
from bestiary.body.isolation.scan import Scan, neighbour_gaps, size_of

FLOOR = "a floor"
PLINTH = "a plinth"

SAMPLES = 4_000
FEWEST_ELEMENTS = 24  # of an animal
LEAST_HEIGHT = 4  # of an animal or a clear plinth, in tolerances of the plane

# Any support:
ROUGHNESS = 0.04  # its tolerance, at most, as a share of its width
CONTRAST = 1.5  # its top has this many times the samples of the layer just above
OVERHEAD = 0.25  # the least share of the animal that is straight above it
SOLES = 0.3  # a shell of a mesh with less than this share of what lies below is the animal's
# A floor:
OPEN_FLOOR = 0.6  # the least share of its rim that is clear of the animal
FILLED_FLOOR = 0.5  # the least share of it that is there; the animal hides some from a camera
# A plinth:
OPEN_PLINTH = 0.3  # it may only just hold the feet
FILLED_PLINTH = 0.65
FEWEST_ON_TOP = 80  # samples
SHALLOW = 0.3  # with less depth, as a share of its width, it may be stepped or moulded
FILLED_MOULDING = 0.85  # but then needs a fuller top, since an elephant's chest and ears are much the same
FLARE = 1.5  # a deeper one is at most this many times as wide as its top
ONE_BODY = 0.7  # the least share of what is on it that is in one piece, unless there are several animals
# As shares of the animal's size:
LEAST_TOLERANCE = 0.002
CLEARANCE = 0.02  # between an open rim and the animal
UNDERFOOT = 0.01  # how far to the side of a foot something still counts as under it
DEEPEST = 1.5  # of a plinth
STAGE = 2  # a plinth this wide cannot be a part of what stands on it
GREATEST_GAP = 0.3  # between a plinth and the animal, or half of one, above it


class Support(NamedTuple):
    name: str
    elements: np.ndarray
    """A mask."""


def find_support(scan: Scan) -> Support | None:
    points = scan.sample(SAMPLES).points
    if scan.faces is None:
        # Files repeat vertices along seams, and a repeat is no more evidence of a plane.
        points = points[np.sort(np.unique(points, axis=0, return_index=True)[1])]
        gaps, ordinary = neighbour_gaps(points)
        points = points[gaps <= ordinary]
    if len(points) < 2 * PATCH or size_of(points) == 0:
        return None
    for plane in find_planes(points, size_of(points)):
        for top in (plane, plane.flipped()):
            if support := _support_under(FlatArea(top, points), scan):
                return support
    return None


def _support_under(area: FlatArea, scan: Scan) -> Support | None:
    top = area.plane
    is_floor = area.depth <= top.tolerance
    least_open = OPEN_PLINTH if area.depth > LEAST_HEIGHT * top.tolerance else OPEN_FLOOR
    # The quick tests come first, and use only the samples.
    if not _is_distinct(area) or area.open_share(area.above, 2 * top.tolerance) < least_open:
        return None
    if not (area.filled_share() >= FILLED_FLOOR if is_floor else _is_plinth(area)):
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
    if area.open_share(surface, CLEARANCE * size) < least_open or area.overhead_share(surface) < OVERHEAD:
        return None
    if not is_floor and (area.depth > DEEPEST * size or not _stands_on(area, animal)):
        return None
    top = top._replace(tolerance=max(top.tolerance, LEAST_TOLERANCE * size))
    return Support(FLOOR if is_floor else PLINTH, _below(top, scan, size))


def _is_distinct(area: FlatArea) -> bool:
    """Whether an area is a surface of its own, and not just a slice through a body."""
    just_above = np.count_nonzero((area.heights > 1) & (area.heights <= 3))
    return bool(len(area.points) > CONTRAST * just_above and area.plane.tolerance < ROUGHNESS * area.widths[0])


def _is_plinth(area: FlatArea) -> bool:
    """Whether an area is the whole top of something shallow, or of a plain column."""
    filled = area.filled_share()
    if len(area.points) < FEWEST_ON_TOP or filled < FILLED_PLINTH or area.is_mirror():
        return False
    is_shallow = area.depth < SHALLOW * area.widths[0]
    if is_shallow and filled >= FILLED_MOULDING:
        return True
    is_column = (np.ptp(area.plane.projected(area.base), axis=0) < FLARE * area.widths).all()
    return bool(is_shallow or is_column) and is_convex(area.base)


def _stands_on(area: FlatArea, above: Scan) -> bool:
    """Whether what is above a plinth is an animal. A blocky animal is a box too, but with only a head or legs on it."""
    pieces = Pieces.of(above)
    largest = pieces.areas.argmax()
    points = pieces.points_on(largest)
    size = size_of(points)
    if area.plane.heights(points).min() > GREATEST_GAP * size or is_convex(points):
        return False
    is_one_body = pieces.areas[largest] > ONE_BODY * pieces.areas.sum()
    return bool(is_one_body or area.widths[0] > STAGE * size) or has_limbs(points)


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

    # Bumps of an uneven floor rise a little above the rest.
    if not below.all():
        pieces = Pieces.of(scan.take(~below)).labels
        below[~below] = np.bincount(pieces, heights[~below] > LEAST_HEIGHT * top.tolerance)[pieces] == 0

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
