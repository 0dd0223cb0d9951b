"""SDFusion's checkpoints to a model folder."""

import pickle
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from bestiary.errors import BestiaryError, reading
from bestiary.files import PathLike, as_paths, require_vacant
from bestiary.model.config import Config
from bestiary.model.stage import Stage, build, fingerprint_of, write_stage
from bestiary.presets import PRESETS, Design, Published, StageName
from bestiary.sdfusion.sizes import sizes_from_weights, sizes_from_yaml

PREFIX = "diffusion_net."
NAMED = 5


def convert(
    checkpoints: PathLike | Sequence[PathLike],
    output: PathLike,
    configs: PathLike | Sequence[PathLike] = (),
    heads: int | None = None,
) -> None:
    """From a VQ-VAE's file, a diffusion file, or both. The sizes that no YAML file gives are read off the weights."""
    require_vacant(folder := Path(output))
    found = sorted((_weights(path) for path in as_paths(checkpoints)), key=len)
    weights = {name: state for states in found for name, state in states.items()}
    if "autoencoder" not in weights:
        raise BestiaryError("The checkpoint holds no VQ-VAE. Give the VQ-VAE's file as well.")
    given: dict[str, Any] = sizes_from_weights(weights.get("autoencoder", {}), weights.get("unet", {}))
    for path in as_paths(configs):
        given |= sizes_from_yaml(path)
    given |= {"heads": heads} if heads else {}
    grid = PRESETS["report"].grid
    side = (
        given.pop("resolution", None)
        or given.get("latent_side", 0) * Published(given["autoencoder_widths"]).stride
        or grid.cells[0]
    )
    sizes = Published(**{key: value for key, value in given.items() if key != "latent_side"})
    if "unet" in weights:
        _require_heads(sizes, "heads" in given)
    design = Design(schedule="root-linear", target="noise", outline=False, published=sizes)
    config = Config(replace(grid, cells=(side,) * 3, truncation=grid.truncation * side / grid.cells[0], animals=False))
    networks = {name: _filled(name, design, config, state) for name, state in weights.items()}
    fingerprint = fingerprint_of(*networks["autoencoder"].state_dict().values())
    for name, network in networks.items():
        stage = Stage(network, design, 0, fingerprint) if name == "unet" else Stage(network, design, 0, "", fingerprint)
        write_stage(folder, name, stage)
    config.write(folder)


def _weights(path: Path) -> dict[StageName, dict[str, Tensor]]:
    with reading(path):
        try:
            content = torch.load(path, map_location="cpu", weights_only=True)
        except pickle.UnpicklingError:
            raise BestiaryError(
                "it is not a checkpoint of tensors alone, and anything else could run code, so it was not loaded"
            ) from None
        if not isinstance(content, dict):
            raise BestiaryError("it is not one of SDFusion's checkpoints")
        if "cond_model" in content:
            raise BestiaryError("it is one of SDFusion's text or image models; only the unconditional one converts")
        parts: dict[StageName, Any] = {"autoencoder": content.get("vqvae"), "unet": content.get("df")}
        if not any(parts.values()):
            parts = {"unet" if any(PREFIX in str(key) for key in content) else "autoencoder": content}
        states = {
            name: {key.removeprefix("module.").removeprefix(PREFIX): value for key, value in state.items()}
            for name, state in parts.items()
            if state
        }
        if not any(key.startswith(("encoder.", "input_blocks.")) for state in states.values() for key in state):
            raise BestiaryError("it is not one of SDFusion's checkpoints: it has no 'vqvae' or 'df' weights")
        if others := [
            key for state in states.values() for key, value in state.items() if not isinstance(value, Tensor)
        ]:
            raise BestiaryError(f"its key {others[0]} is not a tensor")
        return states


def _require_heads(sizes: Published, given: bool) -> None:
    released = sizes.unet_widths == Published().unet_widths
    if not (given or released):
        raise BestiaryError("The weights do not show the UNet's num_heads. Give its YAML with --config, or --heads.")
    attending = [width for level, width in enumerate(sizes.unet_widths) if level in sizes.unet_attention]
    if sizes.heads < 1 or any(width % sizes.heads for width in [*attending, sizes.unet_widths[-1]]):
        raise BestiaryError(f"num_heads is {sizes.heads}, which does not divide the UNet's widths {sizes.unet_widths}.")


def _filled(name: StageName, design: Design, config: Config, state: dict[str, Tensor]) -> torch.nn.Module:
    with reading(f"The {name}'s configuration"), torch.device("meta"):
        network = build(name, design, config)
    wanted = {key: tuple(value.shape) for key, value in network.state_dict().items()}
    found = {key: tuple(value.shape) for key, value in state.items()}
    faults = {
        "missing": [key for key in wanted if key not in found],
        "extra": [key for key in found if key not in wanted],
        "misshapen": [
            f"{key} is {found[key]}, not {shape}" for key, shape in wanted.items() if found.get(key, shape) != shape
        ],
        "not finite": [key for key, value in state.items() if not value.isfinite().all()],
    }
    listed = [
        f"{kind}: {'; '.join(keys[:NAMED])}{f' and {len(keys) - NAMED} more' * (len(keys) > NAMED)}"
        for kind, keys in faults.items()
        if keys
    ]
    if listed:
        raise BestiaryError(
            f"The {name}'s weights do not match its configuration. Keys that are {'. Keys that are '.join(listed)}."
        )
    # Copied, since a checkpoint's tensors may share storage.
    network.load_state_dict(
        {key: state.pop(key).to(torch.float32, copy=True).contiguous() for key in wanted}, assign=True
    )
    return network
