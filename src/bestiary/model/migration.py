"""All that is known of format 1: its files become today's as they are read, and are never changed on disk.

Format 1 had no checksums, kept the order of species and coats only as the order of JSON keys, and gave a basis the
same fingerprint whatever a fine-tune had put in its spare components.
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from torch import Tensor, nn

from bestiary.console import say
from bestiary.errors import BestiaryError
from bestiary.model.stage_file import Weights, fingerprint_of, read_record, stage_path
from bestiary.networks.basis import leading_count

if TYPE_CHECKING:
    from bestiary.model.config import Config

Json = dict[str, Any]

STAGES = ("autoencoder", "basis", "outline", "unet", "partial", "colour", "text", "image")
# The fingerprints and the order of the bundled model of format 1, which its fine-tunes began from.
FIRST_BUNDLED = Path(__file__).with_name("first_bundled.json")
# A model with empty spare components draws zeros for them. A fine-tune draws numbers of about 1.
UNUSED_SPARE = 0.02


def config_content(content: Json, folder: Path) -> Json:
    """With the `order` that format 2 writes out."""
    if content["format"] > 1 or "order" in content:
        return content
    was_sorted = next(iter(content)) != "format"
    order = _recovered_order(content, folder) if was_sorted else order_of(content["counts"], content["coats"])
    return content | {"order": order}


def order_of(counts: dict[str, dict[str, int]], coats: dict[str, str]) -> Json:
    return {"species": list(counts), "coats": list(coats), "actions": {name: list(counts[name]) for name in counts}}


def _recovered_order(content: Json, folder: Path) -> Json:
    """Each run added its new species in alphabetical order, and its new coats species by species, after its base's.

    So the order is certain where the base is known, or where at most one species came after a known ancestor.
    """
    counts, coats = content["counts"], content["coats"]
    start = json.loads((folder / "run.json").read_bytes())["start"] if (folder / "run.json").exists() else None
    ancestor = order_of({}, {})
    known_base = start == "scratch"
    bundled = json.loads(FIRST_BUNDLED.read_bytes())
    if not known_base and _fingerprints(folder, "basis") == bundled["fingerprints"]["basis"]:
        ancestor = bundled["order"]
        known_base = start == " ".join(bundled["fingerprints"][name] for name in STAGES)

    new_species = sorted(counts.keys() - ancestor["species"])
    new_coats = sorted(coats.keys() - ancestor["coats"], key=lambda coat: (coats[coat], coat))
    if not known_base and len({*new_species, *(coats[coat] for coat in new_coats)}) > 1:
        raise BestiaryError(
            "its keys were put in another order, and their order said which weights belong to which species and coat. "
            "Restore the file as training wrote it"
        )
    if new_species or new_coats:
        say(f"The keys of {folder / 'config.json'} were reordered, so a seed may now pick another action or coat.")
    species = ancestor["species"] + new_species
    return {
        "species": species,
        "coats": ancestor["coats"] + new_coats,
        "actions": {name: list(dict.fromkeys([*ancestor["actions"].get(name, []), *counts[name]])) for name in species},
    }


def _fingerprints(folder: Path, *names: str) -> str:
    paths = (stage_path(folder, name) for name in names)
    return " ".join(read_record(path)["fingerprint"] for path in paths if path.exists())


def stage_record(record: Json) -> Json:
    """The fingerprint was made from the weights, so it serves as their checksum, but see `was_only_added_to`."""
    if "format" in record:
        return record
    design = dict(record["design"])
    design["architecture"] = design.pop("published")
    return record | {"format": 1, "design": design, "checksum": record["fingerprint"]}


def was_only_added_to(
    weights: Weights, fingerprint: str, build: Callable[["Config"], nn.Module], config: "Config"
) -> bool:
    """Whether the fingerprint is that of these weights, less what a fine-tune added without renewing it.

    That is the spare components of a basis, or rows for new names in a stage that the fine-tune did not train.
    """
    if "directions" in weights:
        return _basis_was_only_extended(weights, fingerprint)
    return any(fingerprint_of(*earlier) == fingerprint for earlier in _with_fewer_names(weights, build, config))


def _basis_was_only_extended(weights: Weights, fingerprint: str) -> bool:
    directions = weights["directions"].clone()
    spare = directions[leading_count(len(directions)) :]
    # No fingerprint covers the spare directions, but each is a unit vector, and the empty ones come last.
    lengths = spare.float().norm(dim=1)
    sound = torch.allclose(lengths, (torch.arange(len(spare)) < lengths.count_nonzero()).float(), atol=1e-3)
    spare.zero_()
    return sound and fingerprint_of(*{**weights, "directions": directions}.values()) == fingerprint


def _with_fewer_names(
    weights: Weights, build: Callable[["Config"], nn.Module], config: "Config"
) -> Iterator[list[Tensor]]:
    """The weights as they would be without the last few species, actions and coats, in every combination."""
    shapes = [np.array(value.shape, int) for value in weights.values()]
    one_fewer = [
        (len(config.species), replace(config, counts=dict(list(config.counts.items())[:-1]))),
        (len(config.actions), replace(config, actions=config.actions[:-1])),
        (len(config.coats), replace(config, coats=dict(list(config.coats.items())[:-1]))),
    ]
    removals, growths = [], []
    for count, smaller in one_fewer:
        if count:
            smaller_weights = build(smaller).state_dict().values()
            growth = [shape - np.array(value.shape, int) for shape, value in zip(shapes, smaller_weights, strict=True)]
            if any(map(np.any, growth)):
                removals.append(range(count + 1))
                growths.append(growth)
    for removed in sorted(product(*removals), key=sum):
        earlier = []
        for number, value in enumerate(weights.values()):
            shape = shapes[number] - sum(count * growth[number] for count, growth in zip(removed, growths, strict=True))
            earlier.append(value[tuple(map(slice, shape))])
        yield earlier


def spare_fingerprint(spare_numbers: Tensor, basis_format: int, own: str, empty: str) -> str | None:
    """Which spare components an outline of format 1 refers to, as far as that can be told. It does not say."""
    if not (spare_numbers.abs() > UNUSED_SPARE).any():
        return empty
    return own if basis_format == 1 else None
