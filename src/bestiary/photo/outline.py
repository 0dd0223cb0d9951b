"""A mesh's silhouette, and a last small warp that lays its outline on the photo's."""

import numpy as np
from scipy import ndimage

from bestiary.mesh.rasterising import rasterise
from bestiary.photo.camera import projected
from bestiary.photo.cutout import Cutout

STRIDE = 3  # pixels of the cut-out to one of the warp
ROUNDS = 3
# In square roots of the mask's area.
SMOOTHNESS = 0.045  # the standard deviation of the blur that spreads a move to the surface around it
LONGEST_MOVE = 0.02  # in one round
SAME_WAY = 0.3  # the least cosine between the normals of two outlines that are laid on each other
DAMPING = 0.15  # lets a move fade with the distance from the outline


def silhouette(pixels: np.ndarray, faces: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """`[row, column]` of a picture of that width and height, from where the vertices are in it."""
    side = max(size)
    corners = np.column_stack([pixels - 0.5, np.zeros(len(pixels))])
    covered = np.zeros(side * side, bool)
    covered[rasterise(corners[faces], side)[0]] = True
    return covered.reshape(side, side)[: size[1], : size[0]]


def moves_to_outline(vertices: np.ndarray, faces: np.ndarray, camera: np.ndarray, cutout: Cutout) -> np.ndarray:
    """`[vertex, xyz]`. Near and far side move alike and keep their depth, so the body is neither torn nor swollen."""
    mask, hidden = (own[STRIDE // 2 :: STRIDE, STRIDE // 2 :: STRIDE] for own in (cutout.mask, cutout.hidden))
    unit = mask.sum() ** 0.5
    wanted, wanted_normals = _signed_distances(mask)
    is_known = ~ndimage.maximum_filter(hidden, 5)
    start = pixels = projected(vertices, camera) / STRIDE
    for _ in range(ROUNDS):
        own, normals = _signed_distances(silhouette(pixels, faces, (mask.shape[1], mask.shape[0])))
        on_outline = (np.abs(own) < 1) & is_known & ((normals * wanted_normals).sum(axis=0) > SAME_WAY)
        moves = on_outline * (own - wanted).clip(-LONGEST_MOVE * unit, LONGEST_MOVE * unit) * normals
        weights, *sums = (ndimage.gaussian_filter(plane, SMOOTHNESS * unit) for plane in (1.0 * on_outline, *moves))
        field = np.array(sums) / (weights + DAMPING * weights.max() + 1e-9)
        pixels = pixels + np.column_stack([sampled(plane, pixels) for plane in field])
    depths = vertices @ camera[2, :3] + camera[2, 3]
    return (STRIDE * (pixels - start) * depths[:, None]) @ np.linalg.inv(camera[:, :3]).T[:2]


def sampled(plane: np.ndarray, pixels: np.ndarray) -> np.ndarray:
    """Between its pixels, at x and y from its top left corner."""
    return ndimage.map_coordinates(plane, pixels[:, ::-1].T - 0.5, order=1, mode="nearest")


def _signed_distances(mask: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Negative inside, and `[xy, row, column]` outward normals."""
    distances = np.where(mask, 0.5 - ndimage.distance_transform_edt(mask), ndimage.distance_transform_edt(~mask) - 0.5)
    slopes = np.array(np.gradient(ndimage.gaussian_filter(distances, 1))[::-1])
    return distances, slopes / np.linalg.norm(slopes, axis=0).clip(1e-9)
