"""The sizes of SDFusion's networks, as fields of `Published`, from its YAML files or from the weights' shapes."""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from torch import Tensor

from bestiary.errors import BestiaryError, reading
from bestiary.settings import Published

# Settings that would change the arithmetic, with the one value that is supported.
FIXED = {
    **{"double_z": False, "out_ch": 1, "dims": 3, "num_head_channels": -1, "num_classes": None},
    **dict.fromkeys(
        ("use_spatial_transformer", "use_scale_shift_norm", "resblock_updown", "use_new_attention_order"), False
    ),
}


def sizes_from_yaml(path: Path) -> dict[str, Any]:
    """The file's schedule and scale factor are passed over, as SDFusion's unconditional model passes over them."""
    with reading(path):
        content, sizes = yaml.safe_load(path.read_bytes()), dict[str, Any]()
        outer, unet = (content.get(key, {}).get("params", {}) for key in ("model", "unet"))
        inner = outer.get("ddconfig", {})
        if not (inner or unet):
            raise BestiaryError("it has neither model.params.ddconfig nor unet.params")
        for key, value in (inner | unet).items():
            if FIXED.get(key, value) != value:
                raise BestiaryError(
                    f"{key} is {value}; only SDFusion's unconditional networks convert, where it is {FIXED[key]}"
                )
        if inner:
            levels = range(len(inner["ch_mult"]))
            sizes |= {
                "resolution": inner["resolution"],
                "autoencoder_stem": inner["ch"],
                "autoencoder_widths": [inner["ch"] * factor for factor in inner["ch_mult"]],
                "autoencoder_blocks": inner["num_res_blocks"],
                "autoencoder_attention": [
                    n for n in levels if inner["resolution"] // 2**n in (inner.get("attn_resolutions") or ())
                ],
                "features": inner["z_channels"],
                "channels": outer["embed_dim"],
                "codes": outer["n_embed"],
            }
        if unet:
            sizes |= {
                "latent_side": unet.get("image_size", 0),
                "unet_stem": unet["model_channels"],
                "unet_widths": [unet["model_channels"] * factor for factor in unet["channel_mult"]],
                "unet_blocks": unet["num_res_blocks"],
                "unet_attention": [
                    n for n in range(len(unet["channel_mult"])) if 2**n in (unet["attention_resolutions"] or ())
                ],
                "heads": unet["num_heads"],
            }
        return sizes


def sizes_from_weights(autoencoder: Mapping[str, Tensor], unet: Mapping[str, Tensor]) -> dict[str, Any]:
    """Each size is the commonest among the keys that show it, so that one damaged key is named rather than believed."""
    usual, levels = Published(), _numbers(autoencoder, r"encoder\.down\.(\d+)\.")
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
    downs, blocks = _numbers(unet, r"input_blocks\.(\d+)\.0\.op\."), _numbers(unet, r"input_blocks\.(\d+)\.")
    firsts, attending = [1, *(down + 1 for down in downs)], _numbers(unet, r"input_blocks\.(\d+)\.1\.")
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
