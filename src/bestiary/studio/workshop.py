"""The studio's state: its uploads, the orders that it has filled, and the model that fills them."""

import hashlib
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from trimesh import Trimesh

import bestiary
from bestiary.body.partial_shape import PartialShape
from bestiary.errors import BestiaryError, require_known
from bestiary.io.gltf.document import refers_outside
from bestiary.io.gltf.writer import NOTE
from bestiary.io.pictures import as_picture
from bestiary.io.point_clouds import TABLES
from bestiary.io.reader import GLTF, READABLE
from bestiary.studio.orders import Order

MOST_UPLOADS, MOST_ORDERS, MESHES_KEPT = 16, 20_000, 128
MOST_PREVIEW_FACES = 300_000
# HDF5 is left out, because a file can link to others on the machine.
SHAPES = (*(suffix for suffix in READABLE if suffix != ".h5"), *TABLES, ".npy")
IN_METRES = ("glb",)


class Workshop:
    """For one thread. The model makes one animal at a time, as each already uses every core."""

    def __init__(self, model: "bestiary.Model", model_path: Path | None, folder: Path) -> None:
        self.model, self.model_path, self.folder = model, model_path, folder
        self.uploads: dict[str, Path] = {}
        self.names: dict[str, str] = {}
        self.orders: dict[str, Order] = {}
        self.mesh = lru_cache(MESHES_KEPT)(self._mesh)
        self._last: tuple[Any, Any] = None, None

    def describe(self) -> dict[str, Any]:
        model = self.model
        able = {"text": model.has("text"), "image": model.has("image"), "kinship": model.outlines}
        return {"species": model.species, "actions": model.actions, "shapes": SHAPES} | able

    def receive(self, kind: str, name: str, content: bytes) -> dict[str, Any]:
        """Keep a picture or a shape, once it has been read."""
        require_known("upload", kind, ("picture", "shape"))
        name = name.replace("\\", "/").rpartition("/")[2][-200:]
        key, suffix = hashlib.sha256(ascii(name).encode() + content).hexdigest()[:12], Path(name).suffix.lower()
        if kind == "shape" and suffix not in SHAPES:
            raise BestiaryError(f"{name}: not a mesh or a point cloud; the formats are {', '.join(SHAPES)}")
        if kind == "shape" and suffix in GLTF and refers_outside(content):
            raise BestiaryError(f"{name}: its data is in other files; export it as one .glb")
        (path := self.folder / f"{key}{suffix if kind == 'shape' else ''}").write_bytes(content)
        try:
            found: dict[str, Any] = (
                {"bounds": _bounds(PartialShape.of(path))} if kind == "shape" else {"size": as_picture(path).size}
            )
        except BestiaryError as error:
            path.unlink()
            raise BestiaryError(str(error).replace(str(path), name)) from error
        self.uploads[key], self.names[key] = path, name
        if len(self.uploads) > MOST_UPLOADS:
            self.uploads.pop(next(iter(self.uploads))).unlink()
        return {"key": key} | found

    def preview(self, key: str) -> tuple[bytes, bool]:
        """An uploaded shape as GLB, or else as float32 points, and whether it is GLB."""
        part = PartialShape.of(self._upload(key))
        if part.mesh is None or len(part.mesh.faces) > MOST_PREVIEW_FACES:
            return part.points.astype("<f4").tobytes(), False
        return bestiary.as_bytes(part.mesh, "glb"), True

    def fill(self, order: Order) -> dict[str, Any]:
        understood = self._maker(order).understood
        self.orders[order.key] = order
        if len(self.orders) > MOST_ORDERS:
            del self.orders[next(iter(self.orders))]
        note = self.mesh(order.key).metadata[NOTE]
        label = ", ".join(filter(None, [" + ".join(note["species"]), note["action"]]))
        return {"key": order.key, "label": label or "shape", "understood": understood}

    def file(self, key: str, format: str, faces: int | None, millimetres: float | None) -> bytes:
        mesh = (
            self.mesh(key, faces, _size(format, millimetres))
            if faces is not None or millimetres is not None
            else self.mesh(key)
        )
        return bestiary.as_bytes(mesh, format)

    def command(self, key: str, format: str, faces: int | None, millimetres: float | None) -> str:
        """With a line before it for each animal that it is made from."""
        lines, waiting = {}, list(self._order(key).parents)
        while waiting:
            if (parent := waiting[-1]) in lines:
                waiting.pop()
            elif unmade := [elder for elder in self._order(parent).parents if elder not in lines]:
                waiting += unmade
            else:
                lines[parent] = self._order(parent).command(self.names, self.model_path, "-o", f"animal-{parent}")
        options = {"format": format != "glb" and format, "faces": faces, "size": _size(format, millimetres)}
        last = self._order(key).command(self.names, self.model_path, *(f"--{k}={v}" for k, v in options.items() if v))
        return "\n".join([*lines.values(), last])

    def _mesh(self, key: str, faces: int | None = None, size: float | None = None) -> Trimesh:
        order = self._order(key)
        return self._maker(order, faces=faces, size=size)(0 if order.kind == "interpolate" else order.number)

    def _maker(self, order: Order, faces: int | None = None, size: float | None = None) -> Any:
        """The animals of one grid share a maker, so that their text, picture and part are read once."""
        if self._last[0] == (wanted := (replace(order, number=0), faces, size)):
            return self._last[1]
        parents, options = [self.mesh(key) for key in order.parents], dict[str, Any](faces=faces, size=size)
        if not parents:
            options |= {"species": order.species, "action": order.action, "weights": order.weights}
            options |= {"text": order.text or None, "image": self._upload(order.image) if order.image else None}
        match order.kind:
            case "generate":
                maker = self.model.generator(seed=order.seed, **options)
            case "complete":
                axes = order.up or None, order.forward or None
                maker = self.model.completer(
                    self._upload(order.partial), order.seed, *axes, keep=order.keep or None, **options
                )
            case "vary":
                maker = self.model.varier(parents[0], order.seed, **options)
            case _:
                maker = self.model.interpolator(parents[0], parents[1], shares=[order.share], **options)
        self._last = wanted, maker
        return maker

    def _order(self, key: str) -> Order:
        if key not in self.orders:
            raise BestiaryError("The studio no longer has that animal. Make it again.")
        return self.orders[key]

    def _upload(self, key: str) -> Path:
        if key not in self.uploads:
            raise BestiaryError("The studio no longer has that file. Add it again.")
        return self.uploads[key]


def _size(format: str, millimetres: float | None) -> float | None:
    """glTF is in metres. The other formats have no units, and slicers read them as millimetres."""
    return millimetres / 1000 if millimetres and format in IN_METRES else millimetres


def _bounds(part: PartialShape) -> list[list[float]]:
    points = part.points if part.mesh is None else np.asarray(part.mesh.vertices)
    return [points.min(axis=0).tolist(), points.max(axis=0).tolist()]
