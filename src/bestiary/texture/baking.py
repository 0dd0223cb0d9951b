"""Bake colours, and the detail that decimation took away, into textures."""

from collections.abc import Callable

import numpy as np
from PIL import Image
from trimesh import Trimesh
from trimesh.visual import TextureVisuals
from trimesh.visual.material import PBRMaterial

from bestiary.io.materials import ROUGHNESS
from bestiary.io.surfaces import Surface, from_bottom_left
from bestiary.mesh.normals import vertex_normals
from bestiary.mesh.vectors import unit
from bestiary.texture.atlas import unwrap
from bestiary.texture.projection import Places, Projection
from bestiary.texture.texels import Texels

NORMAL_MAP_BELOW = 0.5  # the share of the full mesh's faces below which a normal map is worth its bytes
NORMAL_MAP_SIDE = 512  # pixels at most, which is several texels to each face of a full mesh
LEAST_OUTWARD = 0.3  # of a mapped normal, along the mesh's own


def textured(
    mesh: Trimesh,
    colour_at: Callable[[np.ndarray, np.ndarray], np.ndarray],
    pixels: int = 1024,
    detail: np.ndarray | None = None,
) -> Trimesh:
    """The same triangles, with their vertices split along the seams of a square texture.

    Args:
        colour_at: From points and their normals to sRGB from 0 to 255.
        detail: Each face's texels per length, relative to the others, in a few distinct values.
    """
    vertices, faces = np.asarray(mesh.vertices), np.asarray(mesh.faces)
    surface, uv = _unwrapped(vertices, faces, pixels, detail)
    texels = Texels.of(uv, pixels)
    normals = unit(texels.interpolated(vertex_normals(vertices, faces), faces))
    colours = colour_at(texels.interpolated(vertices, faces), normals)
    return _as_trimesh(surface, texels.picture(colours), None, mesh)


def textured_from(
    mesh: Trimesh, full: Trimesh, colour_at: Callable[[Places], np.ndarray], pixels: int, detail: np.ndarray | None
) -> Trimesh:
    """As `textured`, for a decimated mesh, with the colours and the normals of the full one."""
    vertices, faces = np.asarray(mesh.vertices), np.asarray(mesh.faces)
    surface, uv = _unwrapped(vertices, faces, pixels, detail)
    project = Projection(vertices, faces, np.asarray(full.vertices), np.asarray(full.faces))
    texels = Texels.of(uv, pixels)
    picture = texels.picture(colour_at(project(texels)))
    if len(faces) >= NORMAL_MAP_BELOW * len(full.faces):
        return _as_trimesh(surface, picture, None, mesh)
    texels = Texels.of(uv, min(pixels, NORMAL_MAP_SIDE))
    normal_map = _normal_map(surface, texels, project(texels)(project.full_normals.T))
    return _as_trimesh(surface, picture, normal_map, mesh)


def _unwrapped(
    vertices: np.ndarray, faces: np.ndarray, pixels: int, detail: np.ndarray | None
) -> tuple[Surface, np.ndarray]:
    uv = unwrap(vertices, faces, pixels, detail)
    return Surface(vertices, faces, uvs=(uv,)).split_at_seams()[0], uv


def _normal_map(surface: Surface, texels: Texels, wanted: np.ndarray) -> Image.Image:
    """`wanted` is `[xyz, texel]`. It is stated in the very normals and tangents that the glTF writer stores."""
    normals = surface.smooth_normals()
    tangents = surface.tangents_for(surface.uvs[0], normals)
    rightwards = unit(tangents[:, :3])
    upwards = np.cross(normals, rightwards) * np.where(tangents[:, 3:] < 0, -1, 1)
    axes = texels.interpolated(np.hstack([rightwards, upwards, normals]), surface.faces).T.reshape(3, 3, -1)
    local = np.einsum("axt,xt->at", axes, wanted)
    local[2] = local[2].clip(LEAST_OUTWARD)
    return texels.picture(127.5 + 127.5 * unit(local.T))


def _as_trimesh(surface: Surface, picture: Image.Image, normal_map: Image.Image | None, source: Trimesh) -> Trimesh:
    material = PBRMaterial(
        baseColorTexture=picture, normalTexture=normal_map, metallicFactor=0.0, roughnessFactor=ROUGHNESS
    )
    visual = TextureVisuals(from_bottom_left(surface.uvs[0]), material)
    return Trimesh(
        surface.vertices,
        surface.faces,
        vertex_normals=surface.smooth_normals(),
        visual=visual,
        metadata=dict(source.metadata),
        process=False,
    )
