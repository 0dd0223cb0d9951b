"""What a dataset, a model or a run holds."""

from pathlib import Path
from typing import Any

from bestiary.data.dataset import Dataset
from bestiary.data.index import INDEX
from bestiary.errors import BestiaryError
from bestiary.files import PathLike, read_json


def info(path: PathLike | None = None) -> dict[str, Any]:
    """By default, the bundled model."""
    if path is not None and (Path(path) / INDEX).exists():
        return Dataset(path).describe()

    # Imported here so that describing a dataset never waits for PyTorch.
    from bestiary.loading import load
    from bestiary.model.config import CONFIG, model_folder
    from bestiary.training.run import FORMAT, RECORD

    folder = model_folder(path)
    if not (folder / CONFIG).exists():
        problem = "is not a dataset, a model or a run" if folder.exists() else "does not exist"
        raise BestiaryError(f"{folder} {problem}.")
    summary = load(folder, device="cpu").describe()
    if (folder / RECORD).exists():
        summary |= {"kind": "run", "training": read_json(folder / RECORD, FORMAT)["stages"]}
    return summary
