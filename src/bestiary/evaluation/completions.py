"""How well a model completes held-out animals from their front half, their hind half, or their body without legs."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.ndimage import map_coordinates
from scipy.spatial import KDTree
from trimesh import Trimesh

from bestiary.body.anatomy import Anatomy
from bestiary.body.partial_shape import PartialShape
from bestiary.mesh.sampling import surface_points
from bestiary.metrics import has_four_legs, iou, tmd, trimmed_mean_distance, uhd
from bestiary.model.model import Model
from bestiary.sdf.narrow_band import signed

CUTS = ("front half", "hind half", "no legs")
COMPLETIONS = 10
PART_POINTS, WHOLE_POINTS, DENSE_POINTS = 1024, 2048, 60_000
# The cube in which overlaps are counted, around the true animal and with room for a longer one.
CELLS, SIDE = 144, 1.5
# In cells, which is 1.5% of the length.
BURIED = -1.43


@dataclass(frozen=True)
class Completed:
    """One input and its completions. Lengths are shares of the true animal's longest side."""

    species: str
    cut: str
    measures: dict[str, float]
    whole: list[bool]
    buried: float
    """The share of the given surface that lies well inside the true animal, where no completion can have it."""
    given: Trimesh
    first: Trimesh


def complete(
    model: Model, truth: Trimesh, species: str, cut: str, seed: int, legs: bool = True, count: int | None = None
) -> Completed:
    """`truth` is upright. The model is given the part alone, cut open, and not the species."""
    truth = Trimesh((truth.vertices - truth.bounds.mean(axis=0)) / truth.extents.max(), truth.faces, process=False)
    random, box = np.random.default_rng(seed), kept_box(truth, cut)
    given = PartialShape.of(truth, box).mesh
    assert given is not None
    found = model.complete(given, count or COMPLETIONS, seed, "+y", "+z", as_is=True, colour=False)
    part, true, clouds = (
        surface_points(given, PART_POINTS, random),
        surface_points(truth, WHOLE_POINTS, random),
        [surface_points(mesh, WHOLE_POINTS, random) for mesh in found],
    )
    nodes = np.linspace(-SIDE / 2, SIDE / 2, CELLS)
    x, y, z = ((nodes < low) | (nodes > high) for low, high in box.T)
    hidden = x[:, None, None] | y[:, None] | z
    depths = _distances(truth)
    solid, solids = depths < 0, [_distances(mesh) < 0 for mesh in found]
    gaps = [KDTree(surface_points(mesh, DENSE_POINTS, random), balanced_tree=False).query(part)[0] for mesh in found]
    measures = {
        "kept_gap": np.mean([np.percentile(own, 99) for own in gaps]),
        "hidden_iou": np.mean([iou(solid & hidden, own & hidden) for own in solids]),
        "uhd": uhd(part, clouds),
        "true_uhd": uhd(part, [surface_points(truth, WHOLE_POINTS, random) for _ in found]),
        "tmd": tmd(clouds),
        "mutual_iou": np.mean([iou(*pair) for pair in combinations(solids, 2)]),
        "trimmed_mean_distance": np.mean([trimmed_mean_distance(cloud, true) for cloud in clouds]),
    }
    legged = [not legs or has_four_legs(own) for own in solids]
    whole = [mesh.body_count == 1 and own for mesh, own in zip(found, legged, strict=True)]
    buried = float(np.mean(map_coordinates(depths, _in_cells(part).T, order=1) < BURIED))
    return Completed(species, cut, {k: float(value) for k, value in measures.items()}, whole, buried, given, found[0])


def kept_box(truth: Trimesh, cut: str) -> np.ndarray:
    box, middle = truth.bounds + [[-1], [1]] * truth.extents, truth.bounds.mean(axis=0)
    if cut == "no legs":
        box[0, 1] = Anatomy.of(surface_points(truth, 4096, np.random.default_rng(0))).belly
    else:
        box[CUTS.index(cut), 2] = middle[2]
    return box


def _distances(mesh: Trimesh) -> np.ndarray:
    return signed(_in_cells(np.asarray(mesh.vertices)), np.asarray(mesh.faces), (CELLS,) * 3)


def _in_cells(points: np.ndarray) -> np.ndarray:
    return (points / SIDE + 0.5) * (CELLS - 1)
