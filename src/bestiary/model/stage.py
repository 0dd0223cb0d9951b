"""One trained network with its design and ancestry, stored together in one safetensors file."""

import hashlib
import json
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

import safetensors
import safetensors.torch
import torch
from torch import Tensor, nn

from bestiary.errors import BestiaryError, reading
from bestiary.files import replacing
from bestiary.model.config import Config
from bestiary.networks.autoencoder import CompactAutoencoder, latent_shape
from bestiary.networks.basis import Basis
from bestiary.networks.coat import CoatNet
from bestiary.networks.condition_encoders import ConditionEncoder, PartEncoder, PictureEncoder
from bestiary.networks.pretrained import PICTURE_FEATURES, TEXT_FEATURES
from bestiary.networks.shape_prior import ShapePrior
from bestiary.networks.unet import UNet
from bestiary.presets import Design, Published, StageName
from bestiary.sdfusion.autoencoder import PublishedAutoencoder
from bestiary.sdfusion.unet import PublishedUNet

BUILT_ON: dict[StageName, StageName] = {
    "unet": "autoencoder",
    **dict.fromkeys(("outline", "partial", "colour", "text", "image"), "basis"),
}
# The settings that decide which weights a stage has.
SHAPED_BY: dict[StageName, tuple[str, ...]] = {
    "autoencoder": ("published", "autoencoder_width"),
    "basis": ("components",),
    "outline": ("components", "outline_width"),
    "unet": ("published", "outline", "unet_width", "unet_depth", "unet_fine_width"),
}
READER_WIDTH = 192


@dataclass(frozen=True)
class Stage:
    network: Any
    design: Design
    steps: int
    built_on: str
    """The fingerprint of the stage whose output this one was trained on."""
    fingerprint: str = ""
    """Made from the weights when they are first written."""


def build(name: StageName, design: Design, config: Config) -> nn.Module:
    names, published = (len(config.species), len(config.actions)), design.published
    match name:
        case "autoencoder":
            return PublishedAutoencoder(published) if published else CompactAutoencoder(design.autoencoder_width)
        case "unet":
            if published:
                return PublishedUNet(latent_shape(config.grid.cells, published.channels, published.stride), published)
            return UNet(
                latent_shape(config.grid.cells, CompactAutoencoder.channels, CompactAutoencoder.stride), design, *names
            )
        case "basis":
            return Basis(design.components)
        case "outline":
            return ShapePrior(design.components, design.outline_width, *names)
        case "partial":
            return PartEncoder(*names)
        case "colour":
            return CoatNet(len(config.coats))
        case "text":
            return ConditionEncoder(TEXT_FEATURES, READER_WIDTH, *names)
        case "image":
            return PictureEncoder(PICTURE_FEATURES, READER_WIDTH, *names)


def stage_path(folder: Path, name: StageName) -> Path:
    return folder / f"{name}.safetensors"


def write_stage(folder: Path, name: StageName, stage: Stage) -> None:
    """SDFusion's networks keep every bit, so that they give its results. The others are halved."""
    precision = torch.float32 if stage.design.published else torch.float16
    weights = {key: value.to("cpu", precision).contiguous() for key, value in stage.network.state_dict().items()}
    if not all(value.isfinite().all() for value in weights.values()):
        raise BestiaryError(f"The {name} weights are not finite, so they were not saved. Try a lower --rate.")
    design = {setting.name: asdict(stage.design)[setting.name] for setting in fields(Design)}
    ancestry = {"built_on": stage.built_on, "fingerprint": stage.fingerprint or fingerprint_of(*weights.values())}
    with replacing(stage_path(folder, name)) as draft:
        draft.touch()
        permissions = draft.stat().st_mode
        safetensors.torch.save_file(
            weights, draft, {"stage": json.dumps({"design": design, "steps": stage.steps} | ancestry)}
        )
        draft.chmod(permissions)


def read_stage(folder: Path, name: StageName, config: Config) -> Stage:
    path = stage_path(folder, name)
    with reading(path), safetensors.safe_open(path, "pt") as file, torch.random.fork_rng([]):
        record = json.loads(file.metadata()["stage"])
        sizes = record["design"].pop("published")
        design = Design(**record["design"], published=sizes and Published(**sizes))
        network = build(name, design, config).requires_grad_(False)
        network.load_state_dict({key: file.get_tensor(key) for key in list(file.keys())})
        return Stage(network, design, record["steps"], record["built_on"], record["fingerprint"])


def fingerprint_of(*tensors: Tensor) -> str:
    digest = hashlib.sha256()
    for tensor in tensors:
        digest.update(tensor.cpu().flatten().numpy().data)
    return digest.hexdigest()[:16]
