"""Signed distances from grid nodes to a surface, within a narrow band. Coordinates are in cells."""

import numpy as np
from numba import float32, uint64

from bestiary.errors import BestiaryError
from bestiary.jit import njit
from bestiary.mesh.triangles import require_finite
from bestiary.sdf.grid import Cells
from bestiary.sdf.interior import SLOTS, edge_crossings, interior

Vector = tuple[np.float32, np.float32, np.float32]

BAND = 3  # cells from the surface, beyond which distances are truncated
LANES = 8  # a row is handled this many nodes at a time, which compiles to vector instructions
BORDER = 2  # cells that the kernels need clear around a mesh, because they run on from one row into the next
MOST_PADDING = 32  # cells added to a side of the grid, for a mesh that leaves it
MOST_NODES = 2**30  # the flood fill numbers them in 32 bits
ZERO = float32(0)
ONE = float32(1)
# The outer surface is known only by one point on each grid edge, so the squared distance to it is too large by this.
OVERSHOOT = 0.6
ROUNDING = 1 / SLOTS  # cells by which those points may be misplaced

kernel = njit(cache=True, nogil=True, fastmath=True, error_model="numpy")


def signed(vertices: np.ndarray, faces: np.ndarray, cells: Cells) -> np.ndarray:
    """The truncated signed distance at each node. The mesh may leave the grid; what is far outside is flattened."""
    require_finite(vertices, faces)
    if len(cells) != 3 or min(cells) < 1 or np.prod(cells, dtype=float) > MOST_NODES:
        raise BestiaryError(f"A grid needs three sides and from 1 to {MOST_NODES:,} cells, not {cells}.")
    if not len(faces):
        return np.full(cells, BAND, np.float32)
    last = np.array(cells) - 1
    before, after = (
        np.ceil(np.clip(excess + BORDER - 1e-3, 0, MOST_PADDING)).astype(int)
        for excess in (-np.nanmin(vertices, axis=0), np.nanmax(vertices, axis=0) - last)
    )
    if not before.any() and not after.any():
        return _signed_within(vertices, faces, cells)
    vertices = (vertices + before).clip(BORDER, last + before + after - BORDER)
    padded = _signed_within(vertices, faces, tuple((before + cells + after).tolist()))
    return np.ascontiguousarray(padded[tuple(map(slice, before, before + cells))])


def _signed_within(vertices: np.ndarray, faces: np.ndarray, cells: Cells) -> np.ndarray:
    crossings = edge_crossings(vertices, faces, cells)
    to_triangles = _to_triangles(vertices.astype(np.float32), faces, cells)
    inside = interior(crossings, to_triangles)
    return _combine(to_triangles, _to_outer_surface(crossings, inside), inside)


@kernel
def _combine(to_triangles: np.ndarray, to_outer: np.ndarray, inside: np.ndarray) -> np.ndarray:
    """The exact distance to the triangles, unless the outer surface shows that they are buried or missing."""
    values = np.empty_like(to_triangles)
    for node in range(values.size):
        outer = to_outer.flat[node]
        within = inside.flat[node]
        least = (outer - OVERSHOOT if outer < BAND**2 else outer) if within else 0.0
        distance = min(np.sqrt(max(to_triangles.flat[node], least)), np.sqrt(outer) + ROUNDING)
        values.flat[node] = -distance if within else distance
    return values


@kernel
def _minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


@kernel
def _dot(a: Vector, b: Vector) -> np.float32:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@kernel
def _times(a: Vector, factor: np.float32) -> Vector:
    return a[0] * factor, a[1] * factor, a[2] * factor


@kernel
def _unit_cross(a: Vector, b: Vector) -> Vector:
    cross = a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]
    return _times(cross, ONE / np.sqrt(_dot(cross, cross) + float32(1e-36)))


@kernel
def _inverse(edge: Vector) -> np.float32:
    return ONE / (_dot(edge, edge) + float32(1e-20))


@kernel
def _to_segment(point: Vector, edge: Vector, inverse: np.float32) -> np.float32:
    """The squared distance to an edge that starts at the origin, given the inverse of its squared length."""
    gap = _minus(point, _times(edge, min(max(_dot(point, edge) * inverse, ZERO), ONE)))
    return _dot(gap, gap)


@kernel
def _near(low: np.float32, high: np.float32, size: int) -> tuple[int, int]:
    """The range of nodes within the band of an interval."""
    return max(int(np.ceil(low - BAND)), 0), min(int(high + BAND) + 1, size)


@kernel
def _clip_row(first: int, end: int, start: Vector, inward: Vector) -> tuple[int, int]:
    """Narrow a row, whose node 0 lies at `start`, to the nodes less than the band behind a plane."""
    room = _dot(start, inward) + BAND
    if abs(inward[2]) < 1e-6:
        return first, end if room > -1e-3 else first
    limit = min(max(float(-room / inward[2]), -1.0), 1e6)
    return (max(first, int(limit)), end) if inward[2] > 0 else (first, min(end, int(limit) + 1))


@kernel
def _beyond_band(cells: Cells) -> np.ndarray:
    return np.full(cells[0] * cells[1] * cells[2] + LANES, BAND**2, np.float32)


@kernel
def _to_triangles(vertices: np.ndarray, faces: np.ndarray, cells: Cells) -> np.ndarray:
    """The squared distance from each node to the nearest triangle, buried or not."""
    squares = _beyond_band(cells)
    for face in range(len(faces)):
        i, j, k = faces[face, 0], faces[face, 1], faces[face, 2]
        a = vertices[i, 0], vertices[i, 1], vertices[i, 2]
        b = vertices[j, 0], vertices[j, 1], vertices[j, 2]
        c = vertices[k, 0], vertices[k, 1], vertices[k, 2]
        ab, bc, ca = _minus(b, a), _minus(c, b), _minus(a, c)
        per_ab, per_bc, per_ca = _inverse(ab), _inverse(bc), _inverse(ca)
        normal = _unit_cross(ab, bc)
        in_ab, in_bc, in_ca = _unit_cross(normal, ab), _unit_cross(normal, bc), _unit_cross(normal, ca)
        xs = _near(min(a[0], b[0], c[0]), max(a[0], b[0], c[0]), cells[0])
        ys = _near(min(a[1], b[1], c[1]), max(a[1], b[1], c[1]), cells[1])
        zs = _near(min(a[2], b[2], c[2]), max(a[2], b[2], c[2]), cells[2])
        for x in range(xs[0], xs[1]):
            for y in range(ys[0], ys[1]):
                first, end = zs
                if end - first > 2 * LANES:
                    row = float32(x), float32(y), ZERO
                    for corner, side in ((a, in_ab), (b, in_bc), (c, in_ca), (a, normal), (a, _times(normal, -ONE))):
                        first, end = _clip_row(first, end, _minus(row, corner), side)
                for z in range(first, end, LANES):
                    node = uint64((x * cells[1] + y) * cells[2] + z)
                    for lane in range(LANES):
                        point = float32(x), float32(y), float32(z) + float32(lane)
                        pa, pb, pc = _minus(point, a), _minus(point, b), _minus(point, c)
                        to_edge = min(
                            _to_segment(pa, ab, per_ab), _to_segment(pb, bc, per_bc), _to_segment(pc, ca, per_ca)
                        )
                        above = min(_dot(pa, in_ab), _dot(pb, in_bc), _dot(pc, in_ca)) > float32(1e-5)
                        height = _dot(pa, normal)
                        square = height * height if above else to_edge
                        squares[node + uint64(lane)] = min(squares[node + uint64(lane)], square)
    return squares[:-LANES].reshape(cells)


@kernel
def _add_point(squares: np.ndarray, cells: Cells, point: Vector) -> None:
    xs, ys = _near(point[0], point[0], cells[0]), _near(point[1], point[1], cells[1])
    z = _near(point[2], point[2], cells[2])[0]
    for x in range(xs[0], xs[1]):
        for y in range(ys[0], ys[1]):
            node = uint64((x * cells[1] + y) * cells[2] + z)
            for lane in range(LANES):
                gap = _minus((float32(x), float32(y), float32(z) + float32(lane)), point)
                squares[node + uint64(lane)] = min(squares[node + uint64(lane)], _dot(gap, gap))


@kernel
def _to_outer_surface(crossings: np.ndarray, inside: np.ndarray) -> np.ndarray:
    """The squared distance to a point on each edge that enters the solid: its first crossing, or else its middle."""
    cells = inside.shape
    squares = _beyond_band(cells)
    for x in range(cells[0] - 1):
        for y in range(cells[1] - 1):
            for z in range(cells[2] - 1):
                here = inside[x, y, z]
                ahead = inside[x + 1, y, z], inside[x, y + 1, z], inside[x, y, z + 1]
                if here == ahead[0] == ahead[1] == ahead[2]:
                    continue
                for axis in range(3):
                    if ahead[axis] != here:
                        bits = np.int64(crossings[axis, x, y, z])
                        outermost = bits if here else bits & -bits
                        t = (int(np.log2(outermost + 0.5)) + 0.5) / SLOTS if bits else 0.5
                        point = x + t * (axis == 0), y + t * (axis == 1), z + t * (axis == 2)
                        _add_point(squares, cells, (float32(point[0]), float32(point[1]), float32(point[2])))
    return squares[:-LANES].reshape(cells)
