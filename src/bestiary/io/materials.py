"""Materials and textures. Those of every format are held in glTF's terms, so that glTF's own lose nothing."""

import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from threading import Lock
from typing import Any

import numpy as np
from PIL import Image

from bestiary.errors import BestiaryError
from bestiary.limits import MAX_TEXELS

Json = dict[str, Any]

# Named, because Pillow would also hand a PostScript file to an interpreter.
IMAGE_FORMATS = ("PNG", "JPEG", "WEBP", "BMP", "GIF", "TIFF", "DDS", "PPM", "TGA")
LOOKUP_SIDE = 2048  # texels; a larger texture is reduced before colours are looked up in it
CLAMP = 33071  # glTF's codes for how a texture continues past its edge; any other repeats it
MIRROR = 33648
ROUGHNESS = 0.9  # of fur and hide, for a material that states none
MOST_UV_SETS = 8
JPEG_QUALITY = 90
TRANSFORM = "KHR_texture_transform"
SPECULAR_GLOSSINESS = "KHR_materials_pbrSpecularGlossiness"

_PILLOW_LIMIT = Lock()


def open_image(content: bytes) -> Image.Image | None:
    """Reads only the header. None for what is no picture, or is past the limit."""
    with _PILLOW_LIMIT:
        # Pillow's own limit, which is global, would refuse the textures of a large scan.
        limit, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, MAX_TEXELS
        try:
            image = Image.open(io.BytesIO(content), formats=IMAGE_FORMATS)
        except (OSError, ValueError, NotImplementedError, Image.DecompressionBombError):
            return None
        finally:
            Image.MAX_IMAGE_PIXELS = limit
    return image if image.width * image.height <= MAX_TEXELS else None


def png_bytes(image: Image.Image) -> bytes:
    if image.mode not in ("L", "RGB", "RGBA"):
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.save(content := io.BytesIO(), "PNG", compress_level=3)
    return content.getvalue()


@dataclass(frozen=True, eq=False)
class Texture:
    content: bytes = field(repr=False)
    """An image file, still encoded."""
    sampler: Json = field(default_factory=dict)
    """glTF's wrap modes and filters."""
    settings: Json = field(default_factory=dict)
    """glTF's `textureInfo` without its index: the UV set, the transform, a normal map's scale."""

    @classmethod
    def of(cls, image: Image.Image) -> "Texture":
        """A picture that was a JPEG stays one, since as a PNG it would be several times larger."""
        if image.format != "JPEG" or image.mode != "RGB":
            return cls(png_bytes(image))
        image.save(content := io.BytesIO(), "JPEG", quality=JPEG_QUALITY, subsampling="4:4:4")
        return cls(content.getvalue())

    @property
    def uv_set(self) -> int:
        return (self.settings | self._transform).get("texCoord", 0)

    @property
    def has_alpha(self) -> bool:
        return (image := open_image(self.content)) is not None and image.has_transparency_data

    def image(self, longest_side: int | None = None) -> Image.Image | None:
        """Decoded, in RGBA. None if it cannot be."""
        if (image := open_image(self.content)) is None:
            return None
        try:
            if longest_side:
                # Averaging would mix clear texels with solid ones.
                image.thumbnail((longest_side, longest_side), Image.Resampling.NEAREST, reducing_gap=1)
            if image.mode.startswith("I"):
                image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
            return image.convert("RGBA")
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
            return None

    @cached_property
    def texels(self) -> np.ndarray | None:
        """`[row, column, RGBA]` in sRGB bytes, for looking up colours."""
        image = self.image(LOOKUP_SIDE)
        return None if image is None else np.asarray(image)

    def at(self, uv: np.ndarray) -> np.ndarray:
        """sRGB and alpha, from 0 to 1. White where the image cannot be decoded."""
        if self.texels is None:
            return np.ones((len(uv), 4))
        u, v = np.nan_to_num(self.transformed(uv), posinf=0, neginf=0).T
        rows = _texel_index(v, self.texels.shape[0], self.sampler.get("wrapT"))
        columns = _texel_index(u, self.texels.shape[1], self.sampler.get("wrapS"))
        return self.texels[rows, columns] / 255

    @property
    def _transform(self) -> Json:
        return self.settings.get("extensions", {}).get(TRANSFORM, {})

    def transformed(self, uv: np.ndarray) -> np.ndarray:
        u, v = (uv * self._transform.get("scale", 1)).T
        angle = self._transform.get("rotation", 0)
        turned = np.column_stack([u * np.cos(angle) + v * np.sin(angle), v * np.cos(angle) - u * np.sin(angle)])
        return turned + self._transform.get("offset", 0)


def _texel_index(coordinate: np.ndarray, size: int, wrap: int | None) -> np.ndarray:
    if wrap == MIRROR:
        coordinate = 1 - np.abs(coordinate % 2 - 1)
    elif wrap != CLAMP:
        coordinate = coordinate % 1
    return (coordinate * size).clip(0, size - 1).astype(int)


@dataclass(frozen=True, eq=False)
class Material:
    name: str = ""
    settings: Json = field(
        default_factory=lambda: {"pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": ROUGHNESS}}
    )
    """A glTF material, with a `Texture` wherever glTF refers to one."""
    states_alpha: bool = False
    """Whether its format says what a texture's alpha means. Only glTF does, and elsewhere programs differ."""

    @classmethod
    def of(
        cls,
        name: str = "",
        colour: Sequence[float] | np.ndarray = (1, 1, 1),
        texture: Texture | None = None,
        *,
        opacity: float = 1.0,
        cut_out: bool = False,
        roughness: float = ROUGHNESS,
        metallic: float = 0.0,
        metallic_roughness: Texture | None = None,
        normal: Texture | None = None,
        occlusion: Texture | None = None,
        emission: Sequence[float] | np.ndarray = (0, 0, 0),
        emissive: Texture | None = None,
    ) -> "Material":
        """Colours are linear. `cut_out` makes the texture's clear texels holes, as on a hair card."""
        surface = {
            "baseColorFactor": _fractions([*colour[:3], opacity]),
            "baseColorTexture": texture,
            "metallicFactor": _fractions(metallic),
            "roughnessFactor": _fractions(roughness),
            "metallicRoughnessTexture": metallic_roughness,
        }
        settings = {
            "pbrMetallicRoughness": _stated(surface),
            "normalTexture": normal,
            "occlusionTexture": occlusion,
            "emissiveFactor": _fractions(emission[:3]) if any(emission[:3]) else None,
            "emissiveTexture": emissive,
            "alphaMode": "BLEND" if opacity < 1 else "MASK" if cut_out else None,
            "doubleSided": cut_out or None,
        }
        return cls(name, _stated(settings))

    @property
    def colour(self) -> np.ndarray:
        """Linear RGB and alpha, which multiply the texture."""
        return np.array(self._base("diffuseFactor", "baseColorFactor") or (1, 1, 1, 1), float)

    @property
    def texture(self) -> Texture | None:
        """That of the base colour."""
        return self._base("diffuseTexture", "baseColorTexture")

    @property
    def slots(self) -> dict[str, Texture]:
        """Every texture, by glTF's name for what it is used for."""
        return dict(_textures_in(self.settings))

    @property
    def alpha_mode(self) -> str:
        """OPAQUE ignores alpha, MASK makes holes where it is low, and BLEND shows what is behind."""
        return self.settings.get("alphaMode", "OPAQUE")

    def without_colour(self) -> "Material":
        """White, for a surface that has colours on its vertices."""
        if (self.colour[:3] == 1).all():
            return self
        surface = self.settings["pbrMetallicRoughness"] | {"baseColorFactor": [1, 1, 1, float(self.colour[3])]}
        return replace(self, settings=self.settings | {"pbrMetallicRoughness": surface})

    def check(self) -> None:
        """Fail now, while the file is being read, on settings that would fail when a colour is looked up."""
        textures = self.slots.values()
        places = [texture.transformed(np.zeros((1, 2))).reshape(2) for texture in textures]
        numbers = np.concatenate([self.colour.reshape(4), [self.settings.get("alphaCutoff", 0) + 0.0], *places])
        known_sets = all(isinstance(one.uv_set, int) and 0 <= one.uv_set < MOST_UV_SETS for one in textures)
        if not (known_sets and np.isfinite(numbers).all()):
            raise BestiaryError(f"its material {self.name or 'with no name'} is damaged")

    def _base(self, glossy_key: str, metallic_key: str) -> Any:
        glossy = self.settings.get("extensions", {}).get(SPECULAR_GLOSSINESS, {})
        return glossy.get(glossy_key) or self.settings.get("pbrMetallicRoughness", {}).get(metallic_key)


def map_textures(settings: Any, change: Callable[[Texture], Any]) -> Any:
    """A material's settings, with each texture replaced by what a function makes of it, or dropped for None."""
    if isinstance(settings, Texture):
        return change(settings)
    if isinstance(settings, dict):
        return _stated({key: map_textures(value, change) for key, value in settings.items()})
    return settings


def _textures_in(settings: Json) -> Iterator[tuple[str, Texture]]:
    for key, value in settings.items():
        if isinstance(value, Texture):
            yield key, value
        elif isinstance(value, dict):
            yield from _textures_in(value)


def _stated(settings: Json) -> Json:
    return {key: value for key, value in settings.items() if value is not None}


def _fractions(values: Any) -> Any:
    return np.nan_to_num(np.asarray(values, float)).clip(0, 1).tolist()
