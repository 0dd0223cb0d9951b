"""Gaits and grazing that an animal takes from others of much its own build."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from bestiary.data.augment.poses import Move, Repertoire, schedule
from bestiary.data.augment.retargeting import SkinnedMesh
from bestiary.data.sources.source import Source
from bestiary.errors import BestiaryError, reading
from bestiary.io.gltf.document import Document
from bestiary.io.gltf.scene import GltfScene
from bestiary.mesh.matching import matched, standard

LENT = ("walk", "run", "graze")
FRAMES, MOST_LENDERS, LOANS = 128, 64, 2
# How far apart two animals' matching points may be, in radii: for an action that the borrower lacks, or has already.
FURTHEST, FURTHEST_SPARE = 0.23, 0.17
SPARE_WEIGHT = 0.25


@dataclass(frozen=True)
class Donor:
    name: str
    points: np.ndarray
    grips: np.ndarray
    turns: dict[str, np.ndarray]
    """For each action, `[frame, joint, 3, 3]`."""

    @classmethod
    def of(cls, source: Source) -> "Donor | None":
        """None for a file with nothing to lend. One that cannot be read is reported when its own turn comes."""
        try:
            with reading(source.path):
                animated = Document(source.path).json.get("animations")
                if not (animated and (own := Repertoire.of(GltfScene(source.path), source, animal=True))):
                    return None
                poses = (own.pose(*entry) for entry in schedule(own.moves, FRAMES, np.random.default_rng(0)))
                frames = [(action, own.figure.turns(vertices)) for vertices, action in poses if action in LENT]
        except BestiaryError:
            return None
        turns = {action: np.array([turn for a, turn in frames if a == action]) for action in dict(frames)}
        return cls(source.name, own.figure.points, own.figure.grips, turns)


def possible_donors(sources: Sequence[Source]) -> list[Source]:
    """Held-out animals lend nothing, so that none of their poses is trained on."""
    rigged = [s for s in sources if s.split == "train" and s.path.suffix.lower() in (".glb", ".gltf")]
    return rigged[:: 1 + len(rigged) // MOST_LENDERS]


def borrowed(own: Repertoire, lenders: Sequence[Donor]) -> list[Move]:
    """None for an animal whose own clips have no telling names, which the named actions would crowd out."""
    if not (lenders and any(move.action for move in own.moves)):
        return []
    figure, moves = own.figure, []
    orders = [matched(lender.points, standard(figure.points)) for lender in lenders]
    gaps = [_unlikeness(figure.points, lender.points[order]) for lender, order in zip(lenders, orders, strict=True)]
    for action in LENT:
        spare = any(move.action == action for move in own.moves)
        near = [n for n in np.argsort(gaps) if gaps[n] < (FURTHEST_SPARE if spare else FURTHEST)]
        for n in [n for n in near if action in lenders[n].turns][:LOANS]:
            turns = lenders[n].turns[action][:, figure.partners(lenders[n].grips[orders[n]])]
            moves.append(Move(action, partial(_played, figure, turns), SPARE_WEIGHT))
    return moves


def _played(figure: SkinnedMesh, turns: np.ndarray, phase: float) -> np.ndarray:
    return figure.posed(turns[int(phase * len(turns))])


def _unlikeness(*clouds: np.ndarray) -> float:
    one, other = ((cloud - cloud.mean(axis=0)) / np.sqrt(cloud.var(axis=0).sum()) for cloud in clouds)
    return float(np.sqrt(np.square(one - other).sum(axis=1).mean()))
