"""What the stages that train a condition encoder share: its labels, its losses, and learning from fixed features."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F

from bestiary.networks.basis import Basis
from bestiary.networks.condition_encoders import ConditionEncoder, Prediction
from bestiary.networks.conditions import Conditions
from bestiary.networks.hardware import Hardware
from bestiary.training.examples import Examples
from bestiary.training.objective import Losses, Objective, as_numbers, on_device, rows_of

HELD_OUT = 0.04  # the last share of the features
# The encoders meet words and pictures unlike any that they were trained on, so they must not lean on fine detail.
FEATURE_NOISE = 0.6
LABEL_SMOOTHING = 0.05
HINT_WEIGHT = 0.5


class Labels(NamedTuple):
    """What a `Prediction` should say. Species and actions are numbered from 1, and 0 stands for none."""

    species: Tensor
    action: Tensor
    hint: Tensor


class FeatureBatch(NamedTuple):
    features: Tensor
    labels: Labels


def labels_of(examples: Examples, basis: Basis) -> Labels:
    return numbered(examples.conditions._replace(hint=examples.hints(examples.outlines(basis))))


def numbered(conditions: Conditions) -> Labels:
    def number(one_hot: Tensor) -> Tensor:
        return F.pad(one_hot, (1, 0), value=0.5).argmax(dim=1)

    return Labels(number(conditions.species), number(conditions.action), conditions.hint)


def prediction_losses(prediction: Prediction, labels: Labels, weights: Tensor | float = 1.0) -> Losses:
    """`weights` may give each row its own."""

    def cross_entropy(logits: Tensor, numbers: Tensor) -> Tensor:
        return F.cross_entropy(logits, numbers, reduction="none", label_smoothing=LABEL_SMOOTHING)

    errors = {
        "species": cross_entropy(prediction.species, labels.species),
        "action": cross_entropy(prediction.action, labels.action),
        "hint": HINT_WEIGHT * (prediction.hint - labels.hint).square().mean(dim=1),
    }
    return {name: (error * weights).mean() for name, error in errors.items()}


class FeatureLabelling(Objective[ConditionEncoder, FeatureBatch]):
    """From a pretrained network's features to their labels. There may be more labels than features."""

    def __init__(self, features: Tensor, labels: Labels, hardware: Hardware) -> None:
        self.table = FeatureBatch(features.float(), rows_of(labels, slice(len(features))))
        self.trained_on = max(int(len(features) * (1 - HELD_OUT)), 1)
        self.hardware = hardware

    def draw(self, count: int) -> FeatureBatch:
        features, labels = rows_of(self.table, torch.randint(self.trained_on, (count,)))
        return FeatureBatch(features + FEATURE_NOISE * 2 * torch.rand(count, 1) * torch.randn_like(features), labels)

    def losses(self, network: ConditionEncoder, batch: FeatureBatch) -> Losses:
        batch = on_device(batch, self.hardware.device)
        return prediction_losses(network(batch.features), batch.labels)

    def validate(self, network: ConditionEncoder) -> dict[str, float]:
        return as_numbers(self.losses(network, rows_of(self.table, slice(self.trained_on - 1, None))))
