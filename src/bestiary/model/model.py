"""The object that users hold."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any

import numpy as np
from trimesh import Trimesh

from bestiary.errors import BestiaryError, require_known
from bestiary.files import PathLike
from bestiary.mesh.axes import check_axes
from bestiary.mesh.rendering import UPRIGHT
from bestiary.model.conditioning import image_condition, text_condition
from bestiary.model.editing import Between, Parent, Relatives
from bestiary.model.generation import Finish, Generator
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Condition, Request, Species, named
from bestiary.networks.hardware import Hardware
from bestiary.presets import HEAVY, VARIATION, Sampling
from bestiary.sdf.cleanup import finished, without_specks

BUNDLED = Path(__file__).parents[1] / "bundled"
MAX_COUNT = 1_000_000


def load(path: PathLike | None = None, device: str | None = None, precision: str | None = None) -> "Model":
    """A model's or a run's folder; by default the bundled model, in the fastest precision that is native."""
    model = Model.read(folder_of(path), Hardware.choose(device, precision))
    for name in model.stages.keys() & set(HEAVY):
        model.hardware.settle(model.stages[name].network)
    return model


def folder_of(path: PathLike | None) -> Path:
    return BUNDLED if path is None or path == "bundled" else Path(path)


class Model(Pipeline):
    """Wherever a method takes `options`, they are the fields of `Sampling` and of `Finish`.

    Each method that returns a list has a twin that returns a `Generator`, which makes any one animal by its number.
    """

    def generate(
        self,
        count: int = 1,
        species: Species = None,
        action: str | None = None,
        seed: int | None = None,
        **options: Any,
    ) -> list[Trimesh]:
        """Closed meshes in metres, +Y up, facing +Z and standing on y = 0. Also takes `text`, `image` and `weights`."""
        return [*map(self.generator(species, action, seed, **options), numbers(count))]

    def complete(
        self,
        partial: Any,
        count: int = 1,
        seed: int | None = None,
        up: str | None = None,
        forward: str | None = None,
        **options: Any,
    ) -> list[Trimesh]:
        """Whole animals around a mesh or points, in their frame. Takes `redo`, `keep`, and what `generate` takes."""
        return [*map(self.completer(partial, seed, up, forward, **options), numbers(count))]

    def vary(
        self, animal: Any, count: int = 1, seed: int | None = None, amount: float = VARIATION, **options: Any
    ) -> list[Trimesh]:
        """More like a generated mesh, or its GLB file. An amount of 0 is that animal, and 1 is any of its kind."""
        return [*map(self.varier(animal, seed, amount, **options), numbers(count))]

    def interpolate(
        self, first: Any, second: Any, count: int = 5, shares: Sequence[float] | None = None, **options: Any
    ) -> list[Trimesh]:
        """Animals from one generated mesh to another: evenly, or with the given shares of the second."""
        maker = self.interpolator(first, second, count, shares, **options)
        return [*map(maker, range(len(maker.shares)))]

    def reconstruct(
        self, mesh: Any, up: str | None = None, forward: str | None = None, *, faces: int | None = None
    ) -> Trimesh:
        """A mesh, or a mesh file, through the autoencoder and back into its own frame and units."""
        # Imported here, as in `completer`, so that generating never waits for Numba.
        from bestiary.body.frames import rotated, standing_rotation
        from bestiary.io.reader import as_mesh
        from bestiary.sdf.distance import on_grid

        finish, mesh, grid = Finish(faces), as_mesh(mesh), self.config.grid
        rotation = standing_rotation(mesh, up, forward, grid.animals)
        values, origin, spacing = on_grid(rotated(mesh, rotation), grid)
        decoded = without_specks(self.values_of(self.latents_of(values[None]))[0])
        result = rotated(finished(grid.field(decoded, origin, spacing), finish.faces), rotation.T)
        result.metadata[UPRIGHT] = rotation.tolist()
        return result

    def generator(
        self, species: Species = None, action: str | None = None, seed: int | None = None, **options: Any
    ) -> Generator:
        return Generator(self, *self._order(species, action, seed, {}, **options))

    def completer(
        self,
        partial: Any,
        seed: int | None = None,
        up: str | None = None,
        forward: str | None = None,
        *,
        redo: str | None = None,
        keep: Any = None,
        species: Species = None,
        action: str | None = None,
        **options: Any,
    ) -> Generator:
        from bestiary.body.frames import standing_rotation
        from bestiary.body.part_estimate import PartEstimate, rotations_with
        from bestiary.body.partial_shape import PartialShape
        from bestiary.model.completion import Completion, part_condition
        from bestiary.model.masked_completion import Masking

        if redo and keep is not None:
            raise BestiaryError("Give a part to redo or a box to keep, not both.")
        check_axes(up, forward)
        part, learned = PartialShape.of(partial, keep), self.outlines and self.has("partial")
        if redo or not learned:
            # The compass knows whole animals only.
            rotations = standing_rotation(part.points, up, forward, self.config.grid.animals and bool(redo))[None]
        else:
            rotations = rotations_with(up, forward) if self.config.grid.animals or up or forward else np.eye(3)[None]
        if redo:
            part = part.turned(rotations[0]).without(redo).turned(rotations[0].T)
        if not learned:
            return Masking(
                self,
                *self._order(species, action, seed, {}, **options),
                part=part.turned(rotations[0]),
                rotation=rotations[0],
            )
        survey = PartEstimate.of(part, rotations, self.part_encoder)
        return Completion(
            self,
            *self._order(species, action, seed, {"partial": part_condition(survey)}, **options),
            survey=survey,
        )

    def varier(self, animal: Any, seed: int | None = None, amount: float = VARIATION, **options: Any) -> Generator:
        if not 0 <= amount <= 1:
            raise BestiaryError(f"The amount must be from 0 to 1, not {amount}.")
        parent = Parent.of(self, animal)
        return Relatives(self, parent.request, _seed(seed), *_settings(options), parent=parent, amount=amount)

    def interpolator(
        self, first: Any, second: Any, count: int = 5, shares: Sequence[float] | None = None, **options: Any
    ) -> Between:
        shares = list(shares or (np.linspace(0, 1, len(numbers(count))).tolist() if count != 1 else [0.5]))
        if not all(0 <= share <= 1 for share in shares):
            raise BestiaryError("Each share must be from 0 to 1.")
        one, other = Parent.of(self, first), Parent.of(self, second)
        return Between(self, one.request, 0, *_settings(options), first=one, second=other, shares=shares)

    def _order(
        self,
        species: Species,
        action: str | None,
        seed: int | None,
        cues: dict[str, Condition],
        *,
        text: str | None = None,
        image: Any = None,
        weights: Mapping[str, float] | None = None,
        **options: Any,
    ) -> tuple[Request, int, Sampling, Finish]:
        settings, others = _settings(options), bool(species or cues or image is not None)
        cues = named(self.config, species, action) | cues
        if text is not None:
            cues["text"] = text_condition(self, text, needs_species=not others)
        if image is not None:
            cues["image"] = image_condition(self, image)
        return Request.of(cues, weights or {}), _seed(seed), *settings


def numbers(count: int, first: int = 0) -> range:
    if not 1 <= count <= MAX_COUNT or first < 0:
        raise BestiaryError(f"The count must be from 1 to {MAX_COUNT:,}, not {count}, and the first number 0 or more.")
    return range(first, first + count)


def _seed(seed: int | None) -> int:
    if seed is not None and seed < 0:
        raise BestiaryError(f"The seed must be 0 or more, not {seed}.")
    return secrets.randbelow(1_000_000) if seed is None else seed


def _settings(options: dict[str, Any]) -> tuple[Sampling, Finish]:
    sampling, finish = ([setting.name for setting in fields(kind)] for kind in (Sampling, Finish))
    for name in options:
        require_known("option", name, sampling + finish)
    return Sampling(**{k: v for k, v in options.items() if k in sampling}), Finish(
        **{k: v for k, v in options.items() if k in finish}
    )
