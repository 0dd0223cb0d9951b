"""The material libraries of OBJ files."""

import re
from collections.abc import Collection

import numpy as np

from bestiary.io.companions import Companions, file_name
from bestiary.io.formats.maps import is_normal_map, packed_metallic_roughness, with_alpha_from, with_placement
from bestiary.io.formats.text import decoded, plain_text
from bestiary.io.materials import ROUGHNESS, Material, Texture
from bestiary.mesh.srgb import to_linear

NUMBER = r"[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][-+]?\d+)?"
OPTION = re.compile(
    rf"(?:^|\s)-(?:(?P<numeric>[sot]|mm|bm|boost|texres)(?P<numbers>(?:\s+{NUMBER}(?=\s|$))+)"
    r"|(?P<named>blendu|blendv|cc|clamp|imfchan|type|colorspace)\s+(?P<word>\S+))"
)
MOST_SHININESS = 1000  # the `Ns` of a mirror

Statements = dict[str, str]


def read_libraries(references: list[str], used: Collection[str], companions: Companions) -> dict[str, Material]:
    """The used materials, by name. Faces that name none, under "", have the library's material if it is alone."""
    library: dict[str, Statements] = {}
    for reference in dict.fromkeys(references):
        # One line may name several files, or one with spaces in its name.
        whole = companions.search(reference.strip('"'))
        contents = [whole] if whole is not None else [companions.search(part) for part in reference.split()]
        if not any(content is not None for content in contents):
            companions.note(f"its material library {file_name(reference)} is missing, so those colours are left out")
        for content in filter(None, contents):
            library |= _statements(content)
    # Some exporters write transparency where opacity belongs, which would hide the whole model.
    opaque = all(_numbers(statements, "d", 1)[0] == 0 for statements in library.values())
    if len(library) == 1 and not set(used) & set(library):
        return dict.fromkeys(used, _material(*library.popitem(), opaque, companions))
    return {name: _material(name, library[name], opaque, companions) for name in used if name in library}


def _statements(content: bytes) -> dict[str, Statements]:
    library: dict[str, Statements] = {}
    current: Statements = {}
    for line in plain_text(content).splitlines():
        keyword, _, rest = decoded(line).partition(" ")
        if keyword.lower() == "newmtl":
            current = library[rest.strip()] = {}
        else:
            current[keyword.lower()] = rest.strip()
    return library


def _material(name: str, statements: Statements, opaque: bool, companions: Companions) -> Material:
    def texture(*keywords: str) -> Texture | None:
        line = next((statements[keyword] for keyword in keywords if statements.get(keyword)), None)
        return None if line is None else _texture(line, companions)

    colour_map = texture("map_kd")
    alpha_map = texture("map_d")
    emissive = texture("map_ke")
    bump = texture("norm", "map_kn", "map_bump", "bump")
    roughness_map = texture("map_pr")
    metallic_map = texture("map_pm")
    shininess = _numbers(statements, "ns", MOST_SHININESS * (1 - ROUGHNESS) ** 2)[0]
    roughness = _numbers(statements, "pr", 1 - np.sqrt(np.clip(shininess / MOST_SHININESS, 0, 1)))[0]
    return Material.of(
        name,
        # Beside a texture, `Kd` is only the colour of the viewport.
        np.ones(3) if colour_map else to_linear(_numbers(statements, "kd", 1).clip(0, 1)),
        with_alpha_from(colour_map, alpha_map) if alpha_map else colour_map,
        opacity=1 if opaque or alpha_map else _numbers(statements, "d", 1)[0],
        cut_out=alpha_map is not None,
        roughness=1 if roughness_map else roughness,
        metallic=1 if metallic_map else _numbers(statements, "pm", 0)[0],
        metallic_roughness=packed_metallic_roughness(metallic_map, roughness_map),
        normal=bump if bump and is_normal_map(bump) else None,
        occlusion=texture("map_ao"),
        emission=np.ones(3) if emissive else _numbers(statements, "ke", 0),
        emissive=emissive,
    )


def _numbers(statements: Statements, keyword: str, default: float) -> np.ndarray:
    """Three, of which one stands for all."""
    return np.resize(_floats(statements.get(keyword, "").partition("#")[0]) or [default], 3)


def _floats(text: str) -> list[float]:
    return [float(word.replace(",", ".")) for word in re.findall(NUMBER, text)]


def _texture(line: str, companions: Companions) -> Texture | None:
    """From a path, which options may precede or follow."""
    options = {found["numeric"] or found["named"]: found["numbers"] or found["word"] for found in OPTION.finditer(line)}
    if (texture := companions.texture(OPTION.sub("", line).strip().strip('"'))) is None:
        return None
    scale = [*_floats(options.get("s", "")), 1, 1][:2]
    offset = [*_floats(options.get("o", "")), 0, 0][:2]
    return with_placement(texture, scale, offset, clamped=options.get("clamp") == "on")
