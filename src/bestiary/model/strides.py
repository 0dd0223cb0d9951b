"""Whether a part is in mid-stride: the body that fits it best is tried at each moment of each gait."""

from typing import NamedTuple

import numpy as np
import torch

from bestiary.body.part_estimate import PartEstimate
from bestiary.body.postures import posture_of
from bestiary.model.body_codes import body_at, typical_places
from bestiary.model.body_matches import ROUGH, BodyMatches
from bestiary.model.pipeline import Pipeline
from bestiary.rigging.clips import GAITS
from bestiary.rigging.retargeting import Retargeter

MOMENTS = 10  # Of each gait.
# Most meshes that people have are standing, so both the encoder and the fit must speak against that.
DOUBT_OF_STANDING = 0.15  # The encoder's chance.
CLEARLY_CLOSER = 0.96  # The misfit, as a share of the standing body's.


class Stride(NamedTuple):
    action: str
    posture: np.ndarray


@torch.no_grad()
def stride_of(pipeline: Pipeline, part: PartEstimate, matches: BodyMatches) -> Stride | None:
    chances = part.prediction.action[0, 1:].softmax(dim=0)
    if chances[pipeline.actions.index("stand")] > DOUBT_OF_STANDING:
        return None
    best = int(matches.log_odds.argmax())
    body = body_at(pipeline.body_prior, typical_places(pipeline, [matches.names[best]])[0])
    retargeter = Retargeter(body.puppet, body.skeleton.at_rest(), matches.species[best])
    moments = [
        (gait, poses[number * (len(poses.shift) - 1) // MOMENTS])
        for gait in GAITS
        for poses in [retargeter.clip(gait).poses]
        for number in range(MOMENTS)
    ]
    clouds = pipeline.tensor(np.array([body.anchors, *(body.posed(pose) for _, pose in moments)]))
    standing, *moving = matches.fit(clouds, changes=matches.fitted.changes[[best] * len(clouds)], **ROUGH).misfits
    if min(moving) > CLEARLY_CLOSER * standing:
        return None
    gait, pose = moments[moving.index(min(moving))]
    return Stride(gait, posture_of(body, pose))
