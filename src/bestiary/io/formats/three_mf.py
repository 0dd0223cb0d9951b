"""3MF. Its XML is streamed into arrays, since a tree of millions of elements would fill the memory."""

import io
import posixpath
import re
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote
from xml.parsers import expat
from zipfile import ZipFile

import numpy as np

from bestiary.errors import BestiaryError
from bestiary.io.companions import Companions
from bestiary.io.formats.polygons import split_by
from bestiary.io.materials import Material
from bestiary.io.surfaces import Surface, from_bottom_left, linear_colours
from bestiary.limits import require_counts, require_size, require_xml_size

USUAL_MODEL = "3d/3dmodel.model"
NOT_THE_MODEL = ("support", "solidsupport", "other")  # types of object: a printer's supports, a slicer's modifiers
DEEPEST = 64  # assemblies within assemblies

Attributes = dict[str, str]


class Instance(NamedTuple):
    """An item of the build, or a component of an assembly."""

    model: str
    id: str
    matrix: np.ndarray


@dataclass
class _Object:
    attributes: Attributes
    coordinates: array = field(default_factory=lambda: array("d"))
    corners: array = field(default_factory=lambda: array("q"))
    properties: array = field(default_factory=lambda: array("q"))
    """For each triangle that has its own: its number, a group's id, and its corners' places in that group."""
    components: list[Instance] = field(default_factory=list)


@dataclass
class _Group:
    """Of colours, or of places in a texture."""

    texture: str | None = None
    rows: list[tuple[float, ...]] = field(default_factory=list)


class _Model:
    """One XML file of the package."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.objects: dict[str, _Object] = {}
        self.groups: dict[int, _Group] = {}
        self.textures: dict[str, str] = {}
        self.build: list[Instance] = []
        self._object = _Object({})
        self._group = _Group()

    def start(self, tag: str, attributes: Attributes) -> None:
        match tag.rpartition(":")[2]:
            case "triangle":
                self._add_triangle(attributes)
            case "vertex":
                self._object.coordinates.extend([float(attributes[axis].replace(",", ".")) for axis in "xyz"])
            case "object":
                self._object = self.objects[attributes["id"]] = _Object(attributes)
            case "component":
                self._object.components.append(self._placement(attributes))
            case "item":
                self.build.append(self._placement(attributes))
            case "basematerials" | "colorgroup" | "texture2dgroup":
                self._group = self.groups[int(attributes["id"])] = _Group(attributes.get("texid"))
            case "base" | "color":
                digits = attributes.get("displaycolor") or attributes.get("color") or "#FFFFFF"
                self._group.rows.append(tuple(bytes.fromhex(digits[1:7])))
            case "tex2coord":
                self._group.rows.append((float(attributes["u"]), float(attributes["v"])))
            case "texture2d":
                self.textures[attributes["id"]] = attributes["path"]

    def _add_triangle(self, attributes: Attributes) -> None:
        own = self._object
        if "p1" in attributes and (group := attributes.get("pid", own.attributes.get("pid"))):
            places = (attributes.get(key, attributes["p1"]) for key in ("p1", "p2", "p3"))
            own.properties.extend([len(own.corners) // 3, int(group), *map(int, places)])
        own.corners.extend((int(attributes["v1"]), int(attributes["v2"]), int(attributes["v3"])))

    def _placement(self, attributes: Attributes) -> Instance:
        matrix = np.eye(4)
        if attributes.get("transform"):
            matrix[:3] = np.array(attributes["transform"].split(), float).reshape(4, 3).T
        model = next((value for key, value in attributes.items() if key.endswith(":path")), self.path)
        return Instance(_part_name(model), attributes["objectid"], matrix)


class _Package:
    def __init__(self, archive: ZipFile, companions: Companions) -> None:
        self._archive = archive
        self._companions = companions
        self._entries = {_part_name(entry.filename): entry for entry in archive.infolist()}
        require_size(sum(entry.file_size for entry in archive.infolist()))
        require_xml_size(sum(entry.file_size for name, entry in self._entries.items() if name.endswith(".model")))
        self._model = cache(self._parse_model)
        self._counts = cache(self._count)
        self._surfaces = cache(self._build_surfaces)

    def surfaces(self) -> list[Surface]:
        root = self._model(self._root())
        build = root.build or [Instance(root.path, id, np.eye(4)) for id in root.objects]
        vertices, faces, instances = sum((self._counts(item.model, item.id, 0) for item in build), np.zeros(3, object))
        require_counts(vertices=vertices, faces=faces, instances=instances)
        return [surface for item in build for surface in self._placed(item, item.matrix)]

    def _root(self) -> str:
        relationships = self._archive.read(self._entries["_rels/.rels"]) if "_rels/.rels" in self._entries else b""
        named = re.findall(r"""Target=["']([^"']+\.model)["']""", relationships.decode(errors="replace"))
        return _part_name(named[0]) if named else USUAL_MODEL

    def _parse_model(self, path: str) -> _Model:
        if path not in self._entries:
            raise BestiaryError(f"it is damaged, or not a 3MF file: it has no {path}")
        model = _Model(path)
        parser = expat.ParserCreate()
        parser.StartElementHandler = model.start
        with self._archive.open(self._entries[path]) as stream:
            parser.ParseFile(stream)
        return model

    def _count(self, model: str, id: str, depth: int) -> np.ndarray:
        """An object's vertices, faces and instances, without building any."""
        if depth > DEEPEST:
            raise BestiaryError("it is damaged: an assembly contains itself")
        own = self._model(model).objects[id]
        counts = np.array([len(own.coordinates) // 3, len(own.corners) // 3, 1], object)
        return sum((self._counts(part.model, part.id, depth + 1) for part in own.components), counts)

    def _placed(self, placement: Instance, matrix: np.ndarray) -> Iterator[Surface]:
        own = self._model(placement.model).objects[placement.id]
        if own.attributes.get("type") in NOT_THE_MODEL:
            self._companions.note("skipped its supports and modifiers")
            return
        for surface in self._surfaces(placement.model, placement.id):
            yield surface.transformed(matrix)
        for part in own.components:
            yield from self._placed(part, matrix @ part.matrix)

    def _build_surfaces(self, path: str, id: str) -> list[Surface]:
        model = self._model(path)
        own = model.objects[id]
        faces = np.frombuffer(own.corners, np.int64).reshape(-1, 3)
        whole = Surface(np.frombuffer(own.coordinates).reshape(-1, 3), faces, node_name=own.attributes.get("name", ""))
        if not len(faces) or not model.groups:
            return [whole] if len(faces) else []
        groups = np.full(len(faces), int(own.attributes.get("pid", -1)))
        places = np.full(faces.shape, int(own.attributes.get("pindex", 0)))
        properties = np.frombuffer(own.properties, np.int64).reshape(-1, 5)
        groups[properties[:, 0]] = properties[:, 1]
        places[properties[:, 0]] = properties[:, 2:]
        return [self._painted(part, model, group, places[groups == group]) for group, part in split_by(whole, groups)]

    def _painted(self, surface: Surface, model: _Model, group_id: int, places: np.ndarray) -> Surface:
        group = model.groups.get(group_id)
        if group is None or not group.rows:
            return surface
        rows = np.array(group.rows).take(places, axis=0, mode="clip")
        if group.texture is None:
            return replace(surface, colours=linear_colours(rows, 255))
        name = _part_name(model.textures.get(group.texture, ""))
        content = self._archive.read(self._entries[name]) if name in self._entries else b""
        material = Material.of(texture=self._companions.decodable(content, posixpath.basename(name)))
        return replace(surface, uvs=(from_bottom_left(rows),), material=material)


def read_3mf(content: bytes, companions: Companions) -> list[Surface]:
    if not content.startswith(b"PK"):
        raise BestiaryError("it is not a 3MF file, whatever its name says")
    with ZipFile(io.BytesIO(content)) as archive:
        return _Package(archive, companions).surfaces()


def _part_name(path: str) -> str:
    return unquote(path).replace("\\", "/").lstrip("/").lower()
