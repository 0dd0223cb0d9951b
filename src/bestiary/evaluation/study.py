"""Score a model, or a folder of meshes, against a dataset."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image

from bestiary.body.frames import rotated, standing_rotation
from bestiary.console import say, track
from bestiary.data.dataset import Dataset, Shape
from bestiary.data.sources.discovery import find_sources
from bestiary.data.sources.source import Source
from bestiary.errors import BestiaryError
from bestiary.evaluation import completions, scores
from bestiary.evaluation.measured_shapes import PICTURE, MeasuredShape, compare
from bestiary.evaluation.page import Pair, render
from bestiary.evaluation.scores import Figures, Match, Reconstruction, by_species
from bestiary.files import PathLike, require_absent, write_atomically, write_json
from bestiary.io.reader import as_mesh
from bestiary.loading import load
from bestiary.mesh.axes import check_axes
from bestiary.mesh.rendering import draw
from bestiary.metrics import code_usage, nearest, voxel_bits
from bestiary.model.model import Model
from bestiary.model.options import MAX_SEED
from bestiary.model.sampling import raw_fields
from bestiary.ranges import whole_number
from bestiary.sdf.distance import on_grid
from bestiary.sdf.meshing import to_mesh
from bestiary.sdf.rendering import draw_field

FORMAT = 1
HELD_OUT = 96  # The most shapes that samples are compared with.
MAX_SAMPLES = 10_000
PICTURED_SAMPLES = 48
PICTURED_PAIRS = 12  # Of reconstructions, and of completions.
FRAME = "Each shape stands +Y up, facing +Z, with its box centred and its longest side 1."
UNITS = {
    "chamfer, mmd, tmd": "squared lengths, the two directions added",
    "kept_gap, uhd, trimmed_mean_distance": "lengths; kept_gap is what 99% of the given surface lies within",
    "f_score": "at a distance of 0.01",
    "field_error": "grid cells, over the whole truncated field",
    "nearest_iou": "on a cube of 48 cells, mirror images included",
}

LabelledField = tuple[np.ndarray, str, str, str]
"""Values, with a name, a species and an action."""


def evaluate(
    dataset: PathLike | Dataset,
    output: PathLike,
    *,
    model: Model | PathLike | None = None,
    meshes: PathLike | None = None,
    split: str = "test",
    samples: int = 8,
    seed: int = 0,
    up: str | None = None,
    forward: str | None = None,
    overwrite: bool = False,
) -> Figures:
    """Write metrics.json and report.html, and return the figures. `samples` is the number of each species."""
    if model and meshes:
        raise BestiaryError("Give a model or a folder of meshes, not both.")
    samples = whole_number("number of samples", samples, 1, MAX_SAMPLES)
    seed = whole_number("seed", seed, 0, MAX_SEED)
    check_axes(up, forward)
    json_path, page_path = Path(output) / "metrics.json", Path(output) / "report.html"
    if not overwrite:
        require_absent([json_path, page_path])
    evaluation = Evaluation(dataset if isinstance(dataset, Dataset) else Dataset(dataset), split, seed)
    if meshes:
        evaluation.score_meshes(Path(meshes), up, forward)
    else:
        evaluation.score_model(model if isinstance(model, Model) else load(model), samples)
    figures = {"format": FORMAT, "seed": seed, "split": split, "frame": FRAME, "units": UNITS} | evaluation.figures
    write_atomically(page_path, render(figures, evaluation.galleries).encode(errors="replace"))
    write_json(json_path, figures)
    return figures


@dataclass
class Evaluation:
    dataset: Dataset
    split: str
    seed: int
    figures: Figures = field(default_factory=dict)
    galleries: dict[str, list[Pair]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.figures["skipped"] = []
        self.random = np.random.default_rng(self.seed)
        self.training = self.dataset.require_split("train")
        self.held_out = self._draw(self.dataset.require_split(self.split, "Choose another with --split."), HELD_OUT)

    def score_model(self, model: Model, count: int) -> None:
        self.dataset.require_grid(model.config.grid, "the model")
        self._score_reconstruction(model)
        if not model.can_generate():
            say("This model cannot generate yet, so only its reconstructions are scored.")
            return
        # Each sample is asked to be what one training shape is, and that shape is the real figure beside it.
        known = sorted({shape.species for shape in self.training} & set(model.species))
        groups = [[shape for shape in self.training if shape.species == name] for name in known] or [self.training]
        real = [
            shape for row in zip(*(self._draw(g, count, exactly=True) for g in groups), strict=True) for shape in row
        ]
        samples = self._generate(model, real, self.seed, PICTURED_SAMPLES)
        self._score_samples(samples, self._generate(model, self.held_out, self.seed + 1, 0), real)
        self._score_completion(model, self.held_out[: -(-count // 2)])

    def score_meshes(self, folder: Path, up: str | None, forward: str | None) -> None:
        sources = find_sources([folder])
        samples = self._measure(self._fields_of(sources, up, forward), len(sources), PICTURED_SAMPLES)
        if not samples:
            raise BestiaryError(f"None of the meshes in {folder} could be read.")
        shuffled = [samples[index] for index in self.random.permutation(len(samples))]
        self._score_samples(samples, shuffled, self._draw(self.training, max(len(samples), HELD_OUT)))

    def _fields_of(self, sources: list[Source], up: str | None, forward: str | None) -> Iterator[LabelledField]:
        """Nothing is left out of a mesh, since a speck or a floor is a fault of the generator that is being scored."""
        grid = self.dataset.grid
        known = {shape.species for shape in self.training}
        for source in sources:
            try:
                mesh = as_mesh(source.path)
            except BestiaryError as error:
                self._skip(source.name, str(error))
                continue
            rotation = standing_rotation(mesh, source.up or up, source.forward or forward, grid.animals)
            values, _, _ = on_grid(rotated(mesh, rotation), grid)
            yield values, source.name, source.species if source.species in known else "", source.action

    def _score_reconstruction(self, model: Model) -> None:
        reconstructions, codes = [], []
        gallery = self.galleries.setdefault("reconstructions", [])
        quantiser = model.autoencoder.quantiser
        for shape in track(self.held_out, "Reconstructing"):
            truth = self.dataset.values(shape)
            decoded = model.values_of(latents := model.latents_of(truth[None]))[0]
            codes.append(quantiser(latents).codes.cpu().numpy())
            reconstructions.append(
                Reconstruction(shape.species, measures := compare(truth, decoded, self.dataset.grid))
            )
            if len(gallery) < PICTURED_PAIRS:
                gallery.append(Pair(_picture(truth), shape.source, _picture(decoded), f"IoU {measures['iou']:.3f}"))
        usage = code_usage(np.concatenate(codes, axis=1), quantiser.size)
        self.figures["reconstruction"] = by_species(reconstructions, scores.reconstruction) | {"code_usage": usage}

    def _score_completion(self, model: Model, shapes: list[Shape]) -> None:
        animals = self.dataset.grid.animals
        cuts = [cut for cut in completions.CUTS if animals or cut != "no legs"]
        done = []
        for shape, cut in track(list(product(shapes, cuts)), "Completing"):
            try:
                truth = to_mesh(self.dataset.field(shape))
                done.append(completions.complete(model, truth, shape.species, cut, self.seed, legs=animals))
            except BestiaryError as error:
                self._skip(f"the {cut} of {shape.source}", f"the {cut} of {shape.source}: {error}")
        if not done:
            return
        by_cut = {cut: [one for one in done if one.cut == cut] for cut in cuts}
        self.figures["completion"] = by_species(done, scores.completion) | {
            "cuts": {cut: scores.completion(group) for cut, group in by_cut.items() if group}
        }
        self.galleries["completions"] = [_completion_pair(one) for one in done[:PICTURED_PAIRS]]

    def _skip(self, name: str, message: str) -> None:
        say(f"Skipped {message}")
        self.figures["skipped"].append(name)

    def _score_samples(
        self, samples: list[MeasuredShape], like_held_out: list[MeasuredShape], real_shapes: list[Shape]
    ) -> None:
        real = self._stored(real_shapes)
        held_out = self._stored(self.held_out)
        matches = self._match(samples + held_out)
        ours, theirs = matches[: len(samples)], matches[len(samples) :]
        self.figures |= {
            "generation": {
                "samples": scores.generation(like_held_out, held_out),
                "training_shapes": scores.generation(self._stored(self._training_shapes_like(self.held_out)), held_out),
            },
            "soundness": {"samples": by_species(samples, scores.soundness), "real": by_species(real, scores.soundness)},
            "control": {"samples": by_species(ours, scores.control), "held_out": by_species(theirs, scores.control)},
            "novelty": {"samples": by_species(ours, scores.novelty), "held_out": by_species(theirs, scores.novelty)},
        }
        self.galleries["samples"] = [
            Pair(
                m.shape.picture,
                m.shape.name,
                _picture(self.dataset.values(m.nearest)),
                f"{m.nearest.source}, IoU {m.iou:.2f}",
            )
            for m in ours
            if m.shape.picture
        ]

    def _generate(self, model: Model, like: list[Shape], seed: int, pictured: int) -> list[MeasuredShape]:
        species = [shape.species if shape.species in model.species else "" for shape in like]
        actions = [shape.action if shape.action in model.actions else "" for shape in like]
        names = [", ".join(filter(None, asked)) for asked in zip(species, actions, strict=True)]
        fields = raw_fields(model, zip(species, actions, strict=True), seed)
        return self._measure(zip(fields, names, species, actions, strict=True), len(like), pictured)

    def _stored(self, shapes: list[Shape]) -> list[MeasuredShape]:
        return self._measure(((self.dataset.values(s), s.source, s.species, s.action) for s in shapes), len(shapes), 0)

    def _measure(self, labelled: Iterable[LabelledField], total: int, pictured: int) -> list[MeasuredShape]:
        return [
            MeasuredShape.of(values, self.dataset.grid, name, species, action, number < pictured)
            for number, (values, name, species, action) in enumerate(track(labelled, "Measuring", total))
        ]

    def _match(self, shapes: list[MeasuredShape]) -> list[Match]:
        known = (voxel_bits(self.dataset.values(shape)) for shape in track(self.training, "Finding the nearest"))
        indices, overlaps = nearest([shape.bits for shape in shapes], known)
        return [Match(s, self.training[i], float(o)) for s, i, o in zip(shapes, indices, overlaps, strict=True)]

    def _training_shapes_like(self, shapes: list[Shape]) -> list[Shape]:
        """As many training shapes of each species."""
        drawn = []
        for species, count in Counter(shape.species for shape in shapes).items():
            same_species = [shape for shape in self.training if shape.species == species]
            drawn += self._draw(same_species or self.training, count, exactly=True)
        return drawn

    def _draw(self, shapes: Sequence[Shape], count: int, exactly: bool = False) -> list[Shape]:
        """In random order, without repeats unless `exactly` needs them."""
        order = self.random.permutation(len(shapes))
        return [shapes[index] for index in (np.resize(order, count) if exactly else order[:count])]


def _picture(values: np.ndarray) -> Image.Image:
    return draw_field(values, size=PICTURE)


def _completion_pair(completed: completions.Completed) -> Pair:
    caption = f"hidden IoU {completed.measures['hidden_iou']:.2f}"
    return Pair(draw(completed.given, size=PICTURE), completed.cut, draw(completed.first, size=PICTURE), caption)
