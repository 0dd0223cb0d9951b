"""A model's stages, and the bare networks."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from torch import Tensor

from bestiary.diffusion.process import Process
from bestiary.errors import BestiaryError
from bestiary.model.config import FORMAT, Config
from bestiary.model.stage import BUILT_ON, Stage, read_stage, stage_path
from bestiary.networks.autoencoder import Autoencoder
from bestiary.networks.basis import Basis
from bestiary.networks.coat import CoatNet
from bestiary.networks.condition_encoders import ConditionEncoder, PartEncoder, PictureEncoder
from bestiary.networks.hardware import Hardware
from bestiary.networks.shape_prior import ShapePrior
from bestiary.presets import HEAVY, STAGES, StageName


@dataclass(frozen=True, repr=False)
class Pipeline:
    config: Config
    stages: dict[StageName, Stage]
    hardware: Hardware

    @classmethod
    def read(cls, folder: Path, hardware: Hardware, names: tuple[StageName, ...] = STAGES) -> Self:
        config = Config.read(folder)
        stages = {name: read_stage(folder, name, config) for name in names if stage_path(folder, name).exists()}
        for stage in stages.values():
            hardware.place(stage.network)
        return cls(config, stages, hardware)

    def for_inference(self) -> Self:
        """Round the large networks to the hardware's precision once. They can then no longer be trained."""
        for name in self.stages.keys() & set(HEAVY):
            self.hardware.settle(self.stages[name].network)
        return self

    @property
    def outline_fingerprint(self) -> str:
        """Stored beside an outline, to say which basis its numbers refer to."""
        return self.stage("basis").fingerprint

    def stored_outlines(self, fingerprint: str, numbers: list[list[float]]) -> Tensor:
        """`[outline, 1, component]` in this model's basis, from outlines that were stored with that fingerprint."""
        if fingerprint != self.outline_fingerprint:
            raise BestiaryError("another model made it. Give that one with --model")
        return self.tensor(np.array(numbers)).view(-1, 1, len(self.basis.units))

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
        unet, noisy, process = self.unet, self.tensor(noisy_latents), Process.of(self.stage("unet").design)
        timesteps = torch.as_tensor(timesteps, device=noisy.device).expand(len(noisy))
        blank = self.config.conditions([""] * len(noisy), [""] * len(noisy)).to(noisy.device)
        signal, noise = process.levels(timesteps, noisy)
        # The UNet knows standardised latents, on which this much noise is that of another timestep.
        known = process.nearest(noise / (signal * unet.scaling.scale)).to(noisy.device)
        standard = process.levels(known, noisy)[0] * unet.scaling.standardise(noisy / signal)
        with self.hardware.autocast():
            return process.split(unet(standard, known, blank), standard, known)[1]

    def has(self, name: StageName) -> bool:
        """Whether a stage is trained, and on the stages that this model holds."""
        if name not in self.stages or name not in BUILT_ON:
            return name in self.stages
        return self.has(BUILT_ON[name]) and self.stages[name].built_on == self.stages[BUILT_ON[name]].fingerprint

    def can_generate(self) -> bool:
        return self.has("unet") and (self.has("outline") or not self.outlines)

    def stage(self, name: StageName) -> Stage:
        if name not in self.stages:
            raise BestiaryError(f"This model has no {name} stage yet. Train it with `bestiary train --stage {name}`.")
        if name in BUILT_ON and self.stages[name].built_on != self.stage(BUILT_ON[name]).fingerprint:
            raise BestiaryError(
                f"This model's {name} was trained on another {BUILT_ON[name]}. "
                f"Train it again with `bestiary train --stage {name}`."
            )
        return self.stages[name]

    @property
    def autoencoder(self) -> Autoencoder:
        return self.stage("autoencoder").network

    @property
    def basis(self) -> Basis:
        return self.stage("basis").network

    @property
    def shape_prior(self) -> ShapePrior:
        return self.stage("outline").network

    @property
    def unet(self) -> Any:
        return self.stage("unet").network

    @property
    def part_encoder(self) -> PartEncoder:
        return self.stage("partial").network

    @property
    def coat_net(self) -> CoatNet:
        return self.stage("colour").network

    @property
    def text_encoder(self) -> ConditionEncoder:
        return self.stage("text").network

    @property
    def picture_encoder(self) -> PictureEncoder:
        return self.stage("image").network

    def describe(self) -> dict[str, Any]:
        stages = {
            name: {"weights": sum(w.numel() for w in stage.network.state_dict().values()), "steps": stage.steps}
            | {"design": asdict(stage.design)}
            for name, stage in self.stages.items()
        }
        return {"kind": "model", "format": FORMAT, "species": self.species} | asdict(self.config) | {"stages": stages}

    def tensor(self, values: Tensor | np.ndarray) -> Tensor:
        return torch.as_tensor(values, dtype=torch.float32, device=self.hardware.device)
