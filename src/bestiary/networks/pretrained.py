"""The frozen pretrained networks that turn a text or a picture into numbers. They are an optional extra."""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL import Image, ImageOps
from torch import Tensor
from torch.nn import functional as F

from bestiary.errors import BestiaryError
from bestiary.networks.hardware import Hardware

SENTENCES, PICTURES, CLASSIFIER = (
    "sentence-transformers/all-MiniLM-L6-v2",
    "facebook/dinov2-small",
    "microsoft/resnet-50",
)
FOLDER_VARIABLE = "BESTIARY_ENCODERS"
TEXT_FEATURES, PICTURE_FEATURES = 384, 768
SIDE = 224
IMAGENET_MEAN, IMAGENET_SPREAD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)


@torch.no_grad()
def text_features(texts: Sequence[str], hardware: Hardware) -> Tensor:
    tokens = _pretrained("AutoTokenizer", SENTENCES)(
        list(texts), padding=True, truncation=True, max_length=128, return_tensors="pt"
    ).to(hardware.device)
    with hardware.autocast():
        states = _network("AutoModel", SENTENCES, hardware)(**tokens).last_hidden_state.float()
    return F.normalize((states * tokens["attention_mask"][..., None]).sum(dim=1)) * TEXT_FEATURES**0.5


@torch.no_grad()
def picture_features(pictures: Sequence[Image.Image], hardware: Hardware) -> Tensor:
    with hardware.autocast():
        states = _network("AutoModel", PICTURES, hardware)(_pixels(pictures, hardware)).last_hidden_state.float()
    return (
        F.normalize(torch.stack([states[:, 0], states[:, 1:].mean(dim=1)], dim=1), dim=2).flatten(1)
        * states.shape[2] ** 0.5
    )


@torch.no_grad()
def imagenet_chances(picture: Image.Image, hardware: Hardware) -> Tensor:
    with hardware.autocast():
        logits = _network("AutoModelForImageClassification", CLASSIFIER, hardware)(_pixels([picture], hardware)).logits
    return logits[0].float().softmax(dim=0)


def _pixels(pictures: Sequence[Image.Image], hardware: Hardware) -> Tensor:
    """Padded rather than cropped, which would cut off a head or a tail."""
    squares = [np.asarray(ImageOps.pad(picture, (SIDE, SIDE), color=(124, 116, 104))) for picture in pictures]
    return (
        torch.from_numpy((np.stack(squares) / 255 - IMAGENET_MEAN) / IMAGENET_SPREAD)
        .to(hardware.device, torch.float32)
        .movedim(-1, 1)
    )


@cache
def _network(kind: str, name: str, hardware: Hardware) -> Any:
    network = _pretrained(kind, name, use_safetensors=True).to(hardware.device)
    hardware.settle(network)
    return network


@cache
def _pretrained(kind: str, name: str, **options: Any) -> Any:
    try:
        import transformers
    except ImportError:
        raise BestiaryError(
            'Text and pictures need the encoders. Install them with pip install "bestiary[encoders]".'
        ) from None
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    folder, last = os.environ.get(FOLDER_VARIABLE), name.rpartition("/")[2]
    source = str(Path(folder, last).absolute()) if folder else name
    # The copy on disk first: asking the hub whether it is current takes seconds, or minutes with no network.
    for offline in (True,) if folder else (True, False):
        try:
            return getattr(transformers, kind).from_pretrained(source, local_files_only=offline, **options)
        except (OSError, ValueError) as error:
            cause = error
    raise BestiaryError(
        f"The encoder {name} could not be {f'read from {source}' if folder else 'downloaded'}. "
        f"Connect to huggingface.co once, or put its files in FOLDER/{last} and set {FOLDER_VARIABLE}=FOLDER."
    ) from cause
