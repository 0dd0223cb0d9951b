"""Take horns or whiskers off a body, by drawing their anchors in to the head."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from bestiary.body.body import Body
from bestiary.body.parts import PARTS, ROWS
from bestiary.mesh.vectors import unit
from bestiary.rigging.rotations import LEFT

SKULL_PERCENTILE = 35  # of the face's distances from the head's bone, which is taken for the skull's radius
# In radii of the skull, from the head's bone: where horns end when they are gone, and the longest that an ear is.
BUDS = 1.4
EARS = 2.2
EARS_AMONG_ANTLERS = 1.7  # where horns also spread sideways
EAR_ANGLE = 0.75  # radians from the top of the head, beyond which a short thing is taken for an ear
MUZZLE = 0.72  # its half width, in radii of the skull
MUZZLE_START = 0.62  # as a share of the way from the poll to the nose
HEAD_ROWS = np.r_[ROWS["face"], ROWS["crown"]]


class Head(NamedTuple):
    """Its anchors, as seen from its bone. Lengths are in radii of the skull."""

    along: np.ndarray
    """0 at the poll, and 1 at the nose."""
    sideways: np.ndarray
    upwards: np.ndarray
    distances: np.ndarray
    offsets: np.ndarray
    """From the bone, in the body's own units."""

    @classmethod
    def of(cls, body: Body) -> "Head":
        poll, nose = body.skeleton.line(("head",))
        span = nose - poll
        along = ((body.anchors[HEAD_ROWS] - poll) * span).sum(axis=1) / (span @ span)
        offsets = body.anchors[HEAD_ROWS] - (poll + np.outer(along.clip(0, 1), span))
        distances = np.linalg.norm(offsets, axis=1).clip(1e-9)
        radius = np.percentile(distances[: PARTS["face"].anchors], SKULL_PERCENTILE)
        upwards = (offsets * unit(np.cross(span, LEFT))).sum(axis=1)
        return cls(along, np.abs(offsets[:, 0]) / radius, upwards / radius, distances / radius, offsets)


def with_horns(body: Body, length: float) -> Body:
    """With what stands out from the skull, other than the ears, shrunk to a share of its length."""
    if length == 1:
        return body
    head = Head.of(body)
    is_aside = (np.arctan2(head.sideways, head.upwards) > EAR_ANGLE) & (head.along < 0.4)
    is_ear = is_aside & (head.distances < EARS)
    if (is_aside & ~is_ear).sum() > is_ear.sum() / 2:
        is_ear &= head.distances < EARS_AMONG_ANTLERS
    return _drawn_in(body, head, ~is_ear & (head.distances > BUDS) & (head.upwards > -1), BUDS, length)


def with_whiskers(body: Body, length: float) -> Body:
    """Cards that stand for whiskers in a game would be slabs on a solid."""
    if length == 1:
        return body
    head = Head.of(body)
    return _drawn_in(body, head, (head.along > MUZZLE_START) & (head.sideways > MUZZLE), MUZZLE, length)


def _drawn_in(body: Body, head: Head, chosen: np.ndarray, root: float, length: float) -> Body:
    shrunk = root + length * (head.distances - root)
    anchors = body.anchors.copy()
    anchors[HEAD_ROWS[chosen]] += (head.offsets * (shrunk / head.distances - 1)[:, None])[chosen]
    return replace(body, anchors=anchors)
