"""COLLADA's materials."""

from xml.etree.ElementTree import Element

import numpy as np

from bestiary.io.companions import Companions
from bestiary.io.formats.maps import is_normal_map, with_alpha_from
from bestiary.io.formats.text import numbers, with_decimal_points
from bestiary.io.materials import Material, Texture
from bestiary.mesh.srgb import to_linear

ById = dict[tuple[str, str | None], Element]
"""A file's elements, by their tag and id."""


def read_material(material: Element, by_id: ById, companions: Companions) -> Material:
    name = material.get("name", "")
    link = material.find("instance_effect")
    effect = None if link is None else by_id.get(("effect", link.get("url", "").removeprefix("#")))
    if effect is None:
        return Material(name)

    def texture(slot: str) -> Texture | None:
        use = effect.find(f".//{slot}/texture")
        path = None if use is None else _image_path(effect, use.get("texture", ""), by_id)
        return companions.texture(path) if path else None

    def colour(slot: str, default: float) -> np.ndarray:
        values = numbers(with_decimal_points(effect.findtext(f".//{slot}/color", "").encode()))
        return values if len(values) >= 3 else np.full(4, default)

    diffuse = texture("diffuse")
    alpha = texture("transparent")
    bump = texture("bump")
    emissive = texture("emission")
    # Exporters disagree on what the other ways of stating transparency mean.
    by_alpha = effect.find(".//transparent[@opaque='A_ONE']/color") is not None
    return Material.of(
        name,
        to_linear(colour("diffuse", 1)[:3].clip(0, 1)),
        with_alpha_from(diffuse, alpha) if alpha else diffuse,
        opacity=colour("transparent", 1)[-1] if by_alpha else 1,
        cut_out=alpha is not None,
        normal=bump if bump and is_normal_map(bump) else None,
        emission=np.ones(3) if emissive else to_linear(colour("emission", 0)[:3].clip(0, 1)),
        emissive=emissive,
    )


def _image_path(effect: Element, name: str, by_id: ById) -> str | None:
    """A texture names a sampler, which names a surface, which names an image. Exporters skip any of these steps."""
    parameters = {parameter.get("sid"): parameter for parameter in effect.iter("newparam")}
    while (parameter := parameters.pop(name, None)) is not None:
        instance = parameter.find(".//instance_image")
        linked = parameter.findtext(".//source") or parameter.findtext(".//init_from") or ""
        name = linked.strip() if instance is None else instance.get("url", "").removeprefix("#")
    if (image := by_id.get(("image", name))) is None:
        return None
    return (image.findtext("init_from/ref") or image.findtext("init_from") or "").strip().removeprefix("file://")
