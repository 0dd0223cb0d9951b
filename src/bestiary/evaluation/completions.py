"""How well a model completes held-out animals from their front half, their hind half, or their body without legs."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.ndimage import map_coordinates
from scipy.spatial import KDTree
from trimesh import Trimesh

from bestiary.body.anatomy import Anatomy
from bestiary.body.partial_shape import PartialShape
from bestiary.io.asset import read_asset
from bestiary.mesh.sampling import surface_points
from bestiary.metrics import has_four_legs, iou, tmd, trimmed_mean_distance, uhd
from bestiary.model.model import Model
from bestiary.repair.remnant import Remnant
from bestiary.sdf.narrow_band import signed

CUTS = ("front half", "hind half", "no legs")
COMPLETIONS = 10  # Of each part.
PART_POINTS = 1024
WHOLE_POINTS = 2048
DENSE_POINTS = 60_000  # Enough that the nearest of them stands for the nearest point of the surface.
SIDE = 1.5  # Lengths of the true animal: the cube in which overlaps are counted has room for a longer one.
CELLS = 144  # Along each side of that cube.
BURIED = -1.43  # Cells, which is 1.5% of the length.


@dataclass(frozen=True)
class Completed:
    """One input and its completions. Lengths are shares of the true animal's longest side."""

    species: str
    cut: str
    measures: dict[str, float]
    whole: list[bool]
    """Whether each has four legs, and no more pieces than the part had."""
    buried: float
    """The share of the given surface that lies well inside the true animal."""
    given: Trimesh
    first: Trimesh


def complete(
    model: Model, truth: Trimesh, species: str, cut: str, seed: int, legs: bool = True, count: int | None = None
) -> Completed:
    """`truth` is upright. The model is given the part alone, cut open, and not the species."""
    truth = Trimesh((truth.vertices - truth.bounds.mean(axis=0)) / truth.extents.max(), truth.faces, process=False)
    box = kept_box(truth, cut)
    given = PartialShape.of(truth, box).mesh
    assert given is not None
    # As it is, since the part is known to be clean and an animal's, and a refusal would hide a bad completion.
    found = model.complete(given, count or COMPLETIONS, seed, "+y", "+z", as_is=True, colour=False)

    random = np.random.default_rng(seed)
    part_points = surface_points(given, PART_POINTS, random)
    true_distances = _distances(truth)
    solids = [_distances(mesh) < 0 for mesh in found]
    measures = _surface_measures(part_points, truth, found, random) | _volume_measures(true_distances < 0, solids, box)
    pieces = Remnant.of(read_asset(given)).mesh.body_count
    whole = [
        mesh.body_count <= pieces and (not legs or has_four_legs(solid))
        for mesh, solid in zip(found, solids, strict=True)
    ]
    buried = float(np.mean(map_coordinates(true_distances, _in_cells(part_points).T, order=1) < BURIED))
    return Completed(species, cut, measures, whole, buried, given, found[0])


def _surface_measures(
    part_points: np.ndarray, truth: Trimesh, found: list[Trimesh], random: np.random.Generator
) -> dict[str, float]:
    true_points = surface_points(truth, WHOLE_POINTS, random)
    clouds = [surface_points(mesh, WHOLE_POINTS, random) for mesh in found]
    trees = (KDTree(surface_points(mesh, DENSE_POINTS, random), balanced_tree=False) for mesh in found)
    return {
        "kept_gap": float(np.mean([np.percentile(tree.query(part_points)[0], 99) for tree in trees])),
        "uhd": float(uhd(part_points, clouds)),
        "true_uhd": float(uhd(part_points, [surface_points(truth, WHOLE_POINTS, random) for _ in found])),
        "tmd": float(tmd(clouds)),
        "trimmed_mean_distance": float(np.mean([trimmed_mean_distance(cloud, true_points) for cloud in clouds])),
    }


def _volume_measures(true_solid: np.ndarray, solids: list[np.ndarray], box: np.ndarray) -> dict[str, float]:
    nodes = np.linspace(-SIDE / 2, SIDE / 2, CELLS)
    x, y, z = ((nodes < low) | (nodes > high) for low, high in box.T)
    hidden = x[:, None, None] | y[:, None] | z
    return {
        "hidden_iou": float(np.mean([iou(true_solid & hidden, solid & hidden) for solid in solids])),
        "mutual_iou": float(np.mean([iou(*pair) for pair in combinations(solids, 2)])),
    }


def kept_box(truth: Trimesh, cut: str) -> np.ndarray:
    box = truth.bounds + [[-1], [1]] * truth.extents
    if cut == "no legs":
        box[0, 1] = Anatomy.of(surface_points(truth, 4096, np.random.default_rng(0))).belly
    else:
        box[CUTS.index(cut), 2] = truth.bounds[:, 2].mean()
    return box


def _distances(mesh: Trimesh) -> np.ndarray:
    return signed(_in_cells(np.asarray(mesh.vertices)), np.asarray(mesh.faces), (CELLS,) * 3)


def _in_cells(points: np.ndarray) -> np.ndarray:
    return (points / SIDE + 0.5) * (CELLS - 1)
