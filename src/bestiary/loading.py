"""Open a model's folder."""

from bestiary.files import PathLike
from bestiary.model.config import model_folder
from bestiary.model.model import Model
from bestiary.networks.hardware import Hardware
from bestiary.training.stages.registry import STAGES


def load(path: PathLike | None = None, device: str | None = None, precision: str | None = None) -> Model:
    """A model's or a run's folder; by default the bundled model, in the fastest precision that is native."""
    return Model.read(model_folder(path), Hardware.choose(device, precision), STAGES).for_inference()
