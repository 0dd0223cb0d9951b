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
            (_, start, leaving), (arriving, end, _) = self.keys.reshape(len(self.times), 3, -1)[[before, after]]
            tangents = span * t * (1 - t) * ((1 - t) * leaving - t * arriving)
            return start + t * t * (3 - 2 * t) * (end - start) + tangents
        start, end = self.keys[before], self.keys[after]
        if self.interpolation == "STEP":
            return end if t == 1 else start
        if self.property != "rotation":
            return start + t * (end - start)
        cosine = float(start @ end)
        angle = max(np.arccos(min(abs(cosine), 1.0)), 1e-6)
        return np.sin((1 - t) * angle) * start + np.copysign(np.sin(t * angle), cosine) * end


@dataclass(frozen=True)
class Clip:
    name: str
    tracks: list[Track]

    def time(self, phase: float) -> float:
        start, end = min(t.times[0] for t in self.tracks), max(t.times[-1] for t in self.tracks)
        return float(start + phase * (end - start))


def read_clip(document: Document, animation: Json) -> Clip:
    tracks = []
    for channel in animation["channels"]:
        target, sampler = channel["target"], animation["samplers"][channel["sampler"]]
        if "node" in target and target["path"] in PROPERTIES:
            times = document.array(sampler["input"])[:, 0].astype(float)
            keys = document.array(sampler["output"]).astype(float).reshape(len(times), -1)
            tracks.append(Track(target["node"], target["path"], times, keys, sampler.get("interpolation", "")))
    return Clip(animation.get("name", ""), tracks)
