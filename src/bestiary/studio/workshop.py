"""The studio's state: the orders that it has filled, and the model that fills them."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from trimesh import Trimesh

from bestiary.console import collecting_notes
from bestiary.errors import BestiaryError
from bestiary.io.gltf.writer import NOTE
from bestiary.io.writer import as_bytes
from bestiary.model.generation import Generator
from bestiary.model.model import Model
from bestiary.studio.orders import Order
from bestiary.studio.uploads import SHAPE_SUFFIXES, Uploads

MAX_ORDERS = 20_000
CACHED_MESHES = 128
MAX_PREVIEW_FACES = 300_000  # A larger upload is shown as points.


class Workshop:
    """For one thread. The model makes one animal at a time, as each already uses every core."""

    def __init__(self, model: Model, model_path: Path | None, folder: Path) -> None:
        self.model = model
        self.model_path = model_path
        self.uploads = Uploads(folder, of_animals=model.config.grid.animals)
        self.orders: dict[str, Order] = {}
        self.mesh = lru_cache(CACHED_MESHES)(self._mesh)
        self._last_grid: tuple[Order, int | None, float | None] | None = None
        self._last_generator: tuple[Generator, list[str]]

    def describe(self) -> dict[str, Any]:
        return {
            "species": self.model.species,
            "actions": self.model.actions,
            "shapes": SHAPE_SUFFIXES,
            "text": self.model.has("text"),
            "image": self.model.has("image"),
            "editing": self.model.outlines,
        }

    def receive(self, kind: str, name: str, content: bytes) -> dict[str, Any]:
        return self.uploads.add(kind, name, content)

    def preview(self, key: str) -> tuple[bytes, bool]:
        """An uploaded shape as GLB, or else as float64 points, and whether it is GLB."""
        shape = self.uploads.shape(key).shown
        if shape.mesh is None or len(shape.mesh.faces) > MAX_PREVIEW_FACES:
            return shape.points.astype("<f8").tobytes(), False
        return as_bytes(shape.mesh, "glb"), True

    def fill(self, order: Order) -> dict[str, Any]:
        """Make an animal, and say what it is."""
        generator, notes = self._generator(order)
        self.orders[order.key] = order
        if len(self.orders) > MAX_ORDERS:
            del self.orders[next(iter(self.orders))]
        note = self.mesh(order.key).metadata[NOTE]
        label = ", ".join(filter(None, [" + ".join(note["species"]), note["action"]]))
        return {"key": order.key, "label": label or "shape", "understood": notes + generator.understood}

    def file(self, key: str, format: str, faces: int | None, millimetres: float | None) -> bytes:
        if faces is None and millimetres is None:
            return as_bytes(self.mesh(key), format)
        return as_bytes(self.mesh(key, faces, _size(format, millimetres)), format)

    def command(self, key: str, format: str, faces: int | None, millimetres: float | None) -> str:
        """With a line before it for each animal that it is made from."""
        names = self.uploads.names
        lines = [
            self._order(ancestor).command(names, self.model_path, "-o", f"animal-{ancestor}")
            for ancestor in self._ancestors(key)
        ]
        options = {"format": format != "glb" and format, "faces": faces, "size": _size(format, millimetres)}
        words = [f"--{name}={value}" for name, value in options.items() if value]
        return "\n".join([*lines, self._order(key).command(names, self.model_path, *words)])

    def _ancestors(self, key: str) -> list[str]:
        """Each once, and after its own parents."""
        found: dict[str, None] = {}
        waiting = list(self._order(key).parents)
        while waiting:
            parents = [parent for parent in self._order(waiting[-1]).parents if parent not in found]
            if parents:
                waiting += parents
            else:
                found[waiting.pop()] = None
        return list(found)

    def _mesh(self, key: str, faces: int | None = None, size: float | None = None) -> Trimesh:
        order = self._order(key)
        generator, _ = self._generator(order, faces, size)
        return generator(0 if order.kind == "interpolate" else order.number)

    def _generator(
        self, order: Order, faces: int | None = None, size: float | None = None
    ) -> tuple[Generator, list[str]]:
        """With the notes on its inputs. The animals of one grid share it, so that those are read once."""
        grid = (replace(order, number=0), faces, size)
        if grid != self._last_grid:
            parents = [self.mesh(key) for key in order.parents]
            with collecting_notes() as notes:
                self._last_generator = self._new_generator(order, parents, faces, size), notes
            self._last_grid = grid
        return self._last_generator

    def _new_generator(self, order: Order, parents: list[Trimesh], faces: int | None, size: float | None) -> Generator:
        if order.kind == "vary":
            return self.model.varier(parents[0], order.seed, faces=faces, size=size)
        if order.kind == "interpolate":
            return self.model.interpolator(parents[0], parents[1], shares=[order.share], faces=faces, size=size)
        conditions: dict[str, Any] = {
            "species": order.species,
            "action": order.action,
            "text": order.text or None,
            "image": self.uploads.path(order.image) if order.image else None,
            "weights": order.weights,
        }
        if order.kind == "generate":
            return self.model.generator(seed=order.seed, faces=faces, size=size, **conditions)
        return self.model.completer(
            self.uploads.shape(order.partial).asset,
            order.seed,
            order.up or None,
            order.forward or None,
            keep=order.keep or None,
            as_is=order.as_is,
            faces=faces,
            size=size,
            **conditions,
        )

    def _order(self, key: str) -> Order:
        if key not in self.orders:
            raise BestiaryError("The studio no longer has that animal. Make it again.")
        return self.orders[key]


def _size(format: str, millimetres: float | None) -> float | None:
    """glTF is in metres. The other formats have no units, and slicers read them as millimetres."""
    return millimetres / 1000 if millimetres and format == "glb" else millimetres
