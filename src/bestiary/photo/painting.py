"""The animal's own coat: what the photo shows, its mirror image on the far side, and a likely colour elsewhere."""

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from bestiary.mesh.normals import vertex_normals
from bestiary.mesh.rasterising import rasterise
from bestiary.mesh.vectors import longest_side, unit
from bestiary.photo.cutout import Cutout
from bestiary.photo.outline import sampled
from bestiary.photo.parts import PART_NAMES, PartMap
from bestiary.photo.skinned_mesh import SkinnedMesh
from bestiary.rigging.rotations import MIRROR, turned
from bestiary.rigging.skeleton import Pose

RIM = 5  # pixels inside the mask's edge, which are mixed with the background
FACING = (0.15, 0.5)  # the cosines to the camera between which a surface goes from unused to fully used
DEPTH_PIXELS = 256
DEPTH_SLACK = 0.025  # how far behind the nearest surface a vertex still shows, as a share of the body's size
MIRROR_SLACK = 0.02  # how far a mirrored point may lie from the surface, likewise
SAME_END = (0.25, 0.6)  # the agreement on head or not, between which a pixel goes from unused to fully used
LIGHT_DOUBT = 0.06  # shrinks the estimate of the light, so that a pale belly is not all taken for it
GAINS = (0.65, 1.7)  # the least and most that evening out the light multiplies a colour by
SOURCES = 8  # how many of the nearest seen vertices an unseen one takes its colour from
THINNING = 4  # one seen vertex in this many is such a source
HEAD_APART = 0.3  # how far, as a share of the size, the head counts as being from the rest when colours spread
ON_HEAD = np.isin(PART_NAMES, ("nose", "head")) + 0.5 * np.isin(PART_NAMES, "neck")


class Painter:
    """Call it with points on the body at rest, for their colours in sRGB from 0 to 255."""

    def __init__(self, body: SkinnedMesh, pose: Pose, camera: np.ndarray, cutout: Cutout, parts: PartMap) -> None:
        """`camera` gives the cut-out's pixels."""
        self._body = body
        self._tree = KDTree(body.vertices)
        inside = ndimage.distance_transform_edt(cutout.mask)
        core = inside >= min(RIM, inside.max())
        beyond, nearest = ndimage.distance_transform_edt(~core, return_indices=True)
        self._picture = np.asarray(cutout.image, np.float32)[tuple(nearest)]

        skinning = body.skin.blended(body.skeleton.transforms(pose))
        posed = turned(skinning[..., :3], body.vertices) + skinning[..., 3]
        self._to_pixels = camera[:, :3] @ skinning
        self._to_pixels[..., 3] += camera[:, 3]
        pixels = self._pixels(body.vertices, np.arange(len(posed)))
        normals = vertex_normals(posed, body.faces)
        eye = -np.linalg.solve(camera[:, :3], camera[:, 3])
        facing = np.interp((normals * unit(eye - posed)).sum(axis=1), FACING, (0, 1))
        on_mask = np.interp(sampled(beyond, pixels), (RIM, 2 * RIM), (1, 0))
        agreement = 1 - np.abs(parts.at(pixels) @ ON_HEAD - body.parts @ ON_HEAD)
        unhidden = _unhidden(pixels, np.linalg.norm(posed - eye, axis=1) / body.size, body.faces)
        self._seen = facing * on_mask * unhidden * np.interp(agreement, SAME_END, (0, 1))

        colours = self._photo_at(pixels)
        self._gains = _light_gains(colours, normals, self._seen)
        self._fill = self._filled(colours * self._gains[:, None], body.coat)

    def __call__(self, points: np.ndarray) -> np.ndarray:
        distances, rows = self._tree.query(points, 3)
        shares = 1 / (distances + 1e-6 * self._body.size) ** 2
        shares /= shares.sum(axis=1, keepdims=True)

        def blended(values: np.ndarray, rows: np.ndarray) -> np.ndarray:
            return np.einsum("pk,pk...->p...", shares, values[rows])

        mirrored = self._mirrored(points)
        gaps, twins = self._tree.query(self._mirrored(self._body.vertices))
        twin_seen = self._seen[twins] * np.interp(gaps / self._body.size, (MIRROR_SLACK, 2 * MIRROR_SLACK), (1, 0))
        colours = blended(self._fill, rows)
        for places, vertices, seen in ((mirrored, twins[rows], twin_seen), (points, rows, self._seen)):
            shown = self._photo_at(self._pixels(places, vertices[:, 0])) * blended(self._gains, vertices)[:, None]
            colours += blended(seen, rows)[:, None] * (shown - colours)
        return colours.clip(0, 255)

    def _mirrored(self, points: np.ndarray) -> np.ndarray:
        return points * MIRROR + (2 * self._body.middle, 0, 0)

    def _pixels(self, points: np.ndarray, vertices: np.ndarray) -> np.ndarray:
        """Where points land in the photo, if each moves as a vertex near it does."""
        matrices = self._to_pixels[vertices]
        homogeneous = turned(matrices[..., :3], points) + matrices[..., 3]
        return homogeneous[:, :2] / homogeneous[:, 2:]

    def _photo_at(self, pixels: np.ndarray) -> np.ndarray:
        return np.column_stack([sampled(self._picture[..., channel], pixels) for channel in range(3)])

    def _filled(self, colours: np.ndarray, coat: np.ndarray | None) -> np.ndarray:
        """The mean of the nearest colours that are seen, with as much of the model's pattern as the photo bears out."""
        body = self._body
        places = np.column_stack([body.folded / body.size, HEAD_APART * body.parts @ ON_HEAD])
        seen = np.flatnonzero(self._seen >= 0.5 * self._seen.max())
        fill = _local_mean(places[seen], colours[seen], places)
        if coat is None:
            return fill
        brightness = np.log(coat.mean(axis=1, keepdims=True) + 20)
        pattern = brightness - _local_mean(places, brightness, places)
        photo_pattern = np.log((colours[seen].mean(axis=1) + 20) / (fill[seen].mean(axis=1) + 20))
        return fill * np.exp(pattern * min(photo_pattern.std() / (pattern.std() + 1e-6), 1))


def _local_mean(places: np.ndarray, values: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    places, values = places[::THINNING], values[::THINNING]
    rows = KDTree(places).query(wanted, [*range(1, min(SOURCES, len(places)) + 1)])[1]
    return values[rows].mean(axis=1)


def _light_gains(colours: np.ndarray, normals: np.ndarray, seen: np.ndarray) -> np.ndarray:
    """What undoes the part of the brightness that the direction of the surface explains."""
    weights = (seen + 1e-9) / (seen + 1e-9).sum()
    brightness = np.log(colours.mean(axis=1) + 10)
    centred = normals - weights @ normals
    covariance = (centred.T * weights) @ centred + LIGHT_DOUBT * np.eye(3)
    light = np.linalg.solve(covariance, (centred.T * weights) @ brightness)
    return np.exp(-centred @ light).clip(*GAINS)


def _unhidden(pixels: np.ndarray, depths: np.ndarray, faces: np.ndarray) -> np.ndarray:
    """Whether no other part of the body is in front of each vertex, or close beside it in the picture."""
    places = (pixels - pixels.min(axis=0)) * (DEPTH_PIXELS - 1) / longest_side(pixels)
    pixel, face, weights = rasterise(np.column_stack([places, -depths])[faces], DEPTH_PIXELS)
    nearest = np.full(DEPTH_PIXELS**2, np.inf)
    nearest[pixel] = (weights * depths[faces[face]]).sum(axis=1)
    nearest = ndimage.minimum_filter(nearest.reshape(DEPTH_PIXELS, DEPTH_PIXELS), 3)
    columns, rows = np.rint(places).astype(int).T
    return depths < nearest[rows, columns] + DEPTH_SLACK
