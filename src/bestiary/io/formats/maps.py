"""Texture maps as other formats hold them, rearranged as glTF wants them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PIL import Image

from bestiary.io.materials import CLAMP, TRANSFORM, Texture, png_bytes


def with_placement(texture: Texture, scale: Sequence[float], offset: Sequence[float], clamped: bool) -> Texture:
    """From a scale and offset of UVs that count from the bottom left corner."""
    if clamped:
        texture = replace(texture, sampler={"wrapS": CLAMP, "wrapT": CLAMP})
    if (*scale, *offset) == (1, 1, 0, 0):
        return texture
    transform = {"scale": list(scale), "offset": [offset[0], 1 - scale[1] - offset[1]]}
    return replace(texture, settings={"extensions": {TRANSFORM: transform}})


def with_alpha_from(colour: Texture | None, opacity: Texture) -> Texture | None:
    """One texture from a colour map and an opacity map, which counts by its alpha or else by its brightness."""
    if (mask := opacity.image()) is None:
        return colour
    alpha = mask.getchannel("A")
    if np.asarray(alpha).min() == 255:
        # A colour map that is named twice, and has no alpha, is not a mask of its own dark places.
        if colour and colour.content == opacity.content:
            return colour
        alpha = mask.convert("L")
    elif colour and colour.content == opacity.content:
        return colour
    image = (colour and colour.image()) or Image.new("RGBA", alpha.size, "white")
    size = max(image.size, alpha.size)
    image = image.resize(size)
    image.putalpha(alpha.resize(size))
    return replace(colour or opacity, content=png_bytes(image))


def packed_metallic_roughness(metallic: Texture | None, roughness: Texture | None) -> Texture | None:
    """Roughness in green and metalness in blue. A missing one is white, which leaves its factor alone."""
    green, blue = (texture and texture.image() for texture in (roughness, metallic))
    if not (sizes := [image.size for image in (green, blue) if image]):
        return None
    white = Image.new("L", max(sizes), 255)
    channels = [image.convert("L").resize(white.size) if image else white for image in (green, blue)]
    return replace(roughness or metallic or Texture(b""), content=png_bytes(Image.merge("RGB", [white, *channels])))


def is_normal_map(bump: Texture) -> bool:
    """Formats name height maps and normal maps alike. The first are grey, and the second blue."""
    if bump.texels is None:
        return False
    red, green, blue, _ = bump.texels.mean(axis=(0, 1))
    return bool(blue > 1.25 * max(red, green))
