"""Bring an outline and a part of an animal together, while the outline is being drawn."""

from dataclasses import dataclass

import torch
from torch import Tensor

from bestiary.networks.basis import Basis
from bestiary.placement.survey import Survey

FITTED_COMPONENTS, PROBES = 128, 384
# All in cells, or their squares.
STIFFNESS, OUTLIER, UNCOVERED_PENALTY = 50.0, 8.0, 40.0
WARP_REACHES, WARP_DAMPING, SPREADING = (7.0, 4.0, 3.0), 0.5, 0.3
LIKELY, CERTAIN = 0.85, 0.995
# How far from the part an anchor follows it along each axis. Feet must stay on the ground.
FOLLOWING = (25.0, 4.0, 25.0)
CROWDED, BORDER = 2.0, 5.0
TRUST_IN_SURVEY = 0.1


def gain_for(basis: Basis, survey: Survey, weight: float) -> Tensor:
    """The least-squares map from pulls on the covered anchors to a change of outline. The rest follow as they would."""
    modes = basis.directions[:FITTED_COMPONENTS] * (basis.units * basis.spreads)[:FITTED_COMPONENTS, None]
    weighted = modes * survey.placing.covered[0].sigmoid().repeat_interleave(3) * weight / STIFFNESS
    gain = torch.linalg.solve(weighted @ modes.T + torch.eye(len(modes), device=modes.device), weighted)
    return gain * basis.spreads[: len(gain), None]


@dataclass
class Fit:
    """The part's points lie at `scale * points + shift`, in cells."""

    basis: Basis
    survey: Survey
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
        return outline + torch.nn.functional.pad(change, (0, outline.shape[1] - len(change)))

    def merged(self, outline: Tensor) -> tuple[Tensor, Tensor]:
        """The outline's anchors bent onto the part; and the part's own points with the anchors of what it lacks."""
        anchors, given = self.basis.anchors(outline)[0], self.scale * self.survey.sparse + self.shift
        for reach in WARP_REACHES:
            ours, theirs, weights = (part[::2] for part in self._pairs(anchors, self.survey.sparse))
            # What hangs from the part follows the nearest of it, so that a leg meets its stump.
            gaps = _squared_gaps(anchors, anchors[ours])
            least = gaps.amin(dim=1, keepdim=True)
            nearness = gaps.sub_(least).div_(-2 * reach**2 - SPREADING * least).clamp_(min=-20).exp_().mul_(weights)
            shifts = nearness @ (given[theirs] - anchors[ours]) / (nearness.sum(dim=1, keepdim=True) + WARP_DAMPING)
            anchors = anchors + shifts * (least / (-2 * anchors.new_tensor(FOLLOWING) ** 2)).exp()
        apart = _squared_gaps(anchors, given).amin(dim=1) > CROWDED**2
        missing = apart & (self.covered < 0.5)
        # The survey is unsure of the cut to within a few cells, and no gap may be left there.
        for _ in range(2 if missing.any() else 0):
            missing = apart & (_squared_gaps(anchors, anchors[missing]).amin(dim=1) < BORDER**2)
        return anchors, torch.cat([given, anchors[missing]])

    def _pairs(self, anchors: Tensor, points: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Each point with its nearest anchor and each covered anchor with its nearest point, and their weights."""
        placed = self.scale * points + self.shift
        low, high = placed.aminmax(dim=0)
        # An anchor just past a cut would be pulled back to it, and the whole animal with it.
        within = ((anchors > low) & (anchors < high)).all(dim=1)
        covered = torch.nonzero(self.covered > torch.where(within, LIKELY, CERTAIN))[:, 0]
        ours = torch.cat([_nearest(placed, anchors, UNCOVERED_PENALTY * (1 - self.covered)), covered])
        theirs = torch.cat([torch.arange(len(points), device=ours.device), _nearest(anchors[covered], placed)])
        return ours, theirs, 1 / (1 + (placed[theirs] - anchors[ours]).square().sum(dim=1) / OUTLIER**2)

    def _place(self, points: Tensor, targets: Tensor, shares: Tensor) -> None:
        middle, target = (shares * points).sum(dim=0), (shares * targets).sum(dim=0)
        scale = (shares * (points - middle) * (targets - target)).sum() / (shares * (points - middle) ** 2).sum()
        self.scale = scale.lerp(self.guess[0], TRUST_IN_SURVEY)
        self.shift = (target - scale * middle).lerp(self.guess[1], TRUST_IN_SURVEY)


def _nearest(points: Tensor, among: Tensor, penalties: Tensor | float = 0.0) -> Tensor:
    gaps = torch.addmm(among.square().sum(dim=1) + penalties, points, among.T, alpha=-2)
    # NumPy finds the least several times as fast as PyTorch does on a CPU.
    return torch.from_numpy(gaps.cpu().numpy().argmin(axis=1)).to(points.device)


def _squared_gaps(points: Tensor, among: Tensor) -> Tensor:
    return torch.addmm(among.square().sum(dim=1), points, among.T, alpha=-2).add_(points.square().sum(dim=1)[:, None])
