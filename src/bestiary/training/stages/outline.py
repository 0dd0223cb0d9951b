"""The outline stage: an MLP that diffuses the basis's components, and so settles species, build and pose."""

from functools import partial
from typing import NamedTuple

import torch
from torch import Tensor, nn

from bestiary.diffusion.process import Process
from bestiary.model.pipeline import Pipeline
from bestiary.model.stage import write_stage
from bestiary.networks.conditions import HINTS, Conditions
from bestiary.networks.hardware import Hardware
from bestiary.networks.shape_prior import ShapePrior
from bestiary.settings import Design
from bestiary.training.examples import Examples
from bestiary.training.objective import Losses, Objective, as_numbers, on_device
from bestiary.training.stages.declaration import Context, TrainedStage, always

DROPPED = 0.06  # how often each condition is left out, for classifier-free guidance
HINTED = 0.4  # the share of examples that are given a hint
MOST_FITTED = 4096  # shapes that an inherited basis is extended by


class DenoisingBatch(NamedTuple):
    timesteps: Tensor
    gaussian: Tensor
    clean: Tensor
    conditions: Conditions


def denoising_losses(network: nn.Module, batch: DenoisingBatch, process: Process, hardware: Hardware) -> Losses:
    batch = on_device(batch, hardware.device)
    predict = partial(network, conditions=batch.conditions)
    with hardware.autocast():
        loss, _ = process.loss(predict, batch.clean, batch.timesteps, batch.gaussian)
    return {"denoising": loss}


class OutlineDenoising(Objective[ShapePrior, DenoisingBatch]):
    def __init__(self, design: Design, pipeline: Pipeline, examples: Examples, held_out: Examples) -> None:
        self.hardware = pipeline.hardware
        self.process = Process.of(design)
        self.examples = examples
        self.outlines = examples.outlines(pipeline.basis)
        self.hints = examples.hints(self.outlines)
        self.hint_spreads = self.hints.std(dim=0, correction=0)
        self.held_out_outlines = held_out.outlines(pipeline.basis)
        self.held_out_conditions = held_out.conditions

    def draw(self, count: int) -> DenoisingBatch:
        rows = self.examples.draw(count)
        conditions = self.examples.conditions.take(rows)._replace(hint=self._imperfect_hints(rows))
        return self._noised(self.outlines[rows], conditions.dropped(DROPPED))

    def losses(self, network: ShapePrior, batch: DenoisingBatch) -> Losses:
        return denoising_losses(network, batch, self.process, self.hardware)

    def validate(self, network: ShapePrior) -> dict[str, float]:
        return as_numbers(self.losses(network, self._noised(self.held_out_outlines, self.held_out_conditions)))

    def _imperfect_hints(self, rows: Tensor) -> Tensor:
        """The best guess of a condition encoder that can explain only a random share of each number's variance."""
        count = len(rows)
        explained = torch.rand(count, 1) * torch.rand(count, HINTS).sqrt() * (torch.rand(count, 1) < HINTED)
        error = (explained * (1 - explained)).sqrt() * self.hint_spreads * torch.randn(count, HINTS)
        return explained * self.hints[rows] + error

    def _noised(self, outlines: Tensor, conditions: Conditions) -> DenoisingBatch:
        timesteps, gaussian = self.process.draw(len(outlines), outlines.shape[1:])
        return DenoisingBatch(timesteps, gaussian, outlines, conditions)


def objective(network: ShapePrior, context: Context) -> OutlineDenoising:
    template = context.pipeline.basis.template
    examples = context.examples.training(template, posed=True)
    run = context.run
    if run.writes and "basis" not in run.begun and not run.checkpoint(context.name).exists():
        _extend_inherited_basis(context, examples)
    return OutlineDenoising(context.recipe, context.pipeline, examples, context.examples.held_out(template))


def _extend_inherited_basis(context: Context, examples: Examples) -> None:
    """It has never seen these animals. Its leading components stay, so the stages that were built on it still fit.

    Outlines also use the spare ones, which is why `Pipeline.outline_fingerprint` names those too.
    """
    pipeline = context.pipeline
    pipeline.basis.extend(pipeline.tensor(examples.take_evenly("anchors", MOST_FITTED)))
    pipeline.basis.half().float()  # as it will be read back
    write_stage(context.run.folder, "basis", pipeline.stage("basis"))


STAGE = TrainedStage(
    name="outline",
    network=lambda design, config: ShapePrior(
        design.components, design.outline_width, len(config.species), len(config.actions)
    ),
    built_on="basis",
    shaped_by=("components", "outline_width"),
    objective=objective,
    by_default=always,
    batch=512,
    rate=3e-3,
    share=0.25,
)
