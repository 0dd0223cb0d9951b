"""A generated animal, rigged for a game. The command line, the studio and `Generator.rigged` all come here."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING

import numpy as np
from trimesh import Trimesh

from bestiary.body.body import Body
from bestiary.body.individual import Individual
from bestiary.body.postures import pose_of, posture_of
from bestiary.errors import BestiaryError
from bestiary.io.from_trimesh import surface_of
from bestiary.io.gltf.writer import NOTE, name_of
from bestiary.mesh.axes import affine
from bestiary.mesh.vectors import longest_side
from bestiary.model.options import RIGGED_FACES, RIGGED_TEXTURE
from bestiary.model.outlines import place_on_grid
from bestiary.model.plan import Plan, plan_standing
from bestiary.model.sampling import Draw
from bestiary.rigging.animal import Animal
from bestiary.rigging.clips import clips_led_by
from bestiary.rigging.puppet import Puppet
from bestiary.rigging.rig import Rig
from bestiary.rigging.skeleton import Pose
from bestiary.rigging.stance import open_stance
from bestiary.rigging.transfer import transferred_skin
from bestiary.sdf.grid import Grid

if TYPE_CHECKING:
    from bestiary.model.generation import Generator

LEG_GAP = 4  # cells between two legs, below which the networks may join them


def game_asset(generator: "Generator", number: int) -> Animal:
    """On its own skeleton if it has a body, and otherwise on the automatic rigger's."""
    if not generator.pipeline.config.grid.animals:
        raise BestiaryError("Only animals can be rigged, and this is a model of objects.")
    finish, plan = generator.finish, generator.plan(number)
    texture = finish.texture or (RIGGED_TEXTURE if finish.colour else None)
    generator = replace(generator, finish=replace(finish, faces=finish.faces or RIGGED_FACES, texture=texture))
    clips = clips_led_by(generator.request.action)
    if plan.individual and not plan.complete_part:
        return _on_own_skeleton(generator, number, plan, plan.individual, clips)
    if not (plan.outline or plan.complete_part):
        generator = generator.standing()
    return _first_rigged(chain([generator(number)], generator.redrawn(number)), clips)


def with_legs_apart(body: Body, grid: Grid) -> Pose:
    """The stance in which to make a surface that will be bound to the body's skeleton."""
    cell = place_on_grid(body.anchors, grid)[1]
    return open_stance(Puppet(body.skeleton, body.anchors, body.skin), LEG_GAP * cell)


def _on_own_skeleton(
    generator: "Generator", number: int, plan: Plan, individual: Callable[[Draw], Individual], clips: list[str]
) -> Animal:
    """Its surface is made in an open stance. The pose that it has without a rig becomes a clip."""
    config = generator.pipeline.config
    posed = individual(generator.draw(plan, number, generator.first_attempt))
    body = posed.body
    stance = with_legs_apart(body, config.grid)
    standing = posed.in_posture(posture_of(body, stance))

    plan = replace(plan_standing(config, plan), individual=lambda _: standing)
    if not plan.sized_standing:
        size = plan.frame.size * longest_side(standing.anchors) / longest_side(posed.anchors)
        plan = replace(plan, frame=replace(plan.frame, size=size))
    sample = generator.sound_sample(plan, number)
    in_cells, mesh = generator.meshes_of(sample, plan, number)
    assert sample.skeleton and sample.anchors is not None

    cells, faces = np.asarray(in_cells.vertices), np.asarray(in_cells.faces)
    skin = transferred_skin(sample.skeleton, sample.anchors[0].cpu().numpy(), body.skin, cells, faces)
    surface = surface_of(mesh).transformed(affine(plan.frame.upright, np.zeros(3))).with_normals()
    scale = longest_side(surface.vertices) / longest_side(cells)
    skeleton = sample.skeleton.scaled(scale, surface.vertices[0] - scale * cells[0])
    rig = Rig.bound(skeleton, surface.vertices, skin)

    given = Pose(pose_of(body, posed.posture).rotations @ stance.rotations.mT, np.zeros(3))
    given = given.raised(-rig.puppet.clearance(given))
    extras = {NOTE: mesh.metadata[NOTE]}
    return Animal.of(name_of(mesh.metadata), [surface], rig, skeleton.at_rest(), clips, extras).with_pose(given)


def _first_rigged(meshes: Iterable[Trimesh], clips: list[str]) -> Animal:
    # Imported here so that animals with a body never wait for the automatic rigger.
    from bestiary.geometry import rig

    refusals = []
    for mesh in meshes:
        try:
            return rig(mesh, clips=clips, neutral=True)
        except BestiaryError as refusal:
            refusals.append(refusal)
    raise refusals[0]
