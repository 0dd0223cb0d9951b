"""3D animals from latent diffusion. Each name is imported on first use, so the command line starts at once."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from bestiary.errors import BestiaryError

if TYPE_CHECKING:
    from bestiary import metrics
    from bestiary.data.dataset import Dataset
    from bestiary.data.preparation import prepare
    from bestiary.geometry.distance import signed_distance
    from bestiary.geometry.reading import as_mesh
    from bestiary.geometry.writing import as_bytes, save
    from bestiary.model.conversion import convert
    from bestiary.model.model import Model, load
    from bestiary.placement.orientation import orient
    from bestiary.reports.evaluation import evaluate
    from bestiary.reports.plots import plot
    from bestiary.reports.summary import info
    from bestiary.training.training import train

_HOMES = {
    "Dataset": "data.dataset",
    "Model": "model.model",
    "as_mesh": "geometry.reading",
    "as_bytes": "geometry.writing",
    "convert": "model.conversion",
    "evaluate": "reports.evaluation",
    "plot": "reports.plots",
    "save": "geometry.writing",
    "info": "reports.summary",
    "load": "model.model",
    "orient": "placement.orientation",
    "prepare": "data.preparation",
    "signed_distance": "geometry.distance",
    "train": "training.training",
}

__all__ = [
    "BestiaryError",
    "Dataset",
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
