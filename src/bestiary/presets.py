"""Every setting of preparing, training and sampling, and the named sets of them."""

import math
from dataclasses import dataclass, field, fields
from typing import Any, Literal, get_args

from bestiary.errors import BestiaryError, require_known
from bestiary.geometry.field import Grid

StageName = Literal["autoencoder", "basis", "outline", "unet"]
ScheduleName = Literal["straight", "linear", "cosine", "cosine-ramp"]
Target = Literal["clean", "velocity", "noise"]
Sampler = Literal["ddpm", "ddim", "dpm"]
Optimiser = Literal["muon", "adamw"]

STAGES: tuple[StageName, ...] = get_args(StageName)
TIMESTEPS = 1000
MAX_REDRAWS = 100


def _setting(default: Any, help: str) -> Any:
    return field(default=default, metadata={"help": help})


@dataclass(frozen=True)
class Design:
    """What the networks are. It is stored with their weights."""

    schedule: ScheduleName = _setting("straight", "How noise grows with time.")
    beta_start: float = _setting(1e-4, "The first step's variance, in the linear and cosine-ramp schedules.")
    beta_end: float = _setting(2e-2, "The last step's variance, in the linear and cosine-ramp schedules.")
    target: Target = _setting("clean", "What the denoisers predict.")
    outline: bool = _setting(True, "Whether an outline is drawn first, for the UNet to refine.")
    components: int = _setting(320, "How many numbers an outline has.")
    outline_width: int = _setting(448, "Width of the outline network.")
    unet_width: int = _setting(192, "Width of the UNet's attention blocks, a multiple of 32.")
    unet_depth: int = _setting(6, "How many attention blocks the UNet has.")
    autoencoder_width: int = _setting(48, "Width of the decoder's finer level.")

    def __post_init__(self) -> None:
        for setting in fields(self):
            value = getattr(self, setting.name)
            if isinstance(value, str):
                require_known(setting.name, value, get_args(setting.type))
            elif type(value) in (int, float) and setting.name not in ("seed", "rehearsal") and not value > 0:
                raise BestiaryError(f"{setting.name} must be above 0, not {value}.")
        if self.unet_width % 32:
            raise BestiaryError(f"unet_width must be a multiple of 32, not {self.unet_width}.")
        if not self.beta_start <= self.beta_end < 1:
            raise BestiaryError("beta_end must be at least beta_start, and below 1.")


@dataclass(frozen=True)
class Recipe(Design):
    """A design, and how to train it."""

    rate: float | None = _setting(None, "Peak learning rate. By default 0.004 for the autoencoder, else 0.003.")
    batch: int | None = _setting(
        None, "Shapes in a step. By default 16 for the autoencoder, 768 for the outline and 32 for the UNet."
    )
    optimiser: Optimiser = _setting("muon", "Muon for the matrices and AdamW for the rest, or AdamW alone.")
    rehearsal: float = _setting(
        0.5, "When fine-tuning, the share of a batch that is the old model's samples of species the dataset lacks."
    )
    seed: int = _setting(0, "Seed of the starting weights and of every batch.")

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 0 <= self.rehearsal < 1 or self.seed < 0:
            raise BestiaryError("rehearsal must be from 0 to below 1, and seed must not be negative.")


@dataclass(frozen=True)
class Sampling:
    guidance: float = 1.5
    sampler: Sampler = "ddpm"
    steps: int | None = None
    temperature: float | None = None
    redraws: int = 2

    def __post_init__(self) -> None:
        require_known("sampler", self.sampler, get_args(Sampler))
        if not 0 <= self.guidance < math.inf:
            raise BestiaryError(f"guidance must be 0 or more, not {self.guidance}.")
        if self.temperature is not None and not 0 < self.temperature <= 2:
            raise BestiaryError(f"temperature must be above 0 and at most 2, not {self.temperature}.")
        if not 0 <= self.redraws <= MAX_REDRAWS:
            raise BestiaryError(f"redraws must be from 0 to {MAX_REDRAWS}, not {self.redraws}.")
        if self.steps is not None and not 1 <= self.steps <= TIMESTEPS:
            raise BestiaryError(f"steps must be from 1 to {TIMESTEPS}, not {self.steps}.")


@dataclass(frozen=True)
class Preset:
    grid: Grid = field(default_factory=Grid)
    recipe: Recipe = field(default_factory=Recipe)


PRESETS = {
    "animals": Preset(),
    "objects": Preset(Grid((64, 64, 64), animals=False)),
    "tiny": Preset(
        # No narrower: oneDNN's bfloat16 convolutions return wrong gradients on latents that are two cells deep.
        Grid((32, 32, 32)),
        Recipe(components=16, outline_width=64, unet_width=64, unet_depth=2, autoencoder_width=24),
    ),
}


def preset_named(name: str) -> Preset:
    require_known("preset", name.lower(), PRESETS)
    return PRESETS[name.lower()]
