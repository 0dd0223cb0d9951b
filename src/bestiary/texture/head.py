"""Find the skull, the muzzle, the ears and the horns on the surface around a skeleton's head."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from bestiary.rigging.skeleton import TRUNK
from bestiary.texture.body_map import BodyMap, direction, dot, length

STATIONS = 12  # balls that fill the head, from its back to the nose
CENTRING = 8  # steps that move each ball away from the surface
PUSHING = 8  # vertices nearest to a ball, whose normals say which way is in
MOST_AROUND = 1200  # vertices that the balls are fitted to
FEWEST_VERTICES = 30
# In units. A head bone that is both shorter and thinner than this lies in the muzzle alone.
MUZZLE_LENGTH = 16.0
MUZZLE_RADIUS = 6.2
PROBE = 0.7  # skull radii: ears and horns are too thin to hold such a ball
LARGEST_PROBE = 4.0  # units
STICKS_OUT = 0.35  # skull radii beyond those balls, where ears and horns are taken to begin
FORKS = (0.7, 1.0, 1.5)  # the same, where an ear may part from the horn beside it
SMALLEST_GROWTH = 10  # vertices
FLAT = 0.56  # the share of an ear's normals that lie along one axis; a round horn has under a half


@dataclass(frozen=True, eq=False)
class Growth:
    """An ear, a horn or a tusk."""

    vertices: np.ndarray
    root: np.ndarray
    middle: np.ndarray
    """Both are in the head's frame, in skull radii."""
    reach: float
    """In skull radii."""
    flatness: float
    facing: np.ndarray
    """The normal of its flat side that looks forward and outward."""


@dataclass(frozen=True, eq=False)
class Head:
    """Its frame has the middle of the skull at the origin, and axes to the left, up, and towards the nose."""

    body: BodyMap
    vertices: np.ndarray
    """The numbers of those that are on it."""
    centre: np.ndarray
    axes: np.ndarray
    radius: float
    balls: np.ndarray
    """`[ball, xyz and radius]`, in its frame."""

    @classmethod
    def of(cls, body: BodyMap) -> "Head | None":
        on_head = body.head > 0.3
        if body.skeleton is None or on_head.sum() < FEWEST_VERTICES:
            return None
        joint, nose = body.skeleton.joints[body.skeleton["head"]], body.skeleton.ends[body.skeleton["head"]]
        # A skeleton's head joint is often well inside the skull.
        head = cls._along(body, on_head, joint + 0.2 * (joint - nose), nose)
        bone = np.linalg.norm(nose - joint)
        if bone > MUZZLE_LENGTH or head.radius > MUZZLE_RADIUS:
            return head
        behind = length(body.points - (joint + 0.3 * (joint - nose))[:, None]) < 1.3 * bone
        return cls._along(body, on_head | behind, joint + 1.1 * (joint - nose), nose)

    @classmethod
    def _along(cls, body: BodyMap, on_head: np.ndarray, poll: np.ndarray, nose: np.ndarray) -> "Head":
        gaps = length(body.points - ((poll + nose) / 2).astype(np.float32)[:, None])
        near = np.flatnonzero((gaps < 0.9 * np.linalg.norm(nose - poll) + 6) | on_head)
        near = near[:: len(near) // MOST_AROUND + 1]
        centres, radii = _balls(body.points[:, near], body.normals[:, near], poll, nose)
        # The skull is the largest ball, but a thick neck must not draw it to the very back.
        skull = int(np.argmax(radii * np.interp(np.arange(STATIONS), [0, 3, 7, STATIONS], [0.65, 1, 0.85, 0.5])))
        forward = direction(centres[-2] - centres[skull] + 0.2 * (nose - poll))
        up = direction(np.cross(forward, (1, 0, 0)))
        axes = np.array([np.cross(up, forward), up, forward])
        balls = np.column_stack([(centres - centres[skull]) @ axes.T, radii])
        return cls(body, np.flatnonzero(on_head), centres[skull], axes, max(float(radii[skull]), 1.0), balls)

    def local(self, points: np.ndarray) -> np.ndarray:
        return self._turned(points - self.centre[:, None].astype(np.float32))

    @cached_property
    def points(self) -> np.ndarray:
        return self.local(self.body.points[:, self.vertices])

    @cached_property
    def normals(self) -> np.ndarray:
        return self._turned(self.body.normals[:, self.vertices])

    @cached_property
    def beyond(self) -> np.ndarray:
        """How far each of its vertices is outside the balls, and those that fill a trunk, in skull radii."""
        balls = np.vstack([self.balls, self._trunk_balls()]).astype(np.float32)
        gaps = length(self.points[:, None] - balls.T[:3, :, None]) - balls[:, 3:]
        return gaps.min(axis=0) / self.radius

    @property
    def muzzle(self) -> tuple[np.ndarray, float]:
        """The centre and the radius of the foremost ball that still fills it."""
        ball = self.balls[-3]
        return ball[:3], max(float(ball[3]), 0.3 * self.radius)

    def surface_towards(self, start: np.ndarray, heading: tuple[float, float, float]) -> np.ndarray:
        """Where a ray from inside first leaves the head."""
        ray = direction(np.array(heading))
        offsets = self.points - start[:, None]
        along = dot(offsets, ray)
        aside = length(offsets - along * ray[:, None])
        misses = aside + 0.25 * np.abs(along) + 100 * ((along < 0) | (dot(self.normals, ray) < 0))
        hit = misses.argmin()
        # Between the vertices: on the ray itself, where it meets the tangent plane.
        normal = self.normals[:, hit]
        return start + ray * (offsets[:, hit] @ normal / (ray @ normal) if ray @ normal > 0.5 else along[hit])

    @cached_property
    def growths(self) -> list[Growth]:
        """The thin pieces that lie outside the balls."""
        return [self._growth(piece) for piece in self._pieces(self._thin())]

    def branches(self, growth: Growth) -> list[Growth]:
        """Ears and horns may have grown together at the root. Each vertex goes to the tip that is nearest."""
        own = growth.vertices
        tips = max(
            (self._pieces(own[self.beyond[own] > fork]) for fork in FORKS if fork < growth.reach), key=len, default=[]
        )
        if len(tips) < 2:
            return [growth]
        labels = np.repeat(np.arange(len(tips)), [len(tip) for tip in tips])
        nearest = KDTree(self.points.T[np.concatenate(tips)], balanced_tree=False).query(self.points.T[own])[1]
        return [self._growth(own[labels[nearest] == label]) for label in range(len(tips))]

    @cached_property
    def neighbours(self) -> sparse.csr_array:
        """As the body's, among the head's vertices."""
        return self.body.neighbours[self.vertices][:, self.vertices]

    def _pieces(self, among: np.ndarray) -> list[np.ndarray]:
        if not len(among):
            return []
        _, labels = connected_components(self.neighbours[among][:, among])
        return [among[labels == label] for label in np.flatnonzero(np.bincount(labels) >= SMALLEST_GROWTH)]

    def _thin(self) -> np.ndarray:
        """The dome of a forehead is outside the balls too, but it has room for one of its own."""
        out = np.flatnonzero(self.beyond > STICKS_OUT)
        probe = min(PROBE * self.radius, LARGEST_PROBE)
        inside = self.points[:, out] - probe * self.normals[:, out]
        gaps, _ = KDTree(self.points.T, balanced_tree=False).query(inside.T, distance_upper_bound=0.6 * probe)
        return out[np.isfinite(gaps)]

    def _trunk_balls(self) -> np.ndarray:
        skeleton = self.body.skeleton
        if skeleton is None or not skeleton.rows(TRUNK):
            return np.empty((0, 4))
        line = self.local(skeleton.line(TRUNK).T)
        centres = np.linspace(line[:, :-1], line[:, 1:], 4, axis=2).reshape(3, -1)
        return np.vstack([centres, length(self.points[:, None] - centres[:, :, None]).min(axis=1) + 1]).T

    def _growth(self, own: np.ndarray) -> Growth:
        beyond, normals = self.beyond[own], self.normals[:, own]
        root = self.points[:, own[beyond < beyond.min() + 0.2]].mean(axis=1) / self.radius
        spreads, axes = np.linalg.eigh(np.einsum("av,bv->ab", normals, normals) / len(own))
        facing = axes[:, -1] * np.sign(axes[:, -1] @ (0.5 * np.sign(root[0]), -0.2, 1))
        middle = self.points[:, own].mean(axis=1) / self.radius
        return Growth(own, root, middle, float(beyond.max()), float(spreads[-1]), facing)

    def _turned(self, vectors: np.ndarray) -> np.ndarray:
        return np.einsum("ax,xv->av", self.axes.astype(np.float32), vectors)


def _balls(
    points: np.ndarray, normals: np.ndarray, poll: np.ndarray, nose: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The centres and radii of balls along a line, each moved across it to where it has most room."""
    axis = direction(nose - poll)
    centres = np.linspace(poll, nose, STATIONS).astype(np.float32)
    for step in np.linspace(0.22, 0.04, CENTRING):
        offsets = centres.T[:, :, None] - points[:, None]
        gaps = length(offsets)
        nearest = gaps.argpartition(PUSHING, axis=1)[:, :PUSHING]
        radii = gaps.min(axis=1, keepdims=True)
        inwards = -normals[:, nearest].mean(axis=2).T
        centres += step * (radii + 2) * (inwards - np.outer(inwards @ axis, axis))
    return centres.astype(float), radii[:, 0]
