"""Bring an outline and a part of an animal together by iterated closest points, while the outline is being sampled."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F

from bestiary.body.nearest import closest, sums_near
from bestiary.body.part_estimate import PartEstimate
from bestiary.networks.basis import Basis

# Pairing points with anchors
PAIRED_POINTS = 384  # Of the part, in each round.
UNCOVERED_PENALTY = 20.0  # Square cells, added to the distance of an anchor that the part is not thought to cover.
COVERED_INSIDE = 0.85  # How sure the encoder must be of an anchor in the part's box, for it to be paired.
COVERED_OUTSIDE = 0.995  # The same, outside the box.
OUTLIER = 8.0  # Cells apart at which a pair counts half.

# Fitting the outline
FITTED_COMPONENTS = 256
STIFFNESS = 30.0  # Square cells: the variance of a pull, against the outline's prior.
PULL_DAMPING = 0.2  # In pairs: an anchor with few of them is pulled less than their mean.
TRUST_IN_ENCODER = 0.1  # The share of the way back to its estimate of the part's size and place.

# Warping the anchors onto the part
WARP_REACHES = (9.0, 6.0, 4.0, 3.0, 2.2)  # Cells, from coarse to fine.
WARP_WIDENING = 0.3  # How the square of the reach grows with the squared distance from the part.
WARP_DAMPING = 0.15  # In pairs.
WARP_FALLOFF = (50.0, 4.0, 50.0)  # Cells from the part that follow it along x, y and z. Feet stay on the ground.

# Finding what the part lacks
COINCIDENT = 2.0  # Cells from the part within which an anchor adds nothing to it.
GROWTH_STEP = 5.0  # Cells.
STEPS_OUTSIDE = 6  # Of growth through the anchors outside the part's box.
STEPS_INSIDE = 2


class Pairs(NamedTuple):
    anchor_rows: Tensor
    point_rows: Tensor
    weights: Tensor


def outline_gain(basis: Basis, part: PartEstimate, weight: float) -> Tensor:
    """The least-squares map from pulls on the covered anchors to a change of outline. The rest follow as they would."""
    modes = basis.directions[:FITTED_COMPONENTS] * (basis.units * basis.spreads)[:FITTED_COMPONENTS, None]
    weighted = modes * part.placement.covered[0].sigmoid().repeat_interleave(3) * weight / STIFFNESS
    gain = torch.linalg.solve(weighted @ modes.T + torch.eye(len(modes), device=modes.device), weighted)
    return gain * basis.spreads[: len(gain), None]


def smoothed_pulls(
    anchors: Tensor, pulled: Tensor, pulls: Tensor, weights: Tensor, reach: float
) -> tuple[Tensor, Tensor]:
    """For each anchor, the weighted mean of the pulls near it, and its squared distance from the nearest."""
    # What hangs from the pulled places follows the nearest of them, so that a leg meets its stump.
    _, squared_gaps = closest(anchors, pulled)
    spreads = 2 * reach**2 + WARP_WIDENING * squared_gaps
    sums = sums_near(anchors, pulled, F.pad(pulls, (0, 1), value=1) * weights[:, None], squared_gaps, spreads)
    return sums[:, :3] / (sums[:, 3:] + WARP_DAMPING), squared_gaps


class PartFit:
    """The part's points lie at `scale * points + shift`, in cells. Each round of `constrain` improves both."""

    def __init__(self, basis: Basis, part: PartEstimate, gain: Tensor, cells: Tensor) -> None:
        self.basis = basis
        self.points = part.sparse
        self.at_break = part.at_break
        self.gain = gain
        self.covered = part.placement.covered[0].sigmoid()
        self.scale = self.estimated_scale = part.placement.span[0].exp() * cells.max()
        self.shift = self.estimated_shift = part.placement.centre[0] * cells

    def constrain(self, outline: Tensor) -> Tensor:
        """One round: move the part to the outline, and then the outline to the part."""
        anchors = self.basis.anchors(outline)[0]
        pairs = self._move_to(anchors)
        pulls = self._in_cells(self.points[pairs.point_rows]) - anchors[pairs.anchor_rows]
        sums = torch.zeros_like(anchors).index_add_(0, pairs.anchor_rows, pulls * pairs.weights[:, None])
        totals = torch.full_like(self.covered, PULL_DAMPING).index_add_(0, pairs.anchor_rows, pairs.weights)
        change = self.gain @ (sums / totals[:, None]).flatten()
        return outline + F.pad(change, (0, outline.shape[1] - len(change)))

    def _move_to(self, anchors: Tensor) -> Pairs:
        """One round that changes only the part's size and place. Returns the pairs that it used."""
        pairs = self._pairs(anchors, self.points[:PAIRED_POINTS])
        shares = pairs.weights[:, None] / pairs.weights.sum()
        self._align(self.points[pairs.point_rows], anchors[pairs.anchor_rows], shares)
        return pairs

    def misfit(self, anchors: Tensor) -> float:
        """The mean distance between the part and an outline's anchors, in the part's own lengths."""
        pairs = self._pairs(anchors, self.points)
        gaps = (anchors[pairs.anchor_rows] - self.shift) / self.scale - self.points[pairs.point_rows]
        return float(gaps.norm(dim=1).mean())

    def anchors_around_part(self, outline: Tensor) -> Tensor:
        """In the part's own coordinates."""
        return (self.basis.anchors(outline)[0] - self.shift) / self.scale

    def warped(self, anchors: Tensor) -> Tensor:
        """Bent onto the part more closely than any outline or body can lie."""
        for reach in WARP_REACHES:
            anchors = anchors + self._warp(anchors, reach)
        return anchors

    def part_with_missing(self, anchors: Tensor) -> Tensor:
        """The part's own points, followed by the anchors of what it lacks."""
        given = self._in_cells(self.points)
        nearest, squared_gaps = closest(anchors, given)
        apart = squared_gaps > COINCIDENT**2
        missing = apart & ((self.covered < 0.5) | self.at_break[nearest])
        # The encoder may be wrong about the cut, where no gap may be left. So what is missing grows towards the part.
        low, high = given.aminmax(dim=0)
        outside = ((anchors < low) | (anchors > high)).any(dim=1)
        for allowed in [apart & outside] * STEPS_OUTSIDE + [apart] * STEPS_INSIDE:
            missing |= allowed & (closest(anchors, anchors[missing])[1] < GROWTH_STEP**2)
        return torch.cat([given, anchors[missing]])

    def _in_cells(self, points: Tensor) -> Tensor:
        return self.scale * points + self.shift

    def _pairs(self, anchors: Tensor, points: Tensor) -> Pairs:
        """Each point with its nearest anchor, and each covered anchor with its nearest point."""
        placed = self._in_cells(points)
        low, high = placed.aminmax(dim=0)
        # An anchor just past a cut would be pulled back to it, and the whole animal with it.
        inside = ((anchors > low) & (anchors < high)).all(dim=1)
        covered_rows = torch.nonzero(self.covered > torch.where(inside, COVERED_INSIDE, COVERED_OUTSIDE))[:, 0]
        nearest_anchors, _ = closest(placed, anchors, UNCOVERED_PENALTY * (1 - self.covered))
        nearest_points, _ = closest(anchors[covered_rows], placed)
        # Nor may an anchor be pulled back to a break.
        on_skin = ~self.at_break[nearest_points]
        covered_rows, nearest_points = covered_rows[on_skin], nearest_points[on_skin]
        anchor_rows = torch.cat([nearest_anchors, covered_rows])
        point_rows = torch.cat([torch.arange(len(points), device=points.device), nearest_points])
        squared_gaps = (placed[point_rows] - anchors[anchor_rows]).square().sum(dim=1)
        return Pairs(anchor_rows, point_rows, 1 / (1 + squared_gaps / OUTLIER**2))

    def _align(self, points: Tensor, targets: Tensor, shares: Tensor) -> None:
        """The scale and shift that bring the points nearest to their targets, by weighted least squares."""
        centre = (shares * points).sum(dim=0)
        target_centre = (shares * targets).sum(dim=0)
        covariance = (shares * (points - centre) * (targets - target_centre)).sum()
        scale = covariance / (shares * (points - centre) ** 2).sum()
        self.scale = scale.lerp(self.estimated_scale, TRUST_IN_ENCODER)
        self.shift = (target_centre - scale * centre).lerp(self.estimated_shift, TRUST_IN_ENCODER)

    def _warp(self, anchors: Tensor, reach: float) -> Tensor:
        """How far each anchor moves."""
        pairs = Pairs(*(column[::2] for column in self._pairs(anchors, self.points)))
        paired = anchors[pairs.anchor_rows]
        pulls = self._in_cells(self.points)[pairs.point_rows] - paired
        moves, squared_gaps = smoothed_pulls(anchors, paired, pulls, pairs.weights, reach)
        return moves * (squared_gaps[:, None] / (-2 * anchors.new_tensor(WARP_FALLOFF) ** 2)).exp()
