"""Train the linear probe that tells pictures of animals from others.

Usage: python tools/train_animal_detector.py SHARE

SHARE is the usr/share folder of these Debian packages: tuxpaint-stamps-default, openclipart-png, mate-backgrounds,
lomiri-wallpapers-16.04 and lomiri-wallpapers-20.04. The examples are their cut-outs and Bestiary's own renders, alone
or pasted on their landscapes. Animals and things come in the same styles, so that only the animal tells them apart.
"""

import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np
import torch
import trimesh
from PIL import Image, ImageOps
from safetensors.torch import save_file
from torch import Tensor
from torch.nn import functional as F

import bestiary
from bestiary.io.pictures import as_picture
from bestiary.mesh.rendering import View, render
from bestiary.networks.animal_detector import WEIGHTS
from bestiary.networks.hardware import Hardware
from bestiary.networks.pretrained import picture_features

SIDE = 336  # pixels
# Folders under usr/share. Birds, fish and insects are in neither list.
ANIMAL_FOLDERS = (
    "tuxpaint/stamps/animals/mammals",
    "tuxpaint/stamps/animals/marsupials",
    "tuxpaint/stamps/animals/lizards",
    "openclipart/png/animals/mammals",
    "openclipart/png/animals/dinosaurs",
)
THING_FOLDERS = (
    *(f"tuxpaint/stamps/{name}" for name in ("clothes", "food", "hobbies", "household", "military", "people")),
    *(f"tuxpaint/stamps/{name}" for name in ("plants", "space", "sports", "symbols/music", "town", "vehicles")),
    *(f"openclipart/png/{name}" for name in ("buildings", "electronics", "food", "geography", "office", "people")),
    *(f"openclipart/png/{name}" for name in ("plants", "recreation/music", "shapes", "tools", "transportation")),
)
LANDSCAPE_FOLDERS = ("backgrounds", "backgrounds/mate/nature")
LANDSCAPES_WITH_ANIMALS = ("Dragonfly", "Kleiber", "LadyBird", "free", "friends")
THINGS_PER_FOLDER = 18
CROPS_PER_LANDSCAPE = 4
RENDERS = 80  # of animals, and as many of objects
L2_PENALTY = 0.03  # chosen by five-fold cross-validation


def examples(share: Path, random: np.random.Generator) -> Iterator[tuple[Image.Image, bool]]:
    """Each picture, and whether it shows an animal."""
    landscapes = list(_landscapes(share))
    for landscape in landscapes * CROPS_PER_LANDSCAPE:
        yield _crop(landscape, random), False
    for folder in ANIMAL_FOLDERS:
        for path in _cutouts(share / folder):
            yield _with_margin(_open(path), random), True
            if folder.startswith("tuxpaint") or random.random() < 0.3:
                yield _on_landscape(_open(path), landscapes, random), True
    for folder in THING_FOLDERS:
        paths = _cutouts(share / folder)
        for number in random.permutation(len(paths))[:THINGS_PER_FOLDER]:
            yield _on_either(_open(paths[number]), landscapes, random), False
    model = bestiary.load()
    for seed in range(RENDERS):
        (animal,) = model.generate(species=model.species[seed % len(model.species)], seed=seed)
        yield _on_either(_render(animal, random), landscapes, random), True
        yield _on_either(_render(_object(random), random), landscapes, random), False


def _landscapes(share: Path) -> Iterator[Image.Image]:
    for folder in LANDSCAPE_FOLDERS:
        for path in sorted((share / folder).glob("*.jpg")):
            if not path.name.startswith(LANDSCAPES_WITH_ANIMALS):
                yield ImageOps.contain(Image.open(path).convert("RGB"), (4 * SIDE, 4 * SIDE))


def _cutouts(folder: Path) -> list[Path]:
    """Less the posters, which take long to read."""
    return [path for path in sorted(folder.rglob("*.png")) if path.stat().st_size < 500_000]


def _open(path: Path) -> Image.Image:
    image = Image.open(path).convert("RGBA")
    return ImageOps.contain(image.crop(image.getbbox()), (SIDE, SIDE))


def _object(random: np.random.Generator) -> trimesh.Trimesh:
    """A table, a vase, or a heap of simple solids."""
    kind = random.choice(["table", "vase", "heap"], p=[0.25, 0.2, 0.55])
    if kind == "vase":
        profile = np.c_[[0, *random.uniform(0.2, 1, 6), 0], [0, *np.linspace(0, 2, 6), 2]]
        return trimesh.creation.revolve(profile).apply_transform(np.eye(4)[[1, 2, 0, 3]])
    if kind == "table":
        width, depth = random.uniform(0.8, 2, 2)
        legs = [_box((0.1, 1, 0.1), (x * width, -0.5, z * depth)) for x in (-0.4, 0.4) for z in (-0.4, 0.4)]
        back = [_box((width, 1, 0.1), (0, 0.5, -depth / 2))] * random.integers(2)
        return trimesh.util.concatenate([_box((width, 0.1, depth), (0, 0, 0)), *legs, *back])
    solids = [
        trimesh.creation.box(),
        trimesh.creation.icosphere(2, 0.5),
        trimesh.creation.cone(0.5, 1),
        trimesh.creation.cylinder(0.3, 1.5),
        trimesh.creation.torus(0.5, 0.15),
    ]
    chosen = [solids[number].copy() for number in random.integers(len(solids), size=random.integers(1, 6))]
    for solid in chosen:
        solid.apply_scale(random.uniform(0.4, 1.5, 3)).apply_translation(random.normal(0, 0.35, 3))
    return trimesh.util.concatenate(chosen)


def _box(sides: tuple[float, ...], centre: tuple[float, ...]) -> trimesh.Trimesh:
    return trimesh.creation.box(sides).apply_translation(centre)


def _render(mesh: trimesh.Trimesh, random: np.random.Generator) -> Image.Image:
    """In its coat, in one colour like a figurine, or as a silhouette."""
    while len(mesh.faces) < 5000:
        mesh = mesh.subdivide()
    if not mesh.visual.defined or random.random() < 0.6:
        brightness = 0 if random.random() < 0.15 else random.uniform(70, 220)
        mesh.visual.vertex_colors = (brightness * np.exp(random.normal(0, 0.2, 3))).clip(0, 255).astype(np.uint8)
    return render(mesh, SIDE, View(random.uniform(0, 360), random.normal(12, 10)))


def _crop(landscape: Image.Image, random: np.random.Generator) -> Image.Image:
    size = np.array(landscape.size) * random.uniform(0.35, 1, 2)
    corner = (landscape.size - size) * random.random(2)
    return ImageOps.contain(landscape.crop((*corner, *(corner + size))), (SIDE, SIDE))


def _on_either(cutout: Image.Image, landscapes: list[Image.Image], random: np.random.Generator) -> Image.Image:
    return _with_margin(cutout, random) if random.random() < 0.65 else _on_landscape(cutout, landscapes, random)


def _with_margin(cutout: Image.Image, random: np.random.Generator) -> Image.Image:
    margin = int(SIDE * random.uniform(0.02, 0.15))
    return ImageOps.expand(cutout, margin, (0, 0, 0, 0))


def _on_landscape(cutout: Image.Image, landscapes: list[Image.Image], random: np.random.Generator) -> Image.Image:
    scene = _crop(landscapes[random.integers(len(landscapes))], random)
    size = (np.array(scene.size) * random.uniform(0.3, 0.95)).astype(int)
    cutout = ImageOps.contain(cutout, tuple(size))
    corner = ((np.array(scene.size) - cutout.size) * random.random(2)).astype(int)
    scene.paste(cutout, tuple(corner), cutout)
    return scene


def fit(features: Tensor, labels: Tensor) -> dict[str, Tensor]:
    """Logistic regression."""
    weight = torch.zeros(features.shape[1], requires_grad=True)
    bias = torch.zeros((), requires_grad=True)
    optimiser = torch.optim.LBFGS([weight, bias], max_iter=200, line_search_fn="strong_wolfe")

    def closure() -> Tensor:
        optimiser.zero_grad()
        loss = F.binary_cross_entropy_with_logits(features @ weight + bias, labels) + L2_PENALTY * weight.square().sum()
        loss.backward()
        return loss

    optimiser.step(closure)
    return {"weight": weight.detach(), "bias": bias.detach()}


if __name__ == "__main__":
    hardware = Hardware.choose("cpu", "float32")
    features, labels = [], []
    for picture, is_animal in examples(Path(sys.argv[1]), np.random.default_rng(0)):
        with suppress(bestiary.BestiaryError):  # Some clip art is blank.
            features.append(picture_features([as_picture(picture)], hardware))
            labels.append(float(is_animal))
    save_file(fit(torch.cat(features), torch.tensor(labels)), WEIGHTS)
