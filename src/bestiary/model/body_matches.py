"""The standing bodies that are most like a part. They tell its species, and give the rest of it its proportions."""

from dataclasses import dataclass

import numpy as np
import torch
from scipy.special import softmax
from torch import Tensor

from bestiary.body.body_fit import COVERED, BodyFit, Fitted
from bestiary.body.part_estimate import PartEstimate
from bestiary.body.part_fit import smoothed_pulls
from bestiary.body.parts import ROWS
from bestiary.model.body_codes import SECTIONS, body_at, learned_bodies, typical_places
from bestiary.model.kinds import bodies_for
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Request
from bestiary.model.sampling import Draw

# Every body is fitted roughly, and the best of them closely.
ROUGH = {"rounds": 5, "step": 6}
CLOSE = {"rounds": 10, "step": 2}
SHORTLIST = 16

MISFIT_POWER = 12  # A body that fits 6% worse is half as likely.
CHANGE_COST = 0.08  # In log odds, for each squared standard deviation that a body is changed by.
TRUST_IN_ENCODER = 0.5  # The power of its chance of each species. It is too sure of strangers.
CONSENSUS_POWER = 0.4  # Of the bodies' chances. Many bodies together guess proportions better than the best one.
TOWARDS_CONSENSUS = 0.35  # The share of the way that a new body is moved there. The rest is its own variety.
CONSENSUS_REACH = 4.0  # Cells.
MOST_LEVELLED = 0.25  # Of a leg's height.
SOLE_ANCHORS = 12  # The lowest of a leg.

LEGS = [ROWS[name] for name in ("front_left", "front_right", "hind_left", "hind_right")]
FRAME_ROWS = np.r_[ROWS["torso"], ROWS["neck"], *LEGS]
"""A head and a tail differ too much between bodies to be averaged."""


@dataclass(frozen=True)
class BodyMatches:
    fit: BodyFit
    names: list[str]
    species: list[str]
    fitted: Fitted
    log_odds: np.ndarray
    bodiless: dict[str, float]
    """The encoder's chance of each species that the model has no body for."""

    @classmethod
    @torch.no_grad()
    def of(cls, pipeline: Pipeline, request: Request, part: PartEstimate) -> "BodyMatches | None":
        """None if the model has no body that agrees with the request."""
        bodies = learned_bodies(pipeline)
        if not (names := _agreeing(bodies, request)):
            return None
        places = typical_places(pipeline, names)
        anchors = pipeline.body_prior.rows(pipeline.tensor(places))[:, : SECTIONS[0]].unflatten(1, (-1, 3))
        scale = float(part.placement.span.exp()) * max(pipeline.config.grid.cells)
        fit = BodyFit(part, scale, body_at(pipeline.body_prior, places.mean(axis=0)))

        logits = part.prediction.species[0, [1 + pipeline.species.index(bodies[name]) for name in names]]
        rough = fit(anchors, changes=None, **ROUGH)
        rows = _log_odds(rough, logits).argsort(descending=True)[:SHORTLIST]
        close = fit(anchors[rows], changes=rough.changes[rows], **CLOSE)
        names = [names[row] for row in rows]
        log_odds = _log_odds(close, logits[rows]).cpu().double().numpy()
        seen = zip(pipeline.species, part.prediction.species[0, 1:].softmax(dim=0).tolist(), strict=True)
        bodiless = {species: chance for species, chance in seen if species not in bodies.values()}
        return cls(fit, names, [bodies[name] for name in names], close, log_odds, bodiless)

    @property
    def species_chances(self) -> dict[str, float]:
        """A species that many artists have modelled has many bodies, and it is one that many people have."""
        chances = softmax(self.log_odds) * max(1 - sum(self.bodiless.values()), 1e-6)
        return self.bodiless | {name: float(chances[np.equal(self.species, name)].sum()) for name in self.species}

    def pick(self, species: str, random: np.random.Generator | None) -> str:
        """A body of that species. With nothing to draw from, the likeliest."""
        chances = softmax(np.where(np.equal(self.species, species), self.log_odds, -np.inf))
        return self.names[random.choice(len(chances), p=chances) if random else chances.argmax()]

    @torch.no_grad()
    def new_anchors(self, name: str, draw: Draw, posture: np.ndarray | None) -> Tensor:
        """Of a new individual that takes after a body, around the part, which lies at `fit.scale * points`.

        Without a posture it stands, and the other bodies have a say in its proportions.
        """
        individual = draw.individual({name: 1.0}, draw.random)
        new = draw.pipeline.tensor((individual if posture is None else individual.in_posture(posture)).anchors)
        anchors = self.fit(new[None], changes=self.fitted.changes[[self.names.index(name)]], **CLOSE).anchors[0]
        if posture is not None:
            return anchors
        shares = anchors.new_tensor(softmax(CONSENSUS_POWER * self.log_odds))
        consensus = torch.einsum("b,bax->ax", shares, self.fitted.anchors[:, FRAME_ROWS])
        frame = anchors[FRAME_ROWS]
        pulls, _ = smoothed_pulls(anchors, frame, consensus - frame, torch.ones_like(frame[:, 0]), CONSENSUS_REACH)
        return self._on_level_ground(anchors + TOWARDS_CONSENSUS * pulls)

    def _on_level_ground(self, anchors: Tensor) -> Tensor:
        """The legs whose feet are lost are stretched to the ground that the others stand on."""
        heights = [anchors[leg, 1] for leg in LEGS]
        is_given = [
            bool(self.fit.covered[leg][own.argsort()[:SOLE_ANCHORS]].mean() > COVERED)
            for leg, own in zip(LEGS, heights, strict=True)
        ]
        ground = self.fit.points[:, 1].min() if any(is_given) else sum(own.min() for own in heights) / len(LEGS)
        for own, given in zip(heights, is_given, strict=True):
            if not given:
                bottom, top = own.aminmax()
                own -= (top - own) * ((bottom - ground) / (top - bottom)).clamp(-MOST_LEVELLED, MOST_LEVELLED)
        return anchors


def _agreeing(bodies: dict[str, str], request: Request) -> list[str]:
    """No single body agrees with a blend."""
    if len(request.species) > 1:
        return []
    wanted = zip(request.species, request.kinds or request.species, strict=True)
    pairs = list(wanted) or [(species, species) for species in dict.fromkeys(bodies.values())]
    return [name for species, kind in pairs for name in bodies_for(bodies, species, kind, request.hornless)]


def _log_odds(fitted: Fitted, logits: Tensor) -> Tensor:
    cost = MISFIT_POWER * fitted.misfits.log() + CHANGE_COST * fitted.changes.square().sum(dim=1)
    return TRUST_IN_ENCODER * logits - cost
