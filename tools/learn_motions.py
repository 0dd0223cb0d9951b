"""Rebuild the library of motions from artists' clips: python tools/learn_motions.py FOLDER_OF_ANIMALS

Each donor is rigged as any mesh would be, and that rig is then posed to follow the artist's animation.
"""

import csv
import re
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.signal import resample

from bestiary.io.asset import read_asset
from bestiary.io.gltf.animation import GltfClip
from bestiary.io.gltf.scene import GltfScene
from bestiary.mesh.axes import direction, upright
from bestiary.mesh.sampling import farthest_points
from bestiary.rigging import motions
from bestiary.rigging.clips import GAITS, LOOPS
from bestiary.rigging.puppet import Puppet
from bestiary.rigging.reach import nearest_pose
from bestiary.rigging.rig import Rig
from bestiary.rigging.rotations import to_vectors
from bestiary.rigging.skeleton import JOINTS, LEGS, NECK, SPINE, TAIL, TRUNK, Pose
from bestiary.rigging.skin import Skin
from bestiary.rigging.stance import neutral_stance

# Model-labelled: which clips of which training animals are worth following.
DONORS = {
    "wildfire/bear/brown": "idle walk run attack",
    "wildfire/boar/wild": "walk run attack",
    "wildfire/camel/dromedary": "idle walk trot run",
    "wildfire/cow/bull": "idle walk run graze attack",
    "wildfire/crocodile/nile": "idle walk run attack",
    "wildfire/deer/stag": "idle walk run attack",
    "wildfire/elephant/bush": "idle walk run attack",
    "wildfire/giraffe/adult": "idle walk run",
    "wildfire/hippo/common": "idle walk trot attack",
    "wildfire/horse/celtic": "idle walk run",
    "wildfire/lion/lioness": "idle walk run",
    "wildfire/pig/adult": "idle walk run",
    "wildfire/rhino/white": "idle walk run attack",
    "wildfire/tiger/bengal": "idle walk run attack",
    "wildfire/wolf/grey": "idle walk run attack",
    "extra/cow/bull": "idle walk run graze attack death",
    "extra/cow/barnyard": "jump",
    "extra/deer/doe": "idle walk run graze attack death",
    "extra/dog/husky": "idle walk run graze attack death",
    "extra/dog/pug": "jump",
    "extra/fox/lively": "idle walk run jump attack death",
    "extra/horse/barnyard": "jump",
    "extra/horse/lively": "idle walk trot run graze lie_down attack death",
    "extra/llama/alpaca": "idle walk run graze",
    "extra/rat/brown": "idle walk run jump attack death",
    "more/sauropod/apatosaurus": "idle walk run",
    "more/triceratops/quaternius": "walk run jump attack",
}
ARTISTS_NAMES = {
    "idle": r"(idle_?(\d*|[a-d]))$",
    "walk": r"walk",
    "trot": r"trot",
    "run": r"(run|gallop)(_01)?$",
    "graze": r"eating|feeding",
    "lie_down": r"lay_to_idle",
    "jump": r"(^|[|_])jump$",
    "attack": r"attack|bite|head_but",
    "death": r"death",
}
# The part of a clip to follow. This artist has the horse get up from its side, by way of its belly.
PHASES = {"lie_down": (1.0, 0.33)}
SAMPLED_FRAMES = 24
FRAMES = 32
FOLLOWED_VERTICES = 300
# Joints resist bending, lest the back zigzag to make up for a length that the artist has changed.
STIFFNESS = {"spine": 2e-4, "chest": 1e-4, "neck": 3e-5, "scapula": 2e-5, "haunch": 1e-4, "": 3e-6}


@dataclass(frozen=True)
class Donor:
    name: str
    scene: GltfScene
    rotation: np.ndarray
    puppet: Puppet
    skin: Skin
    stance: Pose

    @classmethod
    def of(cls, name: str, path: Path, rotation: np.ndarray) -> "Donor":
        scene = read_asset(path).scene
        rest = scene.pose() @ rotation.T
        rig = Rig.of(rest, scene.faces)
        return cls(name, scene, rotation, rig.puppet, rig.skin, neutral_stance(rig.puppet))

    def vertices(self, clip: GltfClip | None = None, phase: float = 0.0) -> np.ndarray:
        return self.scene.pose(clip, phase) @ self.rotation.T

    def motion(self, name: str) -> motions.DonorMotion:
        clip = self._artists_clip(name)
        share = 1 / self._cycles(clip) if name in GAITS else 1
        phases = np.linspace(*PHASES.get(name, (0, share)), SAMPLED_FRAMES + 1)
        poses, skeleton, leg = self._following(clip, phases), self.puppet.skeleton, self.puppet.leg_length
        from_stance = Pose(poses.rotations @ self.stance.rotations.mT, poses.shift - self.stance.shift)
        bends = np.zeros((len(phases), len(JOINTS), 3))
        bends[:, [JOINTS.index(joint) for joint in skeleton.names]] = to_vectors(skeleton.bends(from_stance))
        paws = skeleton.joints_in(poses)[:, [skeleton[names[-1]] for names in LEGS]]
        feet = np.stack([self.puppet.soles(poses), paws[..., 2]], axis=2) / leg
        tracks = [bends, from_stance.shift / leg, feet - feet[:1] * (name not in GAITS)]
        bends, shifts, feet = (_closed(track) if name in LOOPS else track for track in tracks)
        _tidy(name, bends, shifts)
        seconds = np.ptp(phases) * (clip.time(1) - clip.time(0))
        return motions.DonorMotion(name, self.name, seconds, motions.build_of(self.puppet), bends, shifts, feet)

    def _artists_clip(self, name: str) -> GltfClip:
        """The first of that name; but the calmest idle, since some lie down or graze."""
        clips = [clip for clip in self.scene.clips if re.search(ARTISTS_NAMES[name], clip.name.lower())]
        if name != "idle":
            return clips[0]
        return min(clips, key=lambda clip: np.abs(self.vertices(clip, 0.5) - self.vertices()).mean())

    def _cycles(self, clip: GltfClip) -> int:
        toe = np.linalg.norm(self.vertices() - self.puppet.skeleton.line(LEGS[2])[-1], axis=1).argmin()
        ahead = [self.vertices(clip, phase)[toe, 2] for phase in np.arange(48) / 48]
        return 1 + int(np.abs(np.fft.rfft(ahead))[1:].argmax())

    def _following(self, clip: GltfClip, phases: np.ndarray) -> Pose:
        rest = self.vertices()
        rows = np.unique(farthest_points(rest, min(FOLLOWED_VERTICES, len(rest))))
        skeleton = self.puppet.skeleton
        stiffness = np.array([STIFFNESS.get(name.split("_")[0], STIFFNESS[""]) for name in skeleton.names])
        poses = [
            nearest_pose(skeleton, self.skin[rows], rest[rows], self.vertices(clip, phase)[rows], stiffness)
            for phase in phases
        ]
        return Pose(np.array([pose.rotations for pose in poses]), np.array([pose.shift for pose in poses]))


def _closed(track: np.ndarray) -> np.ndarray:
    """With the gap between its ends spread over the loop, and the fit's jitter smoothed away."""
    track = (track - np.linspace(0 * track[0], track[-1] - track[0], len(track)))[:-1]
    return resample(resample(track, SAMPLED_FRAMES // 2 + 1), FRAMES)


def _tidy(name: str, bends: np.ndarray, shifts: np.ndarray) -> None:
    """Keep how the artist moves the animal, and drop how it is held, which another body has its own way of."""

    def rows(*chains: tuple[str, ...]) -> list[int]:
        return [JOINTS.index(joint) for chain in chains for joint in chain]

    if name not in LOOPS:
        bends -= bends[0].copy()
        shifts -= shifts[0].copy()
    else:
        held = rows(SPINE, NECK, TAIL, TRUNK, ("jaw",)) if name != "graze" else rows(TAIL, ("jaw",))
        held += rows(*LEGS) * (name not in GAITS)
        bends[:, held] -= bends[:, held].mean(axis=0)
        shifts -= shifts.mean(axis=0) * (1, name != "graze", 1)
    # The jaw and the joints below a shoulder or a hip are hinges. The jaw never shuts further than at rest.
    bends[:, rows(*(leg[2:] for leg in LEGS), ("jaw",)), 1:] = 0
    bends[:, rows(*(leg[:2] for leg in LEGS)), 1:] *= 0.3
    bends[:, JOINTS.index("jaw")] = bends[:, JOINTS.index("jaw")].clip(0, 0.2)


def main(folder: Path) -> None:
    learned = []
    for manifest in sorted(folder.glob("*/manifest.csv")):
        for row in csv.DictReader(manifest.read_text().splitlines()):
            name = f"{manifest.parent.name}/{Path(row['path']).with_suffix('').as_posix()}"
            if name in DONORS and row["split"] == "train":
                rotation = upright(direction(row["up"]), direction(row["forward"]))
                donor = Donor.of(name, manifest.parent / row["path"], rotation)
                learned += [donor.motion(clip) for clip in DONORS[name].split()]
                print(name, row["author"], row["licence"], sep=", ")
    motions.LIBRARY.write_bytes(motions.as_bytes(learned))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
