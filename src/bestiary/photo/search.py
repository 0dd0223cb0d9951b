"""Find the body, shape, pose and camera with the least energy: many rough trials, then a few fine ones."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import product

import numpy as np

from bestiary.photo.camera import (
    ACROSS,
    CAMERA_NUMBERS,
    DOWN,
    LOG_SCALE,
    NEARNESS,
    PITCH,
    YAW,
    camera_matrices,
    camera_rotations,
    projected,
)
from bestiary.photo.energy import Detail, Energy
from bestiary.photo.figure import MOST_POINTS, Figure, PosedFigure
from bestiary.photo.parts import OTHER_SIDE
from bestiary.photo.poses import KEY_POSES, RAISED_TAIL, RAISED_TAIL_RARITY, RARITY, STRIDES, legs_swapped, pitched
from bestiary.photo.target import Target
from bestiary.photo.trial import USUAL_CAMERA, Trial
from bestiary.rigging.skeleton import LEGS, TAIL

YAWS = np.linspace(-np.pi, np.pi, 16, endpoint=False)
PITCHES = (0.1, 0.5)
LIKELY_VIEWS = 8  # of those, the nearest to the one that the photo's features tell
LONG_STRIDE = 1.4  # in usual ones
ROUGH = Detail(body=350, outline=80, inner=80, slack=0.04, trust=0.6)
LOOSE = ROUGH._replace(trust=0.25)  # lets a leg cross the background, on its way to its own part of the photo
MEDIUM = Detail(body=600, outline=140, inner=130, slack=0.02, trust=1.2)
FINE = Detail(body=MOST_POINTS, outline=300, inner=200, slack=0.01, trust=2.6)
# What a step of 1 costs, beyond what the energy says. For the shape and the pose, 1 is a standard deviation.
DAMPING = 1.0
CAMERA_DAMPING = np.array([30, 30, 100, 3, 100, 100, 100])


def best_trial(figures: Mapping[Figure, float], target: Target) -> Trial:
    """`figures` gives each the energy of choosing it. The first is the likeliest."""
    trial = _in_best_pose(next(iter(figures)), target)
    hanging, raised = (refined(other, target, MEDIUM, steps=4) for other in (trial, _with_raised_tail(trial)))
    trial = (hanging if hanging.total < raised.total + RAISED_TAIL_RARITY else raised).trial

    others = [refined(_with_figure(trial, figure), target, MEDIUM, steps=5) for figure in figures]
    trial = min(others, key=lambda energy: energy.total + figures[energy.trial.figure]).trial
    for pair in (0, 1):
        loosened = [refined(other, target, LOOSE, steps=3).trial for other in _with_other_legs(trial, pair)]
        trial = _least(refined(other, target, MEDIUM, steps=4) for other in (trial, *loosened))
    return refined(trial, target, FINE, steps=10).trial


def refined(trial: Trial, target: Target, detail: Detail, steps: int) -> Energy:
    """The best of some damped Gauss-Newton steps. Matches change at each, so the energy may also rise."""
    angles = slice(len(trial.shape), -CAMERA_NUMBERS)
    damping = np.diag(np.r_[np.full(angles.start + trial.figure.is_free.sum(), DAMPING), CAMERA_DAMPING])
    damping[angles, angles] = DAMPING * trial.figure.precision
    energies = [Energy(trial, target, detail)]
    for _ in range(steps):
        hessian, gradient = energies[-1].normal_equations()
        trial = trial.moved(-np.linalg.solve(hessian + damping, gradient))
        energies.append(Energy(trial, target, detail))
    return min(energies, key=_total)


def _in_best_pose(figure: Figure, target: Target) -> Trial:
    """Most animals stand, so two standing trials always go on, beside the best in any other key pose."""
    standing = _starts(figure, "stand", target)[:2]
    rough = {name: refined(_starts(figure, name, target)[0], target, ROUGH, steps=6) for name in RARITY}
    rival = min(rough, key=lambda name: rough[name].total + RARITY[name])
    finalists = [(refined(start, target, ROUGH, steps=6).trial, 0.0) for start in standing]
    finalists.append((rough[rival].trial, RARITY[rival]))
    energies = [(refined(trial, target, MEDIUM, steps=6), rarity) for trial, rarity in finalists]
    return min(energies, key=lambda pair: pair[0].total + pair[1])[0].trial


def _starts(figure: Figure, key_pose: str, target: Target) -> list[Trial]:
    """First from the side from which that pose looks most like the photo."""
    cameras = np.zeros((len(YAWS) * len(PITCHES), CAMERA_NUMBERS))
    cameras[:, [YAW, PITCH]] = list(product(YAWS, PITCHES))
    cameras[:, NEARNESS] = USUAL_CAMERA[NEARNESS][0]
    cameras = cameras[np.argsort(-camera_rotations(cameras)[:, 2] @ target.views[-1])[:LIKELY_VIEWS]]
    shape = np.zeros(len(figure.space.anchors))
    angles = figure.relaxed + pitched(KEY_POSES[key_pose], figure.skeleton)
    posed = figure.posed(shape, angles, ROUGH.body)
    trials = [Trial(figure, angles, angles, shape, _aligned(camera, posed, target)) for camera in cameras]
    return sorted(trials, key=lambda trial: Energy(trial, target, ROUGH, posed).total)


def _aligned(camera: np.ndarray, posed: PosedFigure, target: Target) -> np.ndarray:
    """Scaled and shifted to lay the middle of each part on that in the photo. Parts out of sight do not count."""
    own_parts, seen_parts = posed.figure.parts[: len(posed.points)], target.inner_parts**2
    own_parts, seen_parts = (parts + parts[:, OTHER_SIDE] + 1e-9 for parts in (own_parts, seen_parts))
    aligned = camera.copy()
    aligned[[LOG_SCALE, ACROSS, DOWN]] = 0
    own = (own_parts / own_parts.sum(axis=0)).T @ projected(posed.points, camera_matrices(aligned, posed.figure.centre))
    seen = (seen_parts / seen_parts.sum(axis=0)).T @ target.inner
    weights = seen_parts.sum(axis=0) / seen_parts.sum()
    own_spread, seen_spread = (weights @ np.square(middles - weights @ middles).sum(axis=1) for middles in (own, seen))
    scale = np.sqrt((seen_spread + 1e-3) / (own_spread + 1e-4))
    aligned[LOG_SCALE] = np.log(scale)
    aligned[[ACROSS, DOWN]] = weights @ (seen - scale * own)
    return aligned


def _with_figure(trial: Trial, figure: Figure) -> Trial:
    """A body as it is, in the same pose, laid where the legs were. The trial's own body thus has no head start."""
    bones = [figure.skeleton[bone] for leg in LEGS for bone in leg]
    shape = np.zeros(len(figure.space.anchors))
    camera = trial.camera.copy()

    def joints_of(one: Figure, shape: np.ndarray) -> np.ndarray:
        return projected(one.posed(shape, trial.angles, 1).joints[bones], camera_matrices(camera, one.centre))

    wanted = joints_of(trial.figure, trial.shape)
    camera[LOG_SCALE] += np.log(wanted.var(axis=0).sum() / joints_of(figure, shape).var(axis=0).sum()) / 2
    camera[[ACROSS, DOWN]] += (wanted - joints_of(figure, shape)).mean(axis=0)
    change = figure.relaxed - trial.figure.relaxed
    return Trial(figure, trial.key_pose + change, trial.angles + change, shape, camera)


def _with_other_legs(trial: Trial, pair: int) -> list[Trial]:
    """An outline is much the same whichever leg of a pair is in front, and no small step swaps them."""
    skeleton = trial.figure.skeleton
    in_pair = np.isin(skeleton.names, LEGS[2 * pair : 2 * pair + 2])[:, None]
    square = np.where(in_pair, trial.key_pose, trial.angles)
    stride = LONG_STRIDE * pitched(STRIDES[pair], skeleton)
    poses = [legs_swapped(trial.angles, skeleton, pair), square + stride, square - stride]
    return [replace(trial, angles=angles) for angles in poses]


def _with_raised_tail(trial: Trial) -> Trial:
    """A hanging tail is far from a raised one, and no small step lifts it."""
    skeleton = trial.figure.skeleton
    raised = trial.key_pose + pitched(RAISED_TAIL, skeleton)
    angles = np.where(np.isin(skeleton.names, TAIL)[:, None], raised, trial.angles)
    return replace(trial, key_pose=raised, angles=angles)


def _least(energies: Iterable[Energy]) -> Trial:
    return min(energies, key=_total).trial


def _total(energy: Energy) -> float:
    return energy.total
