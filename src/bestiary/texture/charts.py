"""Cut a mesh into charts: patches that lie flat, without overlap, when they are projected along one direction."""

import heapq

import numpy as np

from bestiary.jit import njit
from bestiary.mesh.vectors import unit

LEAST_COSINE = 0.4  # between a face's normal and its chart's direction; at worst, a texel is 2.5 times as long as wide
REACH = 0.5  # from a chart's seed, in radii of the mesh; larger charts have fewer seams, but pack badly
SMALL = 12  # faces, below which a chart is offered to its neighbours
LEAST_COSINE_OF_SMALL = 0.15
DEPTH_CELLS = 256  # along each side of the depth buffer that finds where a chart would cover itself
LAYER_GAP = 5  # cells of depth, past which two faces on one cell are different layers and not one slope
SMOOTHING = 3  # rounds, of the normals that give charts their directions

kernel = njit(cache=True, nogil=True, error_model="numpy")


def face_neighbours(faces: np.ndarray) -> np.ndarray:
    """`[face, corner]`: the face across the edge that is opposite each corner. On a border, the face itself."""
    first, second = faces[:, [1, 2, 0]].ravel(), faces[:, [2, 0, 1]].ravel()
    edges = np.minimum(first, second).astype(np.int64) * (faces.max() + 1) + np.maximum(first, second)
    order = edges.argsort()
    pairs = np.flatnonzero(edges[order[1:]] == edges[order[:-1]])
    neighbours = np.arange(faces.size) // 3
    neighbours[order[pairs]] = order[pairs + 1] // 3
    neighbours[order[pairs + 1]] = order[pairs] // 3
    return neighbours.reshape(-1, 3)


def flat_charts(vertices: np.ndarray, faces: np.ndarray, groups: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each face's chart, and `[face, corner, 2]` in that chart's plane. No chart has faces of two groups."""
    centred = vertices - (vertices.min(axis=0) + vertices.max(axis=0)) / 2
    corners = (centred / np.linalg.norm(centred, axis=1).max())[faces]
    areas = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    neighbours = face_neighbours(faces)
    neighbours = np.where(groups[neighbours] == groups[:, None], neighbours, np.arange(len(faces))[:, None])
    normals = smooth = unit(areas)
    for _ in range(SMOOTHING):
        smooth = (smooth + smooth[neighbours].sum(axis=1)) / 4
    # Charts start where the surface is flattest, and an animal's flanks come first.
    seeds = np.argsort(-np.linalg.norm(smooth, axis=1) - 0.1 * np.abs(smooth[:, 0]))
    directions = np.where((unit(smooth) * normals).sum(axis=1, keepdims=True) > 0.8, unit(smooth), normals)
    axes = _axes_around(directions)
    seed_of = _grow(corners, normals, neighbours, seeds, axes)
    _merge_small(seed_of, normals, neighbours, axes)
    return np.unique(seed_of, return_inverse=True)[1], corners @ axes[seed_of, :2].mT


def _axes_around(directions: np.ndarray) -> np.ndarray:
    """`[face, axis, xyz]`: right, down and the direction itself."""
    directions = np.where(directions.any(axis=1, keepdims=True), directions, (1.0, 0, 0))
    right = unit(np.cross(np.eye(3)[np.abs(directions).argmin(axis=1)], directions))
    return np.stack([right, np.cross(right, directions), directions], axis=1)


@kernel
def _dot(a: np.ndarray, b: np.ndarray) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@kernel
def _squared_gap(a: np.ndarray, b: np.ndarray) -> float:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2


@kernel
def _grow(
    corners: np.ndarray, normals: np.ndarray, neighbours: np.ndarray, seeds: np.ndarray, axes: np.ndarray
) -> np.ndarray:
    """For each face, the seed of its chart. A chart takes the faces that it sees most squarely first."""
    seed_of = np.full(len(corners), -1)
    owners = np.full((DEPTH_CELLS + 1, DEPTH_CELLS + 1), -1)
    depths = np.zeros(owners.shape)
    seen = np.empty((3, 3))
    for seed in seeds:
        if seed_of[seed] >= 0:
            continue
        queue = [(0.0, seed)]
        while queue:
            _, face = heapq.heappop(queue)
            if seed_of[face] >= 0:
                continue
            for corner in range(3):
                for axis in range(3):
                    seen[corner, axis] = (_dot(corners[face, corner], axes[seed, axis]) + 1) * DEPTH_CELLS / 2
            if _covers_chart(seen, seed, owners, depths, False):
                continue
            _covers_chart(seen, seed, owners, depths, True)
            seed_of[face] = seed
            for other in neighbours[face]:
                cosine = _dot(normals[other], axes[seed, 2])
                near = _squared_gap(corners[other, 0], corners[seed, 0]) < REACH**2
                if seed_of[other] < 0 and cosine > LEAST_COSINE and near:
                    heapq.heappush(queue, (-cosine, other))
    return seed_of


@kernel
def _covers_chart(seen: np.ndarray, seed: int, owners: np.ndarray, depths: np.ndarray, record: bool) -> bool:
    """Whether a triangle lies over another layer of its chart. With `record`, it is drawn in the buffers instead."""
    reach = 0.0
    for corner in range(3):
        for axis in range(2):
            reach = max(reach, abs(seen[corner, axis] - seen[corner - 1, axis]))
    steps = int(reach) + 1
    for i in range(steps + 1):
        for j in range(steps + 1 - i):
            a, b, c = i / steps, j / steps, (steps - i - j) / steps
            x = int(a * seen[0, 0] + b * seen[1, 0] + c * seen[2, 0])
            y = int(a * seen[0, 1] + b * seen[1, 1] + c * seen[2, 1])
            depth = a * seen[0, 2] + b * seen[1, 2] + c * seen[2, 2]
            if record:
                owners[x, y] = seed
                depths[x, y] = depth
            elif owners[x, y] == seed and abs(depths[x, y] - depth) > LAYER_GAP:
                return True
    return False


@kernel
def _merge_small(seed_of: np.ndarray, normals: np.ndarray, neighbours: np.ndarray, axes: np.ndarray) -> None:
    """The faces of a small chart join a large one beside them, which saves seams and padding for some stretch."""
    sizes = np.bincount(seed_of)
    for _ in range(2):
        for face in range(len(seed_of)):
            if sizes[seed_of[face]] >= SMALL:
                continue
            best = LEAST_COSINE_OF_SMALL
            for other in neighbours[face]:
                cosine = _dot(normals[face], axes[seed_of[other], 2])
                # A face that its neighbour's chart saw squarely was refused because it overlaps.
                if sizes[seed_of[other]] >= SMALL and best < cosine <= LEAST_COSINE:
                    best = cosine
                    seed_of[face] = seed_of[other]
