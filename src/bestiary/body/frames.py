"""The rotation that stands a mesh up: from the axes that are given, a network's guess, and a skeleton's fit."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from trimesh import Trimesh

from bestiary.mesh.axes import direction, upright
from bestiary.rigging.facing import likeness
from bestiary.rigging.limbs import NotQuadruped, Torso
from bestiary.rigging.placement import SkeletonPlacement, place_skeleton
from bestiary.rigging.plausibility import require_quadruped
from bestiary.rigging.rotations import ABOUT, FORWARD, UP, from_vectors
from bestiary.rigging.solid import Solid

# A network that is this sure needs no skeleton to confirm it.
SURE = 0.97
# The log of the odds that a sure network has head and tail right.
TRUST = 3.0
# Legs that fit this well are taken at once. Otherwise the mesh is tried other ways up.
GOOD_LEGS = 2.2


class Standing(NamedTuple):
    rotation: np.ndarray
    placement: SkeletonPlacement
    """Of the skeleton, in the mesh once it is turned."""


def standing_rotation(shape: Trimesh | np.ndarray, up: str | None, forward: str | None, animal: bool) -> np.ndarray:
    """Shapes that are not animals are never estimated: they keep their axes."""
    guess, certainty = _first_guess(shape, up, forward, animal)
    if isinstance(shape, Trimesh) and certainty < SURE:
        with suppress(NotQuadruped):
            return _settled(shape, guess, certainty, up, forward).rotation
    return guess


def stand(mesh: Trimesh, up: str | None, forward: str | None) -> Standing:
    """Raises `NotQuadruped` if no way up shows an animal on four legs."""
    return _settled(mesh, *_first_guess(mesh, up, forward, animal=True), up, forward)


def stand_as(mesh: Trimesh, rotation: np.ndarray) -> Standing:
    """As `stand`, where the rotation is known."""
    placement = place_skeleton(_torso(mesh, rotation))
    require_quadruped(placement)
    return Standing(rotation, placement)


def _first_guess(
    shape: Trimesh | np.ndarray, up: str | None, forward: str | None, animal: bool
) -> tuple[np.ndarray, float]:
    if up and forward:
        return upright(direction(up), direction(forward)), 1.0
    guess, certainty = np.eye(3), 1.0
    if animal:
        # Imported here so that meshes with known axes never wait for PyTorch.
        from bestiary.body.orientation import estimate

        guess, certainty = estimate(shape)
    if up:
        axis = direction(up)
        return upright(axis, _across(axis, guess[2], guess[1])), certainty * abs(guess[1] @ axis)
    if forward:
        axis = direction(forward)
        return upright(_across(axis, guess[1], guess[2]), axis), certainty * abs(guess[2] @ axis)
    return guess, certainty


def _settled(mesh: Trimesh, guess: np.ndarray, certainty: float, up: str | None, forward: str | None) -> Standing:
    found, refusals = [], []
    for number, rotation in enumerate(_trials(mesh, guess, up, forward)):
        try:
            # The network's heading says nothing about another way up.
            odds = np.inf if forward or (certainty >= SURE and number == 0) else TRUST * certainty * (number == 0)
            standing = _head_first(mesh, rotation, odds)
            require_quadruped(standing.placement)
        except NotQuadruped as refusal:
            refusals.append(refusal)
            continue
        if standing.placement.legs.misfit < GOOD_LEGS:
            return standing
        found.append(standing)
    if not found:
        raise refusals[0]
    return found[0]


def _trials(mesh: Trimesh, guess: np.ndarray, up: str | None, forward: str | None) -> Iterator[np.ndarray]:
    """The guess; then, as far as the given axes allow, along its torso, across it, and on its back or side."""
    yield guess
    if not forward:
        yield from_vectors(-_torso(mesh, guess).heading * UP) @ guess
        yield from_vectors(np.pi / 2 * UP).round() @ guess
    if not up:
        yield from from_vectors(np.outer([2, 1, -1], np.pi / 2 * FORWARD)).round() @ guess


def _head_first(mesh: Trimesh, rotation: np.ndarray, odds: float) -> Standing:
    """`odds` is the log of those that it faces forward already."""
    torso = _torso(mesh, rotation)
    placement = place_skeleton(torso)
    if odds == np.inf:
        return Standing(rotation, placement)
    other = place_skeleton(torso.turned_about())
    vertices = np.asarray(mesh.vertices) @ rotation.T
    as_it_is = likeness(placement, torso.solid.to_cells(vertices))
    if likeness(other, other.torso.solid.to_cells(ABOUT * vertices)) > as_it_is + odds:
        return Standing(ABOUT[:, None] * rotation, other)
    return Standing(rotation, placement)


def _torso(mesh: Trimesh, rotation: np.ndarray) -> Torso:
    return Torso.of(Solid.of(np.asarray(mesh.vertices) @ rotation.T, np.asarray(mesh.faces)))


def rotated(mesh: Trimesh, rotation: np.ndarray) -> Trimesh:
    return Trimesh(mesh.vertices @ rotation.T, mesh.faces, process=False)


def _across(given: np.ndarray, wanted: np.ndarray, other: np.ndarray) -> np.ndarray:
    """`wanted` made square to `given`; or, if they lie along each other, `other` turned a quarter with it."""
    along = wanted @ given
    axis = wanted if abs(along) < 0.9 else -np.sign(along) * other
    return axis - (axis @ given) * given
