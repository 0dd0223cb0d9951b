"""One trained network with its design and ancestry, stored together in one safetensors file."""

import hashlib
import json
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import safetensors
import safetensors.torch
import torch
from torch import nn

from bestiary.errors import BestiaryError, reading
from bestiary.files import write_atomically
from bestiary.model.config import Config
from bestiary.networks.autoencoder import Autoencoder
from bestiary.networks.basis import Basis
from bestiary.networks.outliner import Outliner
from bestiary.networks.unet import UNet
from bestiary.presets import Design, StageName

BUILT_ON: dict[StageName, StageName] = {"basis": "autoencoder", "outline": "basis", "unet": "basis"}
# The settings that decide which weights a stage has.
SHAPED_BY: dict[StageName, tuple[str, ...]] = {
    "autoencoder": ("autoencoder_width",),
    "basis": ("components",),
    "outline": ("components", "outline_width"),
    "unet": ("components", "outline", "unet_width", "unet_depth"),
}


@dataclass(frozen=True)
class Stage:
    network: Any
    design: Design
    steps: int
    built_on: str
    """The fingerprint of the stage whose output this one was trained on."""
    fingerprint: str = ""


def build(name: StageName, design: Design, config: Config) -> nn.Module:
    names = len(config.species), len(config.actions)
    match name:
        case "autoencoder":
            return Autoencoder(design.autoencoder_width)
        case "basis":
            return Basis(config.latent_shape, design.components)
        case "outline":
            return Outliner(design.components, design.outline_width, *names)
        case "unet":
            components = design.components if design.outline else 0
            return UNet(config.latent_shape, components, design.unet_width, design.unet_depth, *names)


def stage_path(folder: Path, name: StageName) -> Path:
    return folder / f"{name}.safetensors"


def write_stage(folder: Path, name: StageName, stage: Stage) -> None:
    weights = {key: value.detach().cpu().half().contiguous() for key, value in stage.network.state_dict().items()}
    if not all(value.isfinite().all() for value in weights.values()):
        raise BestiaryError(f"The {name} weights are not finite, so they were not saved. Try a lower --rate.")
    design = {setting.name: getattr(stage.design, setting.name) for setting in fields(Design)}
    record = json.dumps({"design": design, "steps": stage.steps, "built_on": stage.built_on})
    write_atomically(stage_path(folder, name), safetensors.torch.save(weights, {"stage": record}))


def read_stage(folder: Path, name: StageName, config: Config) -> Stage:
    path = stage_path(folder, name)
    with reading(path), safetensors.safe_open(path, "pt") as file, torch.random.fork_rng([]):
        record = json.loads(file.metadata()["stage"])
        design = Design(**record["design"])
        network = build(name, design, config).requires_grad_(False)
        network.load_state_dict({key: file.get_tensor(key) for key in list(file.keys())})
        fingerprint = hashlib.sha256(path.read_bytes()).hexdigest()[:16]
    return Stage(network, design, record["steps"], record["built_on"], fingerprint)
