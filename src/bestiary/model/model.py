"""A trained model: generate, reconstruct, and the bare networks."""

import secrets
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from trimesh import Trimesh

from bestiary.diffusion.process import Process
from bestiary.errors import BestiaryError
from bestiary.files import PathLike
from bestiary.geometry.finishing import check_budget, finished, on_ground, without_specks
from bestiary.geometry.meshing import NoSurface
from bestiary.model.config import FORMAT, Config
from bestiary.model.redrawing import checks_for, soundest
from bestiary.model.request import Request, Species
from bestiary.model.sampling import sample_latents
from bestiary.model.stage import BUILT_ON, Stage, read_stage, stage_path
from bestiary.networks.conditions import Conditions
from bestiary.networks.hardware import Hardware
from bestiary.presets import STAGES, Sampler, Sampling, StageName

BUNDLED = Path(__file__).parents[1] / "bundled"
BATCH = 8
MAX_COUNT = 1_000_000


def load(path: PathLike | None = None, device: str | None = None, precision: str | None = None) -> "Model":
    """A model's or a run's folder; by default the bundled model, in the fastest precision that is native."""
    return read_model(BUNDLED if path is None or path == "bundled" else Path(path), Hardware.choose(device, precision))


def read_model(folder: Path, hardware: Hardware) -> "Model":
    config = Config.read(folder)
    stages = {name: read_stage(folder, name, config) for name in STAGES if stage_path(folder, name).exists()}
    for stage in stages.values():
        hardware.place(stage.network)
    return Model(config, stages, hardware)


@dataclass(frozen=True, repr=False)
class Model:
    config: Config
    stages: dict[StageName, Stage]
    hardware: Hardware

    @property
    def species(self) -> list[str]:
        return self.config.species

    @property
    def actions(self) -> list[str]:
        return self.config.actions

    def generate(
        self,
        count: int = 1,
        species: Species = None,
        action: str | None = None,
        seed: int | None = None,
        *,
        faces: int | None = None,
        guidance: float = Sampling.guidance,
        sampler: Sampler = Sampling.sampler,
        steps: int | None = None,
        temperature: float | None = None,
        redraws: int = Sampling.redraws,
    ) -> list[Trimesh]:
        """Closed meshes, +Y up, facing +Z and standing on y = 0. Without a seed, each call differs."""
        check_budget(faces)
        seed = secrets.randbits(32) if seed is None else seed
        meshes, sampling = [], Sampling(guidance, sampler, steps, temperature, redraws)
        for number, values in enumerate(self.sample(count, species, action, seed, sampling)):
            try:
                meshes.append(self.mesh(values, faces))
            except NoSurface as error:
                raise NoSurface(f"Sample {number} of seed {seed} is empty. The model needs more training.") from error
        return meshes

    def sample(
        self, count: int, species: Species, action: str | None, seed: int, sampling: Sampling | None = None
    ) -> Iterator[np.ndarray]:
        """The fields of the animals that `generate` delivers, one at a time."""
        if not 1 <= count <= MAX_COUNT:
            raise BestiaryError(f"The count must be from 1 to {MAX_COUNT:,}, not {count}.")
        if seed < 0:
            raise BestiaryError(f"The seed must be 0 or more, not {seed}.")
        request = Request.of(self.config, species, action)
        return (self._deliver(request, (seed, number), sampling or Sampling()) for number in range(count))

    def fields(self, conditions: Conditions, seed: int, sampling: Sampling | None = None) -> Iterator[np.ndarray]:
        """A field for each row of conditions, as the networks make it, with no clean-up or redraw."""
        for latents in self.latents(conditions, seed, sampling):
            yield from self.decode(latents)[:, 0].cpu().numpy()

    def latents(self, conditions: Conditions, seed: int, sampling: Sampling | None = None) -> Iterator[Tensor]:
        """Generated latents for the rows of conditions, a batch at a time."""
        for start in range(0, len(conditions.species), BATCH):
            batch = conditions.take(slice(start, start + BATCH))
            seeds = [(seed, start + row) for row in range(len(batch.species))]
            yield sample_latents(self.stage, self.hardware, batch, seeds, sampling or Sampling())

    def mesh(self, values: np.ndarray, faces: int | None = None) -> Trimesh:
        """The mesh of a field on the model's grid, whose longest side is taken to be 1."""
        grid = self.config.grid
        return on_ground(finished(grid.field(values, np.zeros(3), 1 / max(grid.cells)), faces))

    def reconstruct(
        self, mesh: Any, up: str | None = None, forward: str | None = None, *, faces: int | None = None
    ) -> Trimesh:
        """A mesh, or a mesh file, through the autoencoder and back into its own frame and units."""
        # Imported here so that generating never waits for Numba.
        from bestiary.geometry.distance import on_grid
        from bestiary.geometry.reading import as_mesh
        from bestiary.placement.frames import rotated, standing_rotation

        check_budget(faces)
        mesh, grid = as_mesh(mesh), self.config.grid
        rotation = standing_rotation(mesh, up, forward, grid.animals)
        values, origin, spacing = on_grid(rotated(mesh, rotation), grid)
        decoded = self.decode(self.encode(torch.from_numpy(values)[None, None]))[0, 0].cpu().numpy()
        return rotated(finished(grid.field(without_specks(decoded), origin, spacing), faces), rotation.T)

    @torch.no_grad()
    def encode(self, fields: Tensor) -> Tensor:
        """`[batch, 1, x, y, z]` fields from -1 to 1, to latents that are neither quantised nor scaled."""
        with self.hardware.autocast():
            return self.stage("autoencoder").network.encode(self._tensor(fields))

    @torch.no_grad()
    def decode(self, latents: Tensor) -> Tensor:
        """Quantise, then decode."""
        with self.hardware.autocast():
            return self.stage("autoencoder").network.decode(self._tensor(latents))

    @torch.no_grad()
    def predict_noise(self, noisy_latents: Tensor, timesteps: Tensor) -> Tensor:
        """The noise in `signal * latents + noise * gaussian`, with no conditions, whatever the UNet's target."""
        unet, basis = self.stage("unet"), self.stage("basis").network
        if unet.design.outline:
            raise BestiaryError("This model's UNet needs an outline. Train one with --no-outline to call it alone.")
        noisy, process = self._tensor(noisy_latents), Process.of(unet.design)
        timesteps = torch.as_tensor(timesteps, device=noisy.device).expand(len(noisy))
        blank = Conditions(*map(self._tensor, self.config.conditions([""] * len(noisy), [""] * len(noisy))))
        signal, noise = process.levels(timesteps, noisy)
        # The UNet knows standardised latents, on which this much noise is that of another timestep.
        known = process.nearest(noise / (signal * basis.scale)).to(noisy.device)
        standard = process.levels(known, noisy)[0] * basis.standardise(noisy / signal)
        with self.hardware.autocast():
            return process.split(unet.network(standard, known, blank), standard, known)[1]

    def has(self, name: StageName) -> bool:
        """Whether a stage is trained, and on the stages that this model holds."""
        if name not in self.stages or name not in BUILT_ON:
            return name in self.stages
        return self.has(BUILT_ON[name]) and self.stages[name].built_on == self.stages[BUILT_ON[name]].fingerprint

    def can_generate(self) -> bool:
        return self.has("unet") and (self.has("outline") or not self.stages["unet"].design.outline)

    def stage(self, name: StageName) -> Stage:
        if name not in self.stages:
            raise BestiaryError(f"This model has no {name} stage yet. Train it with `bestiary train --stage {name}`.")
        if name in BUILT_ON and self.stages[name].built_on != self.stage(BUILT_ON[name]).fingerprint:
            raise BestiaryError(
                f"This model's {name} was trained on another {BUILT_ON[name]}. "
                f"Train it again with `bestiary train --stage {name}`."
            )
        return self.stages[name]

    def describe(self) -> dict[str, Any]:
        stages = {
            name: {"weights": sum(w.numel() for w in stage.network.state_dict().values()), "steps": stage.steps}
            | {"design": asdict(stage.design)}
            for name, stage in self.stages.items()
        }
        return {"kind": "model", "format": FORMAT} | asdict(self.config) | {"stages": stages}

    def _deliver(self, request: Request, seed: tuple[int, int], sampling: Sampling) -> np.ndarray:
        """One animal, alone: in a batch, rounding could tip a check and make it depend on the count."""
        request = request.completed(self.config, np.random.default_rng(seed))
        asked, attempts = request.conditions(self.config), range(1, sampling.redraws + 2)
        latents = (sample_latents(self.stage, self.hardware, asked, [(*seed, k)], sampling) for k in attempts)
        draws = (without_specks(self.decode(latent)[0, 0].cpu().numpy()) for latent in latents)
        return soundest(draws, checks_for(self.config.grid, request.action))

    def _tensor(self, values: Tensor) -> Tensor:
        return torch.as_tensor(values, dtype=torch.float32, device=self.hardware.device)
