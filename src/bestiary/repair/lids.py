"""Where a mesh may have been cut: its holes, each given a lid, and the flat caps that it already has."""

from dataclasses import dataclass

import numpy as np
from manifold3d import triangulate

from bestiary.mesh.normals import area_vectors
from bestiary.mesh.topology import OPEN, groups, loops, opposite_sides, sides
from bestiary.mesh.vectors import unit

MOST_OPEN_SIDES = 100_000  # A mesh with more is a soup of loose triangles, whose holes mean nothing.
SHEET_LID = 0.35  # A sheet's lid has at least this share of the sheet's area,
LARGEST_SHEET = 0.3  # and a sheet has less than this share of the mesh's.
COPLANAR = 0.999  # the cosine between neighbouring faces of a cap
FLAT = 0.9999  # a cap's area as seen face on, over its whole area
SHARP = 0.82  # The cosine across a cap's rim is below this,
SHARP_SHARE = 0.75  # along this share of it.
FEWEST_CAP_FACES = 4
HUB = 12  # faces around the middle of a fan, with which an uneven hole is capped
LEAST_CAP = 1e-4  # of the whole area
DECIMALS = 6  # of a cell
MOST_CAPS = 10  # An animal with more is built of blocks.


@dataclass(frozen=True)
class Lidded:
    """A mesh with a lid on every hole, wound outwards. Its own faces come first."""

    faces: np.ndarray
    lids: list[np.ndarray]
    """The rows of each lid's faces."""
    on_sheets: list[bool]
    """For each lid, whether it only doubles a sheet, such as an ear or a card of fur."""
    caps: list[np.ndarray]
    """The rows of each cap's faces."""

    @classmethod
    def of(cls, vertices: np.ndarray, faces: np.ndarray) -> "Lidded":
        opposite = opposite_sides(faces)
        starts, ends = sides(faces)
        is_open = opposite == OPEN
        holes = loops(starts[is_open], ends[is_open]) if is_open.sum() <= MOST_OPEN_SIDES else []
        lids = [_lid(vertices, hole[::-1]) for hole in holes]
        closed = np.concatenate([faces, *lids])
        rows = np.split(np.arange(len(closed)), np.cumsum([len(faces), *map(len, lids)]))[1:-1]

        vectors = area_vectors(vertices, closed)
        areas = np.linalg.norm(vectors, axis=1)
        piece = groups(len(vertices), starts, ends)
        piece_areas = np.bincount(piece[faces[:, 0]], areas[: len(faces)]).clip(1e-30)
        lidded_areas = [piece_areas[piece[closed[lid[0], 0]]] for lid in rows]
        on_sheets = [
            own < min(areas[lid].sum() / SHEET_LID, LARGEST_SHEET * piece_areas.sum())
            for lid, own in zip(rows, lidded_areas, strict=True)
        ]
        caps = _caps(vertices, faces, opposite, vectors[: len(faces)])
        volume = np.einsum("fx,fx->", vectors, vertices[closed[:, 0]] - vertices.mean(axis=0))
        return cls(closed if volume >= 0 else closed[:, ::-1], rows, on_sheets, caps)


def _lid(vertices: np.ndarray, loop: np.ndarray) -> np.ndarray:
    """Triangles across a loop, as it is seen face on."""
    ring = vertices[loop] - vertices[loop].mean(axis=0)
    # Rounded, so that noise does not break the ties of a symmetric loop one way in metres and another in millimetres.
    normal = unit(np.cross(ring, np.roll(ring, -1, axis=0)).sum(axis=0)).round(DECIMALS)
    across = unit(np.cross(normal, np.eye(3)[np.abs(normal).argmin()]))
    if len(loop) == 3 or not across.any():
        return np.column_stack([np.full(len(loop) - 2, loop[0]), loop[1:-1], loop[2:]])
    outline = ring @ np.array([across, np.cross(unit(normal), across)]).T
    return loop[triangulate([outline.round(DECIMALS)], allow_convex=False)]


def _caps(vertices: np.ndarray, faces: np.ndarray, opposite: np.ndarray, vectors: np.ndarray) -> list[np.ndarray]:
    """Flat patches, and fans, that have a sharp rim."""
    shared = np.flatnonzero(opposite > np.arange(len(opposite)))
    one, other = shared // 3, opposite[shared] // 3
    starts, ends = (vertex[shared] for vertex in sides(faces))
    normals = unit(vectors)
    cosines = np.einsum("sx,sx->s", normals[one], normals[other])
    areas = np.linalg.norm(vectors, axis=1)

    def with_sharp_rims(patch: np.ndarray, eligible: np.ndarray) -> list[np.ndarray]:
        eligible &= (np.bincount(patch) >= FEWEST_CAP_FACES) & (np.bincount(patch, areas) > LEAST_CAP * areas.sum())
        rim = np.flatnonzero((patch[one] != patch[other]) & (eligible[patch[one]] | eligible[patch[other]]))
        lengths = np.tile(np.linalg.norm(vertices[starts[rim]] - vertices[ends[rim]], axis=1), 2)
        beside = np.concatenate([patch[one[rim]], patch[other[rim]]])
        sharpness = np.bincount(beside, lengths * ((np.tile(cosines[rim], 2) < SHARP) - SHARP_SHARE), len(eligible))
        numbers = np.flatnonzero(eligible & (sharpness > 0))
        return [np.flatnonzero(patch == number) for number in numbers] if len(numbers) <= MOST_CAPS else []

    plane = groups(len(faces), one[cosines > COPLANAR], other[cosines > COPLANAR])
    face_on = np.linalg.norm([np.bincount(plane, axis) for axis in vectors.T], axis=0)
    flat = with_sharp_rims(plane, face_on > FLAT * np.bincount(plane, areas))

    valences = np.bincount(faces.ravel())
    hub = faces[np.arange(len(faces)), valences[faces].argmax(axis=1)]
    is_fan = np.bincount(hub) == valences[: hub.max() + 1]
    fans = with_sharp_rims(hub, is_fan & (valences[: hub.max() + 1] >= HUB))
    in_flat = np.concatenate([np.empty(0, int), *flat])
    return flat + [fan for fan in fans if not np.isin(fan, in_flat).any()]
