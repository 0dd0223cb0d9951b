"""Whether a fine-tune has learned its new species, judged by the outlines that it draws for them."""

import torch
from torch import Tensor

from bestiary.data.dataset import Dataset
from bestiary.model.pipeline import Pipeline
from bestiary.training import columns, rehearsal
from bestiary.training.examples import evenly_spaced

SAMPLES = 16  # drawn for each new species
OWN_SHAPES = 256  # of each new species' training shapes, to compare them with
OTHER_SAMPLES = 8  # that the base draws of each species that it knew
# A new species may be all but one of the old, so a sample counts as another animal only if that is clearly nearer.
CLEARLY_NEARER = 0.8


def unlearned_species(model: Pipeline, base: Pipeline, dataset: Dataset) -> list[str]:
    """Those of which most samples are nearer to one of the base's animals than to any of their own shapes."""
    known = [name for name in base.species if name not in base.config.unlearned]
    taught = {shape.species for shape in dataset.split("train")}
    new = [name for name in model.species if name not in known]
    if not (known and new and model.has("outline") and base.has("outline")):
        return base.config.unlearned
    template = model.basis.template
    others = _sampled(base, known, OTHER_SAMPLES, template)

    def is_learned(species: str) -> bool:
        shapes = evenly_spaced([shape for shape in dataset.split("train") if shape.species == species], OWN_SHAPES)
        own = torch.cat(list(columns.anchors(dataset, shapes, template))).float()
        samples = _sampled(model, [species], SAMPLES, template)
        strays = _nearest(samples, others) < CLEARLY_NEARER * _nearest(samples, own)
        return bool(strays.float().mean() < 0.5)

    return [name for name in new if name not in taught or not is_learned(name)]


def _sampled(model: Pipeline, species: list[str], count: int, template: Tensor) -> Tensor:
    requests = rehearsal.requests(model.config, species, count)
    return torch.cat(list(rehearsal.anchors(model, requests, template)))


def _nearest(clouds: Tensor, among: Tensor) -> Tensor:
    """Each cloud's distance to the nearest of the others, anchor by anchor."""
    centre = among.mean(dim=0)
    return torch.cdist((clouds - centre).flatten(1), (among - centre).flatten(1)).amin(dim=1)
