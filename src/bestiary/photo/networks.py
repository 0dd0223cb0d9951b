"""The pretrained networks that read a photo: DETR finds things, SAM 2 cuts them out, and DINOv2 describes patches."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional as F

from bestiary.networks.hardware import Hardware
from bestiary.networks.pretrained import dinov2, load, load_network, normalised, transformers
from bestiary.networks.snapshots import Snapshot

DETR = Snapshot("facebook/detr-resnet-50", "1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b")
SAM = Snapshot("facebook/sam2.1-hiera-tiny", "de431c4043854a71d8101e17995dfe596bf101a5")

DETR_PIXELS = 416 * 544
COCO_QUADRUPEDS = slice(17, 26)  # cat, dog, horse, sheep, cow, elephant, bear, zebra and giraffe
SAM_SIDE = 512  # pixels: half what it was trained on and a sixth of the work, which is enough for a close crop
PATCH = 14  # pixels

# DETR's ResNet is stored under timm's names. These are transformers' own, which spares users that library.
_RESNET = "backbone.model."
_STORED = r"backbone\.conv_encoder\.model\."
RESNET_NAMES = {
    _STORED + "conv1": _RESNET + "embedder.embedder.convolution",
    _STORED + "bn1": _RESNET + "embedder.embedder.normalization",
} | {
    _STORED + rf"layer{stage + 1}\.(\d+)\.{stored}": _RESNET + rf"encoder.stages.{stage}.layers.\1.{own}"
    for stage in range(4)
    for stored, own in {
        "downsample.0": "shortcut.convolution",
        "downsample.1": "shortcut.normalization",
        **{f"conv{layer + 1}": f"layer.{layer}.convolution" for layer in range(3)},
        **{f"bn{layer + 1}": f"layer.{layer}.normalization" for layer in range(3)},
    }.items()
}


class Detections(NamedTuple):
    boxes: np.ndarray
    """`[thing, 4]`: left, top, right and bottom, in pixels."""
    quadruped: np.ndarray
    """The probability of any of COCO's nine. A goat or a lion is taken for one of them."""
    other: np.ndarray
    """The probability of any other thing, such as a person."""


@torch.no_grad()
def detect(image: Image.Image, hardware: Hardware) -> Detections:
    small = image.resize(sized(image, DETR_PIXELS, multiple=32))
    with hardware.autocast():
        found = _detr(hardware)(normalised([small], hardware))
    probabilities = found.logits[0].float().softmax(dim=1).cpu().numpy()
    centres, sizes = found.pred_boxes[0].float().cpu().numpy().reshape(-1, 2, 2).swapaxes(0, 1) * image.size
    quadruped = probabilities[:, COCO_QUADRUPEDS].sum(axis=1)
    return Detections(
        np.hstack([centres - sizes / 2, centres + sizes / 2]), quadruped, 1 - probabilities[:, -1] - quadruped
    )


@torch.no_grad()
def segment(image: Image.Image, boxes: np.ndarray, hardware: Hardware) -> np.ndarray:
    """`[box, row, column]`: the log of the odds that a pixel belongs to the thing in each box."""
    pixels = normalised([image.resize((SAM_SIDE, SAM_SIDE))], hardware)
    prompts = torch.tensor(boxes * SAM_SIDE / np.tile(image.size, 2)).to(pixels)
    with hardware.autocast():
        found = _sam(hardware)(pixels, input_boxes=prompts[None], multimask_output=False)
    return F.interpolate(found.pred_masks[0].float(), image.size[::-1], mode="bicubic")[:, 0].cpu().numpy()


@torch.no_grad()
def patch_features(image: Image.Image, hardware: Hardware) -> Tensor:
    """`[row, column, feature]`, for an image whose sides are multiples of `PATCH`."""
    with hardware.autocast():
        states = dinov2(hardware)(normalised([image], hardware)).last_hidden_state
    return states[0, 1:].float().unflatten(0, (image.height // PATCH, image.width // PATCH)).cpu()


def sized(image: Image.Image, pixels: int, multiple: int) -> tuple[int, int]:
    """The width and height that keep the image's shape with about that many pixels."""
    scale = (pixels / (image.width * image.height)) ** 0.5
    width, height = (max(round(side * scale / multiple), 1) * multiple for side in image.size)
    return width, height


@cache
def _detr(hardware: Hardware) -> Any:
    config = load("AutoConfig", DETR)
    config.backbone_config = transformers().ResNetConfig(out_features=["stage4"])
    return load_network("AutoModelForObjectDetection", DETR, hardware, config=config, key_mapping=RESNET_NAMES)


@cache
def _sam(hardware: Hardware) -> Any:
    config = load("Sam2Config", SAM)
    config.prompt_encoder_config.image_size = SAM_SIDE
    config.vision_config.backbone_feature_sizes = [[SAM_SIDE // stride] * 2 for stride in (4, 8, 16)]
    return load_network("Sam2Model", SAM, hardware, config=config)
