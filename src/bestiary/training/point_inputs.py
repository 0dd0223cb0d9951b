"""The points that the UNet is given in training: a shape's anchors, with the errors that it will meet in use."""

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from bestiary.body.densifying import WIDEST_GAP, densified
from bestiary.body.parts import ROWS
from bestiary.networks.basis import Basis
from bestiary.settings import ANCHORS

EXACT_JITTER = 0.08  # cells
JITTER = 0.45  # cells, for points that are not exact
ROUGH = 0.2  # the share of those that also slide about, as an unseen animal's do
NEIGHBOURS = 6  # a point slides towards one of these
OFF_GRID = -100.0  # a place that pads a cloud, and counts for nothing


class Roughener:
    def __init__(self, basis: Basis) -> None:
        self.basis = basis
        template = basis.template.cpu()
        self.neighbours = torch.cdist(template, template).topk(NEIGHBOURS, largest=False).indices

    def points(self, anchors: Tensor, exact: Tensor) -> Tensor:
        """`exact` says which clouds are to stay as good as a body's."""
        points = anchors + EXACT_JITTER * torch.randn_like(anchors)
        if not exact.all():
            points[~exact] = self._inexact(anchors[~exact])
        return points

    def _inexact(self, anchors: Tensor) -> Tensor:
        """As the basis gives them, or nearly exact as a partial shape's are, and at times rough."""
        count = len(anchors)
        projected = self.basis.anchors(self.basis.outline(anchors.to(self.basis.mean.device))).cpu()
        points = anchors.lerp(projected, (2.5 * torch.rand(count, 1, 1)).clamp(max=1.2))
        roughness = torch.rand(count, 1, 1) * (torch.rand(count, 1, 1) < ROUGH)
        near = self.neighbours[torch.arange(ANCHORS), torch.randint(NEIGHBOURS, (count, ANCHORS))]
        points = points.lerp(points.gather(1, near[..., None].expand(-1, -1, 3)), 0.5 * roughness)
        return points + JITTER * (0.2 + roughness) * torch.randn_like(points)


def extremities_of(anchors: Tensor, on_head: float) -> Tensor:
    """One anchor of each cloud: on the head that share of the time, or else by the cube of its distance outwards."""
    count = len(anchors)
    squared = (anchors - anchors.mean(dim=1, keepdim=True)).square().sum(dim=2)
    outlying = torch.multinomial(squared**1.5 + 1e-6, 1)[:, 0]
    of_head = torch.randint(ROWS["face"].start, ROWS["crown"].stop, (count,))
    return anchors[torch.arange(count), torch.where(torch.rand(count) < on_head, of_head, outlying)]


def densified_within(clouds: Tensor, size: Tensor) -> Tensor:
    """As sampling densifies them. Only the points in or near the crop are worth that time."""
    near = ((clouds - size / 2).abs() < size / 2 + 2 * WIDEST_GAP).all(dim=2)
    dense = [torch.from_numpy(densified(cloud[kept].numpy())) for cloud, kept in zip(clouds, near, strict=True)]
    return pad_sequence(dense, batch_first=True, padding_value=OFF_GRID)
