"""The one glTF writer: surfaces with their materials, and optionally a skin and its animations."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from bestiary.io.gltf.builder import GlbBuilder
from bestiary.io.gltf.codes import INDEX_DATA, VERTEX_DATA
from bestiary.io.materials import Json, Material, map_textures
from bestiary.io.surfaces import Surface
from bestiary.mesh.vectors import unit

NOTE = "bestiary"
"""The key, in a mesh's metadata and in a file's extras, of what a generated animal was made from."""

FAR = 100  # times its own size from the origin, past which single precision starts to blur a mesh
PLACEHOLDER_NAME = re.compile(r"(|material|mat|mesh|geometry|default|defaultmaterial|none|animal|coat)[\W_\d]*", re.I)
NO_ROTATION = (0.0, 0.0, 0.0, 1.0)


@dataclass(frozen=True)
class GltfSkin:
    """A skeleton in its rest pose, which is also its bind pose, and the hold of its joints on the vertices."""

    names: Sequence[str]
    parents: Sequence[int] | np.ndarray
    """-1 for the one root."""
    positions: np.ndarray
    """`[joint, 3]`, in the mesh's coordinates."""
    joints: np.ndarray
    """`[vertex, slot]`, with up to four slots, for the vertices of all surfaces in turn."""
    weights: np.ndarray
    rotations: np.ndarray | None = None
    """`[joint, xyzw]`, in the mesh's coordinates. Without them, every joint has the mesh's axes."""


@dataclass(frozen=True)
class Animation:
    """A clip's keys. As in glTF, each joint's rotation and translation are whole, and relative to its parent."""

    name: str
    times: np.ndarray
    """Seconds."""
    rotations: np.ndarray
    """`[key, joint, xyzw]`."""
    translations: np.ndarray | None = None
    """`[key, joint, 3]`, or `[key, 3]` for the root alone. Without them, joints keep their offsets at rest."""
    extras: Json = field(default_factory=dict)


def glb_bytes(
    name: str,
    surfaces: Sequence[Surface],
    *,
    skin: GltfSkin | None = None,
    clips: Sequence[Animation] = (),
    extras: Json | None = None,
    copyright: str = "",
) -> bytes:
    """One named object, with a primitive for each surface. `extras` go on its mesh."""
    glb = GlbBuilder()
    if copyright:
        glb.json["asset"]["copyright"] = copyright
    offset = far_offset(np.concatenate([surface.vertices for surface in surfaces]))
    placed = {"translation": offset.tolist()} if offset.any() else {}
    mesh = {"name": name, "primitives": _primitives(glb, name, surfaces, skin, offset)}
    node = {"name": name, "mesh": glb.add("meshes", mesh | ({"extras": extras} if extras else {}))}
    if skin is None:
        roots = [glb.add("nodes", node | placed)]
    else:
        root = _add_skeleton(glb, name, skin, clips, offset)
        if placed:
            # A skinned mesh follows only its joints, and their keys are in single precision too.
            root = glb.add("nodes", {"name": f"{name}_origin", "children": [root]} | placed)
        roots = [root, glb.add("nodes", node | {"skin": 0})]
    glb.json["scene"] = glb.add("scenes", {"name": name, "nodes": roots})
    return glb.to_bytes()


def name_of(metadata: Json) -> str:
    """What to call a trimesh mesh in a file: its species if it was generated, or a name that someone gave it."""
    name = "-".join(metadata.get(NOTE, {}).get("species", ())) or str(metadata.get("name", ""))
    return "" if PLACEHOLDER_NAME.fullmatch(name) else name


def far_offset(vertices: np.ndarray, far: float = FAR) -> np.ndarray:
    """The middle of a mesh that is far from the origin for its size, as survey data is. Otherwise zero."""
    low, high = np.transpose([(np.nanmin(column), np.nanmax(column)) for column in vertices.T])
    middle = (low + high) / 2
    return middle if np.abs(middle).max() > far * (high - low).max() else np.zeros(3)


def _primitives(
    glb: GlbBuilder, name: str, surfaces: Sequence[Surface], skin: GltfSkin | None, offset: np.ndarray
) -> list[Json]:
    materials: dict[Material, int] = {}
    primitives = []
    first_vertex = 0
    for surface in surfaces:
        if surface.material not in materials:
            materials[surface.material] = _add_material(glb, name, surface.material)
        split, origins = surface.split_at_seams()
        columns = _attributes(replace(split, vertices=split.vertices - offset))
        attributes = {
            key: glb.accessor(rows, target=VERTEX_DATA, bounds=key == "POSITION") for key, rows in columns.items()
        }
        if skin:
            attributes |= _skin_attributes(glb, skin, first_vertex + origins)
        indices = glb.accessor(split.faces.ravel(), "<u4", target=INDEX_DATA)
        primitives.append({"attributes": attributes, "indices": indices, "material": materials[surface.material]})
        first_vertex += len(surface.vertices)
    return primitives


def _add_material(glb: GlbBuilder, animal: str, material: Material) -> int:
    """It keeps a name that someone chose."""
    name = material.name
    if PLACEHOLDER_NAME.fullmatch(name):
        others = len(glb.json.get("materials", []))
        name = f"{animal}_coat_{others + 1}" if others else f"{animal}_coat"
    settings = map_textures(material.settings, glb.texture)
    if material.alpha_mode != "MASK":
        settings.pop("alphaCutoff", None)
    if (surface := settings.get("pbrMetallicRoughness", {})).get("baseColorFactor") == [1, 1, 1, 1]:
        # It is the default, and trimesh inverts the textures of materials that state it when it joins them.
        settings["pbrMetallicRoughness"] = {key: value for key, value in surface.items() if key != "baseColorFactor"}
    return glb.add("materials", {"name": name} | settings)


def _attributes(surface: Surface) -> dict[str, np.ndarray]:
    """By glTF's names, completed with whatever the material needs and the surface lacks."""
    uvs = [np.nan_to_num(uv, posinf=0, neginf=0) for uv in surface.uvs]
    needed = max((texture.uv_set + 1 for texture in surface.material.slots.values()), default=0)
    uvs += [np.zeros((len(surface.vertices), 2))] * (needed - len(uvs))
    normal_maps = [t for key, t in surface.material.slots.items() if key.lower().endswith("normaltexture")]
    if normal_maps:
        surface = surface.with_normals()

    attributes = {"POSITION": surface.vertices}
    if surface.normals is not None:
        attributes["NORMAL"] = _unit_or(surface.normals, (0, 1, 0))
        tangents = surface.tangents
        if tangents is None and normal_maps:
            tangents = surface.tangents_for(uvs[normal_maps[0].uv_set], attributes["NORMAL"])
        if tangents is not None:
            handedness = np.where(tangents[:, 3] < 0, -1, 1)
            attributes["TANGENT"] = np.column_stack([_unit_or(tangents[:, :3], (1, 0, 0)), handedness])
    if surface.colours is not None:
        attributes["COLOR_0"] = np.nan_to_num(surface.colours).clip(0, 1)
    return attributes | {f"TEXCOORD_{number}": uv for number, uv in enumerate(uvs)}


def _unit_or(vectors: np.ndarray, fallback: tuple[float, ...]) -> np.ndarray:
    vectors = unit(np.nan_to_num(vectors.astype(float), posinf=0, neginf=0))
    return np.where(vectors.any(axis=-1, keepdims=True), vectors, fallback)


def _skin_attributes(glb: GlbBuilder, skin: GltfSkin, vertices: np.ndarray) -> Json:
    spare_slots = ((0, 0), (0, 4 - skin.weights.shape[1]))
    weights = np.pad(skin.weights[vertices], spare_slots).clip(0)
    weights = (weights / weights.sum(axis=1, keepdims=True)).astype("<f4")
    joints = np.where(weights > 0, np.pad(skin.joints[vertices], spare_slots), 0)
    return {
        "JOINTS_0": glb.accessor(joints, "<u2", target=VERTEX_DATA),
        "WEIGHTS_0": glb.accessor(weights, target=VERTEX_DATA),
    }


def _add_skeleton(glb: GlbBuilder, name: str, skin: GltfSkin, clips: Sequence[Animation], offset: np.ndarray) -> int:
    """The joints become the file's first nodes. Returns the root's."""
    # Imported here so that writing a static mesh never waits for SciPy.
    from scipy.spatial.transform import Rotation

    parents = np.asarray(skin.parents)
    (root,) = np.flatnonzero(parents < 0).tolist()
    world = np.tile(np.eye(4), (len(parents), 1, 1))
    world[:, :3, 3] = skin.positions - offset
    if skin.rotations is not None:
        world[:, :3, :3] = Rotation.from_quat(skin.rotations).as_matrix()
    inverse_binds = np.linalg.inv(world)
    inverse_binds[:, 3] = (0, 0, 0, 1)
    local = inverse_binds[parents] @ world
    local[root] = world[root]

    for joint, rotation in enumerate(Rotation.from_matrix(local[:, :3, :3]).as_quat().tolist()):
        node = {"name": skin.names[joint], "translation": local[joint, :3, 3].tolist()}
        if tuple(rotation) != NO_ROTATION:
            node["rotation"] = rotation
        if children := np.flatnonzero(parents == joint).tolist():
            node["children"] = children
        glb.add("nodes", node)
    entry = {"name": f"{name}_skeleton", "joints": list(range(len(parents))), "skeleton": root}
    glb.add("skins", entry | {"inverseBindMatrices": glb.accessor(inverse_binds.transpose(0, 2, 1))})
    _add_animations(glb, clips, local[:, :3, 3], root, offset)
    return root


def _add_animations(
    glb: GlbBuilder, clips: Sequence[Animation], at_rest: np.ndarray, root: int, offset: np.ndarray
) -> None:
    """Every clip has the same channels, so that none leaves a joint where the clip before it put it."""
    translations = [_translations(clip, at_rest, root, offset) for clip in clips]
    tolerance = 1e-6 * np.abs(at_rest).max()
    sliding = np.any([np.abs(keys - at_rest).max(axis=(0, 2)) > tolerance for keys in translations], axis=0)
    for clip, keys in zip(clips, translations, strict=True):
        rotations = _continuous(unit(clip.rotations.astype(float)))
        tracks = [(joint, "rotation", rotations[:, joint]) for joint in range(len(at_rest))]
        tracks += [(joint, "translation", keys[:, joint]) for joint in np.flatnonzero(sliding).tolist()]
        times = glb.accessor(clip.times, bounds=True)
        animation = {
            "name": clip.name,
            "samplers": [{"input": times, "output": glb.accessor(values)} for _, _, values in tracks],
            "channels": [
                {"sampler": number, "target": {"node": joint, "path": path}}
                for number, (joint, path, _) in enumerate(tracks)
            ],
        }
        glb.add("animations", animation | ({"extras": clip.extras} if clip.extras else {}))


def _translations(clip: Animation, at_rest: np.ndarray, root: int, offset: np.ndarray) -> np.ndarray:
    """`[key, joint, 3]`."""
    keys = np.tile(at_rest, (len(clip.times), 1, 1))
    if clip.translations is not None:
        keys[:, root if clip.translations.ndim == 2 else slice(None)] = clip.translations
        keys[:, root] -= offset
    return keys


def _continuous(quaternions: np.ndarray) -> np.ndarray:
    """Each key with the sign nearer the one before, since some engines would turn the long way round."""
    flips = np.where((quaternions[1:] * quaternions[:-1]).sum(axis=-1, keepdims=True) < 0, -1, 1)
    return np.concatenate([quaternions[:1], quaternions[1:] * flips.cumprod(axis=0)])
