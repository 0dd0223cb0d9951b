"""The commands that bring a model in, and that serve one."""

from pathlib import Path

import bestiary
from bestiary.cli.options import Device, ModelFolder, Output, Precision
from bestiary.errors import BestiaryError
from bestiary.files import fresh_folder


def convert(
    checkpoints: list[Path], /, *, config: list[Path] | None = None, heads: int | None = None, output: Output = None
) -> None:
    """Turn SDFusion's .pth files into a model folder.

    Args:
        checkpoints: Its diffusion file, its VQ-VAE's file, or both.
        config: A YAML file of its settings; may be repeated. Without any, the sizes are read off the weights.
        heads: The UNet's num_heads, which the weights do not show. The released size needs neither this nor a YAML.
    """
    folder = output or fresh_folder("model")
    bestiary.convert(checkpoints, folder, config or (), heads)
    print(f"Wrote the model to {folder}. Use it with --model {folder}, or fine-tune it with --from {folder}")


def studio(
    *,
    model: ModelFolder = None,
    history: Path | None = None,
    port: int = 8642,
    browser: bool = True,
    device: Device = None,
    precision: Precision = None,
) -> None:
    """Make animals in the browser, on a page that only this computer can reach.

    Args:
        history: The folder that keeps the animals. By default, one in the user's data folder.
        port: 0 picks a free one.
        browser: Open the page.
    """
    from bestiary.studio.server import serve

    if not 0 <= port < 2**16:
        raise BestiaryError(f"The port must be from 0 to 65535, not {port}.")
    serve(bestiary.load(model, device, precision), model, history, port, browser)
