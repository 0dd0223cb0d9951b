"""The sizes of SDFusion's networks, and how the CS231N report trained them."""

from dataclasses import dataclass

from bestiary.sdfusion.grid import SDFusionGrid
from bestiary.settings import Architecture, Recipe


@dataclass(frozen=True)
class Sizes(Architecture):
    """By default, those of the released checkpoints."""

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


REPORT_GRID = SDFusionGrid()
REPORT_STEPS = {"autoencoder": 9000, "unet": 25000}
REPORT_RECIPE = Recipe(
    schedule="cosine-ramp",
    target="noise",
    outline=False,
    architecture=Sizes(),
    rate=2e-5,
    batch=2,
    crops=False,
    optimiser="adamw",
)
