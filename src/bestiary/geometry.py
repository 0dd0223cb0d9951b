"""What can be worked out from any mesh or mesh file, with no model."""

from collections.abc import Iterable

import numpy as np
from trimesh import Trimesh

from bestiary.body.frames import stand, stand_as, standing_rotation
from bestiary.body.isolation import find_animal
from bestiary.errors import BestiaryError
from bestiary.io.asset import Asset, read_asset
from bestiary.io.reader import MeshLike, as_mesh
from bestiary.io.surfaces import joined
from bestiary.io.visibility import CLEAR_TEXELS
from bestiary.mesh.axes import affine, check_axes
from bestiary.mesh.rendering import UPRIGHT
from bestiary.rigging.animal import Animal
from bestiary.rigging.clips import clips_named
from bestiary.rigging.limbs import NotQuadruped
from bestiary.rigging.rig import Rig
from bestiary.rigging.stance import neutral_stance
from bestiary.sdf.distance import distance_field
from bestiary.sdf.grid import Field


def signed_distance(mesh: MeshLike, resolution: int = 64) -> Field:
    """True signed distances, truncated at three cells, with `resolution` cells along the longest axis."""
    return distance_field(as_mesh(mesh), resolution)


def orient(mesh: MeshLike, *, as_is: bool = False) -> np.ndarray:
    """The 4x4 rotation that stands an animal +Y up, facing +Z. `as_is` counts a floor or a plinth as part of it."""
    asset = read_asset(mesh)
    animal = asset if as_is else find_animal(asset)
    return affine(standing_rotation(animal.require_mesh(), None, None, animal=True), np.zeros(3))


def rig(
    mesh: MeshLike,
    up: str | None = None,
    forward: str | None = None,
    *,
    clips: Iterable[str] | None = None,
    neutral: bool = False,
    as_is: bool = False,
) -> Animal:
    """Give a four-legged mesh a skeleton, a skin and clips. It keeps its triangles and materials, and is stood upright.

    Args:
        up, forward: Its axes, such as "+y" and "-z". Found if not given.
        clips: Which to make. By default, all.
        neutral: Bind it square on its feet and looking ahead, and keep the pose that it had as a clip.
        as_is: Use all of it, without leaving out a floor, a plinth or specks.
    """
    names = clips_named(clips)
    check_axes(up, forward)
    asset = read_asset(mesh)
    known = mesh.metadata.get(UPRIGHT) if isinstance(mesh, Trimesh) and not (up or forward) else None
    body, cards = (asset, None) if as_is or known else _body_and_cards(asset)
    solid = body.require_mesh()
    try:
        rotation, placement = stand_as(solid, np.array(known)) if known else stand(solid, up, forward)
    except NotQuadruped as error:
        raise BestiaryError(f"{asset.label}: {error}.") from error
    to_upright = affine(rotation, np.zeros(3))
    surfaces = [surface.transformed(to_upright) for surface in body.surfaces + (cards.surfaces if cards else [])]
    if known:
        # A generated surface is smooth. A file with no normals means to be faceted.
        surfaces = [surface.with_normals() for surface in surfaces]
    fitted = Rig.of(*joined(surfaces), placement)
    stance = neutral_stance(fitted.puppet)
    animal = Animal.of(asset.name, surfaces, fitted, stance, names, asset.extras)
    return animal.with_pose(fitted.skeleton.at_rest()).resting_in(stance) if neutral else animal


def _body_and_cards(asset: Asset) -> tuple[Asset, Asset | None]:
    """Cards of hair or fur are no part of the shape, but they stay on the animal."""
    cards = asset.visibility.hidden.get(CLEAR_TEXELS)
    return (find_animal(asset), None) if cards is None else (find_animal(asset.select(~cards)), asset.select(cards))
