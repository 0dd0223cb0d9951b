"""From an order to its animal, by the calls that the command of the same name makes."""

from dataclasses import replace
from typing import Any, NamedTuple

from trimesh import Trimesh

from bestiary.console import collecting_notes, say
from bestiary.errors import BestiaryError
from bestiary.geometry import rig
from bestiary.model.generation import Generator
from bestiary.model.model import Model
from bestiary.model.request import Request
from bestiary.rigging.animal import Animal
from bestiary.studio.exports import Export
from bestiary.studio.history import History
from bestiary.studio.orders import ADULT, Order
from bestiary.studio.uploads import Uploads

CONDITION_WORDS = {"species": "the chosen species", "text": "the text", "image": "the picture"}


class _Series(NamedTuple):
    """The animals of one series share a generator, so that their inputs are read once."""

    order: Order
    finish: dict[str, Any]
    generator: Generator
    notes: list[str]


class Maker:
    """For one thread. How an input was understood goes to `say`."""

    def __init__(self, model: Model, uploads: Uploads, history: History) -> None:
        self.model = model
        self.uploads = uploads
        self.history = history
        self._series: _Series | None = None

    def make(self, order: Order, export: Export) -> Trimesh | Animal:
        if order.kind == "rig":
            return self._rigged_upload(order, export)
        if order.kind == "fit":
            return self._fitted(order, export)
        series = self._series_of(order, export)
        for note in series.notes:
            say(note)
        return series.generator.rigged(order.number) if export.rig else series.generator(order.number)

    def label(self, order: Order, made: Trimesh | Animal) -> str:
        if order.kind in ("rig", "fit"):
            return made.metadata["name"] if isinstance(made, Trimesh) else made.name
        request = self._series_of(order, Export()).generator.plan(order.number).request
        # The request has the species of a kind, such as a polar bear, and not its name.
        names = request.species if order.text or order.image else order.species or request.species
        return ", ".join(filter(None, [" + ".join(names), request.action])) or "shape"

    def _rigged_upload(self, order: Order, export: Export) -> Animal:
        if export != Export(rig=True):
            raise BestiaryError("A mesh that was rigged here is downloaded as it is, for a game.")
        return rig(self.uploads.asset(order.shape), order.up or None, order.forward or None, as_is=order.as_is)

    def _fitted(self, order: Order, export: Export) -> Trimesh | Animal:
        photo, species = self.uploads.picture_path(order.image), next(iter(order.species), None)
        fit = self.model.fit(photo, species, order.box or None, **export.keywords())
        for remark in fit.remarks:
            say(remark)
        if export.rig:
            return fit.rigged()
        fit.mesh.metadata["name"] = fit.species
        return fit.mesh

    def _series_of(self, order: Order, export: Export) -> _Series:
        # A generator fills in the faces and the texture of a rig itself, so one serves with a rig and without.
        order, finish = replace(order, number=0), replace(export, rig=False).keywords()
        if self._series is None or (self._series.order, self._series.finish) != (order, finish):
            with collecting_notes() as notes:
                generator = self._new_generator(order, **finish)
            remarks = [*notes, *generator.understood, *_blend_remarks(generator.request)]
            self._series = _Series(order, finish, generator, remarks)
        return self._series

    def _new_generator(self, order: Order, **finish: Any) -> Generator:
        parents = [self.history.parent_path(key) for key in order.parents]
        if order.kind == "vary":
            return self.model.varier(parents[0], order.seed, **finish)
        if order.kind == "interpolate":
            return self.model.interpolator(parents[0], parents[1], shares=[order.share], **finish)
        conditions: dict[str, Any] = {
            "species": order.species,
            "action": order.action,
            "text": order.text or None,
            "image": self.uploads.picture_path(order.image) if order.image else None,
            "coat": self.uploads.picture_path(order.coat_image) if order.coat_image else order.coat or None,
            "weights": order.weights,
        }
        if order.kind == "generate":
            age = None if order.age == ADULT else order.age
            return self.model.generator(seed=order.seed, age=age, build=order.build, **conditions, **finish)
        return self.model.completer(
            self.uploads.asset(order.shape),
            order.seed,
            order.up or None,
            order.forward or None,
            redo=order.redo or None,
            keep=order.keep or None,
            as_is=order.as_is,
            remesh=order.remesh,
            **conditions,
            **finish,
        )


def _blend_remarks(request: Request) -> list[str]:
    """A species that was left selected is easily forgotten."""
    named = {name: one.species for name, one in request.conditions.items() if one.species and name in CONDITION_WORDS}
    if len({frozenset(species) for species in named.values()}) < 2:
        return []
    shares = " and ".join(f"{share:.0%} {name}" for name, share in request.species.items())
    sources = " and ".join(CONDITION_WORDS[name] for name in named)
    return [f"This is a blend of {shares}, since {sources} differ. Clear one to get the other alone."]
