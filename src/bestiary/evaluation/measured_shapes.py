"""One shape as the measures see it, whether it was generated, read from a file or taken from a dataset."""

from dataclasses import dataclass

import numpy as np
from PIL import Image
from trimesh import Trimesh

from bestiary.mesh.sampling import surface_points
from bestiary.mesh.vectors import bounds
from bestiary.metrics import chamfer, f_score, field_error, has_four_legs, iou, is_one_piece, voxel_bits
from bestiary.sdf.grid import Field, Grid
from bestiary.sdf.meshing import NoSurface, to_mesh
from bestiary.sdf.rendering import draw_field

SET_POINTS = 1024  # Of each shape, when two sets are compared.
PAIR_POINTS = 16384  # Of each, when a reconstruction is compared with its truth.
F_THRESHOLD = 0.01  # Of the longest side.
PICTURE = 200  # Pixels.


@dataclass(frozen=True)
class MeasuredShape:
    name: str
    species: str
    action: str
    soundness: dict[str, bool]
    bits: np.ndarray
    points: np.ndarray | None
    """On the surface, with the shape's box centred and 1 long. None if it has no surface."""
    picture: Image.Image | None

    @classmethod
    def of(
        cls, values: np.ndarray, grid: Grid, name: str, species: str, action: str, pictured: bool
    ) -> "MeasuredShape":
        soundness = {"one_piece": is_one_piece(values)}
        if grid.animals:
            soundness["four_legs"] = has_four_legs(values)
            soundness["whole"] = all(soundness.values())
        mesh = _surface(values)
        points = None if mesh is None else _points(mesh, mesh, SET_POINTS)
        picture = draw_field(values, size=PICTURE) if pictured else None
        return cls(name, species, action, soundness, voxel_bits(values), points, picture)


def compare(truth: np.ndarray, decoded: np.ndarray, grid: Grid) -> dict[str, float]:
    """A reconstruction's measures. One with no surface has no chamfer distance, and an F-score of 0."""
    measures = {
        "iou": iou(truth, decoded),
        "field_error": field_error(truth, decoded) * grid.truncation,
        "f_score": 0.0,
    }
    true_mesh, mesh = _surface(truth), _surface(decoded)
    if true_mesh is not None and mesh is not None:
        found, true = _points(mesh, true_mesh, PAIR_POINTS), _points(true_mesh, true_mesh, PAIR_POINTS)
        measures |= {"chamfer": chamfer(found, true), "f_score": f_score(found, true, F_THRESHOLD)}
    return measures


def _surface(values: np.ndarray) -> Trimesh | None:
    try:
        return to_mesh(Field(values, np.zeros(3), 1.0))
    except NoSurface:
        return None


def _points(mesh: Trimesh, frame: Trimesh, count: int) -> np.ndarray:
    low, high = bounds(frame.vertices)
    return (surface_points(mesh, count, np.random.default_rng(0)) - (low + high) / 2) / (high - low).max()
