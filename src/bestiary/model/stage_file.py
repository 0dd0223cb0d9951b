"""A stage's safetensors file: its weights, and in the metadata a record of what they are."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import safetensors
import safetensors.torch
from torch import Tensor

from bestiary.errors import reading
from bestiary.files import replacing

Weights = Mapping[str, Tensor]


def stage_path(folder: Path, name: str) -> Path:
    return folder / f"{name}.safetensors"


def read_record(path: Path) -> dict[str, Any]:
    with reading(path), safetensors.safe_open(path, "pt") as file:
        return json.loads(file.metadata()["stage"])


def read_file(path: Path) -> tuple[dict[str, Any], Weights]:
    """In one opening, since a running job may replace the file at any time."""
    with reading(path), safetensors.safe_open(path, "pt") as file:
        return json.loads(file.metadata()["stage"]), {key: file.get_tensor(key) for key in list(file.keys())}


def write_file(path: Path, record: dict[str, Any], weights: Weights) -> None:
    with replacing(path) as draft:
        # safetensors makes its files private, where the user's other files follow the umask.
        draft.touch()
        permissions = draft.stat().st_mode
        try:
            safetensors.torch.save_file(dict(weights), draft, {"stage": json.dumps(record)})
        except safetensors.SafetensorError as error:
            raise OSError(None, str(error)) from error
        draft.chmod(permissions)


def fingerprint_of(*tensors: Tensor) -> str:
    digest = hashlib.sha256()
    for tensor in tensors:
        digest.update(tensor.cpu().contiguous().flatten().numpy().data)
    return digest.hexdigest()[:16]
