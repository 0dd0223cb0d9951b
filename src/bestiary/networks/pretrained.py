"""The frozen pretrained networks that turn a text or a picture into features. They are an optional extra."""

from collections.abc import Sequence
from functools import cache
from types import ModuleType
from typing import Any

import numpy as np
import torch
from PIL import Image, ImageOps
from torch import Tensor
from torch.nn import functional as F

from bestiary.errors import BestiaryError, reading
from bestiary.networks.hardware import Hardware
from bestiary.networks.snapshots import Snapshot, locate

MINILM = Snapshot(
    "sentence-transformers/all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    ("config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"),
)
DINOV2 = Snapshot("facebook/dinov2-small", "ed25f3a31f01632728cabb09d1542f84ab7b0056")
RESNET = Snapshot("microsoft/resnet-50", "34c2154c194f829b11125337b98c8f5f9965ff19")

TEXT_FEATURES = 384  # MiniLM's width
PICTURE_FEATURES = 768  # DINOv2's class token, then the mean of its patches
MOST_TOKENS = 128  # MiniLM was trained on no longer texts
SIDE = 224  # pixels, for both picture networks
IMAGENET_MEAN = np.array([0.485, 0.456, 0.406])  # RGB, from 0 to 1
IMAGENET_STD = np.array([0.229, 0.224, 0.225])
PADDING_COLOUR = (124, 116, 104)  # the mean, in bytes


@torch.no_grad()
def text_features(texts: Sequence[str], hardware: Hardware) -> Tensor:
    """The mean of each text's token embeddings, scaled to a root mean square of 1."""
    tokenizer = _load("AutoTokenizer", MINILM)
    tokens = tokenizer(list(texts), padding=True, truncation=True, max_length=MOST_TOKENS, return_tensors="pt")
    tokens = tokens.to(hardware.device)
    with hardware.autocast():
        states = _network("AutoModel", MINILM, hardware)(**tokens).last_hidden_state.float()
    return F.normalize((states * tokens["attention_mask"][..., None]).sum(dim=1)) * TEXT_FEATURES**0.5


@cache
def common_words() -> frozenset[str]:
    """Those that the text encoder knows whole. They serve as a dictionary of common English."""
    return frozenset(_load("AutoTokenizer", MINILM).get_vocab())


@torch.no_grad()
def picture_features(pictures: Sequence[Image.Image], hardware: Hardware) -> Tensor:
    with hardware.autocast():
        states = dinov2(hardware)(_pixels(pictures, hardware)).last_hidden_state.float()
    pooled = torch.stack([states[:, 0], states[:, 1:].mean(dim=1)], dim=1)
    return F.normalize(pooled, dim=2).flatten(1) * states.shape[2] ** 0.5


@torch.no_grad()
def imagenet_probabilities(picture: Image.Image, hardware: Hardware) -> Tensor:
    classifier = _network("AutoModelForImageClassification", RESNET, hardware)
    with hardware.autocast():
        logits = classifier(_pixels([picture], hardware)).logits
    return logits[0].float().softmax(dim=0)


def dinov2(hardware: Hardware) -> Any:
    return _network("AutoModel", DINOV2, hardware)


def normalised(pictures: Sequence[Image.Image], hardware: Hardware) -> Tensor:
    """`[picture, channel, row, column]`, as every picture network here takes it."""
    levels = (np.stack([np.asarray(picture) for picture in pictures]) / 255 - IMAGENET_MEAN) / IMAGENET_STD
    return torch.from_numpy(levels).to(hardware.device, torch.float32).movedim(-1, 1)


def load_network(class_name: str, snapshot: Snapshot, hardware: Hardware, **options: Any) -> Any:
    network = load(class_name, snapshot, use_safetensors=True, **options).to(hardware.device)
    hardware.settle(network)
    return network


def load(class_name: str, snapshot: Snapshot, **options: Any) -> Any:
    loader = getattr(transformers(), class_name)
    folder = locate(snapshot)
    with reading(folder):
        return loader.from_pretrained(folder, local_files_only=True, trust_remote_code=False, **options)


def transformers() -> ModuleType:
    try:
        import transformers
    except ImportError:
        raise BestiaryError(
            """Text and pictures need the encoders. In Bestiary's source folder, run: pip install ".[encoders]\""""
        ) from None
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    return transformers


def _pixels(pictures: Sequence[Image.Image], hardware: Hardware) -> Tensor:
    """Padded rather than cropped, which would cut off a head or a tail."""
    return normalised([ImageOps.pad(picture, (SIDE, SIDE), color=PADDING_COLOUR) for picture in pictures], hardware)


_network = cache(load_network)
_load = cache(load)
