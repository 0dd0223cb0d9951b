"""Rigs and clips. Usage: python benchmarks/rigging.py reach|walks|orientation|speed FOLDER...

`reach` and `orientation` take folders with manifests, and use their held-out animals. `walks` takes folders of meshes,
and draws walks.png. `reach` and `walks` need `blender` on the path.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from common import CORPUS, command, header, row, seconds
from scipy.spatial.transform import Rotation
from trimesh import Trimesh

import bestiary
from bestiary.data.augment.actions import LEFT_OUT, action_named
from bestiary.data.sources.discovery import find_sources
from bestiary.io.asset import read_asset
from bestiary.mesh.axes import direction, upright
from bestiary.mesh.rendering import Framing, View, draw, sheet
from bestiary.rigging.binding import bind
from bestiary.rigging.limbs import Torso
from bestiary.rigging.quality import gait_quality
from bestiary.rigging.reach import nearest_pose
from bestiary.rigging.rig import Rig
from bestiary.rigging.skeleton import Skeleton
from bestiary.rigging.skin import SLOTS, Skin
from bestiary.rigging.solid import Solid

PHASES = (0.2, 0.5, 0.8)
FITTED_VERTICES = 600
MOST_FOR_BLENDER = 200_000  # faces


def held_out(folders):
    for source in find_sources([Path(folder) for folder in folders]):
        if source.split != "train":
            yield source, upright(direction(source.up), direction(source.forward))


def in_blender(folder):
    script = Path(__file__).with_name("in_blender.py")
    subprocess.run(
        ["blender", "-b", "--python-exit-code", "1", "-P", script, "--", folder], check=True, capture_output=True
    )


def reach_error(skeleton, skin, rest, poses):
    """In percent of the length, over all vertices and poses."""
    rows = np.random.default_rng(0).permutation(len(rest))[:FITTED_VERTICES]
    reached = (nearest_pose(skeleton, skin[rows], rest[rows], pose[rows]) for pose in poses)
    gaps = np.array([skin.deform(rest, skeleton.transforms(pose)) for pose in reached]) - poses
    return 100 * np.linalg.norm(gaps, axis=2).mean() / np.ptp(rest, axis=0).max()


def strongest_four(weights, vertices, skeleton):
    """A vertex that Blender leaves without weights follows the nearest joint."""
    nearest = 1 + np.linalg.norm(vertices[:, None] - skeleton.joints[1:], axis=2).argmin(axis=1)
    weights[np.arange(len(weights)), nearest] += 1e-6
    joints = np.argsort(-weights, axis=1)[:, :SLOTS]
    weights = np.take_along_axis(weights, joints, axis=1)
    return Skin(joints, weights / weights.sum(axis=1, keepdims=True))


def our_weights(vertices, faces, skeleton):
    """All that weights need once there is a skeleton, the voxels included."""
    solid = Solid.of(vertices, faces)
    in_cells = Skeleton(skeleton.names, solid.to_cells(skeleton.joints), solid.to_cells(skeleton.ends))
    return bind(Torso.of(solid), in_cells, solid.to_cells(vertices), faces)


def beside_blender(vertices, faces, skeleton):
    """Blender's skin, its seconds, and ours. It gets the mesh welded, as its users would give it."""
    distinct, welded = np.unique(vertices.round(6), axis=0, return_inverse=True)
    with tempfile.TemporaryDirectory() as folder:
        arrays = {name: getattr(skeleton, name) for name in ("joints", "ends", "parents")}
        np.savez(f"{folder}/animal.npz", vertices=distinct, faces=welded[faces], **arrays)
        in_blender(folder)
        result = dict(np.load(f"{folder}/animal.weights.npz"))
    ours = seconds(lambda: our_weights(vertices, faces, skeleton), repeats=3)
    return strongest_four(result["weights"][welded], vertices, skeleton), float(result["seconds"]), ours


def reach(folders):
    header("Animal", "Faces", "Reach error, %", "With Blender's weights", "Weights, s", "Blender's, s")
    for source, rotation in held_out(folders):
        scene = read_asset(source.path).scene
        clips = [clip for clip in scene.clips if action_named(clip.name) != LEFT_OUT] if scene else []
        if clips:
            rest = scene.pose() @ rotation.T
            poses = np.array([scene.pose(clip, phase) @ rotation.T for clip in clips for phase in PHASES])
            rig = Rig.of(rest, scene.faces)
            theirs, their_time, our_time = beside_blender(rest, scene.faces, rig.skeleton)
            errors = [reach_error(rig.skeleton, skin, rest, poses) for skin in (rig.skin, theirs)]
            row(source.name, len(scene.faces), *errors, our_time, their_time)


def walks(folders):
    model = bestiary.load()
    generated = [
        model.generator(species, "stand", seed, colour=False).rigged()
        for seed, species in enumerate(model.species, start=500)
    ]
    given = []
    for path in sorted(path for folder in folders for path in Path(folder).iterdir() if path.suffix != ".md"):
        try:
            given.append(bestiary.rig(path))
        except bestiary.BestiaryError as error:
            print(error)
    header("Walks", "Count", "Stretch", "Sink, %", "Swing, %", "Slip", "Seam, %", "Always on the ground")
    for name, animals in (("Generated", generated), ("Given", given)):
        found = np.array(
            [gait_quality(a.mesh.vertices, a.mesh.faces, a.skeleton, a.skin, a.clips["walk"]) for a in animals]
        )
        row(name, len(animals), *np.median(found[:, :5], axis=0) * (1, 100, 100, 1, 100), int((found[:, 5] == 1).sum()))
    with tempfile.TemporaryDirectory() as folder:
        for number, animal in enumerate(generated + given):
            animal.save(f"{folder}/{number:03}-{animal.name}.glb")
        in_blender(folder)
        tiles = []
        for path in sorted(Path(folder).glob("*.played.npz")):
            frames, faces = np.load(path).values()
            view = View(yaw=70, frame=Framing.around(frames.reshape(-1, 3)))
            tiles += [draw(Trimesh(frame, faces, process=False), path.name[4:14], 140, view) for frame in frames]
    Path("walks.png").write_bytes(sheet(tiles, 8))


def orientation(folders, rotations=10):
    header("Animal", "Upright and facing forward, of", rotations)
    for source, rotation in held_out(folders):
        mesh, right = bestiary.as_mesh(source.path), 0
        for turn in Rotation.random(rotations, rng=np.random.default_rng(1)).as_matrix():
            found = bestiary.orient(Trimesh(mesh.vertices @ (turn @ rotation).T, mesh.faces, process=False))[:3, :3]
            right += np.diag(found @ turn)[1:].min() > np.cos(np.radians(20))
        row(source.name, right, "")


def speed(_):
    header("Faces", "`rig`, warm, s", "Weights, s", "Blender's, s", "Cold command, s", "GB")
    horse = bestiary.load().generate(1, "horse", "stand", seed=3, faces=10_000, colour=False)[0]
    million = bestiary.load().generate(1, "horse", "stand", seed=3, faces=3_906, colour=False)[0]
    for _ in range(4):
        million = million.subdivide()
    for mesh in (horse, horse.subdivide().subdivide(), million):
        with tempfile.TemporaryDirectory() as folder:
            bestiary.save(Trimesh(mesh.vertices, mesh.faces), path := f"{folder}/horse.ply")
            warm = seconds(lambda path=path: bestiary.rig(path).as_bytes(), repeats=3)
            cold = command("rig", path, "-o", f"{folder}/rigged")
        times = ("", "")
        if len(mesh.faces) <= MOST_FOR_BLENDER:
            vertices, faces = np.asarray(mesh.vertices), np.asarray(mesh.faces)
            _, theirs, ours = beside_blender(vertices, faces, Rig.of(vertices, faces).skeleton)
            times = (ours, theirs)
        row(len(mesh.faces), warm, *times, *cold)


if __name__ == "__main__":
    {"reach": reach, "walks": walks, "orientation": orientation, "speed": speed}[sys.argv[1]](sys.argv[2:] or [CORPUS])
