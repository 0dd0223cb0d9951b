"""How well `complete` mends meshes: a lost leg, a whole animal, the species and axes of a half, IoU, and speed.

Usage: python benchmarks/repair.py MEASURE[,MEASURE...] SPLIT [FOLDER...]
The measures are legs, whole, species, axes, iou and speed. Each folder needs a manifest with species and axes.
"""

import sys
import time

import numpy as np
from common import header, row, upright_animals
from scipy import ndimage
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation
from trimesh import Trimesh

import bestiary
from bestiary.body.partial_shape import PartialShape
from bestiary.console import collecting_notes
from bestiary.data.text.lexicon import entry
from bestiary.evaluation.completions import CUTS, complete, kept_box
from bestiary.io.asset import read_asset
from bestiary.mesh.topology import OPEN, groups, opposite_sides, sides
from bestiary.metrics import has_four_legs
from bestiary.repair.remnant import Remnant

UPRIGHT = {"up": "+y", "forward": "+z"}
LEGS = ("front_leg_L", "hind_leg_R", "front_leg_R", "hind_leg_L")
LOST = (0.4, 0.6, 0.8)  # of the height of the belly, in turn
SEAM = 0.03  # of the length, on either side of a cut
REACHES = 0.25  # A new leg must end within this share of the lost height from where the old one did.
COMPLETIONS = 2  # of each part, for the IoU
UPRIGHT_WITHIN = 20  # degrees


def welded(mesh):
    return Remnant.of(read_asset(mesh)).mesh


def without_leg(mesh, number):
    """Whole faces are taken away, so the edge is ragged. Every other one is capped with a fan. Also what was lost."""
    animal = bestiary.rig(mesh, **UPRIGHT, clips=["idle"], as_is=True)
    in_leg = (animal.parts == LEGS[number % 4])[KDTree(animal.mesh.vertices).query(mesh.vertices)[1]]
    heights = mesh.vertices[:, 1] - mesh.vertices[in_leg, 1].min()
    belly = animal.keypoints["shoulder_L"][1] - mesh.bounds[0, 1]
    is_lost = (in_leg & (heights < LOST[number % 3] * belly))[mesh.faces].any(axis=1)
    vertices, faces = np.array(mesh.vertices), mesh.faces[~is_lost]
    if number // 2 % 2:
        starts, ends = sides(faces)
        on_cut = (
            (opposite_sides(faces) == OPEN) & np.isin(starts, mesh.faces[is_lost]) & np.isin(ends, mesh.faces[is_lost])
        )
        starts, ends = starts[on_cut], ends[on_cut]
        hole = groups(len(vertices), starts, ends)[starts]
        for own in (hole == one for one in np.unique(hole)):
            faces = np.vstack([faces, np.column_stack([ends[own], starts[own], np.full(own.sum(), len(vertices))])])
            vertices = np.vstack([vertices, vertices[starts[own]].mean(axis=0)])
    return welded(Trimesh(vertices, faces, process=False)), mesh.submesh([is_lost], append=True)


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
    header("Animal", "Capped", "Leg is back", "Four legs; intact", "Given area kept", "Closed; intact")
    for number, (source, mesh) in enumerate(animals):
        mesh = welded(mesh)
        try:
            given, lost = without_leg(mesh, number)
            (whole,) = model.complete(given, seed=0, colour=False, **UPRIGHT)
        except bestiary.BestiaryError as error:
            row(source.name, error)
            continue
        added = whole.vertices[KDTree(given.vertices).query(whole.vertices)[0] > 0]
        is_back = len(added) > 0 and abs(added[:, 1].min() - lost.bounds[0, 1]) < REACHES * lost.extents[1]
        four = [has_four_legs(bestiary.signed_distance(one, 128).values) for one in (whole, mesh)]
        closed = [one.is_watertight for one in (whole, mesh)]
        row(source.name, bool(number // 2 % 2), is_back, four, kept_share(given, whole, lost), closed)


def whole(model, animals):
    header("Animal", "Said to be whole")
    for source, mesh in animals:
        with collecting_notes() as notes:
            model.complete(mesh, seed=0, colour=False, as_is=True, **UPRIGHT)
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


def speed(model, animals):
    header("Faces", "Completions", "CPU seconds")
    small = front_half(animals[0][1])
    large = welded(front_half(model.generate(species="horse", action="stand", seed=0)[0]))
    while 4 * len(large.faces) < 2e6:
        large = large.subdivide()
    model.complete(small, seed=0, **UPRIGHT)
    for part, count in ((small, 10), (large, 1)):
        start = time.process_time()
        model.complete(part, count, 0, **UPRIGHT)
        row(len(part.faces), count, time.process_time() - start)


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (legs, whole, species, axes, iou, speed)}
    bundled, held_out = bestiary.load(), list(upright_animals(sys.argv[3:], sys.argv[2]))
    for name in sys.argv[1].split(","):
        measures[name](bundled, held_out)
