"""What the benchmarks share."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import numpy as np
import psutil

from bestiary.body.frames import rotated, standing_rotation
from bestiary.data.sources.discovery import find_sources
from bestiary.io.reader import as_mesh

CORPUS = Path(__file__).parents[1] / "corpus"


def seconds(call, repeats=5, warm=True):
    """The median time of a call."""
    if warm:
        call()
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return median(times)


def command(*words):
    """The seconds that a command takes, and the most gigabytes that it and its workers hold at once."""
    start, peak = time.perf_counter(), 0
    process = psutil.Popen([sys.executable, "-m", "bestiary", *map(str, words)], stdout=subprocess.DEVNULL)
    while process.poll() is None:
        try:
            peak = max(peak, sum(p.memory_info().rss for p in (process, *process.children(recursive=True))))
        except psutil.NoSuchProcess:
            continue
        time.sleep(0.05)
    if process.returncode:
        raise SystemExit(f"{words} failed")
    return time.perf_counter() - start, peak / 1e9


def upright_animals(folders, split):
    """Each source in a split, and its upright mesh."""
    for source in find_sources(map(Path, folders or [CORPUS])):
        if source.split == split:
            mesh = as_mesh(source.path)
            yield source, rotated(mesh, standing_rotation(mesh, source.up, source.forward, animal=True))


def delivered(model, count, species, action, seed, **options):
    """The fields of the animals that `generate` makes."""
    generator = model.generator(species, action, seed, **options)
    return [generator.sound_sample(generator.plan(number), number).values for number in range(count)]


def cube_around(mesh, margin=1.0):
    """The nodes of a cube of 128 cells a side, `margin` times as long as the mesh."""
    return (
        mesh.bounds.mean(axis=0) + (np.indices((128,) * 3).reshape(3, -1).T / 127 - 0.5) * margin * mesh.extents.max()
    )


def row(*cells):
    print(
        "| " + " | ".join(f"{cell:.3g}" if isinstance(cell, float) else str(cell) for cell in cells) + " |", flush=True
    )


def header(*cells):
    print(f"\n{os.cpu_count()} cores")
    row(*cells)
    print("|" + "---|" * len(cells))
