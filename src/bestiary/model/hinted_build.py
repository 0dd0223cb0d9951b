"""A picture's hint is an offset to an outline. This reads it as proportions for a body."""

import numpy as np
import torch

from bestiary.body.parts import ROWS
from bestiary.body.proportions import as_proportions
from bestiary.model.outlines import typical_outlines
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Request

FACTORS = (0.75, 1.35)  # the least and the most that a picture changes a part by
STEPS = 2


@torch.no_grad()
def hinted_proportions(pipeline: Pipeline, request: Request) -> np.ndarray:
    """How the typical outline with the hint differs from the one without."""
    picture = request.conditions.get("image")
    if picture is None or picture.hint is None:
        return as_proportions({})
    row = Request(request.species, request.action).blended_row(pipeline.config)
    rows = row.join(row._replace(hint=min(picture.weight, 1) * picture.hint.cpu()))
    plain, hinted = map(_measures, pipeline.basis.anchors(typical_outlines(pipeline, rows, STEPS)).cpu().numpy())
    return as_proportions({part: float(np.clip(hinted[part] / plain[part], *FACTORS)) for part in plain})


def _measures(anchors: np.ndarray) -> dict[str, float]:
    """Against the length of the torso."""

    def spread(*parts: str) -> float:
        return float(np.mean([np.sqrt(anchors[ROWS[part]].var(axis=0).sum()) for part in parts]))

    _, depth, length = anchors[ROWS["torso"]].std(axis=0)
    neck = np.linalg.norm(anchors[ROWS["face"]].mean(axis=0) - anchors[ROWS["neck"]].mean(axis=0))
    legs = spread("front_left", "front_right", "hind_left", "hind_right")
    sizes = {"girth": depth, "legs": legs, "neck": neck, "head": spread("face")}
    return {part: size / length for part, size in sizes.items()}
