"""The experiments of docs/results.md, on the corpus with the plain preset. Running it again resumes.

Usage: python benchmarks/experiments.py FOLDER [JOBS]

Every run has one thread and the same minutes. JOBS of them run at once, by default one on each core.
"""

import json
import sys
from pathlib import Path

import numpy as np
from common import CORPUS, header, row
from joblib import Parallel, cpu_count, delayed, parallel_config
from matplotlib.figure import Figure
from PIL import Image

import bestiary
from bestiary import metrics
from bestiary.evaluation.measured_shapes import MeasuredShape
from bestiary.mesh.rendering import sheet
from bestiary.model.options import Sampling
from bestiary.model.sampling import raw_fields
from bestiary.sdf.rendering import draw_field
from bestiary.training.logger import log_path, read_log

MINUTES = 1  # Of each run.
START_STEPS = 500  # Of each stage of the starting model.
SEEDS = (0, 1)
SAMPLES = 64
NOVEL = ["cow", "giraffe", "horse", "wolf"]
PLOTS = Path(__file__).parents[1] / "docs/images"

# Each arm is the folder that it starts from, and its settings. `codec` is the starting model's autoencoder alone.
CODEC = {"stage": "autoencoder", "rate": 6e-3, "batch": 16}
ALONE = {"rehearsal": 0}
ARMS = {
    "autoencoder from scratch": (None, CODEC),
    "autoencoder fine-tuned": ("start", CODEC),
    "default": ("codec", ALONE),
    "fine-tuned": ("start", ALONE),
    "linear": ("codec", ALONE | {"schedule": "linear"}),
    "cosine ramp": ("codec", ALONE | {"schedule": "cosine-ramp"}),
    "cosine": ("codec", ALONE | {"schedule": "cosine"}),
    "cosine ramp to 0.008": ("codec", ALONE | {"schedule": "cosine-ramp", "beta_end": 0.008}),
    "linear, noise target": ("codec", ALONE | {"schedule": "linear", "target": "noise"}),
    "batch 2, rate 2e-5": ("codec", ALONE | {"batch": 2, "rate": 2e-5, "optimiser": "adamw"}),
    "outline first": ("codec", {"outline": True, "stage": ["outline", "unet"], "batch": None}),
}
EXPERIMENTS = {
    "start-autoencoder": ["autoencoder from scratch", "autoencoder fine-tuned"],
    "start-unet": ["default", "fine-tuned"],
    "schedule": ["default", "linear", "cosine ramp", "cosine", "cosine ramp to 0.008"],
    "target": ["linear", "linear, noise target"],
    "optimiser": ["default", "batch 2, rate 2e-5"],
    "outline": ["default", "outline first"],
}
MEASURES = {
    "nearest": "Nearest training IoU",
    "mmd": "MMD to val, x1000",
    "legs": "Four legs",
    "whole": "Whole",
}


def make_start(folder):
    """Two datasets, and a starting model that never saw the novel species."""
    lines = (CORPUS / "manifest.csv").read_text().splitlines()
    for name, novel in (("known", False), ("novel", True)):
        rows = [
            f"{CORPUS}/{line}" for line in lines[1:] if (line.split(",")[1] in NOVEL) == novel and ",test," not in line
        ]
        (folder / f"{name}.csv").write_text("\n".join([lines[0], *rows]))
        bestiary.prepare(folder / f"{name}.csv", folder / name, preset="plain")
    bestiary.train(folder / "known", folder / "codec", steps=START_STEPS, **CODEC)
    bestiary.train(folder / "known", folder / "start", base=folder / "codec", steps=START_STEPS)


def run_arm(folder, arm, seed):
    (base, settings), run = ARMS[arm], folder / f"{arm} {seed}"
    if not (run / "scores.json").exists():
        dataset = bestiary.Dataset(folder / "novel")
        model = bestiary.train(dataset, run, base=base and folder / base, minutes=MINUTES, seed=seed, **settings)
        scores = {} if settings is CODEC else score(model, dataset, run)
        (run / "scores.json").write_text(json.dumps(scores))
    return json.loads((run / "scores.json").read_text())


def score(model, dataset, run):
    """Walking samples as they come from the networks. Losses cannot compare schedules or targets; these can."""
    species = NOVEL * (SAMPLES // len(NOVEL))
    fields = list(raw_fields(model, [(name, "walk") for name in species], 0, Sampling(temperature=1)))
    (run / "samples.png").write_bytes(sheet([draw_field(values, size=160) for values in fields[:4]]))
    samples = [MeasuredShape.of(values, dataset.grid, "", "", "", False) for values in fields]
    held_out = [MeasuredShape.of(dataset.values(s), dataset.grid, "", "", "", False) for s in dataset.split("val")[::4]]
    known = (metrics.voxel_bits(dataset.values(shape)) for shape in dataset.split("train"))
    clouds = [sample.points for sample in samples if sample.points is not None]
    return {
        "nearest": metrics.nearest([sample.bits for sample in samples], known)[1].mean(),
        "mmd": 1000 * metrics.mmd(clouds, [shape.points for shape in held_out]) if clouds else np.nan,
        "legs": np.mean([sample.soundness["four_legs"] for sample in samples]),
        "whole": np.mean([sample.soundness["whole"] for sample in samples]),
    }


def draw_autoencoders(folder, arms):
    figure = Figure((6, 3.2), layout="constrained")
    axes = figure.add_subplot(xlabel="step", ylabel="validation IoU")
    for colour, arm in enumerate(arms):
        for seed in SEEDS:
            log = read_log(log_path(folder / f"{arm} {seed}", "autoencoder"))
            curve = [
                (e["step"], e["validation"]["iou"], e["validation"]["iou_error"]) for e in log if "validation" in e
            ]
            axes.errorbar(*zip(*curve, strict=True), color=f"C{colour}", capsize=2, label=None if seed else arm)
            row(arm, seed, curve[-1][0], *(f"{value:.4f}" for value in (curve[0][1], *curve[-1][1:])))
    axes.legend()
    return figure


def draw_denoisers(folder, arms, scores):
    """A row for each arm: a dot for each seed on each measure, and the first samples of the first seed."""
    figure = Figure((13, 0.6 + 0.95 * len(arms)), layout="constrained")
    *panels, pictures = figure.subplots(1, len(MEASURES) + 1, sharey=True, width_ratios=[1] * len(MEASURES) + [2.2])
    for place, arm in enumerate(arms):
        for axes, (measure, title) in zip(panels, MEASURES.items(), strict=True):
            axes.plot([scores[arm, seed][measure] for seed in SEEDS], [place] * len(SEEDS), "o-", color=f"C{place}")
            axes.set_title(title, size=9)
            axes.grid(alpha=0.3)
        pictures.imshow(Image.open(folder / f"{arm} {SEEDS[0]}/samples.png"), extent=(0, 4, place + 0.5, place - 0.5))
    pictures.set_aspect("auto")
    panels[0].set(yticks=range(len(arms)), yticklabels=arms, ylim=(len(arms) - 0.5, -0.5))
    pictures.set_axis_off()
    return figure


if __name__ == "__main__":
    folder, jobs = Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else cpu_count()
    folder.mkdir(parents=True, exist_ok=True)
    PLOTS.mkdir(parents=True, exist_ok=True)
    keys = [(arm, seed) for seed in SEEDS for arm in ARMS]
    # Two workers exist even for one job, since joblib limits the threads of its workers alone.
    with parallel_config("loky", n_jobs=max(jobs, 2), inner_max_num_threads=1), Parallel() as workers:
        workers([delayed(make_start)(folder)])
        batches = (
            workers(delayed(run_arm)(folder, *key) for key in keys[i : i + jobs]) for i in range(0, len(keys), jobs)
        )
        scores = dict(zip(keys, (result for batch in batches for result in batch), strict=True))

    header("Arm", "Seed", "Steps", "First IoU", "Last IoU", "Standard error")
    for name, arms in EXPERIMENTS.items():
        figure = draw_denoisers(folder, arms, scores) if scores[arms[0], 0] else draw_autoencoders(folder, arms)
        figure.savefig(PLOTS / f"experiment-{name}.png", dpi=80)
    header("Arm", *MEASURES.values())
    for arm in ARMS:
        if scores[arm, 0]:
            row(arm, *(", ".join(f"{scores[arm, seed][measure]:.2f}" for seed in SEEDS) for measure in MEASURES))
