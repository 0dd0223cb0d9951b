"""The parts of a whole animal that can be thrown away, to be made again."""

import re

import numpy as np

from bestiary.body.anatomy import Anatomy
from bestiary.body.frames import stand_as
from bestiary.body.partial_shape import FEWEST_POINTS, PartialShape
from bestiary.errors import BestiaryError, require_known
from bestiary.repair.remnant import Remnant
from bestiary.rigging.limbs import NotQuadruped

LEGS = ("front-left-leg", "front-right-leg", "hind-left-leg", "hind-right-leg")  # In the skeleton's order.
REGIONS = ("head", "front", "hind", "legs", "tail", *LEGS)
OTHER_WORDS = {"fore": "front", "back": "hind", "rear": "hind", "l": "left", "r": "right"}
LEG_REDONE = 0.85  # of its length below the torso


def region_named(name: str) -> str:
    """A leg's words may come in any order, as in "left foreleg" or "hind_leg_R"."""
    region = name.strip().lower()
    words = {OTHER_WORDS.get(word, word) for word in re.findall(r"fore|front|hind|back|rear|[a-z]+", region)}
    region = next((leg for leg in LEGS if set(leg.split("-")) == words | {"leg"}), region)
    require_known("part", region, REGIONS)
    return region


def mesh_without(remnant: Remnant, region: str, points: np.ndarray, upright: np.ndarray) -> Remnant:
    """`points` are spread over the whole animal, which `upright` stands up."""
    if region in LEGS:
        return remnant.where(_above_leg(remnant, LEGS.index(region), upright))
    kept = _outside(region, points @ upright.T, remnant.vertices @ upright.T)
    return remnant.where(kept)


def cloud_without(shape: PartialShape, region: str, upright: np.ndarray) -> PartialShape:
    if region in LEGS:
        raise BestiaryError("A single leg can be made again only on a mesh. In a point cloud, use --redo legs.")
    standing = shape.points @ upright.T
    return PartialShape(shape.points[_outside(region, standing, standing) >= 0])


def _outside(region: str, points: np.ndarray, places: np.ndarray) -> np.ndarray:
    """Negative for the places that are in the region."""
    membership = getattr(Anatomy.of(points), region)
    kept = membership(points) < 0.5
    if kept.all() or kept.sum() < FEWEST_POINTS:
        raise BestiaryError(
            f"No {region} could be told from the rest. Check --up and --forward, or mark what stays with --keep."
        )
    return 0.5 - membership(places)


def _above_leg(remnant: Remnant, number: int, upright: np.ndarray) -> np.ndarray:
    """For each vertex, its height above a level cut. Only those in the leg are negative."""
    try:
        placement = stand_as(remnant.mesh, upright).placement
    except NotQuadruped as error:
        raise BestiaryError(f"No single leg could be told from the rest, since {error}.") from error
    torso, leg = placement.torso, placement.legs.curves[number]
    places = torso.solid.to_cells(remnant.vertices @ upright.T)
    heights = places[:, 1] - leg.at(LEG_REDONE * leg.length)[1]
    others = np.any([torso.flesh_of(other) for other in placement.legs.curves if other is not leg], axis=0)
    lower_leg = torso.flesh_of(leg[: len(leg.points) // 2 + 1])
    in_leg = (lower_leg | torso.flesh_of(leg) & ~others)[torso.solid.nearest(places)]
    return np.where(in_leg, heights, np.abs(heights))
