"""COLLADA: the meshes of its scene, with skinned ones in the pose of their joints."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from xml.etree.ElementTree import Element, fromstring

import numpy as np
from scipy import sparse
from scipy.spatial.transform import Rotation

from bestiary.errors import BestiaryError
from bestiary.io.companions import Companions
from bestiary.io.formats.collada_materials import read_material
from bestiary.io.formats.polygons import Triangulation, with_material
from bestiary.io.formats.text import numbers, with_decimal_points
from bestiary.io.materials import Material
from bestiary.io.surfaces import Surface, from_bottom_left, linear_colours
from bestiary.limits import require_counts, require_xml_size

FACE_KINDS = ("triangles", "polylist", "polygons", "trifans", "tristrips")
LINE_KINDS = ("lines", "linestrips")
DEEPEST = 256  # nodes within nodes


def read_collada(content: bytes, companions: Companions) -> list[Surface]:
    require_xml_size(len(content))
    if not re.search(rb"(?i)<\W*C\W*O\W*L\W*L\W*A\W*D\W*A", content[:4096]):
        raise BestiaryError("it is truncated, or not a COLLADA file")
    root = fromstring(content.lstrip())
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return _Scene(root, companions).surfaces()


class _Scene:
    def __init__(self, root: Element, companions: Companions) -> None:
        self._root = root
        self._companions = companions
        self._by_id = {(element.tag, element.get("id")): element for element in root.iter() if element.get("id")}
        self._nodes: list[tuple[Element, np.ndarray]] = []
        """Each one that is shown, and its matrix in the world."""
        self._source = cache(self._read_source)
        self._geometry = cache(self._read_geometry)
        self._material = cache(lambda element: read_material(element, self._by_id, companions))

    def surfaces(self) -> list[Surface]:
        shown = self._root.find("scene/instance_visual_scene")
        scene = self._root.find(".//visual_scene") if shown is None else self._linked("visual_scene", shown.get("url"))
        if scene is None:
            return [surface for one in self._root.iter("geometry") for _, surface in self._geometry(one)]
        self._descend(scene, np.eye(4), 0)
        instances = [
            (node, matrix, child)
            for node, matrix in self._nodes
            for child in node
            if child.tag in ("instance_geometry", "instance_controller")
        ]
        parts = [part for _, _, instance in instances for _, part in self._geometry(self._mesh_and_skin(instance)[0])]
        vertices, faces = sum(len(part.vertices) for part in parts), sum(len(part.faces) for part in parts)
        require_counts(vertices=vertices, faces=faces, instances=len(parts))
        return [surface for placed in instances for surface in self._placed(*placed)]

    def _linked(self, tag: str, url: str | None) -> Element | None:
        return self._by_id.get((tag, (url or "").removeprefix("#")))

    def _descend(self, node: Element, parent: np.ndarray, depth: int) -> None:
        if depth > DEEPEST:
            raise BestiaryError("it is damaged: a node contains itself")
        self._nodes.append((node, world := parent @ _local_matrix(node)))
        require_counts(instances=len(self._nodes))
        for element in node:
            child = self._linked("node", element.get("url")) if element.tag == "instance_node" else element
            if child is not None and child.tag == "node":
                self._descend(child, world, depth + 1)

    def _mesh_and_skin(self, instance: Element) -> tuple[Element, Element | None]:
        """A controller is a skin or a morph over a geometry, or a skin over a morph."""
        url, skin = instance.get("url"), None
        for _ in range(2):
            if self._linked("geometry", url) is None and (controller := self._linked("controller", url)) is not None:
                modifier = next(child for child in controller if child.tag in ("skin", "morph"))
                url = modifier.get("source")
                skin = modifier if modifier.tag == "skin" else skin
        if (geometry := self._linked("geometry", url)) is None:
            raise BestiaryError(f"its mesh {url} is not in the file")
        return geometry, skin

    def _placed(self, node: Element, matrix: np.ndarray, instance: Element) -> Iterator[Surface]:
        geometry, skin = self._mesh_and_skin(instance)
        if skin is not None:
            matrix = self._skinning_matrices(skin, matrix)
        targets = {one.get("symbol"): one.get("target") for one in instance.iter("instance_material")}
        for symbol, surface in self._geometry(geometry):
            element = self._linked("material", targets.get(symbol, symbol))
            surface = with_material(surface, Material() if element is None else self._material(element))
            yield replace(surface.transformed(matrix), node_name=node.get("name", ""))

    def _skinning_matrices(self, skin: Element, node_matrix: np.ndarray) -> np.ndarray:
        """One for each vertex or, if the joints are not in the scene, one for all."""
        shape = _floats(skin.find("bind_shape_matrix"))
        bind_shape = shape.reshape(4, 4) if len(shape) else np.eye(4)
        urls = {one.get("semantic"): one.get("source") for one in skin.iterfind("*/input")}
        joint_source = self._linked("source", urls.get("JOINT"))
        names = [] if joint_source is None else "".join(joint_source.itertext()).split()
        world = {node.get(key): matrix for key in ("name", "id", "sid") for node, matrix in self._nodes}
        if not names or not all(name in world for name in names):
            return node_matrix @ bind_shape
        joints = np.array([world[name] for name in names]) @ self._source(urls["INV_BIND_MATRIX"]).reshape(-1, 4, 4)
        # Joint -1 is the bind shape itself.
        joints = np.concatenate([joints, np.eye(4)[None]]) @ bind_shape

        counts = _integers(skin.find("vertex_weights/vcount"))
        offsets = {one.get("semantic"): int(one.get("offset", 0)) for one in skin.iterfind("vertex_weights/input")}
        pairs = _integers(skin.find("vertex_weights/v")).reshape(counts.sum(), max(offsets.values()) + 1)
        weights = self._source(urls["WEIGHT"])[pairs[:, offsets["WEIGHT"]], 0]
        places = np.arange(len(counts)).repeat(counts), pairs[:, offsets["JOINT"]] % len(joints)
        blended = (sparse.csr_array((weights, places), (len(counts), len(joints))) @ joints.reshape(-1, 16)).reshape(
            -1, 4, 4
        )
        blended[blended[:, 3, 3] <= 0] = joints[-1]
        return blended / blended[:, 3:, 3:]

    def _read_source(self, url: str | None) -> np.ndarray:
        if (source := self._linked("source", url)) is None:
            raise BestiaryError(f"it is damaged: its array {url} is missing")
        accessor = source.find(".//accessor")
        stride = 3 if accessor is None else int(accessor.get("stride", 1))
        return _floats(source.find("float_array")).reshape(-1, stride)

    def _read_geometry(self, geometry: Element) -> list[tuple[str | None, Surface]]:
        """Each list of faces, with the symbol of its material."""
        lists = geometry.findall("mesh/*")
        if any(element.tag in LINE_KINDS for element in lists):
            self._companions.note("skipped some of its parts, which are points or lines")
        surfaces = [(one.get("material"), self._surface(geometry, one)) for one in lists if one.tag in FACE_KINDS]
        return [(symbol, surface) for symbol, surface in surfaces if len(surface.faces)]

    def _surface(self, geometry: Element, faces: Element) -> Surface:
        inputs = faces.findall("input")
        sizes, corners = _polygons(faces, 1 + max(int(one.get("offset", 0)) for one in inputs))
        indices = next(corners[:, int(one.get("offset", 0))] for one in inputs if one.get("semantic") == "VERTEX")
        values = {
            one.get("semantic"): [self._source(one.get("source"))] for one in geometry.iterfind(".//vertices/input")
        }
        vertices = values["POSITION"][0][:, :3]
        triangles = Triangulation.of(vertices, sizes, indices)
        for one in inputs:
            if one.get("semantic") in ("NORMAL", "COLOR", "TEXCOORD") and len(rows := self._source(one.get("source"))):
                at_corners = rows.take(corners[:, int(one.get("offset", 0))], axis=0, mode="clip")
                values.setdefault(one.get("semantic"), []).append(triangles.per_corner(at_corners))
        normals, colours = (values[key][0][..., :3] if key in values else None for key in ("NORMAL", "COLOR"))
        return Surface(
            vertices,
            triangles.per_corner(indices),
            uvs=tuple(map(from_bottom_left, values.get("TEXCOORD", []))),
            normals=normals,
            colours=None if colours is None else linear_colours(colours, 1),
            mesh_name=geometry.get("name", ""),
        )


def _polygons(faces: Element, stride: int) -> tuple[np.ndarray, np.ndarray]:
    """Each polygon's size, and `[corner, input]`: every corner's index into each input."""
    runs = [_integers(run).reshape(-1, stride) for run in faces.iter("p")]
    if faces.tag == "tristrips":
        runs = [run[[n, n + 1 + n % 2, n + 2 - n % 2]] for run in runs for n in range(len(run) - 2)]
    if faces.tag == "trifans":
        runs = [run[[0, n + 1, n + 2]] for run in runs for n in range(len(run) - 2)]
    corners = np.concatenate([np.empty((0, stride), int), *runs])
    if faces.tag == "polylist":
        return _integers(faces.find("vcount")), corners
    if faces.tag == "polygons":
        return np.array([len(run) for run in runs], int), corners
    return np.full(len(corners) // 3, 3), corners


def _local_matrix(node: Element) -> np.ndarray:
    matrix = np.eye(4)
    for element in node:
        step = np.eye(4)
        match element.tag:
            case "matrix":
                step = _floats(element).reshape(4, 4)
            case "translate":
                step[:3, 3] = _floats(element)
            case "scale":
                step[:3, :3] = np.diag(_floats(element))
            case "rotate":
                axis, (degrees,) = np.split(_floats(element), [3])
                turn = axis / (np.linalg.norm(axis) or 1) * degrees
                step[:3, :3] = Rotation.from_rotvec(turn, degrees=True).as_matrix()
        matrix = matrix @ step
    return matrix


def _floats(element: Element | None) -> np.ndarray:
    return numbers(b"" if element is None else with_decimal_points((element.text or "").encode()))


def _integers(element: Element | None) -> np.ndarray:
    return numbers("" if element is None else element.text or "", int)
