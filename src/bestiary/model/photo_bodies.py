"""The model's part in a fit: the bodies that it may start from, and the surface of the fitted one."""

from dataclasses import replace
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

import numpy as np

from bestiary.body.body import Body
from bestiary.body.individual import Individual
from bestiary.body.postures import posture_of
from bestiary.body.proportions import LIMB_BIAS, as_proportions
from bestiary.body.trimming import with_whiskers
from bestiary.data.text.lexicon import entry
from bestiary.mesh.rendering import vertex_colours
from bestiary.model.body_codes import body_at, learned_bodies, typical_places
from bestiary.model.coats import coats_of_bodies
from bestiary.model.game_asset import with_legs_apart
from bestiary.model.kinds import bodies_for, whiskers_of
from bestiary.model.outlines import place_on_grid
from bestiary.model.pipeline import Pipeline
from bestiary.networks.body_prior import BodyPrior
from bestiary.photo.skinned_mesh import SkinnedMesh
from bestiary.rigging.planting import off_the_ground
from bestiary.rigging.rig import Rig
from bestiary.rigging.skeleton import NECK, TAIL, Pose
from bestiary.rigging.transfer import transferred_skin
from bestiary.sdf.grid import Grid

if TYPE_CHECKING:
    from bestiary.model.model import Model

_typical: WeakKeyDictionary[BodyPrior, dict[str, Body]] = WeakKeyDictionary()


def typical_bodies(pipeline: Pipeline) -> dict[str, Body]:
    """The one that the model samples with no noise, for each training body that it learned well."""
    prior = pipeline.body_prior
    if prior not in _typical:
        learned = learned_bodies(pipeline)
        usable = {
            name
            for species in set(learned.values())
            for kind in (species, *entry(species).kinds)
            for name in bodies_for(learned, species, kind, hornless=False)
        }
        names = [name for name in learned if name in usable]
        _typical[prior] = {
            name: with_whiskers(body_at(prior, places), whiskers_of(pipeline.config, name))
            for name, places in zip(names, typical_places(pipeline, names), strict=True)
        }
    return _typical[prior]


def skinned_mesh_of(model: "Model", source: str, body: Body, faces: int | None) -> tuple[SkinnedMesh, Pose]:
    """In the body's coordinates and the coat of the training body `source`, and the stance that it is made in."""
    grid = model.config.grid
    stance = _stance(body, grid)
    as_it_is = as_proportions({"limbs": 1 / LIMB_BIAS})
    individual = Individual(body, None, {source: 1.0}, as_it_is, as_proportions({}), 1.0, posture_of(body, stance))
    generator = model.generator(model.config.bodies[source], seed=0, faces=faces).standing()
    coats = coats_of_bodies(model, individual.sources, np.random.default_rng(0))
    plan = replace(generator.plan(0), individual=lambda _: individual, coats=coats)
    sample = generator.sound_sample(plan, 0)
    in_cells, _ = generator.meshes_of(sample, plan, 0)
    assert sample.skeleton

    origin, spacing = place_on_grid(individual.anchors, grid)
    vertices = origin + spacing * np.asarray(in_cells.vertices)
    triangles = np.asarray(in_cells.faces)
    skeleton = sample.skeleton.scaled(spacing, origin)
    rig = Rig.bound(skeleton, vertices, transferred_skin(skeleton, individual.anchors, body.skin, vertices, triangles))
    return SkinnedMesh(vertices, triangles, skeleton, rig.skin, rig.keypoints, vertex_colours(in_cells)), stance


def _stance(body: Body, grid: Grid) -> Pose:
    """With its legs apart, and on its feet even if they are short and its tail is long."""
    poses = with_legs_apart(body, grid)[np.newaxis]
    for joint in (NECK[0], TAIL[0]):
        poses = off_the_ground(body.puppet, poses, joint, loops=False)
    return poses[0]
