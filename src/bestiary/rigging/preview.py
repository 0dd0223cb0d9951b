"""Animated pictures of rigged animals."""

import io
from collections.abc import Sequence

import numpy as np
from PIL import Image
from trimesh import Trimesh

from bestiary.mesh.rendering import Frame, View, draw, sheet, vertex_colours
from bestiary.rigging.animal import Animal

FRAMES = 16
SECONDS = 1.3  # that every animal on a sheet takes over one cycle
TILE = 224  # pixels
MOST_FACES = 20_000  # beyond which a mesh is drawn coarser
COARSE_CELLS = 110  # along its longest side


def film(animal: Animal, clip: str, label: str = "", frames: int = FRAMES) -> list[Image.Image]:
    """Once through a clip, from a camera that stands still."""
    mesh, skeleton, played = animal.mesh, animal.skeleton, animal.clips[clip]
    kept, faces = _coarse(np.asarray(mesh.vertices), np.asarray(mesh.faces))
    times = np.linspace(0, played.seconds, frames, endpoint=not played.loops)
    transforms = np.array([skeleton.transforms(played.at(time, skeleton)) for time in times])
    poses = animal.skin[kept].deform(np.asarray(mesh.vertices)[kept], transforms)
    colours = vertex_colours(mesh)
    view = View(frame=Frame.around(poses.reshape(-1, 3)))
    return [
        draw(
            Trimesh(pose, faces, vertex_colors=None if colours is None else colours[kept], process=False),
            label,
            TILE,
            view,
        )
        for pose in poses
    ]


def gif(films: Sequence[Sequence[Image.Image]], columns: int | None = None) -> bytes:
    """Several films side by side."""
    pages = [Image.open(io.BytesIO(sheet(tiles, columns))) for tiles in zip(*films, strict=True)]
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


def _coarse(vertices: np.ndarray, faces: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """One vertex for each cell of a grid, and the faces between those."""
    if len(faces) <= MOST_FACES:
        return np.arange(len(vertices)), faces
    cells = ((vertices - vertices.min(axis=0)) * COARSE_CELLS / np.ptp(vertices, axis=0).max()).astype(int)
    _, kept, merged = np.unique(np.ravel_multi_index(tuple(cells.T), (COARSE_CELLS + 1,) * 3), True, True)
    faces = merged[faces]
    return kept, faces[(faces != faces[:, [1, 2, 0]]).all(axis=1)]
