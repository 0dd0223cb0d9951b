"""Pictures to learn from: the training shapes in their coats, from many sides, over varied backgrounds."""

import time
from collections.abc import Iterator

import numpy as np
import torch
from PIL import Image, ImageFilter, ImageOps
from torch import Tensor

from bestiary.console import track
from bestiary.data.dataset import Dataset
from bestiary.mesh.rendering import View, render
from bestiary.model.coats import coats_of_bodies, colours_for, pick_coats
from bestiary.model.options import Sampling
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Request
from bestiary.model.sampling import Draw
from bestiary.networks.pretrained import SIDE, picture_features
from bestiary.sdf.grid import Field
from bestiary.sdf.meshing import to_mesh
from bestiary.training.examples import Examples

PER_SPECIES = 80  # shapes
MOST_SHAPES = 800
VIEWS = 3  # of each shape
COATED = 0.7  # the share of pictures in the animal's own coat, rather than one tint
GREY = 0.1  # the share without colour
PLAIN = 0.35  # the share on a plain background
SKY = (170, 195, 225)
GROUNDS = ((90, 125, 60), (175, 155, 105), (110, 95, 75), (225, 228, 232))  # grass, sand, earth and snow


def examples_to_picture(pipeline: Pipeline, examples: Examples, seed: int) -> Tensor:
    """The example that each picture shows."""
    generator = torch.Generator().manual_seed(seed)
    count = min(PER_SPECIES * len(pipeline.species), MOST_SHAPES)
    rows = torch.multinomial(examples.chances, count, True, generator=generator)
    return rows.repeat_interleave(VIEWS)


def encoded(pipeline: Pipeline, dataset: Dataset, examples: Examples, rows: Tensor, seconds: float) -> Iterator[Tensor]:
    """Of as many of the pictures as the time allows."""
    deadline = time.monotonic() + seconds
    for number, row in enumerate(track(rows[::VIEWS], "Rendering")):
        views = pictures(pipeline, dataset, examples, int(row), np.random.default_rng(number))
        yield picture_features(views, pipeline.hardware)
        if time.monotonic() > deadline:
            return


def pictures(
    pipeline: Pipeline, dataset: Dataset, examples: Examples, row: int, random: np.random.Generator
) -> list[Image.Image]:
    shape = examples.shapes[row]
    anchors = examples.take("anchors", torch.tensor([row]))
    request = Request({shape.species: 1.0}, shape.action)
    if shape.shard:
        values = dataset.values(shape)
    else:  # a rehearsed shape has only its anchors
        values = Draw(pipeline, request, Sampling(), random).values(pipeline.tensor(anchors))
    mesh = to_mesh(Field(values, np.zeros(3), 1.0))
    if shape.source in pipeline.config.bodies:
        coats = coats_of_bodies(pipeline, {shape.source: 1.0}, random)
    else:
        coats = pick_coats(pipeline, request.species, random)
    coat = colours_for(pipeline, np.asarray(mesh.vertices), anchors[0].numpy(), coats) if coats else None
    taken = []
    for _ in range(VIEWS):
        tint = random.uniform(70, 230) * np.exp(random.normal(0, 0.15, 3))
        colours = coat * np.exp(random.normal(0, 0.15)) if coat is not None and random.random() < COATED else tint
        mesh.visual.vertex_colors = np.broadcast_to(colours, mesh.vertices.shape).clip(0, 255).astype(np.uint8)  # type: ignore[union-attr]
        # People photograph animals from the side more than from either end.
        yaw = random.choice([-1, 1]) * random.normal(70, 35) if random.random() < 0.8 else random.uniform(0, 360)
        view = View(yaw, random.normal(10, 10), random.normal((0, 0.7, 0.7), 0.4))
        taken.append(_photograph(render(mesh, int(SIDE * random.uniform(0.6, 1.1)), view), random))
    return taken


def _photograph(animal: Image.Image, random: np.random.Generator) -> Image.Image:
    scene = _background(random)
    scene.paste(animal, tuple(((SIDE - animal.width) * random.uniform(0.15, 0.85, 2)).astype(int)), animal)
    scene = scene.filter(ImageFilter.GaussianBlur(random.uniform(0, 0.8)))
    if random.random() < 0.5:
        margin = int(SIDE * random.uniform(0.05, 0.15))
        scene = scene.crop((0, margin, SIDE, SIDE - margin))
    return ImageOps.grayscale(scene).convert("RGB") if random.random() < GREY else scene


def _background(random: np.random.Generator) -> Image.Image:
    if random.random() < PLAIN:
        grey = int(random.choice([255, 255, 255, 0, int(random.integers(256))]))
        return Image.new("RGB", (SIDE, SIDE), (grey, grey, grey))
    above, below = (random.normal(colour, 25) for colour in (SKY, GROUNDS[random.integers(len(GROUNDS))]))
    scene = np.where(np.arange(SIDE)[:, None, None] < SIDE * random.uniform(-0.3, 0.7), above, below)
    for side in (4, 14, 56, SIDE):
        speckles = 128 + random.normal(0, 30, (side, side, 1)) + random.normal(0, 10, (side, side, 3))
        blotches = Image.fromarray(speckles.clip(0, 255).astype(np.uint8))
        scene = scene + random.random() * (np.asarray(blotches.resize((SIDE, SIDE)), float) - 128)
    return Image.fromarray(scene.clip(0, 255).astype(np.uint8))
