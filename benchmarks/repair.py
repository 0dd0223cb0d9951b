"""How well `complete` mends meshes: a lost leg, a whole animal, the species and axes of a half, IoU, and speed.

Usage: python benchmarks/repair.py MEASURE[,MEASURE...] [SPLIT [FOLDER...]]
The measures are legs, whole, species, axes, iou and speed, which needs no split.
Each folder needs a manifest with species and axes.
"""

import sys
import time

import numpy as np
from breakage import ENDINGS, UPRIGHT, broken, labelled, lower_leg, welded
from common import CORPUS, header, row, upright_animals
from scipy import ndimage
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation
from trimesh import Trimesh

import bestiary
from bestiary.body.partial_shape import PartialShape
from bestiary.console import collecting_notes
from bestiary.data.text.lexicon import entry
from bestiary.evaluation.completions import CUTS, complete, kept_box
from bestiary.metrics import has_four_legs

LEGS = ("front_leg_L", "hind_leg_R", "front_leg_R", "hind_leg_L")
LOST = (0.4, 0.6, 0.8)  # of the height of the shoulder, in turn
SEAM = 0.03  # of the length, on either side of a cut
REACHES = 0.25  # A new leg must end within this share of the lost height from where the old one did.
COMPLETIONS = 2  # of each part, for the IoU
UPRIGHT_WITHIN = 20  # degrees


def kept_share(given, whole, lost):
    """Of the given area that shows and is away from the seam, the share whose very triangles are in the result."""
    length, centres = given.extents.max(), given.triangles_center
    field = bestiary.signed_distance(given, 128)
    depths = ndimage.map_coordinates(field.values, ((centres - field.origin) / field.spacing).T, order=1)
    rim = given.vertices[KDTree(lost.vertices).query(given.vertices)[0] == 0]
    at_seam = (KDTree(rim.reshape(-1, 3)).query(given.vertices)[0] < SEAM * length)[given.faces].any(axis=1)
    counted = (depths > -field.spacing / 2) & ~at_seam
    is_kept = KDTree(whole.triangles_center).query(centres[counted])[0] < 1e-9 * length
    return np.average(is_kept, weights=given.area_faces[counted])


def legs(model, animals):
    """Each animal loses one leg twice: to an open or capped stump, and to a rounded or jagged one."""
    header("Animal", "Stump", "Leg is back", "Others untouched", "Four legs; intact", "Area kept", "Closed; intact")
    for number, (source, mesh) in enumerate(animals):
        mesh = welded(mesh)
        try:
            parts, shoulder = labelled(mesh)
        except bestiary.BestiaryError:
            row(source.name, "no leg could be told from the rest")
            continue
        leg = LEGS[number % 4]
        lost_vertices = lower_leg(mesh, parts == leg, LOST[number % 3] * shoulder)
        others = mesh.vertices[lower_leg(mesh, np.isin(parts, LEGS) & (parts != leg), shoulder / 2)]
        for ending in ENDINGS[number // 2 % 2 :: 2]:
            try:
                row(source.name, ending, *_mended(model, mesh, *broken(mesh, lost_vertices, ending), others))
            except bestiary.BestiaryError as error:
                row(source.name, ending, error)


def _mended(model, mesh, given, lost, others):
    (whole,) = model.complete(given, seed=0, colour=False, **UPRIGHT)
    added = whole.vertices[KDTree(given.vertices).query(whole.vertices)[0] > 0]
    is_back = len(added) > 0 and abs(added[:, 1].min() - lost.bounds[0, 1]) < REACHES * lost.extents[1]
    others = others[KDTree(given.vertices).query(others)[0] == 0]
    are_untouched = not KDTree(whole.vertices).query(others)[0].any()
    four = [has_four_legs(bestiary.signed_distance(one, 128).values) for one in (whole, mesh)]
    return is_back, are_untouched, four, kept_share(given, whole, lost), [one.is_watertight for one in (whole, mesh)]


def whole(model, animals):
    header("Animal", "Said to be whole")
    for source, mesh in animals:
        with collecting_notes() as notes:
            model.complete(mesh, seed=0, colour=False, **UPRIGHT)
        row(source.name, any("nothing is missing" in note for note in notes))


def front_half(mesh):
    return PartialShape.of(mesh, kept_box(mesh, "front half")).mesh


def species(model, animals):
    header("Animal", "Completed as", "Right, or kin")
    for source, mesh in animals:
        (found,) = model.completer(front_half(mesh), 0, as_is=True, **UPRIGHT).plan(0).request.species
        row(
            source.name,
            found,
            found in (source.species, *entry(source.species).kin) or source.species in entry(found).kin,
        )


def axes(model, animals):
    turns = {"Facing -x": Rotation.from_euler("y", -90, degrees=True), "Askew": Rotation.random(rng=0)}
    header("Front halves", f"Upright within {UPRIGHT_WITHIN}°", "Of", "Median error, °")
    for name, turn in turns.items():
        errors = []
        for _, mesh in animals:
            half = front_half(mesh)
            turned = Trimesh(half.vertices @ turn.as_matrix().T, half.faces, process=False)
            to_input = model.completer(turned, 0, as_is=True).completion.method.part.to_input[:3, :3]
            errors.append(np.degrees((Rotation.from_matrix(to_input).inv() * turn).magnitude()))
        row(name, sum(np.less(errors, UPRIGHT_WITHIN)), len(errors), np.median(errors))


def iou(model, animals):
    header("Given", "IoU in the hidden region", "IoU between two", "Four legs, and no more pieces")
    for cut in CUTS:
        done = [complete(model, mesh, source.species, cut, 0, count=COMPLETIONS) for source, mesh in animals]
        means = (np.mean([one.measures[name] for one in done]) for name in ("hidden_iou", "mutual_iou"))
        row(cut, *means, np.mean([one.whole for one in done]))


def speed(model, _):
    header("Faces", "Completions", "Seconds", "CPU seconds")
    small = front_half(bestiary.as_mesh(CORPUS / "horse/pony.glb"))
    large = welded(front_half(model.generate(species="horse", action="stand", seed=0, faces=7000)[0]))
    for _ in range(4):
        large = large.subdivide()
    model.complete(small, seed=0, **UPRIGHT)
    for part, count in ((small, 10), (large, 1)):
        start, start_of_cpu = time.perf_counter(), time.process_time()
        model.complete(part, count, 0, **UPRIGHT)
        row(len(part.faces), count, time.perf_counter() - start, time.process_time() - start_of_cpu)


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (legs, whole, species, axes, iou, speed)}
    bundled = bestiary.load()
    held_out = list(upright_animals(sys.argv[3:], sys.argv[2])) if sys.argv[2:] else []
    for name in sys.argv[1].split(","):
        measures[name](bundled, held_out)
