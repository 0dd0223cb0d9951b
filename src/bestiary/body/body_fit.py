"""Fit many standing bodies to a part of an animal at once, by iterated closest points. Lengths are in cells."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from bestiary.body.body import Body
from bestiary.body.nearest import closest_in_each
from bestiary.body.part_estimate import PartEstimate
from bestiary.body.part_fit import UNCOVERED_PENALTY
from bestiary.body.parts import ROWS
from bestiary.body.proportions import SPREADS, reshaping
from bestiary.rigging.skeleton import JOINTS, LEGS, NECK, SPINE, TAIL

# Standard deviations in radians, about x, y and z, of the turn at each of some joints of an animal that stands.
TURNS = {
    SPINE[:1]: (0.05, 0.04, 0.02),
    SPINE[2:4]: (0.04, 0.05, 0),
    NECK: (0.2, 0.2, 0),
    TAIL[:3]: (0.3, 0.15, 0),
    tuple(leg[1] for leg in LEGS): (0.1, 0, 0.05),
    tuple(joint for leg in LEGS for joint in leg[2:4]): (0.1, 0, 0.03),
}
PROPORTIONS = 1.5  # A stranger's differ from a body's by this many times as much as its own kind's do.
SIZE = 0.3  # The standard deviation of a body's size, as a share,
PLACE = 20.0  # and of its place.

COVERED = 0.9  # How sure the encoder must be that the part includes an anchor, for the anchor to be pulled to it.
SLACK = 1.5  # A pair may be this far apart along the surface, since the anchors are few.
OUTLIER = 5.0  # The gap at which a pair counts half.
EVIDENCE = 15.0  # What a mean gap of one square cell costs, against a change of one standard deviation.
# Closest points hold each step back, so it is lengthened, and some of the last one is added.
OVERSHOOT = 1.6
MOMENTUM = 0.4


class Fitted(NamedTuple):
    anchors: Tensor
    """`[body, anchor, xyz]`, around the part."""
    changes: Tensor
    """`[body, mode]`, in standard deviations."""
    misfits: Tensor
    """For each body, the mean gap between it and the part."""


class BodyFit:
    """Every body changes along the same modes, those of the mean body, so one matrix solves for them all."""

    def __init__(self, part: PartEstimate, scale: float, mean: Body) -> None:
        """The part's points lie at `scale * points`."""
        self.scale = scale
        self.points = scale * part.sparse
        self.centre = self.points.mean(dim=0)
        self.normals = part.normals
        self.on_skin = ~part.at_break
        self.covered = part.placement.covered[0].sigmoid()
        self.expected = self.covered.clone()
        self.expected[ROWS["tail"]] = 0  # Many an animal's is docked, lost or left out.

        anchors = self.points.new_tensor(mean.anchors)
        placed = self._over_part(anchors[None])
        shifts = PLACE * torch.eye(3).to(anchors)[:, None].expand(-1, len(anchors), -1)
        shapes = self.points.new_tensor(_modes_of(mean)) * placed.std(dim=1).norm() / anchors.std(dim=0).norm()
        self.modes = torch.cat([SIZE * (placed - self.centre), shifts, shapes])

    def __call__(self, bodies: Tensor, rounds: int, step: int, changes: Tensor | None = None) -> Fitted:
        """`bodies` are `[body, anchor, xyz]`. Only every `step`th anchor is used, and as few of the part's points."""
        bodies = self._over_part(bodies)
        some = bodies[:, ::step].contiguous()
        modes = self.modes[:, ::step].flatten(1)
        shares = self.covered[::step].repeat_interleave(3) / self.covered[::step].sum()
        stiffness = EVIDENCE / OVERSHOOT * (modes * shares) @ modes.T + torch.eye(len(modes)).to(modes)
        inverse = torch.linalg.inv(stiffness)

        changes = bodies.new_zeros(len(bodies), len(modes)) if changes is None else changes
        stride = torch.zeros_like(changes)
        for _ in range(rounds):
            pulls, misfits = self._pulls(self._changed(some, modes, changes), step)
            stride = MOMENTUM * stride + (EVIDENCE * pulls.flatten(1) @ modes.T - changes) @ inverse
            changes = changes + stride
        return Fitted(self._changed(bodies, self.modes.flatten(1), changes), changes, misfits)

    def _over_part(self, bodies: Tensor) -> Tensor:
        """With their covered anchors centred on the part, and spread as widely."""
        shares = self.covered / self.covered.sum()
        centred = bodies - (shares @ bodies)[:, None]
        variances = centred.square().sum(dim=2) @ shares
        return self.centre + centred * (self.points.var(dim=0).sum() / variances).sqrt()[:, None, None]

    def _changed(self, bodies: Tensor, modes: Tensor, changes: Tensor) -> Tensor:
        """The first mode is size, which each body takes from its own shape."""
        grown = bodies + SIZE * changes[:, :1, None] * (bodies - self.centre)
        return grown + (changes[:, 1:] @ modes[1:]).view_as(bodies)

    def _pulls(self, anchors: Tensor, step: int) -> tuple[Tensor, Tensor]:
        """On each anchor, and the misfits. Each point pulls its nearest anchor, and each covered anchor is pulled."""
        covered = self.covered[::step]
        every = self.points.expand(len(anchors), -1, -1)
        count = len(self.points) // step
        nearest = closest_in_each(every[:, :count], anchors, UNCOVERED_PENALTY * (1 - covered))
        nearest = nearest[..., None].expand(-1, -1, 3)
        by_points = _less_slack(every[:, :count] - anchors.gather(1, nearest), self.normals[:count])
        pulls = torch.zeros_like(anchors).scatter_add_(1, nearest, _robust(by_points) / count)

        expected = self.expected[::step]
        rows = torch.nonzero(expected >= expected.max().clamp(max=COVERED))[:, 0]
        nearest = closest_in_each(anchors[:, rows], every, torch.zeros_like(self.points[:, 0]))
        # An anchor just past a break would be pulled back to it, and the whole animal with it.
        by_anchors = _less_slack(self.points[nearest] - anchors[:, rows], self.normals[nearest])
        by_anchors *= self.on_skin[nearest, None]
        pulls.index_add_(1, rows, _robust(by_anchors) / len(rows))
        misfits = [gaps.norm(dim=2).clamp(max=2 * OUTLIER).mean(dim=1) for gaps in (by_points, by_anchors)]
        return pulls / 2, (misfits[0] + misfits[1]) / 2


def _modes_of(body: Body) -> np.ndarray:
    """`[mode, anchor, xyz]`: how the anchors move with one standard deviation of each proportion and turn."""
    usual = body.moved(reshaping(body, np.zeros(len(SPREADS)))).anchors
    modes = [body.moved(reshaping(body, row)).anchors - usual for row in PROPORTIONS * np.diag(list(SPREADS.values()))]
    for joints, spreads in TURNS.items():
        for joint in joints:
            following = body.weights[:, body.rows][:, body.skeleton.with_descendants(joint)].sum(axis=1, keepdims=True)
            levers = following * (body.anchors - body.bones[JOINTS.index(joint), 0])
            modes += [np.cross(turn, levers) for turn in np.diag(spreads) if turn.any()]
    return np.array(modes)


def _less_slack(gaps: Tensor, normals: Tensor) -> Tensor:
    along = gaps - normals * (gaps * normals).sum(dim=2, keepdim=True)
    return gaps - along * (SLACK / along.norm(dim=2, keepdim=True).clamp(min=SLACK))


def _robust(gaps: Tensor) -> Tensor:
    return gaps / (1 + gaps.square().sum(dim=2, keepdim=True) / OUTLIER**2)
