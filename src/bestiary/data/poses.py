"""Many shapes from one source: poses along its clips, other proportions, mirror images."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from trimesh import Trimesh

from bestiary.data.actions import LEFT_OUT, SHARES, action_named, action_seen
from bestiary.geometry.rig import Clip, Rig
from bestiary.geometry.triangles import with_area

GOLDEN = (5**0.5 - 1) / 2
# Standard deviations of the logarithm of each change.
STRETCH = (0.07, 0.04, 0.04)
LEGS, FRONT = 0.08, 0.05


@dataclass(frozen=True)
class Pose:
    mesh: Trimesh
    action: str


def rig_poses(rig: Rig, rotation: np.ndarray, count: int, random: np.random.Generator) -> Iterator[Pose]:
    """Upright poses, spread over the actions and along each clip."""
    clips = usable_clips(rig)
    actions = [action_named(clip.name) for clip in clips]
    siblings = Counter(actions)
    shares = np.cumsum([SHARES[action] / siblings[action] for action in actions])
    chosen = shares.searchsorted((np.arange(count) + 0.5) / count * shares[-1])
    standing, start = standing_pose(rig) @ rotation.T, random.random()
    for number, index in enumerate(chosen):
        vertices = rig.pose(clips[index], (start + number * GOLDEN) % 1) @ rotation.T
        yield Pose(with_area(vertices, rig.faces), action_seen(actions[index], vertices, standing))


def usable_clips(rig: Rig) -> list[Clip]:
    """The commonest actions first."""
    clips = [clip for clip in rig.clips if action_named(clip.name) != LEFT_OUT]
    return sorted(clips, key=lambda clip: list(SHARES).index(action_named(clip.name)))


def standing_pose(rig: Rig) -> np.ndarray:
    """A walk shows how an animal carries itself; a rig's rest pose may be anything."""
    return rig.pose(usable_clips(rig)[0])


def varied(mesh: Trimesh, random: np.random.Generator) -> Trimesh:
    """An upright animal with another girth, height, length, length of leg and size of front."""
    *stretch, legs, front = random.normal(size=5).clip(-2, 2) * (*STRETCH, LEGS, FRONT)
    low, high = mesh.vertices.min(axis=0), mesh.vertices.max(axis=0)
    vertices = np.asarray(mesh.vertices) - ((low[0] + high[0]) / 2, low[1], (low[2] + high[2]) / 2)
    _, height, length = (high - low).clip(1e-6 * (high - low).max())
    vertices[:, 1] += legs * 0.4 * height * np.tanh(vertices[:, 1] / (0.4 * height))
    vertices[:, :2] *= np.exp(front * 2 * vertices[:, 2:] / length)
    return Trimesh(vertices * np.exp(stretch), mesh.faces, process=False)


def mirrored(mesh: Trimesh) -> Trimesh:
    return Trimesh(mesh.vertices * (-1, 1, 1), mesh.faces[:, ::-1], process=False)
