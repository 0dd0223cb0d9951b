"""trimesh's meshes, point clouds and scenes as surfaces."""

from dataclasses import replace
from typing import Any

import numpy as np
from PIL import Image
from trimesh import PointCloud, Scene, Trimesh
from trimesh.visual import TextureVisuals
from trimesh.visual.material import PBRMaterial, SimpleMaterial

from bestiary.io.materials import Material, Texture
from bestiary.io.surfaces import Surface, from_bottom_left, linear_colours


def scene_surfaces(scene: Scene) -> list[Surface]:
    """Every instance of every mesh and cloud, in its place."""
    parts = {name: surface_of(part) for name, part in scene.geometry.items() if isinstance(part, Trimesh | PointCloud)}
    placed = ((node, *scene.graph.get(node)) for node in scene.graph.nodes_geometry)
    return [
        replace(parts[name].transformed(matrix), node_name=str(node), mesh_name=str(name))
        for node, matrix, name in placed
        if name in parts
    ]


def surface_of(part: Trimesh | PointCloud) -> Surface:
    vertices = np.asarray(part.vertices, float)
    if isinstance(part, PointCloud):
        colours = np.asarray(part.colors)
        return Surface(vertices, colours=linear_colours(colours[:, :3], 255) if colours.size else None)
    surface = Surface(vertices, np.asarray(part.faces).reshape(-1, 3))
    visual: Any = part.visual
    if isinstance(visual, TextureVisuals):
        uvs = (from_bottom_left(visual.uv),) if visual.uv is not None and len(visual.uv) == len(vertices) else ()
        return replace(surface, material=_material(visual.material), uvs=uvs)
    if visual.kind == "vertex":
        return replace(surface, colours=linear_colours(np.asarray(visual.vertex_colors)[:, :3], 255))
    if visual.kind == "face":
        return replace(surface, colours=linear_colours(np.asarray(visual.face_colors)[:, None, :3], 255).repeat(3, 1))
    return surface


def _material(material: Any) -> Material:
    if isinstance(material, SimpleMaterial):
        colour = linear_colours(material.main_color, 255) if material.image is None else np.ones(3)
        return Material.of(material.name or "", colour, _texture(material.image))
    if not isinstance(material, PBRMaterial):
        return Material()
    colour = np.ones(4) if material.baseColorFactor is None else material.baseColorFactor / 255
    converted = Material.of(
        material.name or "",
        colour,
        _texture(material.baseColorTexture),
        opacity=colour[3],
        roughness=1.0 if material.roughnessFactor is None else material.roughnessFactor,
        metallic=1.0 if material.metallicFactor is None else material.metallicFactor,
        metallic_roughness=_texture(material.metallicRoughnessTexture),
        normal=_texture(material.normalTexture),
        occlusion=_texture(material.occlusionTexture),
        emission=np.zeros(3) if material.emissiveFactor is None else material.emissiveFactor,
        emissive=_texture(material.emissiveTexture),
    )
    sides = {"alphaMode": material.alphaMode or "OPAQUE", "doubleSided": bool(material.doubleSided)}
    cutoff = {"alphaCutoff": material.alphaCutoff} if material.alphaMode == "MASK" and material.alphaCutoff else {}
    return replace(converted, settings=converted.settings | sides | cutoff, states_alpha=True)


def _texture(image: Image.Image | None) -> Texture | None:
    return None if image is None else Texture.of(image)
