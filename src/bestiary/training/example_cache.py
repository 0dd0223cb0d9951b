"""A run's examples, made when a stage first needs them and then read from its folder."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import groupby

import torch
from torch import Tensor

from bestiary.body.parts import is_by_part
from bestiary.console import track
from bestiary.data.dataset import Dataset, Shape
from bestiary.model.config import Config
from bestiary.model.pipeline import Pipeline
from bestiary.model.stage_file import fingerprint_of
from bestiary.sdf.soundness import CHECKS
from bestiary.training import columns, posing, rehearsal
from bestiary.training.examples import Column, Examples, evenly_spaced
from bestiary.training.run import Run

VALIDATED = 48  # held-out shapes
UNSOUND_CHANCE = 0.01  # how often a shape that fails its checks is drawn, against one that passes


@dataclass(frozen=True)
class ExampleCache:
    """Examples have anchors if they are given a template, and latents if they are given an encoder."""

    run: Run
    dataset: Dataset
    config: Config
    base: Pipeline | None
    rehearsal: float
    encoding_seconds: float

    def training(self, template: Tensor | None, encoder: Pipeline | None = None, posed: bool = False) -> Examples:
        """The dataset's training shapes, mixed with the base model's samples of the species that it lacks.

        With `posed`, its bodies also come in many more poses, which have anchors but no fields.
        """
        own = self.own(template, encoder)
        if posed and template is not None and is_by_part(template.cpu().numpy()):
            own = self._with_more_poses(own)
        rehearsed = self._rehearsed(template, encoder) if self.rehearsal else None
        if rehearsed is None:
            return own
        lacking = set(self.config.species) - {shape.species for shape in self.dataset.split("train")}
        return own.mixed(rehearsed, min(self.rehearsal, len(lacking) / len(self.config.species)))

    def own(self, template: Tensor | None, encoder: Pipeline | None = None) -> Examples:
        """The dataset's training shapes alone. One that would be redrawn as a sample is seldom drawn."""
        examples = self._stored("train", self.dataset.require_split("train"), template, encoder)
        weights = [1.0 if shape in self._sound else UNSOUND_CHANCE for shape in examples.shapes]
        chances = examples.chances * torch.tensor(weights)
        return replace(examples, chances=chances / chances.sum())

    def held_out(self, template: Tensor | None, encoder: Pipeline | None = None) -> Examples:
        shapes = evenly_spaced(self.dataset.split("val") or self.dataset.split("train"), VALIDATED)
        return self._stored("val", shapes, template, encoder)

    def _with_more_poses(self, own: Examples) -> Examples:
        if not (shapes := posing.shapes(self.dataset)):
            return own
        make = partial(posing.anchors, self.dataset, shapes, self.encoding_seconds)
        posed = Examples.of(shapes, {"anchors": self.run.cached("posed-anchors", make)}, self.config)
        # Sources with no skeleton keep a fair share.
        sources = len({shape.source for shape in posed.shapes}) / len({shape.source for shape in own.shapes})
        return own.mixed(posed, sources * len(posed.shapes) / (len(posed.shapes) + 2 * len(own.shapes)))

    @cached_property
    def _sound(self) -> set[Shape]:
        # A stray speck, which fails many shapes as two pieces, is no reason to pass one over.
        names = [name for name in CHECKS if name != "one_piece"]
        sound = set()
        for _, group in groupby(self.dataset.split("train"), key=lambda shape: shape.shard):
            shapes = list(group)
            passed = dict(zip(names, self.dataset.read(shapes[0], *names, every_row=True), strict=True))
            for shape in shapes:
                required = self.config.checks.get(shape.species, {}).get(shape.action, [])
                if all(passed[name][shape.row] for name in required if name in passed):
                    sound.add(shape)
        return sound

    def _stored(self, split: str, shapes: list[Shape], template: Tensor | None, encoder: Pipeline | None) -> Examples:
        shapes = columns.shuffled(shapes)
        made: dict[Column, Tensor] = {}
        if template is not None:
            made["anchors"] = self.run.cached(
                f"{split}-anchors-{fingerprint_of(template)}",
                lambda: track(columns.anchors(self.dataset, shapes, template), "Matching", len(shapes)),
            )
        if encoder:
            encode = partial(columns.latents, encoder, self.dataset, shapes, self.encoding_seconds)
            made["latents"] = self.run.cached(f"{split}-latents-{encoder.stage('autoencoder').fingerprint}", encode)
        return Examples.of(shapes, made, self.config)

    def _rehearsed(self, template: Tensor | None, encoder: Pipeline | None) -> Examples | None:
        base = self.base
        if not base or not base.can_generate() or (template is not None and not base.outlines):
            return None
        shapes = rehearsal.shapes(base.config, taught={shape.species for shape in self.dataset.split("train")})
        if not shapes:
            return None
        made: dict[Column, Tensor] = {}
        if template is not None:
            sample = partial(rehearsal.anchors, base, shapes, template)
            made["anchors"] = self.run.cached(f"rehearsal-anchors-{fingerprint_of(template)}", sample)
        if encoder:
            sample = partial(rehearsal.latents, base, encoder, shapes, made.get("anchors"), self.encoding_seconds)
            made["latents"] = self.run.cached(f"rehearsal-latents-{encoder.stage('autoencoder').fingerprint}", sample)
        return Examples.of(shapes, made, self.config)
