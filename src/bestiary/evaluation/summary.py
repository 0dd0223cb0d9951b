"""What a dataset, a model or a run holds."""

from pathlib import Path
from typing import Any

from bestiary.data.dataset import INDEX, Dataset
from bestiary.errors import BestiaryError
from bestiary.files import PathLike, read_json


def info(path: PathLike | None = None) -> dict[str, Any]:
    """By default, the bundled model."""
    folder = Path(path or "bundled")
    if (folder / INDEX).exists():
        return Dataset(folder).describe()

    # Imported here so that describing a dataset never waits for PyTorch.
    from bestiary.model.config import CONFIG
    from bestiary.model.model import load
    from bestiary.training.run import FORMAT, RECORD

    if path not in (None, "bundled") and not (folder / CONFIG).exists():
        problem = "is not a dataset, a model or a run" if folder.exists() else "does not exist"
        raise BestiaryError(f"{folder} {problem}.")
    summary = load(path, device="cpu").describe()
    if (folder / RECORD).exists():
        summary |= {"kind": "run", "training": read_json(folder / RECORD, FORMAT)["stages"]}
    return summary
