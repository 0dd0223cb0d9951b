"""The commands that make and describe folders."""

import json as jsonlib
from pathlib import Path
from typing import Annotated, Any

from cyclopts import Parameter

import bestiary
from bestiary.cli.options import Forward, Output, Up
from bestiary.console import counted
from bestiary.data.checks import FAULTS
from bestiary.errors import BestiaryError
from bestiary.files import fresh_folder
from bestiary.sdfusion.grid import read_grid


def prepare(
    sources: list[Path],
    /,
    *,
    poses: int | None = None,
    preset: str = "animals",
    up: Up = None,
    forward: Forward = None,
    as_is: Annotated[bool, Parameter(negative=())] = False,
    seed: int = 0,
    output: Output = None,
) -> None:
    """Turn meshes and photos into a dataset of signed distance fields. The same command resumes or updates it.

    Args:
        sources: Meshes, photos, folders of them, or manifests.
        poses: Shapes to make from each source. By default 96, or fewer when there are many sources.
        preset: animals, plain, objects, large, report or tiny.
        as_is: Take each file whole, with any floor, specks or second animal in it.
        seed: Seed of the poses and proportions.
    """
    folder = output or fresh_folder("dataset")
    dataset = bestiary.prepare(
        sources, folder, poses=poses, preset=preset, up=up, forward=forward, as_is=as_is, seed=seed
    )
    print(_dataset_text(dataset.describe()))
    print(f"Wrote the dataset to {folder}; {folder / 'sheet.png'} shows how its sources were understood.")
    if failed := len(dataset.failures):
        raise BestiaryError(f"{failed} of the files could not be read; the others are kept.")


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
        print(f"A {summary['kind']} of format {summary['format']}, on a grid of {read_grid(summary['grid'])}")
        print(_dataset_text(summary) if summary["kind"] == "dataset" else _model_text(summary))
        for failure in summary.get("failures", ()):
            print(f"Skipped {failure}")


def _dataset_text(summary: dict[str, Any]) -> str:
    actions = ", ".join(f"{name} {count}" for name, count in summary["actions"].items()) or "none"
    shapes, sources = counted(summary["shapes"], "shape"), counted(summary["sources"], "source")
    lines = [*_species_table(summary), f"{shapes} from {sources}. Actions: {actions}"]
    if unsound := summary["unsound"]:
        lines.append("Half or more of the shapes of these sources fail a check, so look at them on the sheet:")
        lines += [f"  {name}: {', '.join(FAULTS[check] for check in checks)}" for name, checks in unsound.items()]
    return "\n".join(lines)


def _species_table(summary: dict[str, Any]) -> list[str]:
    splits = summary["splits"]
    rows = [["species", *splits], *([name, *counts.values()] for name, counts in summary["species"].items())]
    rows.append(["total", *(split["shapes"] for split in splits.values())])
    for title, key in (("mean", "mean"), ("standard deviation", "deviation")):
        rows.append([title, *(f"{split[key]:.2f}" for split in splits.values())])
    width = max(len(row[0]) for row in rows)
    return [row[0].ljust(width) + "".join(f"{cell:>10}" for cell in row[1:]) for row in rows]


def _model_text(summary: dict[str, Any]) -> str:
    lines = [
        f"Species: {', '.join(summary['species']) or 'none'}",
        f"Actions: {', '.join(summary['actions']) or 'none'}",
    ]
    if summary["kinds"]:
        lines.append(f"Kinds: {', '.join(f'{kind} ({species})' for kind, species in summary['kinds'].items())}")
    for name, stage in summary["stages"].items():
        trained = f", {stage['steps']:,} steps in its last run" if stage["steps"] else ""
        lines.append(f"{name}: {stage['weights']:,} weights{trained}")
    if summary["unlearned"]:
        lines.append(f"Not learned, as training was too short: {', '.join(summary['unlearned'])}")
    if unfinished := [name for name, stage in summary.get("training", {}).items() if not stage["done"]]:
        lines.append(f"Unfinished: {', '.join(unfinished)}. The same train command resumes it.")
    return "\n".join(lines)
