"""Give a finished shape its coat."""

from collections.abc import Mapping

import numpy as np
import torch
from torch import Tensor

from bestiary.body.correspondence import body_places
from bestiary.data.text.lexicon import entry
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import mixed
from bestiary.networks.coat import CoatNet


def pick_coats(pipeline: Pipeline, species: Mapping[str, float], random: np.random.Generator) -> dict[str, float]:
    """A coat for each species of a blend, with its share. A species that was learned without one borrows its kin's."""
    coats, place, picked = pipeline.config.coats if pipeline.has("colour") else {}, random.random(), []
    for name, share in species.items():
        own = [coat for coat, wearer in coats.items() if wearer == name]
        if choice := own or [coat for coat, wearer in coats.items() if wearer in entry(name).kin]:
            picked.append(({choice[int(place * len(choice))]: 1.0}, share))
    return mixed(picked)


def coats_of_bodies(pipeline: Pipeline, bodies: Mapping[str, float], random: np.random.Generator) -> dict[str, float]:
    """Each training body's own coat, with its share. One that had no colours takes a coat of its species."""
    config = pipeline.config
    own = config.coats if pipeline.has("colour") else {}
    return mixed(
        [
            ({name: 1.0} if name in own else pick_coats(pipeline, {config.bodies[name]: 1.0}, random), share)
            for name, share in bodies.items()
        ]
    )


def places_in(network: CoatNet, coat: int, template: Tensor, points: np.ndarray, anchors: np.ndarray) -> np.ndarray:
    """Where some points of an animal lie on the body that a coat is painted on, or else on the template."""
    body = network.body_of(coat)
    return body_places(points, anchors, (template if body is None else body).cpu().numpy(), exact=body is not None)


@torch.no_grad()
def colours_for(
    pipeline: Pipeline, vertices: np.ndarray, anchors: np.ndarray, coats: Mapping[str, float]
) -> np.ndarray:
    """sRGB bytes. The vertices and the anchors are in cells."""
    numbers = [list(pipeline.config.coats).index(coat) for coat in coats]
    template = pipeline.basis.template
    places = pipeline.tensor(
        np.array([places_in(pipeline.coat_net, one, template, vertices, anchors) for one in numbers])
    )
    each = pipeline.coat_net(places, torch.tensor(numbers, device=places.device)).clamp(0, 1).cpu().numpy()
    # Not as a matrix product: NumPy's threads would go on spinning, and halve PyTorch's speed.
    return np.rint(255 * np.einsum("c,cpx->px", list(coats.values()), each)).astype(np.uint8)
