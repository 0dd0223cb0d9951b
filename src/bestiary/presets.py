"""The named sets of settings for preparing and training."""

from dataclasses import dataclass, field

from bestiary.errors import require_known
from bestiary.sdf.grid import Grid
from bestiary.sdfusion.settings import REPORT_GRID, REPORT_RECIPE, REPORT_STEPS
from bestiary.settings import Recipe


@dataclass(frozen=True)
class Preset:
    grid: Grid = field(default_factory=Grid)
    recipe: Recipe = field(default_factory=Recipe)
    varied: bool = True
    """Whether preparing gives each pose other proportions."""
    poses: int | None = None
    """Shapes of each source, unless asked otherwise. None leaves it to the number of sources."""
    steps: dict[str, int] = field(default_factory=dict)
    """Each stage's budget, where it is not a share of some minutes."""


PRESETS = {
    "animals": Preset(),
    # With no points to follow, the UNet must learn every pose by heart. So it gets a small latent, stout limbs,
    # more attention, and the sources' own shapes alone.
    "plain": Preset(
        Grid((32, 64, 80), thickness=2.2),
        Recipe(
            outline=False,
            latent_channels=8,
            autoencoder_width=24,
            unet_width=160,
            unet_depth=4,
            unet_fine_width=24,
            batch=32,
        ),
        varied=False,
        poses=48,
    ),
    "objects": Preset(Grid((64, 64, 64), animals=False), varied=False, poses=1),
    "large": Preset(
        Grid((64, 128, 160)),
        Recipe(
            components=768, outline_width=1024, unet_width=384, unet_depth=8, unet_fine_width=128, autoencoder_width=96
        ),
    ),
    "report": Preset(REPORT_GRID, REPORT_RECIPE, varied=False, poses=1, steps=REPORT_STEPS),
    "tiny": Preset(
        # No narrower: oneDNN's bfloat16 convolutions return wrong gradients on latents that are two cells deep.
        Grid((32, 32, 32)),
        Recipe(components=16, outline_width=64, unet_width=64, unet_depth=2, unet_fine_width=32, autoencoder_width=24),
    ),
}


def preset_named(name: str) -> Preset:
    require_known("preset", name.lower(), PRESETS)
    return PRESETS[name.lower()]
