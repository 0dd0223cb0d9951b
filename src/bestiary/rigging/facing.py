"""Head or tail? A skeleton fits better one way round than the other."""

import numpy as np

from bestiary.mesh.vectors import unit
from bestiary.rigging.curve import Curve
from bestiary.rigging.placement import SkeletonPlacement
from bestiary.rigging.skeleton import LEGS, NECK


def likeness(placement: SkeletonPlacement, vertices: np.ndarray) -> float:
    """The difference between this and its value for the other way round is the log of the odds that this is right.

    The vertices are in cells. A logistic regression on the training animals gave the signs of shape about equal
    weights, so all weigh alike.
    """
    skeleton, torso = placement.skeleton, placement.torso
    chest, nose = skeleton.joints[skeleton["chest"]], skeleton.line(NECK)[-1]
    shins, cannons = unit((skeleton.ends - skeleton.joints)[[skeleton.rows(leg[2:4]) for leg in LEGS[2:]]]).swapaxes(
        0, 1
    )
    hocks_point_back = np.cross(cannons, shins)[:, 0].mean()
    hind_legs_bow_back = 10 * np.mean([_bow(leg) for leg in placement.legs.curves[2:]])
    toes_point_forward = np.mean([unit(leg.at(0) - leg.at(0.3 * leg.length))[2] for leg in placement.legs.curves])
    head_has_bulk = np.tanh(4 * np.mean(torso.solid.cells[:, 2] > chest[2] + torso.radius))
    head_sticks_out = np.tanh((nose[2] - chest[2]) / (4 * torso.radius))
    legs = hocks_point_back + hind_legs_bow_back + toes_point_forward
    return 2.8 * float(legs + head_has_bulk + head_sticks_out + _detail(placement, vertices))


def _detail(placement: SkeletonPlacement, vertices: np.ndarray) -> float:
    """A face is given more vertices for its area than a tail is. In an even scan, both ends come out the same."""
    solid, neck = placement.torso.solid, placement.skeleton.line(NECK)[1, 2]
    skin = solid.cells[solid.depth < 0.5]
    of_vertices, of_area = (np.mean(points[:, 2] > neck) + 0.01 for points in (vertices, skin))
    return float(np.tanh(np.log(of_vertices / of_area)))


def _bow(leg: Curve) -> float:
    """How far its middle lies behind the straight line between its ends, as a share of its length."""
    ahead = leg.evenly(9)[:, 2]
    return float((np.linspace(ahead[0], ahead[-1], 9) - ahead)[2:-2].mean() / leg.length)
