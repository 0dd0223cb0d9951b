"""The image stage's objective: read an encoder's features, and trace silhouettes of the anchors."""

from typing import Any

import torch
from torch import Tensor

from bestiary.model.pipeline import Pipeline
from bestiary.networks.conditions import HINTS
from bestiary.training.examples import Examples
from bestiary.training.objective import Batch
from bestiary.training.stages.text import FeatureReading, answers, reading_losses

# In radians. People draw and photograph animals from the side more than from either end.
YAW, YAW_SPREAD, PITCH, PITCH_SPREAD = 1.35, 0.55, 0.17, 0.17
# One over the nearest distance to the camera, in cells.
PERSPECTIVE = 1 / 200


class PictureReading(FeatureReading):
    def __init__(self, features: Tensor, sitters: Tensor, pipeline: Pipeline, examples: Examples) -> None:
        """`sitters` are the examples that the features show."""
        self.basis, self.examples = pipeline.basis, examples
        self.answers = answers(examples, self.basis)
        super().__init__(features, tuple(part[sitters] for part in self.answers), pipeline.hardware)

    def draw(self, count: int) -> Batch:
        rows = self.examples.draw(count)
        clouds, (species, action, hint) = self.examples.blended(rows), (part[rows] for part in self.answers)
        moved = (clouds - self.examples.take("anchors", rows)).flatten(1) @ self.basis.directions[:HINTS].T.cpu()
        hint[:, : moved.shape[1]] += moved / self.basis.units[:HINTS].cpu()
        return *super().draw(count), _seen(clouds), self.examples.conditions.species[rows], species, action, hint

    def losses(self, network: Any, batch: Batch) -> dict[str, Tensor]:
        points, told, species, action, hint = (part.to(self.hardware.device) for part in batch[4:])
        with self.hardware.autocast():
            traced = reading_losses(network.trace(points, told), species, action, hint, torch.ones_like(species))
        return super().losses(network, batch[:4]) | {f"traced {name}": term for name, term in traced.items()}


def _seen(clouds: Tensor) -> Tensor:
    count, (x, y, z) = len(clouds), (clouds - clouds.mean(dim=1, keepdim=True)).mT.contiguous().unbind(dim=1)
    yaw = (YAW + YAW_SPREAD * torch.randn(count, 1)) * torch.randn(count, 1).sign()
    pitch = PITCH + PITCH_SPREAD * torch.randn(count, 1)
    right, towards = x * yaw.cos() - z * yaw.sin(), x * yaw.sin() + z * yaw.cos()
    distance = 1 - towards * PERSPECTIVE * torch.rand(count, 1) ** 2
    return (torch.stack([right, y * pitch.cos() - towards * pitch.sin()], dim=1) / distance[:, None]).mT
