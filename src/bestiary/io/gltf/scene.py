"""A glTF scene that can be posed: its nodes, skins, morph targets and clips."""

from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, takewhile
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.spatial.transform import Rotation

from bestiary.errors import BestiaryError
from bestiary.io.companions import Companions
from bestiary.io.gltf.animation import GltfClip, read_clip
from bestiary.io.gltf.codes import POINTS, TRIANGLES
from bestiary.io.gltf.document import Document
from bestiary.io.gltf.materials import MaterialReader
from bestiary.io.materials import Json
from bestiary.io.surfaces import NO_FACES, Surface
from bestiary.limits import require_counts, require_size

AT_REST = {"translation": (0, 0, 0), "rotation": (0, 0, 0, 1), "scale": (1, 1, 1)}
INSTANCING = "EXT_mesh_gpu_instancing"


@dataclass(frozen=True)
class Primitive:
    """One primitive on one node. An unskinned one has that node as its only joint."""

    node: int
    surface: Surface
    """As stored, before any joint moves it."""
    morphs: list[np.ndarray]
    morph_weights: list[float]
    joints: list[int]
    inverse_binds: np.ndarray
    influences: np.ndarray
    """`[vertex, slot]`: indices into `joints`."""
    weights: np.ndarray

    def posed(self, world: np.ndarray, morph_weights: np.ndarray | None) -> np.ndarray:
        positions, matrices = self._morphed(morph_weights), self._matrices(world)
        if matrices.ndim == 2:
            return positions @ matrices[:, :3].T + matrices[:, 3]
        return np.einsum("vab,vb->va", matrices[:, :, :3], positions) + matrices[:, :, 3]

    def at_rest(self, world: np.ndarray) -> Surface:
        return replace(self.surface, vertices=self._morphed(None)).transformed(self._matrices(world))

    def skin(self, nodes: int) -> sparse.csr_array:
        rows, columns = np.indices(self.weights.shape)[0], np.array(self.joints)[self.influences]
        return sparse.csr_array((self.weights.ravel(), (rows.ravel(), columns.ravel())), (len(columns), nodes))

    def select(self, faces: np.ndarray) -> "Primitive":
        used = self.surface.used_vertices(faces)
        return replace(
            self,
            surface=self.surface.select(faces),
            morphs=[morph[used] for morph in self.morphs],
            influences=self.influences[used],
            weights=self.weights[used],
        )

    def _morphed(self, weights: np.ndarray | None) -> np.ndarray:
        amounts = self.morph_weights if weights is None else weights
        offsets = (amount * morph for amount, morph in zip(amounts, self.morphs, strict=False) if amount)
        return sum(offsets, np.asarray(self.surface.vertices, float))

    def _matrices(self, world: np.ndarray) -> np.ndarray:
        """One 3×4 matrix, or one for each vertex."""
        matrices = (world[self.joints] @ self.inverse_binds)[:, :3]
        if len(matrices) == 1:
            return matrices[0]
        return np.einsum("vj,vjab->vab", self.weights, matrices[self.influences])


class GltfScene:
    def __init__(self, path: Path, companions: Companions | None = None) -> None:
        self._document = Document(path, companions)
        self._materials = MaterialReader(self._document)
        self._nodes: list[Json] = self._document.json.get("nodes", [])
        self._expand_instances()
        self._parents = {child: i for i, node in enumerate(self._nodes) for child in node.get("children", [])}
        self._order = self._descend([i for i in range(len(self._nodes)) if i not in self._parents])

        shown = self._shown_primitives()
        triangles = [(node, entry) for node, entry in shown if entry.get("mode", TRIANGLES) >= TRIANGLES]
        chosen = triangles or [(node, entry) for node, entry in shown if entry.get("mode") == POINTS]
        self._require_within_limits([entry for _, entry in chosen])
        primitives = (self._primitive(node, entry) for node, entry in chosen)
        self._primitives = [primitive for primitive in primitives if len(primitive.surface.faces) or not triangles]
        self.skipped = len(shown) - len(chosen)
        """How many primitives were lines, or points beside triangles."""

    @cached_property
    def faces(self) -> np.ndarray:
        starts = np.cumsum([0, *(len(primitive.surface.vertices) for primitive in self._primitives)])
        faces = (primitive.surface.faces + start for primitive, start in zip(self._primitives, starts, strict=False))
        return np.concatenate([NO_FACES, *faces])

    @cached_property
    def clips(self) -> list[GltfClip]:
        clips = [read_clip(self._document, entry) for entry in self._document.json.get("animations", [])]
        return [clip for clip in clips if clip.tracks]

    @property
    def extras(self) -> Json:
        """Those of its first mesh."""
        extras = (self._document.json.get("meshes") or [{}])[0].get("extras")
        return extras if isinstance(extras, dict) else {}

    def pose(self, clip: GltfClip | None = None, phase: float = 0.0) -> np.ndarray:
        """The vertices at rest, or at a phase from 0 to 1 of a clip."""
        animated = {}
        if clip:
            time = clip.time(phase)
            animated = {(track.node, track.property): track.at(time) for track in clip.tracks}
        world = self._world_matrices(animated)
        return np.concatenate([part.posed(world, animated.get((part.node, "weights"))) for part in self._primitives])

    def skin(self) -> sparse.csr_array:
        """`[vertex, node]`: how much each node moves each vertex."""
        return sparse.vstack([primitive.skin(len(self._nodes)) for primitive in self._primitives], format="csr")

    def surfaces(self) -> list[Surface]:
        """Each primitive at rest, in its place."""
        if not self._primitives:
            return []
        world = self._world_matrices({})
        return [primitive.at_rest(world) for primitive in self._primitives]

    def select(self, masks: list[np.ndarray]) -> "GltfScene":
        """With only some faces of each surface, and the vertices that they use."""
        scene = copy(self)
        scene._primitives = [one.select(mask) for one, mask in zip(self._primitives, masks, strict=True) if mask.any()]
        vars(scene).pop("faces", None)
        return scene

    def _world_matrices(self, animated: dict[tuple[int, str], np.ndarray]) -> np.ndarray:
        translation, rotation, scale = (
            np.array([animated.get((i, name), node.get(name, rest)) for i, node in enumerate(self._nodes)], float)
            for name, rest in AT_REST.items()
        )
        world = np.tile(np.eye(4), (len(self._nodes), 1, 1))
        world[:, :3, :3] = Rotation.from_quat(rotation).as_matrix() * scale[:, None]
        world[:, :3, 3] = translation
        for node in self._order:
            if "matrix" in self._nodes[node]:
                world[node] = np.reshape(self._nodes[node]["matrix"], (4, 4)).T @ world[node]
            if node in self._parents:
                world[node] = world[self._parents[node]] @ world[node]
        return world

    def _expand_instances(self) -> None:
        """Give each instance that the instancing extension lists a node of its own."""
        for node in list(self._nodes):
            if attributes := node.get("extensions", {}).get(INSTANCING, {}).get("attributes"):
                columns = {k.lower(): self._document.array(v) for k, v in attributes.items() if k.lower() in AT_REST}
                instances = max(map(len, columns.values()))
                require_counts(instances=len(self._nodes) + instances)
                shared = {"mesh": node.pop("mesh"), "name": node.get("name", "")}
                node["children"] = [*node.get("children", []), *range(len(self._nodes), len(self._nodes) + instances)]
                self._nodes += [shared | {name: rows[i] for name, rows in columns.items()} for i in range(instances)]

    def _descend(self, roots: list[int]) -> list[int]:
        """Parents before their children."""
        order = list(roots)
        for node in order:
            order += self._nodes[node].get("children", [])
            if len(order) > len(self._nodes):
                raise BestiaryError("its nodes do not form a tree")
        return order

    def _mesh(self, node: int) -> Json:
        return self._document.json["meshes"][self._nodes[node]["mesh"]] if "mesh" in self._nodes[node] else {}

    def _shown_primitives(self) -> list[tuple[int, Json]]:
        scenes = self._document.json.get("scenes")
        nodes = self._descend(scenes[self._document.json.get("scene", 0)].get("nodes", [])) if scenes else self._order
        meshes = [(node, self._mesh(node).get("primitives", [])) for node in nodes]
        require_counts(instances=sum(len(entries) for _, entries in meshes))
        return [(node, entry) for node, entries in meshes for entry in entries if "POSITION" in entry["attributes"]]

    def _require_within_limits(self, primitives: list[Json]) -> None:
        vertices = faces = morph_bytes = 0
        for entry in primitives:
            accessors = self._document.json["accessors"]
            positions = accessors[entry["attributes"]["POSITION"]]["count"]
            corners = accessors[entry["indices"]]["count"] if "indices" in entry else positions
            mode = entry.get("mode", TRIANGLES)
            vertices += positions
            faces += 0 if mode == POINTS else corners // 3 if mode == TRIANGLES else corners
            morph_bytes += 12 * positions * len(entry.get("targets", []))
        require_counts(vertices=vertices, faces=faces)
        require_size(morph_bytes)

    def _primitive(self, node: int, entry: Json) -> Primitive:
        attributes, faces = self._document.primitive(entry)
        surface = self._surface(node, entry, attributes, faces)
        shape = surface.vertices.shape
        morphs = [
            self._document.array(target["POSITION"]).reshape(shape) if "POSITION" in target else np.zeros(shape, "f4")
            for target in entry.get("targets", [])
        ]
        morph_weights = self._nodes[node].get("weights") or self._mesh(node).get("weights") or []
        if "skin" not in self._nodes[node] or "JOINTS_0" not in attributes:
            influences, weights = np.broadcast_to(0, (shape[0], 1)), np.broadcast_to(1.0, (shape[0], 1))
            return Primitive(node, surface, morphs, morph_weights, [node], np.eye(4), influences, weights)
        skin = self._document.json["skins"][self._nodes[node]["skin"]]
        influences = np.hstack(_numbered(attributes, "JOINTS")).astype(int)
        weights = np.hstack(_numbered(attributes, "WEIGHTS")).astype(float)
        weights /= weights.sum(axis=1, keepdims=True).clip(1e-9)
        inverse_binds = self._inverse_binds(skin)
        return Primitive(node, surface, morphs, morph_weights, skin["joints"], inverse_binds, influences, weights)

    def _surface(self, node: int, entry: Json, attributes: dict[str, np.ndarray], faces: np.ndarray) -> Surface:
        return Surface(
            attributes["POSITION"],
            faces,
            self._materials.material(entry.get("material")),
            uvs=tuple(_numbered(attributes, "TEXCOORD")),
            normals=attributes.get("NORMAL"),
            tangents=attributes.get("TANGENT"),
            colours=attributes.get("COLOR_0"),
            node_name=str(self._nodes[node].get("name", "")),
            mesh_name=str(self._mesh(node).get("name", "")),
        )

    def _inverse_binds(self, skin: Json) -> np.ndarray:
        if "inverseBindMatrices" not in skin:
            return np.eye(4)
        matrices = self._document.array(skin["inverseBindMatrices"])[: len(skin["joints"])]
        return matrices.reshape(-1, 4, 4).transpose(0, 2, 1)


def _numbered(attributes: dict[str, np.ndarray], kind: str) -> list[np.ndarray]:
    """The attributes `KIND_0`, `KIND_1` and so on."""
    return [attributes[name] for name in takewhile(attributes.__contains__, (f"{kind}_{n}" for n in count()))]
