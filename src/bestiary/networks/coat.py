"""The colour at a place on the body, for each coat: a learned side view, and an MLP that sets it in depth."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from bestiary.networks.layers import feed_forward
from bestiary.settings import ANCHORS

SIDE_VIEWS = ((10, 12), (64, 128))  # pixels of a coarse and a fine view, which are added up
STYLE = 16  # numbers that tell the MLP which coat it is
WIDTH = 64
HALF_WIDTH = 2.0  # of a body, in the template's units
REACH = (2.8, 3.3)  # the height and length that places stay within, in the template's units


class CoatNet(nn.Module):
    bodies: Tensor | None
    """`[coat, anchor, xyz]`: the standing body that each coat is painted on. Zeros stand for the basis's template."""

    def __init__(self, coats: int, on_bodies: bool = False) -> None:
        super().__init__()
        self.register_buffer("bodies", torch.zeros(coats, ANCHORS, 3) if on_bodies else None)
        self.views = nn.ParameterList(torch.zeros(coats, *size, 3) for size in SIDE_VIEWS)
        self.style_embedding = nn.Parameter(0.3 * torch.randn(coats, STYLE))
        self.shade = feed_forward(3 + 3 + STYLE, WIDTH, 3)

    def set_body(self, coat: int, anchors: Tensor) -> None:
        """It is stretched to fill the side view. Its midline must be at x = 0."""
        assert self.bodies is not None
        low, high = anchors.aminmax(dim=0)
        offsets = anchors - (low + high) / 2 * anchors.new_tensor([0, 1, 1])
        self.bodies[coat] = (offsets / offsets.abs().amax(dim=0) * anchors.new_tensor([HALF_WIDTH, *REACH])).half()

    def body_of(self, coat: int) -> Tensor | None:
        return self.bodies[coat] if self.bodies is not None and self.bodies[coat].any() else None

    def forward(self, places: Tensor, coats: Tensor) -> Tensor:
        """sRGB from 0 to 1, for `[batch, point, xyz]` places and one coat for each row."""
        where = places[..., 1:].flip(-1)[:, None] / places.new_tensor(REACH[::-1])
        samples = [
            F.grid_sample(view[coats].movedim(-1, 1), where, align_corners=True, padding_mode="border")
            for view in self.views
        ]
        seen = torch.stack(samples).sum(dim=0)[:, :, 0].mT
        style = self.style_embedding[coats, None].expand(-1, places.shape[1], -1)
        return 0.5 + seen + self.shade(torch.cat([seen, places[..., :1].abs(), places[..., 1:], style], dim=2))
