"""A linear probe on DINOv2's features that tells pictures of four-legged animals from others.

tools/train_animal_detector.py writes its weights. It is the same for every model.
"""

from functools import cache
from pathlib import Path

from safetensors.torch import load_file
from torch import Tensor

WEIGHTS = Path(__file__).with_suffix(".safetensors")


def animal_probability(picture_features: Tensor) -> Tensor:
    probe = _probe()
    return (picture_features.cpu() @ probe["weight"] + probe["bias"]).sigmoid()


@cache
def _probe() -> dict[str, Tensor]:
    return load_file(WEIGHTS)
