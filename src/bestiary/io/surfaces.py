"""Triangles of one material, with all that a file says about them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from bestiary.errors import BestiaryError
from bestiary.io.materials import Material
from bestiary.mesh.normals import vertex_normals
from bestiary.mesh.rendering import first_copies
from bestiary.mesh.srgb import to_linear
from bestiary.mesh.vectors import longest_side, unit

NO_FACES = np.empty((0, 3), int)


@dataclass(frozen=True, eq=False)
class Surface:
    """What glTF calls a primitive. One with no faces is a point cloud.

    Normals, tangents, colours and UVs are each either `[vertex, value]` or, where a format lets the faces around a
    vertex disagree, `[face, corner, value]`.
    """

    vertices: np.ndarray
    faces: np.ndarray = field(default_factory=lambda: NO_FACES)
    material: Material = field(default_factory=Material)
    uvs: tuple[np.ndarray, ...] = ()
    """Sets of texture coordinates, from the texture's top left corner."""
    normals: np.ndarray | None = None
    tangents: np.ndarray | None = None
    colours: np.ndarray | None = None
    """Linear RGB or RGBA, from 0 to 1. They multiply the material's colour."""
    node_name: str = ""
    mesh_name: str = ""

    def __post_init__(self) -> None:
        if self.faces.size and not 0 <= self.faces.min() <= self.faces.max() < len(self.vertices):
            raise BestiaryError("a face names a vertex that does not exist")
        widths = [(self.vertices, [3]), (self.normals, [3]), (self.tangents, [4]), (self.colours, [3, 4])]
        widths += [(uv, [2]) for uv in self.uvs]
        if any(values is not None and values.shape[-1] not in allowed for values, allowed in widths):
            raise BestiaryError("it is damaged: its vertices have the wrong number of values")
        if any(len(values) != len(self.faces if values.ndim == 3 else self.vertices) for values in self._attributes):
            raise BestiaryError("it is damaged: its normals, colours or UVs do not match its vertices")

    def colour_at(self, faces: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """Linear RGBA at places given by a face's number and the weights of its three corners."""

        def interpolated(values: np.ndarray) -> np.ndarray:
            if values.ndim == 3:
                return np.einsum("pc,pcx->px", weights, values.take(faces, axis=0))
            corners = self.faces.take(faces, axis=0)
            return np.einsum("pc,pcx->px", weights, values.take(corners, axis=0))

        rgba = np.tile(self.material.colour, (len(faces), 1))
        if self.colours is not None:
            rgba[:, : self.colours.shape[-1]] *= interpolated(self.colours)
        if (texture := self.material.texture) and texture.uv_set < len(self.uvs):
            texels = texture.at(interpolated(self.uvs[texture.uv_set]))
            rgba *= linear_colours(np.rint(255 * texels).astype(np.uint8), 255)
        return rgba

    def used_vertices(self, faces: np.ndarray) -> np.ndarray:
        """For each vertex, whether one of the chosen faces has it."""
        used = np.zeros(len(self.vertices), bool)
        used[self.faces[faces]] = True
        return used

    def select(self, mask: np.ndarray) -> "Surface":
        """Some faces and the vertices that they use or, of a cloud, some points."""
        if not len(self.faces):
            return self._mapped(lambda values: values[mask], self.vertices[mask], self.faces)
        used = self.used_vertices(mask)
        faces = (used.cumsum() - 1)[self.faces[mask]]
        return self._mapped(lambda values: values[mask if values.ndim == 3 else used], self.vertices[used], faces)

    def take(self, rows: np.ndarray) -> "Surface":
        """As `select`, by the faces' numbers, in a time that does not grow with the faces left out."""
        used, faces = np.unique(self.faces[rows], return_inverse=True)
        return self._mapped(
            lambda values: values[rows if values.ndim == 3 else used], self.vertices[used], faces.reshape(-1, 3)
        )

    def transformed(self, matrix: np.ndarray) -> "Surface":
        """Moved by one affine matrix, or by one for each vertex. A mirror image keeps its outside out."""
        linear, offset = matrix[..., :3, :3], matrix[..., :3, 3]
        if np.array_equal(matrix[:3], np.eye(4)[:3]):
            return self
        mirrored = np.mean(np.linalg.det(linear) < 0) > 0.5
        handedness = -1 if mirrored else 1
        normals, tangents = self.normals, self.tangents

        def turned(matrices: np.ndarray, vectors: np.ndarray) -> np.ndarray:
            return unit(_applied(matrices[self.faces] if matrices.ndim == vectors.ndim == 3 else matrices, vectors))

        if normals is not None:
            cofactors = np.cross(np.roll(linear, -1, axis=-2), np.roll(linear, -2, axis=-2))
            normals = turned(handedness * cofactors, normals)
        if tangents is not None:
            tangents = np.concatenate([turned(linear, tangents[..., :3]), handedness * tangents[..., 3:]], -1)
        moved = replace(self, vertices=_applied(linear, self.vertices) + offset, normals=normals, tangents=tangents)
        if not mirrored:
            return moved
        return moved._mapped(
            lambda values: values[:, ::-1] if values.ndim == 3 else values, moved.vertices, self.faces[:, ::-1]
        )

    def with_normals(self) -> "Surface":
        """Its own, or else smooth ones."""
        return self if self.normals is not None else replace(self, normals=self.smooth_normals())

    def smooth_normals(self) -> np.ndarray:
        """They run on across the seams of a texture."""
        scaled = np.divide(self.vertices, longest_side(self.vertices), dtype=float)
        if not self.uvs:
            return vertex_normals(scaled, self.faces)
        same = first_copies(self.vertices)
        return vertex_normals(scaled, same[self.faces])[same]

    def tangents_for(self, uv: np.ndarray, normals: np.ndarray) -> np.ndarray:
        """At each vertex, the direction in which U grows, and on which side of it the texture's top lies."""
        edges = self.vertices[self.faces[:, 1:]] - self.vertices[self.faces[:, :1]]
        (du1, du2), (dv1, dv2) = (uv[self.faces[:, 1:]] - uv[self.faces[:, :1]]).T[..., None]
        side = np.sign(du1 * dv2 - du2 * dv1)
        rightwards, upwards = np.zeros((2, *normals.shape))
        np.add.at(rightwards, self.faces, unit(side * (dv2 * edges[:, 0] - dv1 * edges[:, 1]))[:, None])
        np.add.at(upwards, self.faces, unit(side * (du2 * edges[:, 0] - du1 * edges[:, 1]))[:, None])
        bitangents = np.cross(normals, rightwards)
        return np.column_stack([np.cross(bitangents, normals), (bitangents * upwards).sum(axis=1)])

    def split_at_seams(self) -> tuple["Surface", np.ndarray]:
        """With one value for each vertex, as glTF needs, and no unused vertex. Also the vertex that each copies."""
        corners = self.faces.ravel()
        per_corner = [values.reshape(len(corners), -1) for values in self._attributes if values.ndim == 3]
        if not per_corner:
            every_face = np.ones(len(self.faces), bool)
            used = self.used_vertices(every_face)
            return self if used.all() else self.select(every_face), np.flatnonzero(used)
        keys = np.column_stack([corners, *(values.astype("<f4").view("<u4") for values in per_corner)]).astype(">u4")
        rows = np.ascontiguousarray(keys).view(f"V{keys.shape[1] * 4}").ravel()
        _, first, faces = np.unique(rows, return_index=True, return_inverse=True)
        origins = corners[first]

        def per_vertex(values: np.ndarray) -> np.ndarray:
            return values.reshape(len(corners), -1)[first] if values.ndim == 3 else values[origins]

        return self._mapped(per_vertex, self.vertices[origins], faces.reshape(-1, 3)), origins

    @property
    def _attributes(self) -> list[np.ndarray]:
        return [values for values in (*self.uvs, self.normals, self.tangents, self.colours) if values is not None]

    def _mapped(self, change: Callable[[np.ndarray], np.ndarray], vertices: np.ndarray, faces: np.ndarray) -> "Surface":
        normals, tangents, colours = (
            None if values is None else change(values) for values in (self.normals, self.tangents, self.colours)
        )
        uvs = tuple(map(change, self.uvs))
        return replace(
            self, vertices=vertices, faces=faces, uvs=uvs, normals=normals, tangents=tangents, colours=colours
        )


def joined(surfaces: Sequence[Surface]) -> tuple[np.ndarray, np.ndarray]:
    """The vertices and the faces of all of them in turn. A lone surface's are not copied."""
    if len(surfaces) == 1:
        return surfaces[0].vertices, surfaces[0].faces
    starts = np.cumsum([0, *(len(surface.vertices) for surface in surfaces[:-1])])
    faces = [surface.faces + start for surface, start in zip(surfaces, starts, strict=True)]
    return np.concatenate([surface.vertices for surface in surfaces]), np.concatenate(faces)


def linear_colours(srgb: np.ndarray, white: float) -> np.ndarray:
    """From a file's sRGB or sRGBA, in which `white` is the greatest value."""
    if srgb.dtype == np.uint8:
        colours = to_linear(np.arange(256) / white).astype(np.float32)[srgb]
    else:
        colours = to_linear((srgb.astype(np.float32) / white).clip(0, 1))
    colours[..., 3:] = srgb[..., 3:] / np.float32(white)
    return colours


def from_bottom_left(uv: np.ndarray) -> np.ndarray:
    """Every format but glTF counts texture coordinates upwards."""
    return np.stack([uv[..., 0], 1 - uv[..., 1]], axis=-1, dtype=np.float32)


def _applied(linear: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    return vectors @ linear.T if linear.ndim == 2 else np.einsum("...ab,...b->...a", linear, vectors)
