"""3D animals from latent diffusion. Each name is imported on first use, so the command line starts at once."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from bestiary.errors import BestiaryError

if TYPE_CHECKING:
    from bestiary import metrics
    from bestiary.data.dataset import Dataset
    from bestiary.evaluation.plots import plot
    from bestiary.evaluation.study import evaluate
    from bestiary.evaluation.summary import info
    from bestiary.geometry import orient, rig, signed_distance
    from bestiary.io.reader import as_mesh
    from bestiary.io.writer import as_bytes, save
    from bestiary.loading import load
    from bestiary.model.conversion import convert
    from bestiary.model.model import Model
    from bestiary.photo.fit import Fit
    from bestiary.preparing import prepare
    from bestiary.rigging.animal import Animal
    from bestiary.training.training import train

_HOMES = {
    "Animal": "rigging.animal",
    "Dataset": "data.dataset",
    "Fit": "photo.fit",
    "Model": "model.model",
    "as_mesh": "io.reader",
    "as_bytes": "io.writer",
    "convert": "model.conversion",
    "evaluate": "evaluation.study",
    "plot": "evaluation.plots",
    "save": "io.writer",
    "info": "evaluation.summary",
    "load": "loading",
    "orient": "geometry",
    "prepare": "preparing",
    "rig": "geometry",
    "signed_distance": "geometry",
    "train": "training.training",
}

__all__ = [
    "Animal",
    "BestiaryError",
    "Dataset",
    "Fit",
    "Model",
    "as_bytes",
    "as_mesh",
    "convert",
    "evaluate",
    "info",
    "load",
    "metrics",
    "orient",
    "plot",
    "prepare",
    "rig",
    "save",
    "signed_distance",
    "train",
]


def __getattr__(name: str) -> Any:
    if name == "metrics":
        return import_module("bestiary.metrics")
    if name not in _HOMES:
        raise AttributeError(f"module 'bestiary' has no attribute '{name}'")
    return getattr(import_module(f"bestiary.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
