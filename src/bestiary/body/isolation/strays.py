"""What a scanner got wrong: invalid points, outliers, and the spikes that either makes in a mesh."""

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from bestiary.body.isolation.scan import Scan, neighbour_gaps, size_of
from bestiary.mesh.voxels import Voxels

CLOUD_SAMPLES = 30_000
CLOUD_RESOLUTION = 200  # cells, at most, on which the rest of a larger cloud is compared with its sample
SUSPECT = 0.7  # in a cloud with outliers, the share of the ordinary gap beyond which a point is one
MESH_SAMPLES = 2_000
SPIKE_LENGTH = 0.4  # at least, as a share of the animal's size
SPIKE_TO_EDGE = 6  # and at least this many typical edges
SHARP = 0.97  # the least length of the mean of the unit vectors along a spike's edges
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
    isolated = gaps > ordinary
    # The tip of a horn is sparse too, but it lies near the rest. Once any point is clearly astray, more are suspect.
    if (KDTree(distinct[~isolated]).query(distinct[isolated])[0] > ordinary).any():
        surface = (gaps <= SUSPECT * ordinary)[copies]
    else:
        surface = np.ones(len(points), bool)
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
    assert mesh.faces is not None
    typical = mesh.vertices[mesh.faces[:: len(mesh) // MESH_SAMPLES + 1]]
    edge = float(np.median(_sides(typical)))
    size = size_of(typical.reshape(-1, 3))
    # Spikes have large areas, so a sample by area shows whether there may be any.
    sampled = mesh.vertices[mesh.faces[mesh.sample(MESH_SAMPLES).elements]]
    if _sides(sampled).max() < SPIKE_TO_EDGE * edge:
        return np.zeros(len(mesh), bool)

    faces = mesh.welded_faces()
    ends = faces.repeat(2, axis=1).ravel()
    others = faces[:, [1, 2, 2, 0, 0, 1]].ravel()
    lengths = _sides(mesh.vertices[faces])[:, [0, 2, 1, 0, 2, 1]].ravel()
    shortest = np.full(len(mesh.vertices), np.inf)
    np.minimum.at(shortest, ends, lengths)
    lonely = np.isfinite(shortest) & (shortest > SPIKE_TO_EDGE * edge)

    rooted = lonely[ends] & ~lonely[others]
    directions = (mesh.vertices[others[rooted]] - mesh.vertices[ends[rooted]]) / lengths[rooted, None]
    sums = np.zeros_like(mesh.vertices)
    np.add.at(sums, ends[rooted], directions)
    counts = np.bincount(ends[rooted], minlength=len(sums))
    tips = (np.linalg.norm(sums, axis=1) > SHARP * counts) & (shortest > SPIKE_LENGTH * size)
    if tips.sum() < FEWEST_SPIKES:
        tips &= shortest > size
    origin = ~mesh.vertices.any(axis=1)
    tips |= origin & _is_burst(mesh.vertices[others[origin[ends] & (lengths > SPIKE_TO_EDGE * edge)]])
    return tips[faces].any(axis=1)


def _sides(triangles: np.ndarray) -> np.ndarray:
    return np.linalg.norm(triangles - np.roll(triangles, -1, axis=1), axis=2)


def _is_burst(edges: np.ndarray) -> bool:
    """Whether long edges leave the origin in many directions. Those of a lid or of a plinth's top lie in one plane."""
    if len(edges) < 3:
        return False
    spreads = np.linalg.svd(edges, compute_uv=False)
    return bool(spreads[2] > 0.05 * spreads[0] and size_of(edges) > 0.5 * np.linalg.norm(edges, axis=1).min())
