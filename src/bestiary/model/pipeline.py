"""A model's stages, and their bare networks."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from torch import Tensor

from bestiary.body.parts import is_by_part
from bestiary.diffusion.process import Process
from bestiary.errors import BestiaryError
from bestiary.model import migration
from bestiary.model.config import FORMAT, Config
from bestiary.model.kinds import kinds_of
from bestiary.model.stage import Network, Stage, StageKind, read_stage
from bestiary.model.stage_file import fingerprint_of, stage_path
from bestiary.networks.autoencoder import Autoencoder
from bestiary.networks.basis import Basis
from bestiary.networks.body_prior import BodyPrior
from bestiary.networks.coat import CoatNet
from bestiary.networks.condition_encoders import ConditionEncoder, PartEncoder, PictureEncoder
from bestiary.networks.hardware import Hardware
from bestiary.networks.shape_prior import ShapePrior
from bestiary.networks.unet import LatentDenoiser
from bestiary.settings import SamplerDefaults


@dataclass(frozen=True, repr=False)
class Pipeline:
    config: Config
    stages: dict[str, Stage]
    hardware: Hardware
    kinds: Mapping[str, StageKind]

    @classmethod
    def read(cls, folder: Path, hardware: Hardware, kinds: Mapping[str, StageKind], without: str = "") -> Self:
        """Every stage of these kinds that the folder holds."""
        config = Config.read(folder)
        names = [name for name in kinds if name != without and stage_path(folder, name).exists()]
        stages = {name: read_stage(folder, kinds[name], config) for name in names}
        for stage in stages.values():
            hardware.place(stage.network)
        return cls(config, stages, hardware, kinds)

    def for_inference(self) -> Self:
        """Round the large networks to the hardware's precision once. They can then no longer be trained."""
        for name, stage in self.stages.items():
            if self.kinds[name].autocast:
                self.hardware.settle(stage.network)
        return self

    # The stages

    def has(self, name: str) -> bool:
        """Whether a stage is trained, and on the stages that this model holds."""
        if name not in self.stages:
            return False
        below = self.kinds[name].built_on
        return not below or (self.has(below) and self.stages[name].built_on == self.stages[below].fingerprint)

    def stage(self, name: str) -> Stage:
        advice = f"with `bestiary train DATASET --stage {name} -o RUN`."
        if name not in self.stages:
            raise BestiaryError(f"This model has no {name} stage yet. Train it {advice}")
        below = self.kinds[name].built_on
        if below and self.stages[name].built_on != self.stage(below).fingerprint:
            raise BestiaryError(f"This model's {name} was trained on another {below}. Train it again {advice}")
        return self.stages[name]

    def network(self, name: str, expected: type[Network]) -> Network:
        network = self.stage(name).network
        assert isinstance(network, expected)
        return network

    @property
    def autoencoder(self) -> Autoencoder:
        return self.network("autoencoder", Autoencoder)

    @property
    def basis(self) -> Basis:
        return self.network("basis", Basis)

    @property
    def shape_prior(self) -> ShapePrior:
        return self.network("outline", ShapePrior)

    @property
    def body_prior(self) -> BodyPrior:
        return self.network("body", BodyPrior)

    @property
    def unet(self) -> LatentDenoiser:
        return self.network("unet", LatentDenoiser)

    @property
    def part_encoder(self) -> PartEncoder:
        return self.network("partial", PartEncoder)

    @property
    def coat_net(self) -> CoatNet:
        return self.network("colour", CoatNet)

    @property
    def text_encoder(self) -> ConditionEncoder:
        return self.network("text", ConditionEncoder)

    @property
    def picture_encoder(self) -> PictureEncoder:
        return self.network("image", PictureEncoder)

    # What the model can do

    @property
    def species(self) -> list[str]:
        return self.config.species

    @property
    def actions(self) -> list[str]:
        return self.config.actions

    @property
    def outlines(self) -> bool:
        """Whether it draws an outline first."""
        return self.stage("unet").design.outline

    @cached_property
    def anchors_by_part(self) -> bool:
        """Whether they are in a body's order. The UNet has then learned from exact points and their midpoints."""
        return self.outlines and is_by_part(self.basis.template.cpu().numpy())

    @property
    def fits_parts(self) -> bool:
        """Whether it completes a part by fitting an outline to it."""
        return self.outlines and self.has("partial")

    @property
    def sampler_defaults(self) -> SamplerDefaults:
        return self.stage("unet").design.sampler_defaults

    def can_generate(self) -> bool:
        return self.has("unet") and (self.has("outline") or not self.outlines)

    def describe(self) -> dict[str, Any]:
        stages = {
            name: {
                "weights": sum(value.numel() for value in stage.network.state_dict().values()),
                "steps": stage.steps,
                "design": asdict(stage.design),
            }
            for name, stage in self.stages.items()
        }
        names = {"species": self.species, "kinds": kinds_of(self.config)}
        return {"kind": "model", "format": FORMAT, **names} | asdict(self.config) | {"stages": stages}

    # Fields and latents

    def tensor(self, values: Tensor | np.ndarray) -> Tensor:
        return torch.as_tensor(values, dtype=torch.float32, device=self.hardware.device)

    @torch.no_grad()
    def encode(self, fields: Tensor) -> Tensor:
        """`[batch, 1, ...]` fields in the autoencoder's own axes and units, to unquantised, unscaled latents."""
        with self.hardware.autocast():
            return self.autoencoder.encode(self.tensor(fields))

    @torch.no_grad()
    def decode(self, latents: Tensor) -> Tensor:
        """Quantise, then decode."""
        with self.hardware.autocast():
            return self.autoencoder.decode(self.tensor(latents))

    def latents_of(self, values: np.ndarray) -> Tensor:
        """From `[batch, x, y, z]` values on the model's grid."""
        return self.encode(self.autoencoder.fields_of(self.tensor(values)))

    def values_of(self, latents: Tensor) -> np.ndarray:
        return self.autoencoder.values_of(self.decode(latents)).contiguous().cpu().numpy()

    @torch.no_grad()
    def predict_noise(self, noisy_latents: Tensor, timesteps: Tensor) -> Tensor:
        """The noise in `signal * latents + noise * gaussian`, with no conditions, whatever the UNet's target."""
        if self.outlines:
            raise BestiaryError("This model's UNet needs an outline. Train one with --no-outline to call it alone.")
        scaling = self.unet.scaling
        process = Process.of(self.stage("unet").design)
        noisy = self.tensor(noisy_latents)
        timesteps = torch.as_tensor(timesteps, device=noisy.device).expand(len(noisy))
        blank = self.config.conditions([""] * len(noisy), [""] * len(noisy)).to(noisy.device)

        # The UNet knows standardised latents, on which this much noise is that of another timestep.
        signal, noise = process.levels(timesteps, noisy)
        equivalent = process.nearest(noise / (signal * scaling.scale)).to(noisy.device)
        standard = process.levels(equivalent, noisy)[0] * scaling.standardise(noisy / signal)
        with self.hardware.autocast():
            return process.split(self.unet(standard, equivalent, blank), standard, equivalent)[1]

    # Outlines that are stored in files

    @cached_property
    def outline_fingerprint(self) -> str:
        """Stored beside an outline, to say which basis its numbers refer to.

        A model's fine-tunes share its leading components, and each fills the spare ones anew, so both are named.
        """
        return f"{self.stage('basis').fingerprint}-{fingerprint_of(self.basis.spare_directions)}"

    def stored_outlines(self, fingerprint: str, numbers: list[list[float]]) -> Tensor:
        """`[outline, 1, component]` in this model's basis, from outlines that were stored with that fingerprint."""
        leading, _, spare = fingerprint.partition("-")
        own_leading, _, own_spare = self.outline_fingerprint.partition("-")
        if leading == own_leading:
            outlines = self.tensor(np.array(numbers)).view(-1, 1, len(self.basis.units))
            spare_numbers = outlines[..., self.basis.leading :]
            empty = fingerprint_of(torch.zeros_like(self.basis.spare_directions))
            origin = spare or migration.spare_fingerprint(spare_numbers, self.stage("basis").format, own_spare, empty)
            if origin == own_spare:
                return outlines
            if origin == empty:
                spare_numbers.zero_()  # they moved no anchor in the model that drew them
                return outlines
        raise BestiaryError("another model made it. Give that one with --model")
