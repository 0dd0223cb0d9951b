"""Bring an outline and a part of an animal together, while the outline is being drawn."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional as F

from bestiary.body.nearest import closest, sums_near
from bestiary.body.part_estimate import PartEstimate
from bestiary.networks.basis import Basis

FITTED_COMPONENTS, PROBES = 256, 384
# All in cells, or their squares.
STIFFNESS, OUTLIER, UNCOVERED_PENALTY = 30.0, 8.0, 20.0
WARP_REACHES, WARP_DAMPING, SPREADING = (9.0, 6.0, 4.0, 3.0, 2.2), 0.15, 0.3
LIKELY, CERTAIN = 0.85, 0.995
# How far from the part an anchor follows it along each axis. Feet must stay on the ground.
FOLLOWING = (50.0, 4.0, 50.0)
CROWDED, BORDER, FURTHEST_BORDERS = 2.0, 5.0, 6
TRUST_IN_SURVEY = 0.1


def gain_for(basis: Basis, survey: PartEstimate, weight: float) -> Tensor:
    """The least-squares map from pulls on the covered anchors to a change of outline. The rest follow as they would."""
    modes = basis.directions[:FITTED_COMPONENTS] * (basis.units * basis.spreads)[:FITTED_COMPONENTS, None]
    weighted = modes * survey.placing.covered[0].sigmoid().repeat_interleave(3) * weight / STIFFNESS
    gain = torch.linalg.solve(weighted @ modes.T + torch.eye(len(modes), device=modes.device), weighted)
    return gain * basis.spreads[: len(gain), None]


@dataclass
class PartFit:
    """The part's points lie at `scale * points + shift`, in cells."""

    basis: Basis
    survey: PartEstimate
    gain: Tensor
    cells: Tensor

    def __post_init__(self) -> None:
        placing = self.survey.placing
        self.guess = placing.span[0].exp() * self.cells.max(), placing.centre[0] * self.cells
        self.scale, self.shift = self.guess
        self.covered = placing.covered[0].sigmoid()

    def constrain(self, outline: Tensor) -> Tensor:
        """One round of closest points: move the part to the outline, and then the outline to the part."""
        anchors, probes = self.basis.anchors(outline)[0], self.survey.sparse[:PROBES]
        ours, theirs, weights = self._pairs(anchors, probes)
        self._place(probes[theirs], anchors[ours], weights[:, None] / weights.sum())
        pulls = self.scale * probes[theirs] + self.shift - anchors[ours]
        sums = torch.zeros_like(anchors).index_add_(0, ours, pulls * weights[:, None])
        totals = torch.full_like(self.covered, 0.2).index_add_(0, ours, weights)
        change = self.gain @ (sums / totals[:, None]).flatten()
        return outline + F.pad(change, (0, outline.shape[1] - len(change)))

    def misfit(self, outline: Tensor) -> float:
        """The mean distance between the part and the outline, in the part's own lengths."""
        anchors, points = self.basis.anchors(outline)[0], self.survey.sparse
        ours, theirs, _ = self._pairs(anchors, points)
        return float(((anchors[ours] - self.shift) / self.scale - points[theirs]).norm(dim=1).mean())

    def merged(self, outline: Tensor) -> tuple[Tensor, Tensor]:
        """The outline's anchors bent onto the part; and the part's own points with the anchors of what it lacks."""
        anchors, given = self.basis.anchors(outline)[0], self.scale * self.survey.sparse + self.shift
        for reach in WARP_REACHES:
            ours, theirs, weights = (part[::2] for part in self._pairs(anchors, self.survey.sparse))
            # What hangs from the part follows the nearest of it, so that a leg meets its stump.
            least = closest(anchors, anchors[ours])[1]
            pulls = F.pad(given[theirs] - anchors[ours], (0, 1), value=1) * weights[:, None]
            sums = sums_near(anchors, anchors[ours], pulls, least, 2 * reach**2 + SPREADING * least)
            following = (least[:, None] / (-2 * anchors.new_tensor(FOLLOWING) ** 2)).exp()
            anchors = anchors + following * sums[:, :3] / (sums[:, 3:] + WARP_DAMPING)
        apart = closest(anchors, given)[1] > CROWDED**2
        missing = apart & (self.covered < 0.5)
        # The survey may be wrong about the cut, and no gap may be left there. Past the part's box, it can be far out.
        low, high = given.aminmax(dim=0)
        beyond = ((anchors < low) | (anchors > high)).any(dim=1)
        for reachable in [beyond] * FURTHEST_BORDERS + [apart] * 2:
            missing |= apart & reachable & (closest(anchors, anchors[missing])[1] < BORDER**2)
        return anchors, torch.cat([given, anchors[missing]])

    def _pairs(self, anchors: Tensor, points: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Each point with its nearest anchor and each covered anchor with its nearest point, and their weights."""
        placed = self.scale * points + self.shift
        low, high = placed.aminmax(dim=0)
        # An anchor just past a cut would be pulled back to it, and the whole animal with it.
        within = ((anchors > low) & (anchors < high)).all(dim=1)
        covered = torch.nonzero(self.covered > torch.where(within, LIKELY, CERTAIN))[:, 0]
        ours = torch.cat([closest(placed, anchors, UNCOVERED_PENALTY * (1 - self.covered))[0], covered])
        theirs = torch.cat([torch.arange(len(points), device=ours.device), closest(anchors[covered], placed)[0]])
        return ours, theirs, 1 / (1 + (placed[theirs] - anchors[ours]).square().sum(dim=1) / OUTLIER**2)

    def _place(self, points: Tensor, targets: Tensor, shares: Tensor) -> None:
        middle, target = (shares * points).sum(dim=0), (shares * targets).sum(dim=0)
        scale = (shares * (points - middle) * (targets - target)).sum() / (shares * (points - middle) ** 2).sum()
        self.scale = scale.lerp(self.guess[0], TRUST_IN_SURVEY)
        self.shift = (target - scale * middle).lerp(self.guess[1], TRUST_IN_SURVEY)
