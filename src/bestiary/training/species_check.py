"""Whether a fine-tune has learned its new species, judged by the bodies or outlines that it draws for them."""

import numpy as np
import torch
from torch import Tensor

from bestiary.body.body import Body
from bestiary.data.dataset import Dataset
from bestiary.model.body_codes import body_at, learned_bodies, typical_places
from bestiary.model.pipeline import Pipeline
from bestiary.training import columns, rehearsal
from bestiary.training.examples import evenly_spaced

SAMPLES = 16  # drawn for each new species
OWN_SHAPES = 256  # of each new species' training shapes, to compare them with
OTHER_SAMPLES = 8  # that the base draws of each species that it knew
# A new species may be all but one of the old, so a sample counts as another animal only if that is clearly nearer.
CLEARLY_NEARER = 0.8
# As a share of the gap between the base's species. Misshapen samples lie at about 0.8, and good ones under 0.4.
FURTHEST = 0.6
# In lengths of the animal: how far a typical body's anchors may be from the training body's, on average.
BODY_TOLERANCE = 0.03


def unlearned_species(model: Pipeline, base: Pipeline, dataset: Dataset) -> list[str]:
    """Those of which most samples stray from the species' own shapes.

    A sample strays if it is nearer to one of the base's animals, or far from both, as a half-learned shape is.
    """
    if not (model.has("outline") and base.has("outline")):
        return base.config.unlearned  # there are no outlines to judge by
    known = [name for name in base.species if name not in model.config.unlearned]
    if not (known and model.config.unlearned):
        return base.config.unlearned
    template = model.basis.template
    others = _sampled(base, known, OTHER_SAMPLES, template)
    gap = _gap_between_species(others, len(known))
    learned = learned_bodies(model)
    with_bodies = {first.source: body for first, body in dataset.bodies("train").items()}

    def is_learned(species: str) -> bool:
        shapes = [shape for shape in dataset.split("train") if shape.species == species]
        if not shapes:
            return False
        if bodies := {name: body for name, body in with_bodies.items() if learned.get(name) == species}:
            return _makes_bodies(model, bodies)
        own = torch.cat(list(columns.anchors(dataset, evenly_spaced(shapes, OWN_SHAPES), template))).float()
        samples = _sampled(model, [species], SAMPLES, template)
        to_own = _distances(samples, own).amin(dim=1)
        to_others = _distances(samples, others).amin(dim=1)
        strays = (to_others < CLEARLY_NEARER * to_own) | (to_own > FURTHEST * gap)
        return bool(strays.float().mean() < 0.5)

    return [name for name in model.config.unlearned if not is_learned(name)]


def _makes_bodies(model: Pipeline, bodies: dict[str, Body]) -> bool:
    """A species with bodies is generated from those, and not from outlines."""
    made = (body_at(model.body_prior, places) for places in typical_places(model, list(bodies)))
    errors = [
        np.linalg.norm(one.anchors - own.anchors, axis=1).mean() for one, own in zip(made, bodies.values(), strict=True)
    ]
    return bool(np.median(errors) < BODY_TOLERANCE)


def _sampled(model: Pipeline, species: list[str], count: int, template: Tensor) -> Tensor:
    """Anchors of a sample of each species in turn, so many times over."""
    requests = rehearsal.requests(model.config, species, count)
    return torch.cat(list(rehearsal.anchors(model, requests, template)))


def _gap_between_species(samples: Tensor, species_count: int) -> Tensor:
    """The median distance from a sample to the nearest of another species. It is infinite for a lone species."""
    species = torch.arange(len(samples)) % species_count
    return _distances(samples, samples).masked_fill(species[:, None] == species, torch.inf).amin(dim=1).median()


def _distances(clouds: Tensor, others: Tensor) -> Tensor:
    """Between each cloud and each of the others, anchor by anchor."""
    centre = others.mean(dim=0)
    return torch.cdist((clouds - centre).flatten(1), (others - centre).flatten(1))
