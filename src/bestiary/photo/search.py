"""Find the proportions, pose and camera with the least energy: many rough trials, then a few fine ones."""

from dataclasses import replace
from itertools import product

import numpy as np
import torch
from torch import Tensor

from bestiary.photo.camera import ACROSS, DOWN, LOG_SCALE, NEARNESS, PITCH, YAW, projected
from bestiary.photo.energy import MOST_POINTS, USUAL_CAMERA, Detail, Energy, Trials
from bestiary.photo.parts import OTHER_SIDE
from bestiary.photo.poses import KEY_POSES, key_pose, legs_swapped

YAWS = np.linspace(-np.pi, np.pi, 16, endpoint=False)
PITCHES = (0.1, 0.5)
ROUGH = Detail(body=350, outline=80, inner=80)
MEDIUM = Detail(body=800, outline=200, inner=140, trust=2.0)
FINE = Detail(body=MOST_POINTS, outline=600, inner=200, trust=5.0)
VIEWS_PER_POSE = 2  # that are refined
REMATCH = 3  # steps between matchings
# Adam's first step sizes. Those of the pose and the shape are in standard deviations.
POSE_RATE = 0.25
SHAPE_RATE = 0.12
CAMERA_RATES = torch.tensor([0.06, 0.03, 0.01, 0.1, 0.02, 0.02, 0.02])


def best_trial(energy: Energy) -> tuple[Trials, float]:
    """One trial, and its energy."""
    trials, energies = refined(energy, _starts(energy), ROUGH, steps=30)
    trials, energies = refined(energy, _with_legs_swapped(energy, trials[energies.argsort()[:2]]), MEDIUM, steps=36)
    trials, energies = refined(energy, trials[energies.argmin()[None]], FINE, steps=70, pace=0.8)
    return trials, float(energies[0])


def refined(energy: Energy, trials: Trials, detail: Detail, steps: int, pace: float = 1.0) -> tuple[Trials, Tensor]:
    poses, shapes = trials.poses.clone().requires_grad_(), trials.shapes.clone().requires_grad_()
    cameras = (trials.cameras / CAMERA_RATES).requires_grad_()
    rates = ((poses, POSE_RATE), (shapes, SHAPE_RATE), (cameras, 1.0))
    optimiser = torch.optim.Adam([{"params": [own], "lr": pace * rate} for own, rate in rates], betas=(0.7, 0.9))
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.05, steps)
    matches = None
    with torch.enable_grad():
        for step in range(steps):
            current = Trials(trials.key_poses, poses, shapes, cameras * CAMERA_RATES)
            energies, matches = energy(current, detail, matches if step % REMATCH else None)
            optimiser.zero_grad()
            energies.sum().backward()
            optimiser.step()
            schedule.step()
    trials = Trials(trials.key_poses, poses.detach(), shapes.detach(), cameras.detach() * CAMERA_RATES)
    return trials, energy(trials, detail)[0]


def _starts(energy: Energy) -> Trials:
    """Each key pose, from the sides from which it looks most like the photo."""
    skeleton = energy.deformer.body.skeleton
    views = torch.tensor(list(product(YAWS, PITCHES)), dtype=torch.float32)
    key_poses = torch.tensor(np.array([key_pose(name, skeleton) for name in KEY_POSES]), dtype=torch.float32)
    count = len(key_poses) * len(views)
    cameras = torch.zeros(count, len(CAMERA_RATES))
    cameras[:, [YAW, PITCH]] = views.repeat(len(key_poses), 1)
    cameras[:, NEARNESS] = USUAL_CAMERA[NEARNESS][0]
    poses, shapes = torch.zeros(count, len(energy.basis)), torch.zeros(count, energy.deformer.shape_numbers)
    trials = _aligned(energy, Trials(key_poses.repeat_interleave(len(views), dim=0), poses, shapes, cameras))
    energies = energy(trials, ROUGH)[0].view(len(key_poses), len(YAWS), len(PITCHES))
    least, pitches = energies.min(dim=2)
    rows = []
    for pose in range(len(key_poses)):
        for _ in range(VIEWS_PER_POSE):
            yaw = int(least[pose].argmin())
            rows.append((pose * len(YAWS) + yaw) * len(PITCHES) + int(pitches[pose, yaw]))
            least[pose, np.arange(yaw - 1, yaw + 2) % len(YAWS)] = torch.inf  # its neighbours lead to the same fit
    return trials[rows]


def _aligned(energy: Energy, trials: Trials) -> Trials:
    """Scaled and shifted to lay the middle of each part on that in the photo. Parts out of sight do not count."""
    points = energy.deformer.posed(energy.points[: ROUGH.body], trials.shapes, trials.key_poses)[0]
    own_parts, seen_parts = energy.parts[: ROUGH.body], energy.target.inner_parts**2
    own_parts, seen_parts = (parts + parts[:, OTHER_SIDE] + 1e-9 for parts in (own_parts, seen_parts))
    own = (own_parts / own_parts.sum(dim=0)).T @ projected(points, energy.matrices(trials))
    seen = (seen_parts / seen_parts.sum(dim=0)).T @ energy.target.inner
    weights = seen_parts.sum(dim=0) / seen_parts.sum()
    own_middle, seen_middle = weights @ own, weights @ seen
    own_spread = (own - own_middle[:, None]).square().sum(dim=2) @ weights
    scales = (((seen - seen_middle).square().sum(dim=1) @ weights + 1e-3) / (own_spread + 1e-4)).sqrt()
    cameras = trials.cameras.clone()
    cameras[:, LOG_SCALE] = scales.log()
    cameras[:, [ACROSS, DOWN]] = seen_middle - scales[:, None] * own_middle
    return replace(trials, cameras=cameras)


def _with_legs_swapped(energy: Energy, trials: Trials) -> Trials:
    """An outline is much the same whichever leg of a pair is in front, and no small step swaps them."""
    skeleton, basis = energy.deformer.body.skeleton, energy.basis.flatten(1)
    to_numbers = torch.linalg.pinv(basis)
    for pair in (0, 1):
        key_poses, bends = (
            torch.from_numpy(legs_swapped(own.numpy(), skeleton, pair))
            for own in (trials.key_poses, energy.bends(trials))
        )
        trials = Trials(
            torch.cat([trials.key_poses, key_poses]),
            torch.cat([trials.poses, (bends - key_poses).flatten(1) @ to_numbers]),
            trials.shapes.repeat(2, 1),
            trials.cameras.repeat(2, 1),
        )
    return trials
