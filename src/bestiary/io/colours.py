"""The colour of a surface, at any place near it."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.spatial import KDTree

from bestiary.io.surfaces import Surface
from bestiary.io.visibility import is_solid
from bestiary.mesh.srgb import to_srgb
from bestiary.mesh.triangles import face_areas

ColourLookup = Callable[[np.ndarray], np.ndarray]
"""From points to sRGB bytes."""

SAMPLES = 60_000
PLAIN = 8  # levels of sRGB within which everything is one grey


def colour_lookup(surfaces: Sequence[Surface], random: np.random.Generator) -> ColourLookup | None:
    """The colour of the nearest place that is not clear. None if they are one plain grey all over."""
    if all(map(_is_unpainted, surfaces)):
        return None
    points, linear = map(np.concatenate, zip(*_samples(surfaces, random), strict=True))
    srgb = np.rint(255 * to_srgb(np.nan_to_num(linear))).astype(np.uint8)
    if not len(srgb) or np.ptp(srgb) < PLAIN:
        return None
    tree = KDTree(points)
    return lambda places: srgb[tree.query(places)[1]]


def _is_unpainted(surface: Surface) -> bool:
    return surface.colours is None and surface.material.texture is None and (surface.material.colour == 1).all()


def _samples(surfaces: Sequence[Surface], random: np.random.Generator) -> list[tuple[np.ndarray, np.ndarray]]:
    """For each surface, points on it and their linear colours."""
    if not len(surfaces[0].faces):
        return [_of_cloud(surface) for surface in surfaces]
    areas = [face_areas(surface.vertices, surface.faces).cumsum() for surface in surfaces]
    total = sum(area[-1] for area in areas)
    samples = []
    for surface, area in zip(surfaces, areas, strict=True):
        count = int(SAMPLES * area[-1] / total)
        faces = area.searchsorted((np.arange(count) + random.random()) / max(count, 1) * area[-1])
        weights = random.dirichlet(np.ones(3), count)
        points = np.einsum("pc,pcx->px", weights, surface.vertices[surface.faces[faces]])
        rgba = surface.colour_at(faces, weights)
        solid = is_solid(surface, rgba[:, 3])
        samples.append((points[solid], rgba[solid, :3]))
    return samples


def _of_cloud(cloud: Surface) -> tuple[np.ndarray, np.ndarray]:
    finite = np.isfinite(cloud.vertices).all(axis=1)
    colours = np.ones_like(cloud.vertices) if cloud.colours is None else cloud.colours[:, :3]
    return cloud.vertices[finite], colours[finite] * cloud.material.colour[:3]
