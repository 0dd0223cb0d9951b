"""A skeleton, a skin and keypoints for one upright mesh."""

from dataclasses import dataclass, replace

import numpy as np

from bestiary.rigging.binding import bind
from bestiary.rigging.keypoints import Keypoints
from bestiary.rigging.limbs import Torso
from bestiary.rigging.placement import Placement, place_skeleton
from bestiary.rigging.puppet import Puppet
from bestiary.rigging.skeleton import Skeleton
from bestiary.rigging.skin import Skin
from bestiary.rigging.solid import Solid


@dataclass(frozen=True)
class Rig:
    """In the mesh's own coordinates."""

    skeleton: Skeleton
    skin: Skin
    keypoints: Keypoints
    puppet: Puppet

    @classmethod
    def of(cls, vertices: np.ndarray, faces: np.ndarray, placement: Placement | None = None) -> "Rig":
        """The skeleton is placed in this mesh, unless that has been done, perhaps in only a part of it."""
        placement = placement or place_skeleton(Torso.of(Solid.of(vertices, faces)))
        solid, in_cells = placement.torso.solid, placement.skeleton
        skin = bind(placement.torso, in_cells, solid.to_cells(vertices), faces)
        skeleton = replace(in_cells, joints=solid.from_cells(in_cells.joints), ends=solid.from_cells(in_cells.ends))
        used = np.flatnonzero(np.bincount(faces.ravel()))
        puppet = Puppet.of(skeleton, vertices[used], skin[used])
        skeleton.joints[0, 1] = skeleton.ends[0, 1] = puppet.ground
        return cls(skeleton, skin, Keypoints.of(skeleton, solid), puppet)
