"""Figures of training, with several runs overlaid."""

import io
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from PIL import Image

from bestiary.errors import BestiaryError, reading
from bestiary.files import PathLike, as_paths, require_absent, write_atomically
from bestiary.training.logger import log_path, read_log
from bestiary.training.stages.registry import STAGES

VIOLINS = 8  # Steps at which the gradients are shown.
PANEL = (4.6, 3.2)  # Inches.


@dataclass(frozen=True)
class History:
    """One stage of one run."""

    name: str
    colour: Any
    steps: list[dict[str, Any]]
    validations: list[dict[str, Any]]
    sheets: list[Path]


Histories = dict[str, list[History]]


def plot(runs: PathLike | Sequence[PathLike], output: PathLike, *, overwrite: bool = False) -> list[Path]:
    """Write each figure that the runs have data for, and return the files."""
    histories = read_histories(as_paths(runs))
    drawers = {"losses": losses, "validation": validation, "gradients": gradients, "gradients-by-depth": by_depth}
    drawers |= {"samples": samples}
    paths = {Path(output) / f"{name}.png": draw for name, draw in drawers.items()}
    if not overwrite:
        require_absent(paths)
    written = []
    with matplotlib.rc_context({"text.parse_math": False, "font.size": 9}):
        for path, draw in paths.items():
            if figure := draw(histories):
                figure.savefig(content := io.BytesIO(), format="png", dpi=110)
                write_atomically(path, content.getvalue())
                written.append(path)
    return written


def read_histories(runs: list[Path]) -> Histories:
    histories: Histories = {}
    parent = os.path.commonpath([run.resolve().parent for run in runs])
    for number, run in enumerate(runs):
        name, colour = str(run.resolve().relative_to(parent)), f"C{number}"
        with reading(run):
            logs = {stage: log for stage in STAGES if (log := read_log(log_path(run, stage)))}
            if not logs:
                raise BestiaryError("not a run that has trained: it has no logs")
        for stage, log in logs.items():
            steps, validations = ([entry for entry in log if key in entry] for key in ("loss", "validation"))
            sheets = sorted((run / "samples").glob(f"{stage}-*.png"))
            histories.setdefault(stage, []).append(History(name, colour, steps, validations, sheets))
    return histories


def losses(histories: Histories) -> Figure | None:
    def draw(axes: Axes, history: History, term: str) -> None:
        values = [entry["loss"][term] for entry in history.steps]
        axes.plot([entry["step"] for entry in history.steps], values, color=history.colour, linewidth=1)
        if max(values) > 0:
            axes.set_yscale("log")

    return _panels(histories, lambda history: history.steps[0]["loss"], draw, "{} loss")


def validation(histories: Histories) -> Figure | None:
    def measures(history: History) -> list[str]:
        return [name for entry in history.validations[:1] for name in entry["validation"] if name != "iou_error"]

    def draw(axes: Axes, history: History, name: str) -> None:
        figures = [entry["validation"] for entry in history.validations]
        errors = [row["iou_error"] for row in figures] if name == "iou" else None
        steps, values = [entry["step"] for entry in history.validations], [row[name] for row in figures]
        axes.errorbar(steps, values, errors, color=history.colour, marker=".", capsize=3)

    return _panels(histories, measures, draw, "validation {}")


def gradients(histories: Histories) -> Figure | None:
    def draw(axes: Axes, history: History, _: str) -> None:
        steps = np.array([entry["step"] for entry in history.steps])
        rows = np.unique(steps.searchsorted(np.linspace(min(1, steps[-1]), steps[-1], VIOLINS)))
        _violins(axes, _logarithms(history)[rows], steps[rows], 0.7 * max(steps[-1], 1) / VIOLINS, history.colour)

    return _panels(histories, lambda _: ["gradient"], draw, "log10 RMS {}, over the layers")


def by_depth(histories: Histories) -> Figure | None:
    def draw(axes: Axes, history: History, _: str) -> None:
        layers = _logarithms(history).T
        _violins(axes, layers, np.arange(len(layers)), 0.8, history.colour)

    return _panels(histories, lambda _: ["gradient"], draw, "log10 RMS {}, over the steps", "layer, input to output")


def samples(histories: Histories) -> Figure | None:
    """Each stage's sheets in a row, earliest first."""
    rows = [(stage, history) for stage, group in histories.items() for history in group if history.sheets]
    if not rows:
        return None
    columns = min(max(len(history.sheets) for _, history in rows), 4)
    figure = Figure((PANEL[0] * columns, 2.6 * len(rows)), layout="constrained")
    for row, (stage, history) in enumerate(rows):
        for column, index in enumerate(np.unique(np.linspace(0, len(history.sheets) - 1, columns).astype(int))):
            axes, path = figure.add_subplot(len(rows), columns, row * columns + column + 1), history.sheets[index]
            with Image.open(path) as image:
                axes.imshow(image)
            axes.set_title(f"{history.name}: {stage}, step {int(path.stem.rpartition('-')[2])}")
            axes.set_axis_off()
    return figure


def _panels(
    histories: Histories,
    series: Callable[[History], Any],
    draw: Callable[[Axes, History, str], None],
    y_label: str,
    x_label: str = "step",
) -> Figure | None:
    """A panel for each series of each stage, with every run on it."""
    panels = list({(stage, name): 0 for stage, group in histories.items() for h in group for name in series(h)})
    if not panels:
        return None
    columns = min(len(panels), 3)
    rows = -(-len(panels) // columns)
    figure = Figure((PANEL[0] * columns + 1.5, PANEL[1] * rows), layout="constrained")
    for place, (stage, name) in enumerate(panels, start=1):
        axes = figure.add_subplot(rows, columns, place)
        for history in histories[stage]:
            draw(axes, history, name)
        axes.set(title=stage, xlabel=x_label, ylabel=y_label.format(name.replace("_", " ").replace("iou", "IoU")))
        axes.grid(alpha=0.25)
    colours = {history.name: history.colour for group in histories.values() for history in group}
    figure.legend([Patch(color=colour) for colour in colours.values()], list(colours), loc="outside right upper")
    return figure


def _logarithms(history: History) -> np.ndarray:
    """`[step, layer]`, with NaN where a layer that starts at zero still blocks the gradient."""
    sizes = np.array([entry["gradients"] for entry in history.steps])
    return np.log10(np.where(sizes > 0, sizes, np.nan))


def _violins(axes: Axes, groups: np.ndarray, places: np.ndarray, width: float, colour: Any) -> None:
    for group, place in zip(groups, places, strict=True):
        if len(values := group[np.isfinite(group)]):
            for body in axes.violinplot([values], [place], widths=width, showextrema=False)["bodies"]:  # type: ignore[attr-defined]
                body.set(color=colour, alpha=0.4)
            axes.plot(place, np.median(values), "_", color=colour)
