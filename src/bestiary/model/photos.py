"""The animal in a photo: one of the model's bodies is fitted to it, and the model then gives that body a surface."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from bestiary.errors import BestiaryError
from bestiary.labels import label
from bestiary.model.body_codes import learned_bodies
from bestiary.model.kinds import metres_of
from bestiary.model.options import Finish
from bestiary.model.photo_bodies import skinned_mesh_of, typical_bodies
from bestiary.model.recognition import species_votes
from bestiary.photo.camera import camera_matrices
from bestiary.photo.cutout import Cutout
from bestiary.photo.figure import Figure
from bestiary.photo.finder import cut_out
from bestiary.photo.fit import Fit
from bestiary.photo.parts import PartMap, read_parts
from bestiary.photo.poses import rotations_of
from bestiary.photo.search import best_trial
from bestiary.photo.shape_space import ShapeSpace
from bestiary.photo.target import Target
from bestiary.rigging.skeleton import Pose

if TYPE_CHECKING:
    from bestiary.model.model import Model

MOST_BODIES = 9  # that are tried
LEAST_VOTES = 0.15  # as a share of the leading species', for another's bodies to be tried
VOTE_WEIGHT = 8.0  # the energy of choosing a species with e times fewer votes


def fit_photo(
    model: "Model", photo: Any, species: str | None, box: Sequence[float] | None, mask: Any, finish: Finish
) -> Fit:
    if not model.config.grid.animals:
        raise BestiaryError("Only animals can be fitted to a photo, and this is a model of objects.")
    known = set(learned_bodies(model).values())
    if not known:
        raise BestiaryError("A fit needs bodies with skeletons, and this model has learned none. Use the bundled one.")
    cutout = cut_out(photo, model.hardware, box, mask)
    name = label(species or "")
    is_pointed_out = box is not None or mask is not None
    # Reading the species is also what refuses a picture of something else.
    votes = {} if name in known and is_pointed_out else species_votes(model, cutout)
    parts = read_parts(cutout, model.hardware)
    fit = fit_cutout(model, cutout, parts, {name: 1.0} if name in known else votes, finish)

    remarks = [cutout.remark]
    if name and name not in known:
        remarks.append(f"The model never learned the {name}, so the fit starts from its {fit.species}.")
    if fit.is_poor:
        remarks.append(fit.complaint)
    return replace(fit, species=name or fit.species, remarks=tuple(filter(None, remarks)))


def fit_cutout(model: "Model", cutout: Cutout, parts: PartMap, votes: Mapping[str, float], finish: Finish) -> Fit:
    """Of the species that have votes, it takes the body that explains the cut-out best."""
    bodies, target = typical_bodies(model), Target.of(cutout, parts)
    energies = _candidates(model, votes)
    sources = {Figure(ShapeSpace.around(bodies[name], [*bodies.values()])): name for name in energies}
    trial = best_trial({figure: energies[name] for figure, name in sources.items()}, target)

    source = sources[trial.figure]
    body = trial.figure.space.body_at(trial.shape)
    mesh, stance = skinned_mesh_of(model, source, body, finish.faces)
    rotations = body.skeleton.bent(rotations_of(trial.angles), np.zeros(3)).rotations
    pose = Pose(rotations @ stance.rotations.mT, np.zeros(3))
    camera = target.to_pixels @ camera_matrices(trial.camera, trial.figure.centre)
    fit = Fit(model.config.bodies[source], mesh, pose, camera, cutout, parts, finish.texture, finish.faces, finish.size)
    return fit.warped_to_outline().grounded(metres_of(model.config, source) / body.length)


def _candidates(model: "Model", votes: Mapping[str, float]) -> dict[str, float]:
    """Bodies to try, the likeliest first, each with the energy of choosing it. All have the same joints."""
    bodies = typical_bodies(model)
    shares = {name: votes.get(model.config.bodies[name], 0) for name in bodies}
    ranked = sorted(shares, key=lambda name: -shares[name])
    most = shares[ranked[0]]
    # The longer skeleton is the one with a trunk. An elephant whose trunk was not found could not move it.
    joints = max((bodies[name].rows for name in ranked if shares[name] == most), key=len)
    likely = [name for name in ranked if shares[name] >= LEAST_VOTES * most and bodies[name].rows == joints]
    return {name: VOTE_WEIGHT * float(np.log(most / shares[name])) for name in likely[:MOST_BODIES]}
