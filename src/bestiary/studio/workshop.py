"""All that the page can ask of the studio: it fills orders, keeps their animals, and writes their files."""

import hashlib
import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from trimesh import Trimesh

from bestiary.console import collecting_notes
from bestiary.errors import BestiaryError
from bestiary.io.gltf.writer import NOTE
from bestiary.io.writer import as_bytes
from bestiary.mesh.rendering import UPRIGHT, draw
from bestiary.model.body_codes import learned_bodies
from bestiary.model.kinds import kinds_of
from bestiary.model.model import Model
from bestiary.model.options import BUILD_FACTORS, BUILD_PARTS
from bestiary.photo.finder import by_prominence
from bestiary.photo.networks import detect
from bestiary.repair.regions import REGIONS
from bestiary.rigging.animal import AS_GIVEN, Animal
from bestiary.rigging.preview import portrait
from bestiary.studio import commands
from bestiary.studio.exports import Export
from bestiary.studio.history import MESH, NEW_PART, PICTURE, RIGGED, History, Record
from bestiary.studio.maker import Maker
from bestiary.studio.orders import Order
from bestiary.studio.shapes import ShownShape
from bestiary.studio.uploads import SHAPE_SUFFIXES, Uploads

TILE = 160  # pixels
PICTURE_SIDE = 640  # pixels, of an uploaded picture as the page shows it
STORED_EXPORTS = {Export(): MESH, Export(rig=True): RIGGED}
# A completion or a fit is first seen in the pose of its input.
RIGGED_AT_ONCE = ("generate", "vary", "interpolate")

Json = dict[str, Any]
File = tuple[bytes, Json]
"""Its content, and what the page is told about it."""


class Workshop:
    def __init__(self, model: Model, model_path: Path | None, folder: Path) -> None:
        self.model = model
        self.model_path = model_path
        self.history = History(folder / "studio-animals")
        self.uploads = Uploads(folder / "studio-uploads")
        self.maker = Maker(model, self.uploads, self.history)
        self.maker_name = _maker_name(model)
        self._shape = lru_cache(1)(self._read_shape)

    # These only read files, so any thread may call them.

    def describe(self) -> Json:
        model = self.model
        abilities = {
            "species": bool(model.species),
            "actions": any(model.actions),
            "animals": model.config.grid.animals,
            "bodies": bool(learned_bodies(model)),
            "text": model.has("text"),
            "image": model.has("image"),
            "fitting": model.config.grid.animals and model.has("image"),
            "coats": model.config.grid.animals and model.outlines,
            "editing": model.outlines,
        }
        return {
            "abilities": [name for name, is_able in abilities.items() if is_able],
            "species": sorted(model.species),
            "kinds": sorted([*model.species, *kinds_of(model.config)]),
            "build": {"parts": BUILD_PARTS, "factors": BUILD_FACTORS},
            "actions": model.actions,
            "regions": REGIONS,
            "shapes": SHAPE_SUFFIXES,
        }

    def summary(self, record: Record) -> Json:
        """`current` says whether this model can make it again, as most downloads and all relatives need."""
        return {
            "key": record.key,
            "order": {"kind": record.order.kind} | record.order.as_json(),
            "seed": record.order.seed if record.order.is_seeded else None,
            "label": record.label,
            "notes": record.notes,
            "upright": record.upright,
            "current": record.maker == self.maker_name,
            "stored": [suffix for suffix in (MESH, RIGGED, NEW_PART) if self.history.store.find(record.key, suffix)],
        }

    def picture(self, key: str) -> bytes:
        """As JPEG, since browsers do not read every format that the studio does."""
        image = self.uploads.photo(key).image
        image.thumbnail((PICTURE_SIDE, PICTURE_SIDE))
        return _encoded(image, "JPEG")

    def stored_file(self, key: str, export: Export) -> File | None:
        name = export.file_name(self.history.record(key).label, key)
        path = self.history.store.find(key, STORED_EXPORTS[export]) if export in STORED_EXPORTS else None
        return (path.read_bytes(), {"name": name, "notes": []}) if path else None

    def command(self, key: str, export: Export) -> str:
        return commands.script(self._current_record(key), export, self.model_path)

    # These are for one thread. The model makes one animal at a time, as each already uses every core.

    def receive(self, kind: str, name: str, content: bytes) -> Json:
        with collecting_notes() as notes:
            return {"key": self.uploads.add(kind, name, content), "notes": notes}

    def animals_in(self, key: str) -> list[Json]:
        """The box of each in a picture, the most prominent first: in its pixels, and as shares of its sides."""
        photo = self.uploads.photo(key)
        found = detect(photo.image, self.model.hardware)
        boxes = (found.boxes[by_prominence(found, photo.image.size)] / np.tile(photo.image.size, 2)).clip(0, 1)
        return [{"box": np.rint(box * np.tile(photo.size, 2)).tolist(), "shares": box.tolist()} for box in boxes]

    def preview(self, order: Order) -> File:
        return self._shape_of(order).preview(order)

    def warm_up(self) -> None:
        """Load all that the first click would wait for."""
        self.maker.make(Order(), Export(rig=self.model.config.grid.animals))

    def draft(self, order: Order) -> File:
        """An animal that is only looked at, and not kept."""
        made, _ = self._make(order, Export())
        return _content(made, Export()), {"upright": _upright(made, order)}

    def fill(self, order: Order, for_game: bool = False) -> Json:
        """Make an animal, keep it, and say what it is. Its other file, still or rigged, is made on request."""
        if for_game and order.kind in RIGGED_AT_ONCE:
            # One that cannot be rigged is still an animal.
            with suppress(BestiaryError):
                return self._fill(order, Export(rig=True))
        return self._fill(order, Export(rig=order.kind == "rig"))

    def _fill(self, order: Order, export: Export) -> Json:
        made, notes = self._make(order, export)
        files = {STORED_EXPORTS[export]: _content(made, export), PICTURE: _encoded(_tile(made), "PNG")}
        if order.kind == "complete" and isinstance(made, Trimesh):
            new_part = self._shape_of(order).new_part(order, made)
            files |= {NEW_PART: new_part} if new_part else {}
        record = Record(
            key=order.key(self.maker_name),
            order=order,
            maker=self.maker_name,
            label=self.maker.label(order, made),
            notes=notes,
            upright=_upright(made, order),
            names={key: self.uploads.name(key) for key in order.uploads},
            ancestry=commands.ancestry(map(self._current_record, order.parents), self.model_path),
        )
        self.history.add(record, files)
        return self.summary(record)

    def new_file(self, key: str, export: Export) -> File:
        record = self._current_record(key)
        made, notes = self._make(record.order, export)
        with self._noting(record.order) as file_notes:
            content = _content(made, export, record.label)
        if export in STORED_EXPORTS:
            self.history.store.write(key, STORED_EXPORTS[export], content)
            self.history.store.trim()
        new_notes = [note for note in notes + file_notes if note not in record.notes]
        return content, {"name": export.file_name(record.label, key), "notes": new_notes}

    def _make(self, order: Order, export: Export) -> tuple[Trimesh | Animal, list[str]]:
        """With its notes."""
        for parent in order.parents:
            if not self.history.store.find(parent, MESH):
                self.new_file(parent, Export())
        with self._noting(order) as notes:
            made = self.maker.make(order, export)
        return made, notes

    def _current_record(self, key: str) -> Record:
        record = self.history.record(key)
        if record.maker != self.maker_name:
            raise BestiaryError("Another model or release made this animal, so it can only be downloaded as it is.")
        return record

    def _shape_of(self, order: Order) -> ShownShape:
        return self._shape(order.shape, order.up, order.forward, order.as_is)

    def _read_shape(self, key: str, up: str, forward: str, as_is: bool) -> ShownShape:
        return ShownShape.of(self.uploads.asset(key), up, forward, as_is, self.model)

    @contextmanager
    def _noting(self, order: Order) -> Iterator[list[str]]:
        """Collects the notes. In them and in an error, a picture goes by the name that it came with."""
        try:
            with collecting_notes() as notes:
                yield notes
        except BestiaryError as error:
            raise BestiaryError(self.uploads.named(str(error), order.uploads)) from error
        notes[:] = [self.uploads.named(note, order.uploads) for note in notes]


def _maker_name(model: Model) -> str:
    weights = hashlib.sha256(ascii(sorted(stage.fingerprint for stage in model.stages.values())).encode())
    return f"{version('bestiary')} {weights.hexdigest()[:12]}"


def _content(made: Trimesh | Animal, export: Export, name: str = "shape") -> bytes:
    return as_bytes(made, export.format, name=name, base=export.base) if isinstance(made, Trimesh) else made.as_bytes()


def _tile(made: Trimesh | Animal) -> Image.Image:
    if isinstance(made, Trimesh):
        return draw(made, size=TILE)
    return portrait(made.posed(AS_GIVEN) if AS_GIVEN in made.clips else made, size=TILE)


def _upright(made: Trimesh | Animal, order: Order) -> list[list[float]]:
    """Of its still mesh."""
    if isinstance(made, Trimesh):
        return made.metadata[UPRIGHT]
    return np.eye(3).tolist() if order.kind == "rig" else made.extras[NOTE]["frame"]["upright"]


def _encoded(image: Image.Image, format: str) -> bytes:
    content = io.BytesIO()
    image.save(content, format)
    return content.getvalue()
