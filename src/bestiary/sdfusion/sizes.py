"""The sizes of SDFusion's networks, as fields of `Sizes`, from its YAML files or from the weights' shapes."""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from torch import Tensor

from bestiary.errors import BestiaryError, reading
from bestiary.sdfusion.settings import Sizes

# Settings that would change the arithmetic, with the one value that is supported.
FIXED = {
    "double_z": False,
    "out_ch": 1,
    "dims": 3,
    "num_head_channels": -1,
    "num_classes": None,
    "use_spatial_transformer": False,
    "use_scale_shift_norm": False,
    "resblock_updown": False,
    "use_new_attention_order": False,
}


def sizes_from_yaml(path: Path) -> dict[str, Any]:
    """The file's schedule and scale factor are passed over, as SDFusion's unconditional model passes over them."""
    with reading(path):
        content = yaml.safe_load(path.read_bytes())
        model = content.get("model", {}).get("params", {})
        unet = content.get("unet", {}).get("params", {})
        autoencoder = model.get("ddconfig", {})
        if not (autoencoder or unet):
            raise BestiaryError("it has neither model.params.ddconfig nor unet.params")
        for key, value in (autoencoder | unet).items():
            if FIXED.get(key, value) != value:
                raise BestiaryError(
                    f"{key} is {value}; only SDFusion's unconditional networks convert, where it is {FIXED[key]}"
                )
        return (_autoencoder_sizes(model) if autoencoder else {}) | (_unet_sizes(unet) if unet else {})


def _autoencoder_sizes(model: dict[str, Any]) -> dict[str, Any]:
    settings = model["ddconfig"]
    sides = [settings["resolution"] // 2**level for level in range(len(settings["ch_mult"]))]
    attending = settings.get("attn_resolutions") or ()
    return {
        "resolution": settings["resolution"],
        "autoencoder_stem": settings["ch"],
        "autoencoder_widths": [settings["ch"] * factor for factor in settings["ch_mult"]],
        "autoencoder_blocks": settings["num_res_blocks"],
        "autoencoder_attention": [level for level, side in enumerate(sides) if side in attending],
        "features": settings["z_channels"],
        "channels": model["embed_dim"],
        "codes": model["n_embed"],
    }


def _unet_sizes(settings: dict[str, Any]) -> dict[str, Any]:
    attending = settings["attention_resolutions"] or ()
    return {
        "latent_side": settings.get("image_size", 0),
        "unet_stem": settings["model_channels"],
        "unet_widths": [settings["model_channels"] * factor for factor in settings["channel_mult"]],
        "unet_blocks": settings["num_res_blocks"],
        "unet_attention": [level for level in range(len(settings["channel_mult"])) if 2**level in attending],
        "heads": settings["num_heads"],
    }


def sizes_from_weights(autoencoder: Mapping[str, Tensor], unet: Mapping[str, Tensor]) -> dict[str, Any]:
    """Each size is the commonest among the keys that show it, so that one damaged key is named rather than believed."""
    usual = Sizes()
    levels = _numbers(autoencoder, r"encoder\.down\.(\d+)\.")
    sizes: dict[str, Any] = {
        "autoencoder_stem": _size(autoencoder, r"encoder\.conv_in\.", usual.autoencoder_stem),
        "autoencoder_widths": [
            _size(autoencoder, rf"encoder\.down\.{level}\.block\.\d+\.(conv|norm2)", 0) for level in levels
        ],
        "autoencoder_blocks": len(_numbers(autoencoder, r"encoder\.down\.0\.block\.(\d+)\.")),
        "autoencoder_attention": _numbers(autoencoder, r"encoder\.down\.(\d+)\.attn\."),
        "features": _size(autoencoder, r"encoder\.conv_out\.|post_quant_conv\.", usual.features),
        "channels": _size(autoencoder, r"quant_conv\.", usual.channels),
        "codes": _size(autoencoder, r"quantize\.embedding\.", usual.codes),
    }
    if not unet:
        return sizes
    downs = _numbers(unet, r"input_blocks\.(\d+)\.0\.op\.")
    blocks = _numbers(unet, r"input_blocks\.(\d+)\.")
    firsts = [1, *(down + 1 for down in downs)]
    attending = _numbers(unet, r"input_blocks\.(\d+)\.1\.")
    return sizes | {
        "unet_stem": _size(unet, r"input_blocks\.0\.0\.", usual.unet_stem),
        "unet_widths": [_size(unet, rf"input_blocks\.{first}\.0\.out_layers", 0) for first in firsts],
        "unet_blocks": (downs[0] if downs else len(blocks)) - 1,
        "unet_attention": [level for level, first in enumerate(firsts) if first in attending],
    }


def _numbers(state: Mapping[str, Tensor], pattern: str) -> list[int]:
    return sorted({int(found[1]) for key in state if (found := re.match(pattern, key))})


def _size(state: Mapping[str, Tensor], pattern: str, default: int) -> int:
    lengths = Counter(len(value) for key, value in state.items() if re.match(pattern, key) and value.ndim)
    return max(lengths, key=lengths.__getitem__, default=default)
