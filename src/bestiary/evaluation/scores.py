"""From measured shapes to the figures of metrics.json."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

import numpy as np

from bestiary.data.dataset import Shape
from bestiary.evaluation.completions import Completed
from bestiary.evaluation.measured_shapes import MeasuredShape
from bestiary.metrics import agreement, mean_and_error, set_measures, share_and_interval

Figures = dict[str, Any]
COPY = 0.9  # A sample whose IoU with a training shape is above this counts as a copy.


class Labelled(Protocol):
    @property
    def species(self) -> str: ...


Item = TypeVar("Item", bound=Labelled)


@dataclass(frozen=True)
class Match:
    """A shape, and the training shape that it overlaps most."""

    shape: MeasuredShape
    nearest: Shape
    iou: float

    @property
    def species(self) -> str:
        return self.shape.species


@dataclass(frozen=True)
class Reconstruction:
    species: str
    measures: dict[str, float]


def by_species(items: Sequence[Item], score: Callable[[Sequence[Item]], Figures]) -> Figures:
    """The score of all the items, and of each species' under `species`."""
    names = sorted({item.species for item in items} - {""})
    return score(items) | {"species": {name: score([i for i in items if i.species == name]) for name in names}}


def reconstruction(reconstructions: Sequence[Reconstruction]) -> Figures:
    names = dict.fromkeys(name for one in reconstructions for name in one.measures)
    return {name: _mean([one.measures[name] for one in reconstructions if name in one.measures]) for name in names}


def completion(inputs: Sequence[Completed]) -> Figures:
    means = {name: _mean([one.measures[name] for one in inputs]) for name in inputs[0].measures}
    return means | {"whole": _share([whole for one in inputs for whole in one.whole])}


def soundness(shapes: Sequence[MeasuredShape]) -> Figures:
    return {name: _share([shape.soundness[name] for shape in shapes]) for name in shapes[0].soundness}


def control(matches: Sequence[Match]) -> Figures:
    asked = [match.shape for match in matches]
    found = [match.nearest for match in matches]
    agreed = {
        "right_species": agreement([s.species for s in asked], [s.species for s in found]),
        "right_action": agreement([s.action for s in asked], [s.action for s in found]),
    }
    return {name: _share(outcomes) for name, outcomes in agreed.items() if outcomes}


def novelty(matches: Sequence[Match]) -> Figures:
    overlaps = [match.iou for match in matches]
    nearest_iou = _mean(overlaps) | {"median": float(np.median(overlaps))}
    return {"nearest_iou": nearest_iou, "copies": _share([overlap > COPY for overlap in overlaps])}


def generation(shapes: Iterable[MeasuredShape], held_out: Iterable[MeasuredShape]) -> Figures:
    """On sets of one size, since 1-NNA favours the larger."""
    clouds = ([s.points for s in group if s.points is not None] for group in (shapes, held_out))
    pairs = list(zip(*clouds, strict=False))
    return set_measures(*zip(*pairs, strict=True)) | {"count": len(pairs)} if pairs else {}


def _mean(values: list[float]) -> Figures:
    return dict(zip(("mean", "error"), mean_and_error(values), strict=True)) | {"count": len(values)}


def _share(outcomes: list[bool]) -> Figures:
    return dict(zip(("share", "low", "high"), share_and_interval(outcomes), strict=True)) | {"count": len(outcomes)}
