"""The text stage: from a sentence encoder's features of a caption to the conditions of the denoisers."""

from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor

from bestiary.console import track
from bestiary.model.pipeline import Pipeline
from bestiary.networks.condition_encoders import ConditionEncoder
from bestiary.networks.hardware import Hardware
from bestiary.networks.pretrained import TEXT_FEATURES, text_features
from bestiary.training.condition_learning import FeatureLabelling, Labels, labels_of, numbered
from bestiary.training.examples import Examples
from bestiary.training.stages.declaration import Context, TrainedStage

CAPTIONS_PER_SPECIES = 1200
MOST_CAPTIONS = 36_000
ENCODED_AT_ONCE = 64


def objective(network: ConditionEncoder, context: Context) -> FeatureLabelling:
    pipeline = context.pipeline
    examples = context.examples.training(pipeline.basis.template)
    texts, labels = _captions(pipeline, examples, context.recipe.seed)
    features = context.cached(lambda: _encoded(texts, pipeline.hardware))
    return FeatureLabelling(features, labels, pipeline.hardware)


def _captions(pipeline: Pipeline, examples: Examples, seed: int) -> tuple[list[str], Labels]:
    """Captions of examples drawn at random, each labelled with only what it says of its example."""
    from bestiary.data.text.captions import builds, caption

    random = np.random.default_rng(seed)
    chances = examples.chances.numpy()
    count = min(CAPTIONS_PER_SPECIES * len(pipeline.species), MOST_CAPTIONS)
    rows = random.choice(len(chances), count, p=chances / chances.sum())
    shapes = [examples.shapes[row] for row in rows]
    measured = builds(examples.take("anchors", torch.from_numpy(rows)).numpy(), [shape.species for shape in shapes])
    captions = [
        caption(shape, {name: scores[number] for name, scores in measured.items()}, random)
        for number, shape in enumerate(shapes)
    ]
    said = pipeline.config.conditions([each.species for each in captions], [each.action for each in captions])
    hints = labels_of(examples, pipeline.basis).hint[rows] * torch.tensor([[each.about_shape] for each in captions])
    return [each.text for each in captions], numbered(said._replace(hint=hints))


def _encoded(texts: list[str], hardware: Hardware) -> Iterator[Tensor]:
    for start in track(range(0, len(texts), ENCODED_AT_ONCE), "Encoding captions"):
        yield text_features(texts[start : start + ENCODED_AT_ONCE], hardware)


STAGE = TrainedStage(
    name="text",
    network=lambda design, config: ConditionEncoder(
        TEXT_FEATURES, ConditionEncoder.WIDTH, len(config.species), len(config.actions)
    ),
    built_on="basis",
    objective=objective,
    batch=256,
    rate=2e-3,
    share=0.1,
)
