"""What a scanner got wrong: invalid points, outliers, and the spikes that either makes in a mesh."""

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from bestiary.body.isolation.scan import Scan, neighbour_gaps, size_of
from bestiary.mesh.voxels import Voxels

CLOUD_SAMPLES = 30_000
CLOUD_RESOLUTION = 200  # cells, at most, on which the rest of a larger cloud is compared with its sample
SUSPECT = 0.7  # in a cloud with outliers, the share of the ordinary gap beyond which a point is one
ASTRAY = 0.06  # a lone point this far from the surface, as a share of the size, is no part of it
HARMLESS = 0.02  # and one this near its neighbours is never left out
MESH_SAMPLES = 2_000
LONG_SPIKE = 0.4  # as a share of the animal's size
SHORT_SPIKE = 0.08
NEEDLE = 6  # a needle's two long sides are at least this many times its short one
SHARP = 0.97  # the least length of the mean of the unit vectors along a spike's needles
FEWEST_SPIKES = 3  # one or two may be a tail or a pair of horns, unless they are longer than the animal


def invalid_points(cloud: Scan) -> np.ndarray:
    """Where a ray hit nothing, scanners write NaN, or 0, 0, 0 again and again."""
    zeros = ~cloud.vertices.any(axis=1)
    return ~np.isfinite(cloud.vertices).all(axis=1) | (zeros & (zeros.sum() > 1))


def outliers(cloud: Scan) -> np.ndarray:
    """The points that are much further from their neighbours than the points of the surface are."""
    points, elements = cloud.sample(CLOUD_SAMPLES)
    distinct, copies = np.unique(points, axis=0, return_inverse=True)
    gaps, ordinary = neighbour_gaps(distinct)
    size = size_of(distinct)
    isolated = gaps > ordinary
    # The tip of a horn is sparse too, but it lies near the rest. Once any point is clearly astray, more are suspect.
    distances, _ = KDTree(distinct[~isolated]).query(distinct[isolated])
    is_clean = not (distances > max(ordinary, ASTRAY * size)).any()
    surface = is_clean | (gaps <= max(SUSPECT * ordinary, HARMLESS * size))[copies]
    kept = np.zeros(len(cloud), bool)
    if len(points) < len(cloud):
        low, high = points[surface].min(axis=0) - ordinary, points[surface].max(axis=0) + ordinary
        voxels = Voxels.of(cloud.vertices.clip(low - ordinary, high + ordinary), None, CLOUD_RESOLUTION, ordinary / 2)
        reached = np.zeros_like(voxels.occupied)
        reached.flat[voxels.cells[elements[surface]]] = True
        within = ((cloud.vertices >= low) & (cloud.vertices <= high)).all(axis=1)
        kept = within & ndimage.maximum_filter(reached, 3).flat[voxels.cells]
    kept[elements] = surface
    return ~kept


def spikes(mesh: Scan) -> np.ndarray:
    """The faces that reach from the surface to an outlying vertex, or to invalid ones at 0, 0, 0."""
    size = size_of(mesh.triangles(_every_nth(mesh)).reshape(-1, 3))
    # Spikes have large areas, so a sample by area shows whether there are any.
    apexes, _ = _needles(mesh.triangles(mesh.sample(MESH_SAMPLES).elements), LONG_SPIKE * size)
    if not len(apexes):
        return np.zeros(len(mesh), bool)
    long = _spikes_longer_than(LONG_SPIKE * size, mesh, size)
    # A short one could be a horn or a whisker, and is suspect only in a mesh that has long ones.
    return long | _spikes_longer_than(SHORT_SPIKE * size, mesh, size) if long.any() else long


def _every_nth(mesh: Scan) -> slice:
    return slice(None, None, len(mesh) // MESH_SAMPLES + 1)


def _spikes_longer_than(length: float, mesh: Scan, size: float) -> np.ndarray:
    """A spike's tip is the apex of needles that all point one way, and has no short edge."""
    assert mesh.faces is not None
    apexes, bases = _needles(mesh.triangles(mesh.areas > np.median(mesh.areas[_every_nth(mesh)])), length)
    tips, tip_of_needle = np.unique(apexes, axis=0, return_inverse=True)
    if not len(tips):
        return np.zeros(len(mesh), bool)
    gaps, tip_of_vertex = KDTree(tips).query(mesh.vertices, distance_upper_bound=1e-9 * size)
    touching = np.isfinite(gaps)[mesh.faces].any(axis=1)
    corners = tip_of_vertex[mesh.faces[touching]]
    sides = _sides(mesh.triangles(touching))
    shortest = np.full(len(tips) + 1, np.inf)  # the last is for vertices that are no tip
    np.minimum.at(shortest, corners, np.minimum(sides, np.roll(sides, 1, axis=1)))

    directions = np.zeros_like(tips)
    np.add.at(directions, tip_of_needle, (bases - apexes) / np.linalg.norm(bases - apexes, axis=1, keepdims=True))
    needles = np.bincount(tip_of_needle)
    stray = (np.linalg.norm(directions, axis=1) > SHARP * needles) & (shortest[:-1] > length)
    stray &= 3 * needles >= np.bincount(corners.ravel())[: len(tips)]
    if stray.sum() < FEWEST_SPIKES:
        stray &= shortest[:-1] > size
    stray |= ~tips.any(axis=1) & _is_burst(bases[~apexes.any(axis=1)])
    touching[touching] = np.append(stray, False)[corners].any(axis=1)
    return touching


def _needles(triangles: np.ndarray, length: float) -> tuple[np.ndarray, np.ndarray]:
    """The apex, and a corner of the base, of each thin triangle that is long or that points at the origin."""
    sides = _sides(triangles)
    rows = np.arange(len(triangles))
    base = sides.argmin(axis=1)
    apexes = triangles[rows, base - 1]
    lengths = sides[rows, base - 1]
    thin = (lengths > NEEDLE * sides[rows, base]) & ((lengths > length) | ~apexes.any(axis=1))
    return apexes[thin], triangles[rows, base][thin]


def _sides(triangles: np.ndarray) -> np.ndarray:
    """The length from each corner to the next."""
    return np.linalg.norm(triangles - np.roll(triangles, -1, axis=1), axis=2)


def _is_burst(edges: np.ndarray) -> bool:
    """Whether long edges leave the origin in many directions. Those of a lid or of a plinth's top lie in one plane."""
    if len(edges) < 3:
        return False
    spreads = np.linalg.svd(edges, compute_uv=False)
    return bool(spreads[2] > 0.05 * spreads[0] and size_of(edges) > 0.5 * np.linalg.norm(edges, axis=1).min())
