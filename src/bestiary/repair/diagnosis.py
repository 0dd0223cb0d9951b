"""All that is found out about a remnant before an animal is fitted to it."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from bestiary.body.partial_shape import PartialShape
from bestiary.repair.damage import Damage
from bestiary.repair.lost_ears import ear_at, unbroken_ear
from bestiary.repair.lost_legs import lost_legs
from bestiary.repair.remnant import Remnant
from bestiary.repair.twin import Twin
from bestiary.rigging.limbs import Torso
from bestiary.rigging.solid import Solid
from bestiary.sdf.grid import Field
from bestiary.sdf.meshing import to_mesh

SKIN = 0.2  # cells around the solid, so that thin legs hold together
SMALL_HOLE = 0.7  # cells in radius. Nothing has broken off there.
MUCH_MISSING = 0.12  # of the whole animal. The encoder may take less than this for missing from a whole stranger.


@dataclass(frozen=True)
class Diagnosis:
    damage: Damage
    twins: list[Twin]
    lacks_much: bool = False
    """Whether something may be missing even where no break shows."""

    @classmethod
    def of(cls, remnant: Remnant, upright: np.ndarray) -> "Diagnosis":
        damage = Damage.of(remnant, upright)
        proxy = to_mesh(Field(damage.distances - np.float32(SKIN), np.zeros(3), 1.0))
        return cls.with_twins(damage, Torso.of(Solid.of(np.asarray(proxy.vertices), np.asarray(proxy.faces))))

    @classmethod
    def with_twins(cls, damage: Damage, torso: Torso) -> "Diagnosis":
        """The damage gains the breaks that only a missing partner shows."""
        legs, others = lost_legs(damage, torso)
        ears = list(filter(None, (ear_at(damage, torso, one) for one in others if not one.may_be_sole)))
        twins = legs + (ears or list(filter(None, [unbroken_ear(damage, torso)])))
        found = [twin.at for twin in twins if twin.at not in others]
        return cls(replace(damage, breaks=found + others), twins)

    def knowing(self, missing_share: float, was_cut: bool) -> "Diagnosis":
        """With the part encoder's opinion, and whether the user had something thrown away."""
        return replace(self, lacks_much=missing_share > MUCH_MISSING or (was_cut and not self.twins))

    @property
    def is_whole(self) -> bool:
        return not self.lacks_much and not self.twins and not len(self.rims)

    @cached_property
    def shape(self) -> PartialShape:
        """The skin that shows, and its twins."""
        skin = self.damage.skin_beside([one for one in self.damage.breaks if not one.may_be_sole])
        places = np.random.default_rng(0).integers(len(skin), size=len(self.twin_points))
        return PartialShape(self._upright(np.insert(skin, places, self.twin_points, axis=0)))

    @cached_property
    def rims(self) -> np.ndarray:
        """Of the breaks that no twin mends."""
        mended = [twin.at for twin in self.twins]
        breaks = [one for one in self.damage.breaks if not one.may_be_sole and one not in mended]
        return self._upright(_joined([one.rim for one in breaks if one.radius > SMALL_HOLE]))

    @property
    def twin_points(self) -> np.ndarray:
        """In the damage's cells, as are their originals."""
        return _joined([twin.points for twin in self.twins])

    @property
    def twin_originals(self) -> np.ndarray:
        return _joined([twin.originals for twin in self.twins])

    def _upright(self, points: np.ndarray) -> np.ndarray:
        """From the damage's cells to the input's coordinates, stood up."""
        to_input = self.damage.to_input
        spacing = np.linalg.norm(to_input[:3, 0])
        return spacing * points + to_input[:3, 3] @ to_input[:3, :3] / spacing


def _joined(clouds: list[np.ndarray]) -> np.ndarray:
    return np.concatenate([np.empty((0, 3)), *clouds])
