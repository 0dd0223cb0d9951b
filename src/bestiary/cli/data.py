"""The commands that make and describe folders."""

import json as jsonlib
from pathlib import Path
from typing import Annotated, Any

from cyclopts import Parameter

import bestiary
from bestiary.cli.options import Forward, Output, Up
from bestiary.errors import BestiaryError
from bestiary.files import fresh_folder
from bestiary.sdf.grid import Grid


def prepare(
    sources: list[Path],
    /,
    *,
    poses: int | None = None,
    preset: str = "animals",
    up: Up = None,
    forward: Forward = None,
    seed: int = 0,
    output: Output = None,
) -> None:
    """Turn meshes into a dataset of signed distance fields. The same command resumes it.

    Args:
        sources: Meshes, folders of meshes, or manifests.
        poses: Shapes to make from each source. By default 96, or fewer when there are many sources.
        preset: animals, objects, large, report or tiny.
        seed: Seed of the poses and proportions.
    """
    folder = output or fresh_folder("dataset")
    dataset = bestiary.prepare(sources, folder, poses=poses, preset=preset, up=up, forward=forward, seed=seed)
    print(_dataset_text(dataset.describe()))
    print(f"Wrote the dataset to {folder}; {folder / 'sheet.png'} shows how its sources were understood.")
    if failed := len(dataset.failures):
        raise BestiaryError(f"{failed} of {failed + len(dataset.sources)} files were skipped; the others are kept.")


def info(path: Path | None = None, /, *, json: Annotated[bool, Parameter(negative=())] = False) -> None:
    """Describe a dataset, a model or a run.

    Args:
        path: Its folder. By default, the bundled model.
        json: Print JSON.
    """
    summary = bestiary.info(path)
    if json:
        print(jsonlib.dumps(summary, indent=1))
    else:
        print(f"A {summary['kind']} of format {summary['format']}, on a grid of {Grid(**summary['grid'])}")
        print(_dataset_text(summary) if summary["kind"] == "dataset" else _model_text(summary))


def _dataset_text(summary: dict[str, Any]) -> str:
    splits = summary["splits"]
    rows = [["species", *splits], *([name, *counts.values()] for name, counts in summary["species"].items())]
    rows.append(["total", *(split["shapes"] for split in splits.values())])
    for title, key in (("mean", "mean"), ("standard deviation", "deviation")):
        rows.append([title, *(f"{split[key]:.2f}" for split in splits.values())])
    width = max(len(row[0]) for row in rows)
    table = [row[0].ljust(width) + "".join(f"{cell:>10}" for cell in row[1:]) for row in rows]
    actions = ", ".join(f"{name} {count}" for name, count in summary["actions"].items()) or "none"
    return "\n".join([*table, f"{summary['shapes']} shapes from {summary['sources']} sources. Actions: {actions}"])


def _model_text(summary: dict[str, Any]) -> str:
    lines = [
        f"Species: {', '.join(summary['species']) or 'none'}",
        f"Actions: {', '.join(summary['actions']) or 'none'}",
    ]
    for name, stage in summary["stages"].items():
        trained = f", {stage['steps']:,} steps in its last run" if stage["steps"] else ""
        lines.append(f"{name}: {stage['weights']:,} weights{trained}")
    if unfinished := [name for name, stage in summary.get("training", {}).items() if not stage["done"]]:
        lines.append(f"Unfinished: {', '.join(unfinished)}. The same train command resumes it.")
    return "\n".join(lines)
