"""An individual as the note of a generated mesh keeps it, and as it is fitted to any other mesh."""

from typing import Any

import numpy as np
from trimesh import Trimesh

from bestiary.body.body import Body
from bestiary.body.individual import Individual
from bestiary.body.proportions import LIMB_BIAS, SPREADS, as_proportions
from bestiary.model.body_codes import body_at, learned_bodies, typical_places
from bestiary.model.kinds import bodies_for
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import mixed
from bestiary.model.stage_file import fingerprint_of
from bestiary.networks.body_prior import GLANCE
from bestiary.rigging.skeleton import JOINTS

DECIMALS = 4

Json = dict[str, Any]


def as_json(pipeline: Pipeline, individual: Individual) -> Json | None:
    """None for one that lies outside the model's components."""
    if individual.places is None:
        return None
    used = pipeline.body_prior.used
    return {
        "components": _fingerprint(pipeline, used),
        "places": individual.places[:used].round(DECIMALS).tolist(),
        "sources": individual.sources,
        "proportions": dict(zip(SPREADS, np.exp(individual.proportions).round(DECIMALS).tolist(), strict=True)),
        "build": dict(zip(SPREADS, np.exp(individual.build).round(DECIMALS).tolist(), strict=True)),
        "horns": individual.horns,
        "whiskers": individual.whiskers,
        "posture": individual.posture.round(DECIMALS).tolist(),
    }


def from_json(pipeline: Pipeline, stored: Json) -> Individual | None:
    """None if another model made it. A fine-tune only adds components, so it reads its base's."""
    used = len(stored["places"])
    sources = {name: share for name, share in stored["sources"].items() if name in learned_bodies(pipeline)}
    if not sources or stored["components"] != _fingerprint(pipeline, used):
        return None
    places = np.zeros(len(pipeline.body_prior.directions))
    places[:used] = stored["places"]
    proportions, build = (as_proportions(stored[name]) for name in ("proportions", "build"))
    posture = np.reshape(stored["posture"], (len(JOINTS), 3))
    horns, whiskers = float(stored["horns"]), float(stored["whiskers"])
    if not np.isfinite(np.hstack([places, proportions, build, posture.ravel(), horns, whiskers])).all():
        raise ValueError("its body's numbers are not finite")
    base = body_at(pipeline.body_prior, places)
    return Individual(base, places, mixed([(sources, 1)]), proportions, build, horns, posture, whiskers)


def fitted(pipeline: Pipeline, upright: Trimesh, species: list[str]) -> Individual:
    """It takes after the nearest training body, of these species if the model has any. Raises `NotQuadruped`."""
    # Imported here so that generating never waits for Numba.
    from bestiary.body.anchoring import AnchoredMesh
    from bestiary.mesh.subdivision import Subdivision

    finer = Subdivision.of(np.asarray(upright.vertices), np.asarray(upright.faces))
    mesh = AnchoredMesh.of(finer.rounded @ np.asarray(upright.vertices), finer.faces, np.random.default_rng(0))
    base = mesh.body.standardised()
    as_it_is = as_proportions({"limbs": 1 / LIMB_BIAS})
    sources = {_nearest(pipeline, base, species): 1.0}
    return Individual(base, None, sources, as_it_is, as_proportions({}), 1.0, mesh.given_posture)


def _nearest(pipeline: Pipeline, body: Body, species: list[str]) -> str:
    bodies = learned_bodies(pipeline)
    among = [name for name in species if name in bodies.values()] or list(dict.fromkeys(bodies.values()))
    names = [name for one in among for name in bodies_for(bodies, one, one, hornless=False)]
    others = (body_at(pipeline.body_prior, places) for places in typical_places(pipeline, names))
    return names[int(np.argmin([np.square(other.anchors - body.anchors).sum() for other in others]))]


def _fingerprint(pipeline: Pipeline, components: int) -> str:
    return fingerprint_of(pipeline.body_prior.directions[:components, :GLANCE].contiguous())
