"""A stage is one trained network, with its design and the stage that it was built on."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, fields
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

import torch
from torch import nn

from bestiary.errors import BestiaryError, reading
from bestiary.model import migration
from bestiary.model.config import FORMAT, Config
from bestiary.model.stage_file import Weights, fingerprint_of, read_file, stage_path, write_file
from bestiary.networks.family import CompactFamily, Family
from bestiary.sdfusion.family import SDFusionFamily
from bestiary.sdfusion.settings import Sizes
from bestiary.settings import Design

Network = TypeVar("Network", bound=nn.Module)


@dataclass(frozen=True, kw_only=True)
class StageKind(Generic[Network]):
    """What opening a stage needs to know. Each file of `training/stages` declares one, with how it is trained."""

    name: str
    network: Callable[[Design, Config], Network]
    """Builds it, untrained."""
    built_on: str | None = None
    """The stage whose output it learns from, and without which it is of no use."""
    autocast: bool = False
    """Whether it always runs in the hardware's precision, so that its weights can be rounded once."""


@dataclass(frozen=True)
class Stage:
    network: nn.Module
    design: Design
    steps: int = 0
    built_on: str = ""
    """The fingerprint of the stage whose output this one was trained on."""
    fingerprint: str = ""
    """Made from the weights when they are first written. It stays when a fine-tune only adds to them."""
    format: int = FORMAT
    """Of the file that it was read from."""


def family_of(design: Design) -> Family:
    """The one place that chooses between the compact networks and SDFusion's."""
    return SDFusionFamily(design.architecture) if isinstance(design.architecture, Sizes) else CompactFamily(design)


def write_stage(folder: Path, name: str, stage: Stage) -> str:
    """Returns the stage's fingerprint."""
    dtype = family_of(stage.design).stored_dtype
    weights = {key: value.to("cpu", dtype).contiguous() for key, value in stage.network.state_dict().items()}
    if not _all_finite(weights):
        raise BestiaryError(f"The {name} weights are not finite, so they were not saved. Try a lower --rate.")
    checksum = fingerprint_of(*weights.values())
    fingerprint = stage.fingerprint or checksum
    settings = asdict(stage.design)
    record = {
        "format": FORMAT,
        "design": {setting.name: settings[setting.name] for setting in fields(Design)},
        "steps": stage.steps,
        "built_on": stage.built_on,
        "fingerprint": fingerprint,
        "checksum": checksum,
    }
    write_file(stage_path(folder, name), record, weights)
    return fingerprint


def read_stage(folder: Path, kind: StageKind[Network], config: Config) -> Stage:
    path = stage_path(folder, kind.name)
    stored, weights = read_file(path)
    with reading(path), torch.random.fork_rng([]):
        record = migration.stage_record(stored)
        if record["format"] > FORMAT:
            raise BestiaryError(f"format {record['format']} needs a newer release of Bestiary")
        sizes = record["design"].pop("architecture")
        design = Design(**record["design"], architecture=sizes and Sizes(**sizes))
        network = kind.network(design, config).requires_grad_(False)
        network.load_state_dict(weights)

        weights = {key: weights[key] for key in network.state_dict()}
        intact = fingerprint_of(*weights.values()) == record["checksum"]
        if not intact and record["format"] == 1:
            intact = migration.was_only_added_to(weights, record["checksum"], partial(kind.network, design), config)
        if not (intact and _all_finite(weights)):
            fault = "do not match their checksum" if _all_finite(weights) else "are not finite"
            raise BestiaryError(
                f"damaged: its weights {fault}. Copy the file again, "
                f"or delete it and repeat its training with `bestiary train --stage {kind.name}`."
            )
        return Stage(network, design, record["steps"], record["built_on"], record["fingerprint"], record["format"])


def _all_finite(weights: Weights) -> bool:
    """By the extremes, which NaN also reaches, and which are found far faster than `isfinite` runs."""
    return all(torch.stack(value.aminmax()).isfinite().all() for value in weights.values() if value.numel())
