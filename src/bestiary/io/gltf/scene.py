"""A glTF scene that can be posed: its nodes, skins, morph targets and clips."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.spatial.transform import Rotation

from bestiary.errors import BestiaryError
from bestiary.io.gltf.document import TRIANGLES, Document, Json
from bestiary.io.surfaces import Surface, gltf_surface
from bestiary.limits import require_face_count

AT_REST = {"translation": (0, 0, 0), "rotation": (0, 0, 0, 1), "scale": (1, 1, 1)}


@dataclass(frozen=True)
class Track:
    """One animated property of one node."""

    node: int
    property: str
    times: np.ndarray
    keys: np.ndarray
    interpolation: str

    def at(self, time: float) -> np.ndarray:
        after = min(int(self.times.searchsorted(time, side="right")), len(self.times) - 1)
        before = max(after - 1, 0)
        span = self.times[after] - self.times[before]
        t = min((time - self.times[before]) / span, 1.0) if span > 0 else 0.0
        if self.interpolation == "CUBICSPLINE":
            (_, start, leaving), (arriving, end, _) = self.keys.reshape(len(self.times), 3, -1)[[before, after]]
            tangents = span * t * (1 - t) * ((1 - t) * leaving - t * arriving)
            return start + t * t * (3 - 2 * t) * (end - start) + tangents
        start, end = self.keys[before], self.keys[after]
        if self.interpolation == "STEP":
            return end if t == 1 else start
        if self.property != "rotation":
            return start + t * (end - start)
        cosine = float(start @ end)
        angle = max(np.arccos(min(abs(cosine), 1.0)), 1e-6)
        return np.sin((1 - t) * angle) * start + np.copysign(np.sin(t * angle), cosine) * end


@dataclass(frozen=True)
class Clip:
    name: str
    tracks: list[Track]

    def time(self, phase: float) -> float:
        start, end = min(t.times[0] for t in self.tracks), max(t.times[-1] for t in self.tracks)
        return float(start + phase * (end - start))


@dataclass(frozen=True)
class Primitive:
    """One primitive on one node. An unskinned part has that node as its only joint."""

    node: int
    primitive: Json
    positions: np.ndarray
    faces: np.ndarray
    morphs: list[np.ndarray]
    morph_weights: list[float]
    joints: list[int]
    inverse_binds: np.ndarray
    influences: np.ndarray
    """`[vertex, slot]`: indices into `joints`."""
    weights: np.ndarray

    def posed(self, world: np.ndarray, morph_weights: np.ndarray | None) -> np.ndarray:
        amounts = self.morph_weights if morph_weights is None else morph_weights
        positions = self.positions + sum(w * morph for w, morph in zip(amounts, self.morphs, strict=False))
        matrices = (world[self.joints] @ self.inverse_binds)[:, :3]
        if len(matrices) == 1:
            return positions @ matrices[0, :, :3].T + matrices[0, :, 3]
        blended = np.einsum("vj,vjab->vab", self.weights, matrices[self.influences])
        return np.einsum("vab,vb->va", blended[:, :, :3], positions) + blended[:, :, 3]

    def skin(self, nodes: int) -> sparse.csr_array:
        rows, columns = np.indices(self.weights.shape)[0], np.array(self.joints)[self.influences]
        return sparse.csr_array((self.weights.ravel(), (rows.ravel(), columns.ravel())), (len(columns), nodes))


class GltfScene:
    def __init__(self, path: Path) -> None:
        self._document = Document(path)
        self._nodes: list[Json] = self._document.json.get("nodes", [])
        self._parents = {child: i for i, node in enumerate(self._nodes) for child in node.get("children", [])}
        self._order = self._descend([i for i in range(len(self._nodes)) if i not in self._parents])
        scenes = self._document.json.get("scenes")
        shown = self._descend(scenes[self._document.json.get("scene", 0)].get("nodes", [])) if scenes else self._order
        self._parts: list[Primitive] = []
        self.skipped = 0
        """How many primitives were points or lines."""
        faces, face_count, vertex_count = [np.empty((0, 3), int)], 0, 0
        for node in shown:
            for primitive in self._mesh(node).get("primitives", []):
                if primitive.get("mode", TRIANGLES) < TRIANGLES or "POSITION" not in primitive["attributes"]:
                    self.skipped += 1
                    continue
                self._parts.append(part := self._part(node, primitive))
                faces.append(part.faces + vertex_count)
                face_count, vertex_count = face_count + len(part.faces), vertex_count + len(part.positions)
                require_face_count(face_count)
        self.faces = np.concatenate(faces)

    @cached_property
    def clips(self) -> list[Clip]:
        clips = [self._clip(entry) for entry in self._document.json.get("animations", [])]
        return [clip for clip in clips if clip.tracks]

    def pose(self, clip: Clip | None = None, phase: float = 0.0) -> np.ndarray:
        """The vertices at rest, or at a phase from 0 to 1 of a clip."""
        state = {k: np.array([node.get(k, rest) for node in self._nodes], float) for k, rest in AT_REST.items()}
        morph_weights = {}
        if clip:
            time = clip.time(phase)
            for track in clip.tracks:
                if track.property == "weights":
                    morph_weights[track.node] = track.at(time)
                else:
                    state[track.property][track.node] = track.at(time)
        world = np.tile(np.eye(4), (len(self._nodes), 1, 1))
        world[:, :3, :3] = Rotation.from_quat(state["rotation"]).as_matrix() * state["scale"][:, None]
        world[:, :3, 3] = state["translation"]
        for node in self._order:
            if "matrix" in self._nodes[node]:
                world[node] = np.reshape(self._nodes[node]["matrix"], (4, 4)).T @ world[node]
            if node in self._parents:
                world[node] = world[self._parents[node]] @ world[node]
        return np.concatenate([part.posed(world, morph_weights.get(part.node)) for part in self._parts])

    def skin(self) -> sparse.csr_array:
        """`[vertex, node]`: how much each node moves each vertex."""
        return sparse.vstack([part.skin(len(self._nodes)) for part in self._parts], format="csr")

    def surfaces(self) -> list[Surface]:
        """Each part at rest, with its material."""
        vertices = np.split(self.pose(), np.cumsum([len(part.positions) for part in self._parts]))
        return [gltf_surface(self._document, p.primitive, own) for p, own in zip(self._parts, vertices, strict=False)]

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

    def _part(self, node: int, primitive: Json) -> Primitive:
        attributes, faces = self._document.primitive(primitive, ("POSITION", "JOINTS", "WEIGHTS"))
        positions = attributes["POSITION"].astype(float)
        if faces.size and faces.max() >= len(positions):
            raise BestiaryError("a face names a vertex that does not exist")
        morphs = [
            self._document.array(target["POSITION"]).astype(float) if "POSITION" in target else np.zeros(3)
            for target in primitive.get("targets", [])
        ]
        morph_weights = self._nodes[node].get("weights") or self._mesh(node).get("weights") or []
        joints, influences, weights = [node], np.zeros((len(positions), 1), int), np.ones((len(positions), 1))
        inverse_binds: np.ndarray = np.eye(4)
        if "skin" in self._nodes[node] and "JOINTS_0" in attributes:
            skin = self._document.json["skins"][self._nodes[node]["skin"]]
            joints = skin["joints"]
            if "inverseBindMatrices" in skin:
                matrices = self._document.array(skin["inverseBindMatrices"])[: len(joints)]
                inverse_binds = matrices.reshape(-1, 4, 4).transpose(0, 2, 1)
            sets = [name.removeprefix("JOINTS") for name in attributes if name.startswith("JOINTS")]
            influences = np.hstack([attributes[f"JOINTS{number}"] for number in sets]).astype(int)
            weights = np.hstack([attributes[f"WEIGHTS{number}"] for number in sets]).astype(float)
            weights /= weights.sum(axis=1, keepdims=True).clip(1e-9)
        return Primitive(
            node, primitive, positions, faces, morphs, morph_weights, joints, inverse_binds, influences, weights
        )

    def _clip(self, entry: Json) -> Clip:
        tracks = []
        for channel in entry["channels"]:
            target, sampler = channel["target"], entry["samplers"][channel["sampler"]]
            if "node" in target and target["path"] in (*AT_REST, "weights"):
                times = self._document.array(sampler["input"])[:, 0].astype(float)
                keys = self._document.array(sampler["output"]).astype(float).reshape(len(times), -1)
                tracks.append(Track(target["node"], target["path"], times, keys, sampler.get("interpolation", "")))
        return Clip(entry.get("name", ""), tracks)
