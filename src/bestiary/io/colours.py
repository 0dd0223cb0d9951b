"""The colours of a mesh file's surface."""

import io
import re
from collections.abc import Callable
from pathlib import Path

import numpy as np
import trimesh
from PIL import Image
from scipy.spatial import KDTree

from bestiary.io.gltf.scene import GltfScene
from bestiary.io.surfaces import Surface
from bestiary.mesh.sampling import SurfaceSamples
from bestiary.mesh.srgb import to_linear, to_srgb
from bestiary.mesh.triangles import face_areas

SAMPLES = 60_000
PLAIN = 8
# What shows, near its start, that a file has colours. Most have none, and are spared a second parse.
SIGNS = {".obj": rb"mtllib|\nv(?: +\S+){6}", ".ply": rb"property \w+ red", ".dae": rb"<effect"}


def colours_of(
    path: Path, rig: GltfScene | None, random: np.random.Generator
) -> Callable[[np.ndarray], np.ndarray] | None:
    """From points on a file's mesh at rest to sRGB bytes. None if it is one plain grey all over."""
    surfaces = rig.surfaces() if rig else _parsed_surfaces(path)
    areas = [face_areas(surface.vertices, surface.faces).sum() for surface in surfaces]
    points, linear = [np.empty((0, 3))], [np.empty((0, 3))]
    for surface, area in zip(surfaces, areas, strict=True):
        if count := int(SAMPLES * area / sum(areas)):
            sites = SurfaceSamples.spread(surface.vertices, surface.faces, count, random)
            colours, opaque = _sampled(surface, sites)
            points.append(sites.on(surface.vertices)[opaque])
            linear.append(colours[opaque])
    srgb = np.rint(255 * to_srgb(np.concatenate(linear))).astype(np.uint8)
    if not len(srgb) or np.ptp(srgb) < PLAIN:
        return None
    tree = KDTree(np.concatenate(points))
    return lambda places: srgb[tree.query(places)[1]]


def _sampled(surface: Surface, sites: SurfaceSamples) -> tuple[np.ndarray, np.ndarray]:
    colours = sites.on(np.broadcast_to(surface.tints, surface.vertices.shape))
    if surface.texture is None or surface.uv is None:
        return colours, np.ones(len(colours), bool)
    texels = np.asarray(surface.texture.convert("RGBA"))
    across, down = np.floor(sites.on(surface.uv) * surface.texture.size).astype(int).T
    found = texels[down % len(texels), across % texels.shape[1]] / 255
    return colours * to_linear(found[:, :3]), (found[:, 3] > 0.5) | (found[:, 3].mean() < 0.1)


def _parsed_surfaces(path: Path) -> list[Surface]:
    suffix = path.suffix.lower()
    if suffix not in SIGNS or not re.search(SIGNS[suffix], (content := path.read_bytes())[:65536]):
        return []
    resolver = trimesh.resolvers.FilePathResolver(str(path.parent))
    scene = trimesh.load_scene(io.BytesIO(content), suffix[1:], resolver, process=False)
    return [_surface(mesh) for mesh in scene.dump() if isinstance(mesh, trimesh.Trimesh)]


def _surface(mesh: trimesh.Trimesh) -> Surface:
    vertices, faces, visual = np.asarray(mesh.vertices), np.asarray(mesh.faces), mesh.visual
    if not isinstance(visual, trimesh.visual.TextureVisuals):
        return Surface(vertices, faces, to_linear(np.asarray(getattr(visual, "vertex_colors"))[:, :3] / 255))  # noqa: B009
    material = visual.material
    image: Image.Image | None = getattr(material, "image", None) or getattr(material, "baseColorTexture", None)
    if image is None or visual.uv is None:
        return Surface(vertices, faces, to_linear(material.main_color[:3] / 255))
    return Surface(vertices, faces, np.ones(3), visual.uv * (1, -1), image)
