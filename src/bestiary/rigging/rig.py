"""A skeleton, a skin and keypoints for one upright mesh."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from bestiary.rigging.keypoints import Keypoints, LastInside, last_vertex
from bestiary.rigging.puppet import Puppet
from bestiary.rigging.skeleton import Skeleton
from bestiary.rigging.skin import Skin

if TYPE_CHECKING:
    from bestiary.rigging.placement import SkeletonPlacement


@dataclass(frozen=True)
class Rig:
    """In the mesh's own coordinates."""

    skeleton: Skeleton
    skin: Skin
    keypoints: Keypoints
    puppet: Puppet

    @classmethod
    def of(cls, vertices: np.ndarray, faces: np.ndarray, placement: "SkeletonPlacement | None" = None) -> "Rig":
        """The skeleton is placed in this mesh, unless that has been done, perhaps in only a part of it."""
        # Imported here so that animals which bring their own skeleton never wait for the voxels' code.
        from bestiary.rigging.binding import bind
        from bestiary.rigging.limbs import Torso
        from bestiary.rigging.placement import last_inside, place_skeleton
        from bestiary.rigging.solid import Solid

        placement = placement or place_skeleton(Torso.of(Solid.of(vertices, faces)))
        solid = placement.torso.solid
        skin = bind(placement.torso, placement.skeleton, solid.to_cells(vertices), faces)
        skeleton = placement.skeleton.scaled(solid.spacing, solid.origin)
        used = np.flatnonzero(np.bincount(faces.ravel()))

        def last_voxel(start: np.ndarray, direction: np.ndarray) -> np.ndarray:
            return solid.from_cells(last_inside(solid, solid.to_cells(start), direction))

        return cls._on_the_ground(Puppet.of(skeleton, vertices[used], skin[used]), skin, last_voxel)

    @classmethod
    def bound(cls, skeleton: Skeleton, vertices: np.ndarray, skin: Skin) -> "Rig":
        """Of a mesh whose skeleton and skin are known."""
        return cls._on_the_ground(Puppet.of(skeleton, vertices, skin), skin, partial(last_vertex, vertices))

    @classmethod
    def _on_the_ground(cls, puppet: Puppet, skin: Skin, last_inside: LastInside) -> "Rig":
        skeleton = puppet.skeleton
        skeleton.joints[0, 1] = skeleton.ends[0, 1] = puppet.ground
        return cls(skeleton, skin, Keypoints.of(skeleton, last_inside), puppet)
