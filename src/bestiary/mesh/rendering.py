"""Sheets of meshes as PNG, drawn in NumPy with no display."""

import io
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw, ImageFont
from trimesh import Trimesh
from trimesh.visual import ColorVisuals, TextureVisuals

from bestiary.mesh.normals import vertex_normals
from bestiary.mesh.rasterising import rasterise
from bestiary.mesh.vectors import bounds

TILE = 256  # pixels
OVERSAMPLING = 1.5
FILL = 0.88  # the share of a picture's side that a mesh spans, without a frame
SHADOW = np.array([58, 52, 56])  # sRGB
CLAY = np.array([236, 218, 192])  # sRGB
AMBIENT = 0.58  # the brightness of a colour in full shade
UPRIGHT = "upright"
"""The key, in a mesh's metadata, of the rotation that stands it up. Without one, it stands as it is."""

Paint = Callable[[np.ndarray, np.ndarray], np.ndarray]
"""From faces' numbers and the weights of their corners, to sRGB from 0 to 255."""


class Framing(NamedTuple):
    """A sphere, in the mesh's coordinates, that just fits the picture."""

    centre: ArrayLike
    radius: float

    @classmethod
    def around(cls, points: np.ndarray) -> "Framing":
        """One that holds all the points, such as the vertices of every pose of a clip."""
        points = np.reshape(points, (-1, 3))
        centre = np.mean(bounds(points), axis=0)
        return cls(centre, float(np.linalg.norm(points - centre, axis=1).max()))


class View(NamedTuple):
    """By default from the front left of an animal that stands +Y up and faces +Z. Angles are in degrees."""

    yaw: float = 58
    pitch: float = 12
    light: ArrayLike = (-0.35, 0.6, 0.72)
    frame: Framing | None = None
    """What the camera shows. Without one, it fits each mesh."""


def draw(
    mesh: Trimesh, label: str = "", size: int = TILE, view: View | None = None, paint: Paint | None = None
) -> Image.Image:
    """A labelled tile on white."""
    animal = render(mesh, int(size * OVERSAMPLING), view or View(), paint)
    page = Image.alpha_composite(Image.new("RGBA", animal.size, "white"), animal).convert("RGB")
    return labelled(page.resize((size, size), Image.Resampling.LANCZOS), label)


def render(mesh: Trimesh, pixels: int, view: View, paint: Paint | None = None) -> Image.Image:
    """The mesh in a paint, its texture or its vertex colours, or else in clay, on a transparent square."""
    projected = _project(mesh, pixels, view)
    faces = np.asarray(mesh.faces)
    pixel, face, weights = rasterise(projected[faces], pixels)
    welded = first_copies(projected)[faces] if paint or isinstance(mesh.visual, TextureVisuals) else faces
    normals = np.einsum("pc,pcx->px", weights, vertex_normals(projected, welded)[welded[face]])
    shade = _shade(normals, view.light)
    if (paint := paint or _own_paint(mesh)) is None:
        colours = SHADOW + shade * (CLAY - SHADOW)
    else:
        colours = paint(face, weights) * (AMBIENT + 0.7 * shade)
    canvas = np.zeros((pixels * pixels, 4), np.uint8)
    canvas[pixel, :3] = colours.clip(0, 255)
    canvas[pixel, 3] = 255
    return Image.fromarray(canvas.reshape(pixels, pixels, 4)[::-1])


def sheet(tiles: Sequence[Image.Image], columns: int | None = None) -> bytes:
    tiled(tiles, columns).save(png := io.BytesIO(), "PNG", compress_level=3)
    return png.getvalue()


def tiled(tiles: Sequence[Image.Image], columns: int | None = None) -> Image.Image:
    columns = columns or min(len(tiles), 2 * int(np.ceil(np.sqrt(len(tiles) * 1.3) / 2)))
    size = tiles[0].width
    page = Image.new("RGB", (columns * size, -(-len(tiles) // columns) * size), "white")
    for index, tile in enumerate(tiles):
        page.paste(tile, (index % columns * size, index // columns * size))
    return page


def labelled(image: Image.Image, label: str) -> Image.Image:
    ImageDraw.Draw(image).text((6, 3), label, fill=(70, 70, 70), font=ImageFont.load_default(13))
    return image


def vertex_colours(mesh: Trimesh) -> np.ndarray | None:
    """sRGB bytes, if the mesh has any."""
    visual = mesh.visual
    return (
        np.asarray(visual.vertex_colors)[:, :3]
        if isinstance(visual, ColorVisuals) and visual.kind == "vertex"
        else None
    )


def first_copies(vertices: np.ndarray) -> np.ndarray:
    """For each vertex, the first that is at the very same point. A texture's seams split them."""
    rows = np.ascontiguousarray(vertices).view(f"V{3 * vertices.itemsize}").ravel()
    _, first, inverse = np.unique(rows, return_index=True, return_inverse=True)
    return first[inverse]


def _own_paint(mesh: Trimesh) -> Paint | None:
    faces, visual = np.asarray(mesh.faces), mesh.visual
    if (colours := vertex_colours(mesh)) is not None:
        return lambda face, weights: np.einsum("pc,pcx->px", weights, colours[faces[face]])
    if not isinstance(visual, TextureVisuals) or visual.uv is None:
        return None
    picture = getattr(visual.material, "baseColorTexture", None) or getattr(visual.material, "image", None)
    if picture is None:
        return None
    texels, uv = np.asarray(picture.convert("RGB")), np.nan_to_num(visual.uv)
    return lambda face, weights: _bilinear(texels, np.einsum("pc,pcx->px", weights, uv[faces[face]]))


def _bilinear(texels: np.ndarray, uv: np.ndarray) -> np.ndarray:
    """`uv` counts from the bottom left, and the picture repeats."""
    height, width, _ = texels.shape
    column, across = np.divmod(uv[:, :1] * width - 0.5, 1)
    row, down = np.divmod((1 - uv[:, 1:]) * height - 0.5, 1)
    left, right = (column[:, 0].astype(int) + [[0], [1]]) % width
    rows = (row[:, 0].astype(int) + [[0], [1]]) % height
    above, below = texels[rows, left] * (1 - across) + texels[rows, right] * across
    return above * (1 - down) + below * down


def _project(mesh: Trimesh, pixels: int, view: View) -> np.ndarray:
    """The vertices in pixels: x to the right, y up, and z towards an orthographic camera."""
    yaw, pitch = np.radians([view.yaw, view.pitch])
    right = np.array([np.cos(yaw), 0, -np.sin(yaw)])
    towards = np.array([np.sin(yaw) * np.cos(pitch), np.sin(pitch), np.cos(yaw) * np.cos(pitch)])
    camera = np.array([right, np.cross(towards, right), towards]) @ mesh.metadata.get(UPRIGHT, np.eye(3))
    seen = np.asarray(mesh.vertices) @ camera.T
    if view.frame is None:
        low, high = bounds(seen)
        centre = (low + high) / 2
        scale = FILL * pixels / (high - low)[:2].max()
    else:
        centre = camera @ view.frame.centre
        scale = pixels / (2 * view.frame.radius)
    return ((seen - centre) * scale + pixels / 2).astype(np.float32)


def _shade(normals: np.ndarray, light: ArrayLike) -> np.ndarray:
    """From 0 to 1. Normals that point away from the camera are reversed, so the winding does not matter."""
    normals = normals / np.copysign(np.linalg.norm(normals, axis=1) + 1e-9, normals[:, 2] + 0.3)[:, None]
    lit = (normals @ light / np.linalg.norm(light)).clip(0)[:, None]
    return (0.2 * normals[:, 2:].clip(0) + 0.8 * lit**1.3).clip(0, 1)
