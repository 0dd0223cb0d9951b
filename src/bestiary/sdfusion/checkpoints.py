"""SDFusion's .pth files: what they hold, and whether it fits the networks."""

import pickle
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import torch
from torch import Tensor, nn

from bestiary.errors import BestiaryError, reading
from bestiary.sdf.grid import Grid
from bestiary.sdfusion.family import SDFusionFamily
from bestiary.sdfusion.settings import REPORT_GRID, Sizes
from bestiary.sdfusion.sizes import sizes_from_weights, sizes_from_yaml
from bestiary.settings import Design

Weights = dict[str, Tensor]

UNET_PREFIX = "diffusion_net."
KEYS_NAMED = 5  # of each kind of fault, in an error


@dataclass(frozen=True)
class Checkpoint:
    design: Design
    grid: Grid
    autoencoder: nn.Module
    unet: nn.Module | None

    @classmethod
    def read(cls, paths: Sequence[Path], configs: Sequence[Path], heads: int | None) -> Self:
        """The sizes that no YAML file gives are read off the weights."""
        weights: dict[str, Weights] = {}
        # A diffusion file holds two networks, so it comes last, and its own VQ-VAE wins.
        for networks in sorted(map(_read_weights, paths), key=len):
            weights |= networks
        if "autoencoder" not in weights:
            raise BestiaryError("The checkpoint holds no VQ-VAE. Give the VQ-VAE's file as well.")

        given = sizes_from_weights(weights["autoencoder"], weights.get("unet", {}))
        for path in configs:
            given |= sizes_from_yaml(path)
        if heads:
            given["heads"] = heads
        resolution = given.pop("resolution", None)
        latent_side = given.pop("latent_side", 0)
        sizes = Sizes(**given)
        if "unet" in weights:
            _require_heads(sizes, "heads" in given)
        grid = _grid_of(resolution or latent_side * sizes.stride or REPORT_GRID.cells[0])

        family = SDFusionFamily(sizes)
        with reading("The networks' configuration"), torch.device("meta"):
            autoencoder = family.autoencoder()
            unet = family.unet(grid.cells, 0, 0) if "unet" in weights else None
        _fill("autoencoder", autoencoder, weights["autoencoder"])
        if unet is not None:
            _fill("unet", unet, weights["unet"])
        design = Design(schedule="root-linear", target="noise", outline=False, architecture=sizes)
        return cls(design, grid, autoencoder, unet)


def _grid_of(side: int) -> Grid:
    truncation = REPORT_GRID.truncation * side / REPORT_GRID.cells[0]
    return replace(REPORT_GRID, cells=(side, side, side), truncation=truncation, animals=False)


def _read_weights(path: Path) -> dict[str, Weights]:
    """Those of the `autoencoder`, of the `unet`, or of both."""
    with reading(path):
        try:
            content = torch.load(path, map_location="cpu", weights_only=True)
        except pickle.UnpicklingError:
            raise BestiaryError(
                "it is not a checkpoint of tensors alone, and anything else could run code, so it was not loaded"
            ) from None
        networks = _networks_in(content)
        entries = [entry for weights in networks.values() for entry in weights.items()]
        if not any(key.startswith(("encoder.", "input_blocks.")) for key, _ in entries):
            raise BestiaryError("it is not one of SDFusion's checkpoints: it has no 'vqvae' or 'df' weights")
        for key, value in entries:
            if not isinstance(value, Tensor):
                raise BestiaryError(f"its key {key} is not a tensor")
        return networks


def _networks_in(content: object) -> dict[str, dict[str, Any]]:
    if not isinstance(content, dict):
        raise BestiaryError("it is not one of SDFusion's checkpoints")
    if "cond_model" in content:
        raise BestiaryError("it is one of SDFusion's text or image models; only the unconditional one converts")
    networks = {"autoencoder": content.get("vqvae"), "unet": content.get("df")}
    if not any(networks.values()):
        is_unet = any(UNET_PREFIX in str(key) for key in content)
        networks = {"unet" if is_unet else "autoencoder": content}
    return {
        name: {key.removeprefix("module.").removeprefix(UNET_PREFIX): value for key, value in weights.items()}
        for name, weights in networks.items()
        if weights
    }


def _require_heads(sizes: Sizes, given: bool) -> None:
    if not given and sizes.unet_widths != Sizes().unet_widths:
        raise BestiaryError("The weights do not show the UNet's num_heads. Give its YAML with --config, or --heads.")
    attending = [width for level, width in enumerate(sizes.unet_widths) if level in sizes.unet_attention]
    if sizes.heads < 1 or any(width % sizes.heads for width in [*attending, sizes.unet_widths[-1]]):
        raise BestiaryError(f"num_heads is {sizes.heads}, which does not divide the UNet's widths {sizes.unet_widths}.")


def _fill(name: str, network: nn.Module, weights: Weights) -> None:
    """Move the weights into the network, one at a time, so that memory never holds two sets."""
    wanted = {key: tuple(value.shape) for key, value in network.state_dict().items()}
    if faults := _faults(wanted, weights):
        raise BestiaryError(f"The {name}'s weights do not match its configuration. {' '.join(faults)}")
    # Copied, since a checkpoint's tensors may share storage.
    copies = {key: weights.pop(key).to(torch.float32, copy=True).contiguous() for key in wanted}
    network.load_state_dict(copies, assign=True)


def _faults(wanted: dict[str, tuple[int, ...]], weights: Weights) -> list[str]:
    found = {key: tuple(value.shape) for key, value in weights.items()}
    keys_by_fault = {
        "missing": [key for key in wanted if key not in found],
        "extra": [key for key in found if key not in wanted],
        "misshapen": [
            f"{key} is {found[key]}, not {shape}" for key, shape in wanted.items() if found.get(key, shape) != shape
        ],
        "not finite": [key for key, value in weights.items() if not value.isfinite().all()],
    }
    sentences = []
    for fault, keys in keys_by_fault.items():
        if keys:
            rest = f" and {len(keys) - KEYS_NAMED} more" if len(keys) > KEYS_NAMED else ""
            sentences.append(f"Keys that are {fault}: {'; '.join(keys[:KEYS_NAMED])}{rest}.")
    return sentences
