"""SDFusion's checkpoints to a model folder."""

from collections.abc import Sequence
from pathlib import Path

from bestiary.files import PathLike, as_paths, require_vacant
from bestiary.model.config import Config
from bestiary.model.stage import Stage, write_stage
from bestiary.sdfusion.checkpoints import Checkpoint


def convert(
    checkpoints: PathLike | Sequence[PathLike],
    output: PathLike,
    configs: PathLike | Sequence[PathLike] = (),
    heads: int | None = None,
) -> None:
    """From a VQ-VAE's file, a diffusion file, or both. The sizes that no YAML file gives are read off the weights."""
    folder = Path(output)
    require_vacant(folder)
    checkpoint = Checkpoint.read(as_paths(checkpoints), as_paths(configs), heads)
    fingerprint = write_stage(folder, "autoencoder", Stage(checkpoint.autoencoder, checkpoint.design))
    if checkpoint.unet is not None:
        write_stage(folder, "unet", Stage(checkpoint.unet, checkpoint.design, built_on=fingerprint))
    Config(checkpoint.grid).write(folder)
