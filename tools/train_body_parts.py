"""Train the network that tells the parts of an animal in a photo, on renders of rigged meshes.

Usage: python tools/train_body_parts.py WORK SOURCE...

It keeps its renders in the folder WORK, and writes src/bestiary/photo/parts.safetensors. Sources are found as by
`bestiary prepare`, and only those of the training split are used. It takes about four minutes on one core.
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from PIL import Image, ImageFilter
from safetensors.torch import save
from scipy import ndimage
from torch.nn import functional as F

import bestiary
from bestiary.console import say, track
from bestiary.data.sources.discovery import find_sources
from bestiary.files import write_atomically
from bestiary.mesh.normals import vertex_normals
from bestiary.mesh.rasterising import rasterise
from bestiary.mesh.sampling import SurfaceSamples
from bestiary.mesh.srgb import to_srgb
from bestiary.networks.hardware import Hardware
from bestiary.photo.camera import camera_matrices, camera_rotations
from bestiary.photo.cutout import Cutout
from bestiary.photo.parts import FEATURES, PARTS, VIEWED, WEIGHTS, PartNet, Patches, part_shares, telling_parts
from bestiary.photo.poses import KEY_POSES, pitch_limits, pitched, pose_basis, rotations_of
from bestiary.photo.shape_space import PROPORTIONS, stretching
from bestiary.rigging.rotations import turned

VIEWS = 8  # of each mesh
PETS = ("dog", "cat", "wolf", "fox", "horse")  # most photos are of these or their like, so they get twice the views
POSE_ODDS = {"stand": 0.52, "graze": 0.14, "run": 0.1, "sit": 0.14, "lie": 0.1}
SIDE = 320  # pixels
SAMPLED = 64  # patches of a render in each step
BATCH = 24  # renders
STEPS = 1500
NOISE = 0.6  # added to the features, as photos differ from renders


def random_view(random):
    """People photograph animals from the side and the front more than from behind, and small ones from above."""
    yaw = random.choice([-1, 1]) * random.normal(1.1, 0.6) if random.random() < 0.6 else random.uniform(-np.pi, np.pi)
    pitch = random.normal(0.1, 0.12) if random.random() < 0.65 else random.uniform(0.2, 0.8)
    return np.array([pitch, yaw, random.normal(0, 0.06), random.normal(-1.3, 0.8), 0, 0, 0])


def random_pose(skeleton, random):
    basis = pose_basis(skeleton)
    angles = pitched(KEY_POSES[random.choice(list(POSE_ODDS), p=list(POSE_ODDS.values()))], skeleton)
    angles += np.tensordot(random.normal(0, random.uniform(0.4, 1.1), len(basis)), basis, 1)
    angles[:, 0] = angles[:, 0].clip(*pitch_limits(skeleton))
    return skeleton.bent(rotations_of(angles), np.zeros(3))


def varied(animal, random):
    """Its vertices in other proportions and a pose, 1 long, and that pose."""
    skeleton = animal.skeleton
    stretches = stretching(skeleton, random.normal(0, 0.8, len(PROPORTIONS)))
    skeleton = replace(skeleton, joints=turned(stretches[..., :3], skeleton.joints) + stretches[..., 3])
    pose = random_pose(skeleton, random)
    vertices = animal.skin.deform(animal.skin.deform(animal.mesh.vertices, stretches), skeleton.transforms(pose))
    return vertices / np.ptp(vertices, axis=0).max(), pose


def furred(colours, random):
    """Another tint, blotches and grain, so that no part is known by its colour."""
    if random.random() < 0.4:
        tint = random.uniform(40, 230) * np.exp(random.uniform(0, 0.45) * np.array([0.7, 0, -1]))
        colours = tint * (colours.mean(axis=2, keepdims=True) / (colours[colours > 0].mean() + 1)) ** 0.6
    for grain in (1, 3, 14):
        noise = ndimage.gaussian_filter(random.normal(size=(SIDE, SIDE)), (grain * 1.5, grain * 0.7))
        colours = colours * np.exp(random.uniform(0, 0.15) * noise / noise.std())[..., None]
    return colours


def colours_at(animal, face, weights):
    colours = np.zeros((len(face), 3))
    first = 0
    for surface in animal.surfaces:
        own = (face >= first) & (face < first + len(surface.faces))
        colours[own] = 255 * to_srgb(surface.colour_at(face[own] - first, weights[own])[:, :3])
        first += len(surface.faces)
    return colours


def example(animal, hardware, random):
    """One render's patches, the parts that they show, and the directions to the camera."""
    body, camera = animal.mesh, random_view(random)
    vertices, pose = varied(animal, random)
    matrix = camera_matrices(camera, vertices.mean(axis=0))
    seen = vertices @ matrix[:, :3].T + matrix[:, 3]
    pixels = seen[:, :2] / seen[:, 2:]
    pixels = (pixels - pixels.min(axis=0)) / np.ptp(pixels, axis=0).max() * 0.9 * SIDE + 0.05 * SIDE
    pixel, face, weights = rasterise(np.column_stack([pixels, -seen[:, 2]])[body.faces], SIDE)
    places = SurfaceSamples(body.faces[face], weights)

    def picture(values):
        canvas = np.zeros((SIDE * SIDE, values.shape[1]), np.float32)
        canvas[pixel] = values
        return canvas.reshape(SIDE, SIDE, -1)

    to_camera = camera_rotations(camera)
    _, welded = np.unique(body.vertices.round(5), axis=0, return_inverse=True)
    merged = np.zeros_like(vertices)
    merged[welded] = vertices
    normals = places.on(vertex_normals(merged, welded[body.faces])[welded]) @ to_camera.T
    light = random.normal((0, 0.7, 0.6), 0.4)
    ambient = random.uniform(0.35, 0.75)
    shade = ambient + (1.2 - ambient) * (normals @ light / np.linalg.norm(light)).clip(0)
    colours = furred(picture(colours_at(animal, face, weights) * shade[:, None]), random)
    mask = picture(np.ones((len(pixel), 1)))[..., 0] > 0
    if random.random() < 0.15:  # grass, or the edge of the frame, hides its feet
        rows = np.flatnonzero(mask.any(axis=1))
        mask[int(rows[-1] - random.uniform(0.05, 0.3) * len(rows)) :] = False
    image = Image.fromarray(colours.clip(0, 255).astype(np.uint8)).filter(
        ImageFilter.GaussianBlur(random.uniform(0, 1))
    )
    cutout = Cutout("", image, mask, ~mask, np.eye(3))

    patches = Patches.of(cutout, hardware)
    left, top, right, bottom = patches.box
    shares = part_shares(body.vertices, animal.skeleton, animal.skin)
    parts = torch.from_numpy(picture(places.on(shares)) * mask[..., None])[top:bottom, left:right]
    parts = F.adaptive_avg_pool2d(parts.movedim(2, 0), patches.on_animal.shape).movedim(0, 2)[patches.on_animal]
    views = torch.tensor(to_camera[2] @ pose.rotations[[animal.skeleton[bone] for bone in VIEWED]]).float()
    return patches.features.half(), F.normalize(parts, p=1, dim=1), views


def examples_of(source, hardware):
    try:
        animal = bestiary.rig(source.path, source.up, source.forward, clips=["idle"], neutral=True)
    except bestiary.BestiaryError as error:
        say(f"Left out: {error}")
        return []
    random = np.random.default_rng(source.seed)
    return [example(animal, hardware, random) for _ in range(VIEWS * (1 + (source.species in PETS)))]


def trained(examples):
    torch.manual_seed(0)
    network = PartNet()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.2)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=STEPS)
    telling = torch.from_numpy(telling_parts())
    for _ in track(range(STEPS), "Training"):
        batch = [examples[row] for row in torch.randint(len(examples), (BATCH,))]
        rows = [torch.randint(len(features), (SAMPLED,)) for features, _, _ in batch]
        features, parts = (
            torch.stack([one[field][own] for one, own in zip(batch, rows, strict=True)]) for field in (0, 1)
        )
        features = features.float()
        features[..., :FEATURES] += NOISE * (torch.randn(SAMPLED, FEATURES) + 0.7 * torch.randn(BATCH, 1, FEATURES))
        logits, views = network(features)
        errors = (views - torch.stack([one[2] for one in batch])[:, None]).square().sum(dim=3)
        shares = parts @ telling.T
        part_loss = F.cross_entropy(logits.reshape(-1, len(PARTS)), parts.reshape(-1, len(PARTS)))
        view_loss = ((errors * shares).sum(dim=(0, 1)) / shares.sum(dim=(0, 1))).sum()
        optimiser.zero_grad()
        (part_loss + view_loss).backward()
        optimiser.step()
        schedule.step()
    say(f"Last losses: {part_loss:.3f} on parts, {view_loss:.3f} on views.")
    return network


def main(work, *paths):
    hardware, examples = Hardware.choose(), []
    for source in track(find_sources(map(Path, paths)), "Rendering"):
        if source.split == "train":
            kept = Path(work, f"{source.name.replace('/', '-')}.pt")
            if not kept.exists():
                kept.parent.mkdir(parents=True, exist_ok=True)
                torch.save(examples_of(source, hardware), kept)
            examples += torch.load(kept, weights_only=True)
    write_atomically(WEIGHTS, save({name: value.half() for name, value in trained(examples).state_dict().items()}))


if __name__ == "__main__":
    main(*sys.argv[1:])
