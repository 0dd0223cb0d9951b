"""Every setting of preparing, training and sampling."""

import math
from dataclasses import dataclass, field, fields
from typing import Any, Literal, get_args

from bestiary.errors import BestiaryError, require_known

StageName = Literal["autoencoder", "basis", "outline", "unet", "partial", "colour", "text", "image"]
ScheduleName = Literal["straight", "linear", "root-linear", "cosine", "cosine-ramp"]
Target = Literal["clean", "velocity", "noise"]
Sampler = Literal["ddpm", "ddim", "dpm"]
Optimiser = Literal["muon", "adamw"]

STAGES: tuple[StageName, ...] = get_args(StageName)
HEAVY: tuple[StageName, ...] = ("autoencoder", "unet")
TIMESTEPS = 1000
ANCHORS, CANDIDATES = 2048, 12000
"""How many points stand for a surface in an outline, and how many they are chosen from."""
MAX_REDRAWS = 100
VARIATION = 0.4


def _setting(default: Any, help: str) -> Any:
    return field(default=default, metadata={"help": help})


@dataclass(frozen=True)
class Published:
    """The sizes of SDFusion's networks. By default, those of its released checkpoints."""

    autoencoder_widths: tuple[int, ...] = (64, 128, 256)
    autoencoder_stem: int = 64
    autoencoder_blocks: int = 1
    autoencoder_attention: tuple[int, ...] = ()
    """The levels that have attention."""
    features: int = 3
    channels: int = 3
    codes: int = 8192
    unet_widths: tuple[int, ...] = (192, 384, 768, 768)
    unet_stem: int = 192
    unet_blocks: int = 2
    unet_attention: tuple[int, ...] = (0, 1, 2)
    heads: int = 6

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            object.__setattr__(self, name, tuple(value) if isinstance(value, list) else value)

    @property
    def stride(self) -> int:
        return 2 ** (len(self.autoencoder_widths) - 1)


@dataclass(frozen=True)
class Design:
    """What the networks are. It is stored with their weights."""

    schedule: ScheduleName = _setting("straight", "How noise grows with time.")
    beta_start: float = _setting(
        1e-4, "The first step's variance, in the linear, root-linear and cosine-ramp schedules."
    )
    beta_end: float = _setting(2e-2, "The last step's variance, in the linear, root-linear and cosine-ramp schedules.")
    target: Target = _setting("clean", "What the denoisers predict.")
    outline: bool = _setting(True, "Whether an outline is drawn first, for the UNet to refine.")
    components: int = _setting(512, "How many numbers an outline has.")
    outline_width: int = _setting(432, "Width of the outline network.")
    unet_width: int = _setting(160, "Width of the UNet's attention blocks, a multiple of 32.")
    unet_depth: int = _setting(2, "How many attention blocks the UNet has.")
    unet_fine_width: int = _setting(96, "Width of the UNet's convolutions.")
    autoencoder_width: int = _setting(48, "Width of the decoder's finer level.")
    published: Published | None = None
    """SDFusion's networks, in place of the compact ones."""

    def __post_init__(self) -> None:
        for setting in fields(self):
            value = getattr(self, setting.name)
            if isinstance(value, str):
                require_known(setting.name, value, get_args(setting.type))
            elif type(value) in (int, float) and setting.name not in ("seed", "rehearsal") and not value > 0:
                raise BestiaryError(f"{setting.name} must be above 0, not {value}.")
        if self.published and self.outline:
            raise BestiaryError("SDFusion's UNet takes no outline.")
        if self.unet_width % 32:
            raise BestiaryError(f"unet_width must be a multiple of 32, not {self.unet_width}.")
        if not self.beta_start <= self.beta_end < 1:
            raise BestiaryError("beta_end must be at least beta_start, and below 1.")


@dataclass(frozen=True)
class Recipe(Design):
    """A design, and how to train it."""

    rate: float | None = _setting(
        None, "Peak learning rate. By default 0.004 for the autoencoder, 0.003 for the denoisers."
    )
    batch: int | None = _setting(
        None, "Shapes in a step, over all processes. By default 16 for the autoencoder and the UNet, 512 for outlines."
    )
    accumulate: int = _setting(1, "Pieces that each process takes its share of a batch in, to save memory.")
    recompute: bool = _setting(False, "Whether to recompute activations in the backward pass, to save memory.")
    crops: bool = _setting(True, "Whether the autoencoder learns from crops, with extra weight on thin parts.")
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
    guidance: float = 1.0
    sampler: Sampler | None = None
    steps: int | None = None
    temperature: float | None = None
    redraws: int = 4

    def __post_init__(self) -> None:
        require_known("sampler", self.sampler or "ddpm", get_args(Sampler))
        if not 0 <= self.guidance < math.inf:
            raise BestiaryError(f"guidance must be 0 or more, not {self.guidance}.")
        if self.temperature is not None and not 0 < self.temperature <= 2:
            raise BestiaryError(f"temperature must be above 0 and at most 2, not {self.temperature}.")
        if not 0 <= self.redraws <= MAX_REDRAWS:
            raise BestiaryError(f"redraws must be from 0 to {MAX_REDRAWS}, not {self.redraws}.")
        if self.steps is not None and not 1 <= self.steps <= TIMESTEPS:
            raise BestiaryError(f"steps must be from 1 to {TIMESTEPS}, not {self.steps}.")
