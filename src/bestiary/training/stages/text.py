"""The objective of the text and image stages: from an encoder's features to the conditions of the denoisers."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from bestiary.console import track
from bestiary.data.text.captions import Caption, builds, caption
from bestiary.model.pipeline import Pipeline
from bestiary.networks.basis import Basis
from bestiary.networks.condition_encoders import Prediction
from bestiary.networks.hardware import Hardware
from bestiary.networks.pretrained import text_features
from bestiary.training.examples import Examples
from bestiary.training.objective import Batch, Objective

HELD_OUT = 0.04
# The readers meet words and pictures unlike any that they were trained on, so they must not lean on fine detail.
FEATURE_NOISE, SMOOTHING = 0.6, 0.05
HINT_WEIGHT = 0.5
CAPTIONS_PER_SPECIES, AT_ONCE = 1200, 64


class FeatureReading(Objective):
    def __init__(self, features: Tensor, known: Batch, hardware: Hardware) -> None:
        """`known` is the species, action and hint for each row of features. The last few rows are held out."""
        self.rows, self.hardware = (features.float(), *(part[: len(features)] for part in known)), hardware
        self.trained = max(int(len(features) * (1 - HELD_OUT)), 1)

    def draw(self, count: int) -> Batch:
        rows = torch.randint(self.trained, (count,))
        features, *known = (part[rows] for part in self.rows)
        return features + FEATURE_NOISE * 2 * torch.rand(count, 1) * torch.randn_like(features), *known

    def losses(self, network: Any, batch: Batch) -> dict[str, Tensor]:
        features, species, action, hint = (part.to(self.hardware.device) for part in batch)
        return reading_losses(network(features), species, action, hint, torch.ones_like(species))

    def validate(self, network: Any) -> dict[str, float]:
        batch = tuple(part[self.trained - 1 :] for part in self.rows)
        return {name: term.item() for name, term in FeatureReading.losses(self, network, batch).items()}


def reading_losses(
    reading: Prediction, species: Tensor, action: Tensor, hint: Tensor, counts: Tensor
) -> dict[str, Tensor]:
    """Only the rows where `counts` is 1 have answers."""
    errors = {
        "species": F.cross_entropy(reading.species, species, reduction="none", label_smoothing=SMOOTHING),
        "action": F.cross_entropy(reading.action, action, reduction="none", label_smoothing=SMOOTHING),
        "hint": HINT_WEIGHT * (reading.hint - hint).square().mean(dim=1),
    }
    return {name: (error * counts).mean() for name, error in errors.items()}


def answers(examples: Examples, basis: Basis) -> Batch:
    """Each example's species and action, numbered as a reader numbers them, and its hint."""
    species, action, _ = examples.conditions
    return _numbered(species), _numbered(action), examples.hints(examples.outlines(basis))


def captioned(pipeline: Pipeline, examples: Examples, seed: int) -> tuple[list[Caption], Batch]:
    """Captions of examples drawn at random, each with what it says of its example."""
    random, chances = np.random.default_rng(seed), examples.chances.numpy()
    rows = random.choice(len(chances), CAPTIONS_PER_SPECIES * len(pipeline.species), p=chances / chances.sum())
    shapes = [examples.shapes[row] for row in rows]
    measured = builds(examples.take("anchors", torch.from_numpy(rows)).numpy(), [shape.species for shape in shapes])
    captions = [
        caption(shape, {name: z[row] for name, z in measured.items()}, random) for row, shape in enumerate(shapes)
    ]
    said = pipeline.config.conditions([c.species for c in captions], [c.action for c in captions])
    hints = answers(examples, pipeline.basis)[2][rows] * torch.tensor([[c.about_shape] for c in captions])
    return captions, (_numbered(said.species), _numbered(said.action), hints)


def encoded(captions: list[Caption], hardware: Hardware) -> Iterator[Tensor]:
    for start in track(range(0, len(captions), AT_ONCE), "Encoding captions"):
        yield text_features([caption.text for caption in captions[start : start + AT_ONCE]], hardware)


def _numbered(weights: Tensor) -> Tensor:
    return F.pad(weights, (1, 0), value=0.5).argmax(dim=1)
