"""What a model's networks are, and how they are trained. Nothing here imports PyTorch, so --help can list it all."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple, get_args

from bestiary.errors import BestiaryError, require_known
from bestiary.ranges import real_number, whole_number

ScheduleName = Literal["straight", "linear", "root-linear", "cosine", "cosine-ramp"]
Target = Literal["clean", "velocity", "noise"]
Sampler = Literal["ddpm", "ddim", "dpm"]
Optimiser = Literal["muon", "adamw"]

TIMESTEPS = 1000
ANCHORS = 2048  # points that stand for a surface in an outline
CANDIDATES = 12000  # points that the anchors are chosen from
HEAD_WIDTH = 32  # channels in each of the UNet's attention heads

MAX_WIDTH = 2**16
MAX_DEPTH = 256
MAX_BATCH = 2**20
MAX_RATE = 1e6
MAX_SEED = 2**64 - 1  # the largest that PyTorch takes


def _setting(default: Any, help: str, within: tuple[float, float] | None = None) -> Any:
    """A number must lie `within` two bounds, and be whole if they are."""
    return field(default=default, metadata={"help": help, "within": within})


class SamplerDefaults(NamedTuple):
    """How a UNet is sampled unless the caller says otherwise."""

    sampler: Sampler
    steps: int
    temperature: float


@dataclass(frozen=True)
class Architecture:
    """The sizes of a VQ-VAE and a UNet of another family than the compact one. That family subclasses this."""


@dataclass(frozen=True)
class Design:
    """What the networks are. It is stored with their weights."""

    schedule: ScheduleName = _setting("straight", "How noise grows with time.")
    beta_start: float = _setting(
        1e-4, "The first step's variance, in the linear, root-linear and cosine-ramp schedules.", (0.0, 1.0)
    )
    beta_end: float = _setting(
        2e-2, "The last step's variance, in the linear, root-linear and cosine-ramp schedules.", (0.0, 1.0)
    )
    target: Target = _setting("clean", "What the denoisers predict.")
    outline: bool = _setting(True, "Whether an outline is drawn first, for the UNet to refine.")
    components: int = _setting(512, "How many numbers an outline has.", (1, 3 * ANCHORS))
    outline_width: int = _setting(432, "Width of the outline network.", (1, MAX_WIDTH))
    unet_width: int = _setting(160, "Width of the UNet's attention blocks, a multiple of 32.", (1, MAX_WIDTH))
    unet_depth: int = _setting(2, "How many attention blocks the UNet has.", (1, MAX_DEPTH))
    unet_fine_width: int = _setting(96, "Width of the UNet's convolutions.", (1, MAX_WIDTH))
    # The encoder is two thirds as wide, and needs a channel.
    autoencoder_width: int = _setting(48, "Width of the decoder's finer level.", (2, MAX_WIDTH))
    latent_channels: int = _setting(32, "How many channels a latent has, an even number.", (2, MAX_WIDTH))
    architecture: Architecture | None = None
    """Another family's VQ-VAE and UNet, in place of the compact ones whose widths are above."""

    def __post_init__(self) -> None:
        for setting in fields(self):
            value = getattr(self, setting.name)
            if setting.type in (ScheduleName, Target, Optimiser):
                require_known(setting.name, str(value), get_args(setting.type))
            elif setting.metadata.get("within") and not (value is None and setting.default is None):
                low, high = setting.metadata["within"]
                number = whole_number if isinstance(low, int) else real_number
                object.__setattr__(self, setting.name, number(setting.name, value, low, high))
        if self.architecture and self.outline:
            raise BestiaryError("Only the compact UNet takes an outline.")
        if self.unet_width % HEAD_WIDTH:
            raise BestiaryError(f"unet_width must be a multiple of {HEAD_WIDTH}, not {self.unet_width}.")
        if self.latent_channels % 2:
            raise BestiaryError(f"latent_channels must be even, not {self.latent_channels}.")
        if not 0 < self.beta_start <= self.beta_end < 1:
            raise BestiaryError("beta_start must be above 0, and beta_end at least beta_start and below 1.")

    @property
    def sampler_defaults(self) -> SamplerDefaults:
        if self.target == "noise":
            return SamplerDefaults("ddim", 50, 1.0)
        if self.outline and self.target == "clean":
            return SamplerDefaults("ddpm", 2, 0.5)
        return SamplerDefaults("ddpm", 16, 1.0)


@dataclass(frozen=True)
class Recipe(Design):
    """A design, and how to train it."""

    rate: float | None = _setting(
        None, "Peak learning rate. By default 0.004 for the autoencoder, 0.003 for the denoisers.", (0.0, MAX_RATE)
    )
    batch: int | None = _setting(
        None,
        "Shapes in a step, over all processes. By default 16 for the autoencoder and the UNet, 512 for outlines.",
        (1, MAX_BATCH),
    )
    accumulate: int = _setting(
        1, "Pieces that each process takes its share of a batch in, to save memory.", (1, MAX_BATCH)
    )
    recompute: bool = _setting(False, "Whether to recompute activations in the backward pass, to save memory.")
    crops: bool = _setting(True, "Whether the autoencoder learns from crops, with extra weight on thin parts.")
    optimiser: Optimiser = _setting("muon", "Muon for the matrices and AdamW for the rest, or AdamW alone.")
    rehearsal: float = _setting(
        0.5,
        "When fine-tuning, the share of a batch that is the old model's samples of species the dataset lacks.",
        (0.0, 1.0),
    )
    seed: int = _setting(0, "Seed of the starting weights and of every batch.", (0, MAX_SEED))

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.rate == 0:
            raise BestiaryError("rate must be above 0.")
        if self.rehearsal == 1:
            raise BestiaryError("rehearsal must be below 1, or nothing new would be learned.")
