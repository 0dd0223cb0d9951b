"""Animated pictures of rigged animals."""

import io
from collections.abc import Sequence

import numpy as np
from PIL import Image
from trimesh import Trimesh

from bestiary.io.surfaces import joined
from bestiary.mesh.rendering import TILE, Framing, Paint, View, draw, tiled, vertex_colours
from bestiary.mesh.srgb import to_srgb
from bestiary.mesh.vectors import longest_side
from bestiary.rigging.animal import Animal
from bestiary.threads import overlapped

FRAMES = 16
SECONDS = 1.3  # that every animal on a sheet takes over one cycle
FILM_TILE = 224  # pixels
MOST_FACES = 20_000  # beyond which a mesh is drawn coarser
COARSE_CELLS = 110  # along its longest side


def portrait(animal: Animal, label: str = "", size: int = TILE) -> Image.Image:
    """At rest."""
    paint = _textures_of(animal)
    return draw(Trimesh(*joined(animal.surfaces), process=False) if paint else animal.mesh, label, size, paint=paint)


def film(animal: Animal, clip: str, label: str = "", frames: int = FRAMES) -> list[Image.Image]:
    """Once through a clip, from a camera that stands still."""
    skeleton, played = animal.skeleton, animal.clips[clip]
    vertices, all_faces = joined(animal.surfaces)
    kept, faces = _coarse(vertices, all_faces)
    times = np.linspace(0, played.seconds, frames, endpoint=not played.loops)
    transforms = np.array([skeleton.transforms(played.at(time, skeleton)) for time in times])
    poses = animal.skin[kept].deform(vertices[kept], transforms)
    paint = _textures_of(animal) if len(all_faces) <= MOST_FACES else None
    colours = None if paint else vertex_colours(animal.mesh)
    colours = None if colours is None else colours[kept]
    view = View(frame=Framing.around(poses.reshape(-1, 3)))
    meshes = [Trimesh(pose, faces, vertex_colors=colours, process=False) for pose in poses]
    return list(overlapped(lambda mesh: draw(mesh, label, FILM_TILE, view, paint), meshes))


def gif(films: Sequence[Sequence[Image.Image]], columns: int | None = None) -> bytes:
    """Several films side by side."""
    pages = [tiled(tiles, columns) for tiles in zip(*films, strict=True)]
    # One palette for all frames keeps the colours from flickering.
    palette = pages[0].quantize(128, Image.Quantize.FASTOCTREE)
    first, *others = (page.quantize(palette=palette, dither=Image.Dither.NONE) for page in pages)
    first.save(
        content := io.BytesIO(),
        "GIF",
        save_all=True,
        append_images=others,
        duration=1000 * SECONDS / len(pages),
        loop=0,
    )
    return content.getvalue()


def _textures_of(animal: Animal) -> Paint | None:
    """For the faces of `animal.mesh`. None if it has no texture."""
    if not any(surface.material.texture for surface in animal.surfaces):
        return None
    starts = np.cumsum([0, *(len(surface.faces) for surface in animal.surfaces)])

    def paint(faces: np.ndarray, weights: np.ndarray) -> np.ndarray:
        linear = np.empty((len(faces), 4))
        for surface, start, end in zip(animal.surfaces, starts, starts[1:], strict=False):
            own = (start <= faces) & (faces < end)
            linear[own] = surface.colour_at(faces[own] - start, weights[own])
        return 255 * to_srgb(linear[:, :3])

    return paint


def _coarse(vertices: np.ndarray, faces: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """One vertex for each cell of a grid, and the faces between those."""
    if len(faces) <= MOST_FACES:
        return np.arange(len(vertices)), faces
    cells = ((vertices - vertices.min(axis=0)) * COARSE_CELLS / longest_side(vertices)).astype(int)
    _, kept, merged = np.unique(np.ravel_multi_index(tuple(cells.T), (COARSE_CELLS + 1,) * 3), True, True)
    faces = merged[faces]
    return kept, faces[(faces != faces[:, [1, 2, 0]]).all(axis=1)]
