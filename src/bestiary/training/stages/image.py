"""The image stage: conditions from an image encoder's features of renders, and from silhouettes of the anchors."""

from typing import NamedTuple

import torch
from torch import Tensor

from bestiary.model.pipeline import Pipeline
from bestiary.networks.condition_encoders import PictureEncoder
from bestiary.networks.conditions import HINTS
from bestiary.networks.pretrained import PICTURE_FEATURES
from bestiary.training.condition_learning import FeatureBatch, FeatureLabelling, Labels, labels_of, prediction_losses
from bestiary.training.examples import Examples
from bestiary.training.objective import Losses, Objective, on_device, rows_of
from bestiary.training.stages.declaration import Context, TrainedStage

RENDERING_TIME = 4  # times the allowance for encoding shapes
# In radians. People draw and photograph animals from the side more than from either end.
YAW = 1.35
YAW_SPREAD = 0.55
PITCH = 0.17
PITCH_SPREAD = 0.17
PERSPECTIVE = 1 / 200  # one over the nearest distance to the camera, in cells


class SilhouetteBatch(NamedTuple):
    points: Tensor
    """`[row, point, right and up]`."""
    species: Tensor
    """The encoder is told it, as the features will have told it in use."""
    labels: Labels


class PictureBatch(NamedTuple):
    renders: FeatureBatch
    silhouettes: SilhouetteBatch


class PictureLabelling(Objective[PictureEncoder, PictureBatch]):
    def __init__(self, features: Tensor, pictured: Tensor, pipeline: Pipeline, examples: Examples) -> None:
        """`pictured` are the examples that the features show."""
        self.basis = pipeline.basis
        self.hardware = pipeline.hardware
        self.examples = examples
        self.labels = labels_of(examples, self.basis)
        self.renders = FeatureLabelling(features, rows_of(self.labels, pictured), self.hardware)

    def draw(self, count: int) -> PictureBatch:
        rows = self.examples.draw(count)
        clouds = self.examples.blended(rows)
        labels = rows_of(self.labels, rows)
        # Blending moved each outline, so its hint moves too.
        moved = (clouds - self.examples.take("anchors", rows)).flatten(1) @ self.basis.directions[:HINTS].T.cpu()
        labels.hint[:, : moved.shape[1]] += moved / self.basis.units[:HINTS].cpu()
        renders = self.renders.draw(count)
        return PictureBatch(
            renders, SilhouetteBatch(_projected(clouds), self.examples.conditions.species[rows], labels)
        )

    def losses(self, network: PictureEncoder, batch: PictureBatch) -> Losses:
        silhouettes = on_device(batch.silhouettes, self.hardware.device)
        with self.hardware.autocast():
            traced = prediction_losses(network.trace(silhouettes.points, silhouettes.species), silhouettes.labels)
        return self.renders.losses(network, batch.renders) | {f"traced {name}": term for name, term in traced.items()}

    def validate(self, network: PictureEncoder) -> dict[str, float]:
        return self.renders.validate(network)


def _projected(clouds: Tensor) -> Tensor:
    """Each cloud as a camera at a random place sees it."""
    count = len(clouds)
    x, y, z = (clouds - clouds.mean(dim=1, keepdim=True)).mT.contiguous().unbind(dim=1)
    yaw = (YAW + YAW_SPREAD * torch.randn(count, 1)) * torch.randn(count, 1).sign()
    pitch = PITCH + PITCH_SPREAD * torch.randn(count, 1)
    right = x * yaw.cos() - z * yaw.sin()
    towards = x * yaw.sin() + z * yaw.cos()
    up = y * pitch.cos() - towards * pitch.sin()
    distance = 1 - towards * PERSPECTIVE * torch.rand(count, 1) ** 2
    return (torch.stack([right, up], dim=1) / distance[:, None]).mT


def objective(network: PictureEncoder, context: Context) -> PictureLabelling:
    from bestiary.training import rendering

    pipeline = context.pipeline
    examples = context.examples.training(pipeline.basis.template)
    pictured = rendering.examples_to_picture(pipeline, examples, context.recipe.seed)
    seconds = RENDERING_TIME * context.examples.encoding_seconds
    features = context.cached(lambda: rendering.encoded(pipeline, context.dataset, examples, pictured, seconds))
    return PictureLabelling(features, pictured, pipeline, examples)


STAGE = TrainedStage(
    name="image",
    network=lambda design, config: PictureEncoder(
        PICTURE_FEATURES, PictureEncoder.WIDTH, len(config.species), len(config.actions)
    ),
    built_on="basis",
    objective=objective,
    batch=256,
    rate=2e-3,
    share=0.2,
)
