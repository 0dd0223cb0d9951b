"""FBX: the meshes of its scene, in the pose of their joints, with Y up and in metres."""

import pickle
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from bestiary.errors import OUT_OF_MEMORY, BestiaryError
from bestiary.io.companions import Companions, file_name
from bestiary.io.formats.maps import is_normal_map, packed_metallic_roughness, with_alpha_from, with_placement
from bestiary.io.formats.polygons import Triangulation, split_by, with_material
from bestiary.io.materials import ROUGHNESS, Json, Material, Texture
from bestiary.io.surfaces import Surface, from_bottom_left, linear_colours
from bestiary.limits import require_counts

WORKER = Path(__file__).with_name("fbx_worker.py")
KILLED = -9  # the status of a process that the system ended for lack of memory


def read_fbx(content: bytes, companions: Companions) -> list[Surface]:
    scene = _parse(content)
    nodes = [node for node in scene["nodes"] if node["visible"]] or scene["nodes"]
    if hidden := len(scene["nodes"]) - len(nodes):
        companions.note(f"skipped {hidden} of its parts, which are marked as hidden")
    if scene["animated"]:
        companions.note("its animations are not read; to train on them, export it as .glb")
    meshes = [scene["meshes"][node["mesh"]] for node in nodes]
    require_counts(
        vertices=sum(len(mesh["vertices"]) for mesh in meshes),
        faces=sum(int((mesh["sizes"] - 2).clip(0).sum()) for mesh in meshes),
        instances=len(nodes),
    )
    material = cache(lambda index: _material(scene["materials"][index], companions))
    surfaces = []
    for node, mesh in zip(nodes, meshes, strict=True):
        for slot, surface in _surfaces(mesh):
            own = material(node["materials"][slot]) if slot < len(node["materials"]) else Material()
            surfaces.append(replace(with_material(surface, own).transformed(node["matrix"]), node_name=node["name"]))
    return surfaces


def _parse(content: bytes) -> Json:
    worker = subprocess.run([sys.executable, "-P", WORKER], input=content, capture_output=True, check=False)
    if worker.returncode == KILLED or OUT_OF_MEMORY.search(worker.stderr.decode(errors="replace")):
        raise MemoryError
    if worker.returncode:
        raise BestiaryError("it is damaged or truncated, or not an FBX file")
    # This is the worker's own pickle of arrays and text. Nothing in the file is unpickled.
    return pickle.loads(worker.stdout)


def _surfaces(mesh: Json) -> Iterator[tuple[int, Surface]]:
    """One for each of its material slots."""
    triangles = Triangulation.of(mesh["vertices"], mesh["sizes"], mesh["indices"])
    normals, colours = mesh["normals"], mesh["colours"]
    whole = Surface(
        mesh["vertices"],
        triangles.per_corner(mesh["indices"]),
        uvs=tuple(from_bottom_left(triangles.per_corner(uv)) for uv in mesh["uvs"] if uv is not None),
        normals=None if normals is None else triangles.per_corner(normals),
        colours=None if colours is None else linear_colours(triangles.per_corner(colours[:, :3]), 1),
        mesh_name=mesh["name"],
    )
    slots = mesh["face_materials"] if len(mesh["face_materials"]) else np.zeros_like(mesh["sizes"])
    return split_by(whole, triangles.per_face(slots))


def _material(material: Json, companions: Companions) -> Material:
    textures = {name: _texture(entry, companions) for name, entry in material["textures"].items()}

    def value(name: str, default: float) -> np.ndarray:
        """A texture replaces a value, where glTF would multiply the two."""
        return np.ones(4) if textures.get(name) else np.array(material["values"].get(name, [default] * 4))

    colour = textures.get("base_color")
    alpha = textures.get("opacity") or textures.get("transparency")
    bump = textures.get("normal_map") or textures.get("bump")
    return Material.of(
        material["name"],
        value("base_color", 1),
        with_alpha_from(colour, alpha) if alpha else colour,
        opacity=1 if alpha else value("opacity", 1)[0],
        cut_out=alpha is not None,
        roughness=value("roughness", ROUGHNESS)[0],
        metallic=value("metalness", 0)[0],
        metallic_roughness=packed_metallic_roughness(textures.get("metalness"), textures.get("roughness")),
        normal=bump if bump and is_normal_map(bump) else None,
        occlusion=textures.get("ambient_occlusion"),
        emission=value("emission_color", 0) * value("emission_factor", 1)[0],
        emissive=textures.get("emission_color"),
    )


def _texture(entry: Json, companions: Companions) -> Texture | None:
    if entry["content"]:
        texture = companions.decodable(entry["content"], file_name(entry["path"]))
    else:
        texture = companions.texture(entry["path"]) if entry["path"] else None
    return texture and with_placement(texture, entry["scale"], entry["offset"], entry["clamped"])
