"""A glTF file's animations, and the value of each animated property at any time."""

from dataclasses import dataclass

import numpy as np

from bestiary.io.gltf.document import Document
from bestiary.io.materials import Json

PROPERTIES = ("translation", "rotation", "scale", "weights")


@dataclass(frozen=True)
class Track:
    """One animated property of one node."""

    node: int
    property: str
    times: np.ndarray
    keys: np.ndarray
    interpolation: str

    def at(self, time: float) -> np.ndarray:
        after = min(int(self.times.searchsorted(time, side="right")), len(self.times) - 1)
        before = max(after - 1, 0)
        span = self.times[after] - self.times[before]
        t = min((time - self.times[before]) / span, 1.0) if span > 0 else 0.0
        if self.interpolation == "CUBICSPLINE":
            return _hermite(self.keys[before], self.keys[after], t, span)
        start, end = self.keys[before], self.keys[after]
        if self.interpolation == "STEP":
            return end if t == 1 else start
        return _slerp(start, end, t) if self.property == "rotation" else start + t * (end - start)


@dataclass(frozen=True)
class GltfClip:
    name: str
    tracks: list[Track]

    def time(self, phase: float) -> float:
        """Seconds, at a phase from 0 to 1."""
        start = min(track.times[0] for track in self.tracks)
        end = max(track.times[-1] for track in self.tracks)
        return float(start + phase * (end - start))


def read_clip(document: Document, animation: Json) -> GltfClip:
    tracks = []
    for channel in animation["channels"]:
        target, sampler = channel["target"], animation["samplers"][channel["sampler"]]
        if "node" in target and target["path"] in PROPERTIES:
            times = document.array(sampler["input"])[:, 0].astype(float)
            keys = document.array(sampler["output"]).astype(float).reshape(len(times), -1)
            tracks.append(Track(target["node"], target["path"], times, keys, sampler.get("interpolation", "")))
    return GltfClip(animation.get("name", ""), tracks)


def _hermite(before: np.ndarray, after: np.ndarray, t: float, span: float) -> np.ndarray:
    """Between two keys, each of an incoming tangent, a value and an outgoing tangent."""
    _, start, leaving = before.reshape(3, -1)
    arriving, end, _ = after.reshape(3, -1)
    tangents = span * t * (1 - t) * ((1 - t) * leaving - t * arriving)
    return start + t * t * (3 - 2 * t) * (end - start) + tangents


def _slerp(start: np.ndarray, end: np.ndarray, t: float) -> np.ndarray:
    """A quaternion, not of unit length, on the shorter arc between two."""
    cosine = float(start @ end)
    angle = max(np.arccos(min(abs(cosine), 1.0)), 1e-6)
    return np.sin((1 - t) * angle) * start + np.copysign(np.sin(t * angle), cosine) * end
