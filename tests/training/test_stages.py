"""A new stage needs only its own declaration and a line in the registry."""

from typing import NamedTuple

import pytest
import torch

import bestiary
from bestiary.training.objective import Objective, as_numbers, map_tensors, rows_of, tensors_of
from bestiary.training.stages.declaration import TrainedStage
from bestiary.training.stages.registry import STAGES


class HeightBatch(NamedTuple):
    species: torch.Tensor
    height: torch.Tensor


class HeightGuessing(Objective):
    def __init__(self, network, context):
        self.examples = context.examples.training(context.pipeline.basis.template)

    def draw(self, count):
        rows = self.examples.draw(count)
        height = self.examples.take("anchors", rows)[..., 1].amax(dim=1) / 32
        return HeightBatch(self.examples.conditions.species[rows], height)

    def losses(self, network, batch):
        return {"height": (network(batch.species)[:, 0] - batch.height).square().mean()}

    def validate(self, network):
        return as_numbers(self.losses(network, self.draw(8)))


HEIGHT = TrainedStage(
    name="height",
    network=lambda design, config: torch.nn.Linear(len(config.species), 1),
    built_on="basis",
    objective=HeightGuessing,
    batch=8,
    rate=0.05,
    share=0.1,
)


def test_a_registered_stage_is_trained_stored_described_and_inherited(dataset, cli, tmp_path, monkeypatch):
    monkeypatch.setitem(STAGES, "height", HEIGHT)
    assert cli("train", dataset.folder, "--stage", "height", "--steps", 100, "-o", tmp_path / "run").returncode == 0
    assert list(bestiary.info(tmp_path / "run")["stages"]) == ["basis", "height"]

    network = bestiary.load(tmp_path / "run", "cpu").network("height", torch.nn.Linear)
    for species, guess in zip(("cow", "giraffe"), network(torch.eye(2))[:, 0], strict=True):
        clouds = [dataset.read(shape, "anchors")[0] for shape in dataset.split("train") if shape.species == species]
        assert 32 * guess == pytest.approx(sum(float(cloud[:, 1].max()) for cloud in clouds) / len(clouds), abs=1.5)

    tuned = bestiary.train(dataset, tmp_path / "tuned", base=tmp_path / "run", stage="partial", steps=1, batch=2)
    assert tuned.network("height", torch.nn.Linear).weight.equal(network.weight)


def test_every_stage_comes_after_those_that_it_needs():
    for place, stage in enumerate(STAGES.values()):
        assert {stage.built_on, *stage.reads} <= {None, *list(STAGES)[:place]}


def test_nested_batches_keep_their_names_when_split():
    class Outer(NamedTuple):
        inner: HeightBatch
        weight: torch.Tensor

    batch = Outer(HeightBatch(torch.arange(4), torch.arange(4) + 10), torch.arange(4) + 20)
    assert [tensor.tolist() for tensor in tensors_of(rows_of(batch, slice(1, 3)))] == [[1, 2], [11, 12], [21, 22]]
    assert map_tensors(batch, torch.neg).inner.height[0] == -10
