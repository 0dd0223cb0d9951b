"""A run's examples, made when a stage first needs them and then read from its folder."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import groupby

import torch
from torch import Tensor

from bestiary.console import track
from bestiary.data.dataset import Dataset, Shape
from bestiary.model.config import Config
from bestiary.model.pipeline import Pipeline
from bestiary.model.stage import fingerprint_of
from bestiary.sdf.soundness import CHECKS
from bestiary.training import columns, rehearsal
from bestiary.training.examples import Examples
from bestiary.training.objective import spread
from bestiary.training.run import Run

VALIDATED = 48
UNSOUND = 0.01


@dataclass(frozen=True)
class ExampleCache:
    """Examples have anchors if they are given a template, and latents if they are given an encoder."""

    run: Run
    dataset: Dataset
    config: Config
    base: Pipeline | None
    rehearsal: float
    encoding_seconds: float

    def training(self, template: Tensor | None, encoder: Pipeline | None = None) -> Examples:
        shapes, base = self.dataset.require_split("train"), self.base
        examples = self.own(template, encoder)
        if not (base and self.rehearsal and base.can_generate() and (template is None or base.outlines)):
            return examples
        if not (old := rehearsal.shapes(base.config, {shape.species for shape in shapes})):
            return examples
        made = {}
        if template is not None:
            made["anchors"] = self.run.cached(
                f"rehearsal-anchors-{fingerprint_of(template)}", partial(rehearsal.anchors, base, old, template)
            )
        if encoder:
            sample = partial(rehearsal.latents, base, encoder, old, made.get("anchors"), self.encoding_seconds)
            made["latents"] = self.run.cached(f"rehearsal-latents-{encoder.stage('autoencoder').fingerprint}", sample)
        share = min(self.rehearsal, len({shape.species for shape in old}) / len(self.config.species))
        return examples.mixed(Examples.of(old, made, self.config), share)

    def own(self, template: Tensor | None, encoder: Pipeline | None = None) -> Examples:
        """The dataset's training shapes, with no rehearsal. One that would be redrawn as a sample is seldom drawn."""
        examples = self._stored("train", columns.interleaved(self.dataset.require_split("train")), template, encoder)
        chances = examples.chances * torch.tensor([1.0 if s in self._sound else UNSOUND for s in examples.shapes])
        return replace(examples, chances=chances / chances.sum())

    def held_out(self, template: Tensor | None, encoder: Pipeline | None = None) -> Examples:
        shapes = spread(self.dataset.split("val") or self.dataset.split("train"), VALIDATED)
        return self._stored("val", columns.interleaved(shapes), template, encoder)

    @cached_property
    def _sound(self) -> set[Shape]:
        """A stray speck, which fails many shapes as two pieces, is no reason to pass one over."""
        sound, names = set(), [name for name in CHECKS if name != "one_piece"]
        for _, group in groupby(self.dataset.split("train"), key=lambda shape: shape.shard):
            shapes = list(group)
            passed = dict(zip(names, self.dataset.read(shapes[0], *names, every_row=True), strict=True))
            for shape in shapes:
                held_to = self.config.checks.get(shape.species, {}).get(shape.action, [])
                if all(passed[name][shape.row] for name in held_to if name in passed):
                    sound.add(shape)
        return sound

    def _stored(self, split: str, shapes: list[Shape], template: Tensor | None, encoder: Pipeline | None) -> Examples:
        made = {}
        if template is not None:
            made["anchors"] = self.run.cached(
                f"{split}-anchors-{fingerprint_of(template)}",
                lambda: track(columns.anchors(self.dataset, shapes, template), "Matching", len(shapes)),
            )
        if encoder:
            encode = partial(columns.latents, encoder, self.dataset, shapes, self.encoding_seconds)
            made["latents"] = self.run.cached(f"{split}-latents-{encoder.stage('autoencoder').fingerprint}", encode)
        return Examples.of(shapes, made, self.config)
