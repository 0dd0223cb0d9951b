"""Bind a mesh to its skeleton. Voxels give the weights, and the mesh's edges settle what voxels are too coarse for."""

import numpy as np
from scipy import ndimage
from scipy.sparse import coo_array, csgraph
from scipy.spatial import KDTree

from bestiary.mesh.triangles import face_areas
from bestiary.rigging.bone_heat import BoneHeat
from bestiary.rigging.limbs import Torso
from bestiary.rigging.skeleton import LEGS, TAIL, TRUNK, Skeleton
from bestiary.rigging.skin import Skin

# Within this many cells of another limb, a vertex could belong to either.
CONTESTED = 2
# Vertices nearer than this, in cells, are one: files split them along seams.
WELD = 1 / 512
# A separate piece is rigid if it follows the head this much, and has no more than this share of the surface.
ON_HEAD = 0.6
SMALL = 0.15


def bind(torso: Torso, skeleton: Skeleton, vertices: np.ndarray, faces: np.ndarray) -> Skin:
    """The skeleton and the vertices are in the cells of the torso's solid."""
    points, welded = _welded(vertices.clip(0, np.array(torso.solid.rows.shape) - 1))
    faces = welded[faces]
    heat = BoneHeat.of(torso, skeleton)
    limbs = _free_limbs(skeleton)
    voxels = _own_voxels(heat, limbs, points, faces)
    skin = heat.at(points, voxels)
    _keep_to_own_leg(skin, skeleton, limbs[heat.bones[voxels]])
    _stiffen_pieces_of_head(skin, skeleton, points, faces)
    return skin[welded]


def _welded(vertices: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The distinct points, and which of them each vertex is."""
    steps = np.rint(vertices / WELD).astype(np.int64)
    keys = np.ravel_multi_index(tuple(steps.T), steps.max(axis=0) + 1)
    _, first, inverse = np.unique(keys, return_index=True, return_inverse=True)
    return vertices[first], inverse


def _free_limbs(skeleton: Skeleton) -> np.ndarray:
    """For each bone, the number of the limb that it swings clear of the torso in: 1 to 4 are the legs, 0 is none."""
    limbs = np.zeros(len(skeleton.names), np.int8)
    for number, chain in enumerate([*(leg[-3:] for leg in LEGS), TAIL[1:], ("head", "jaw", *TRUNK)], start=1):
        limbs[skeleton.rows(chain)] = number
    return limbs


def _own_voxels(heat: BoneHeat, limbs: np.ndarray, points: np.ndarray, faces: np.ndarray) -> np.ndarray:
    """The voxel nearest to each point; but where two limbs nearly touch, the nearest in the limb that it is on."""
    solid, limb_of_voxel = heat.solid, limbs[heat.bones]
    voxels = solid.nearest(points)
    grid = np.where(solid.rows >= 0, limb_of_voxel[solid.rows], 0)
    highest = ndimage.maximum_filter(grid, 2 * CONTESTED + 1)
    lowest = ndimage.minimum_filter(np.where(grid > 0, grid, limbs.max()), 2 * CONTESTED + 1)
    limb = limb_of_voxel[voxels]
    contested = (highest > lowest)[tuple(solid.cells[voxels].T)] & (limb > 0)
    if not contested.any():
        return voxels
    edges = _edges(faces[contested[faces].any(axis=1)])
    lengths = np.linalg.norm(points[edges[0]] - points[edges[1]], axis=1)
    certain = np.unique(edges[~contested[edges] & (limb[edges] > 0)])
    if not len(certain):
        return voxels
    graph = coo_array((lengths, tuple(edges)), (len(points), len(points)))
    source = csgraph.dijkstra(graph, directed=False, indices=certain, min_only=True, return_predecessors=True)[2]
    astray = contested & (source >= 0) & (limb[source.clip(0)] != limb)
    for number in np.unique(limb[source[astray]]):
        own, flesh = astray & (limb[source.clip(0)] == number), np.flatnonzero(limb_of_voxel == number)
        voxels[own] = flesh[KDTree(solid.cells[flesh]).query(points[own])[1]]
    return voxels


def _keep_to_own_leg(skin: Skin, skeleton: Skeleton, limb_of_point: np.ndarray) -> None:
    """The blur goes up one leg and down the next. Take back what reaches the free part of another."""
    leg_of_bone = np.zeros(len(skeleton.names), np.int8)
    for number, leg in enumerate(LEGS, start=1):
        leg_of_bone[skeleton.rows(leg)] = number
    legs, limb = leg_of_bone[skin.joints], limb_of_point[:, None]
    crossed = (legs > 0) & (limb > 0) & (legs != limb)
    crossed[:, 0] = False
    rows = np.flatnonzero(crossed.any(axis=1))
    weights = np.where(crossed[rows], 0, skin.weights[rows])
    order = np.argsort(-weights, axis=1)
    skin.joints[rows] = np.take_along_axis(skin.joints[rows] * (weights > 0), order, axis=1)
    skin.weights[rows] = np.take_along_axis(weights / weights.sum(axis=1, keepdims=True), order, axis=1)


def _stiffen_pieces_of_head(skin: Skin, skeleton: Skeleton, points: np.ndarray, faces: np.ndarray) -> None:
    """Eyes, teeth and horns that are separate pieces follow one bone."""
    edges = _edges(faces)
    graph = coo_array((np.ones(edges.shape[1], bool), tuple(edges)), (len(points), len(points)))
    count, piece = csgraph.connected_components(graph, directed=False)
    areas = np.bincount(piece[faces[:, 0]], face_areas(points, faces), count)
    head, jaw = (
        np.bincount(piece, skin.share(skeleton.rows((name,)))) / np.bincount(piece) for name in ("head", "jaw")
    )
    rigid = ((head + jaw > ON_HEAD) & (areas < SMALL * areas.sum()))[piece]
    skin.joints[rigid] = 0
    # The jaw comes next after the head.
    skin.joints[rigid, 0] = skeleton["head"] + (jaw > head)[piece[rigid]]
    skin.weights[rigid] = (1, 0, 0, 0)


def _edges(faces: np.ndarray) -> np.ndarray:
    """`[2, edge]`."""
    return np.stack([faces.ravel(), faces[:, [1, 2, 0]].ravel()])
