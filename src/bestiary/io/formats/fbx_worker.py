"""A script that parses the FBX file on its standard input, and pickles plain arrays to its standard output.

It has a process of its own because ufbx's Python binding (0.0.5) crashes whenever a scene is freed. It imports nothing
of Bestiary, so that it starts quickly.
"""

import os
import pickle
import sys
from typing import Any, NoReturn

import numpy as np
import ufbx

_KEPT: list[Any] = []


def main() -> NoReturn:
    scene = ufbx.load_memory(
        sys.stdin.buffer.read(),
        file_format=ufbx.FileFormat.FBX,
        ignore_animation=True,
        evaluate_skinning=True,
        use_blender_pbr_material=True,
        target_axes=ufbx.axes_right_handed_y_up,
        target_unit_meters=1.0,
    )
    contents = {
        "nodes": [_node(node, mesh) for node in map(_kept, scene.nodes) if (mesh := _kept(node.mesh))],
        "meshes": [_mesh(_kept(mesh)) for mesh in scene.meshes],
        "materials": [_material(_kept(material)) for material in scene.materials],
        "animated": len(scene.anim_curves) > 0,
    }
    pickle.dump(contents, sys.stdout.buffer)
    sys.stdout.buffer.flush()
    # An ordinary exit would free the scene.
    os._exit(0)


def _kept(element: Any) -> Any:
    """The binding counts too few references to a node, mesh, material or texture, so none may ever be dropped."""
    _KEPT.append(element)
    return element


def _node(node: Any, mesh: Any) -> dict[str, Any]:
    return {
        "name": node.name,
        "visible": node.visible,
        "mesh": mesh.typed_id,
        "matrix": np.array(node.geometry_to_world).T if mesh.skinned_is_local else np.eye(4),
        "materials": [_kept(material).typed_id for material in node.materials],
    }


def _mesh(mesh: Any) -> dict[str, Any]:
    return {
        "name": mesh.name,
        "vertices": np.array(mesh.skinned_position.values).reshape(-1, 3),
        "indices": np.array(mesh.vertex_indices, int),
        "sizes": np.array(mesh.faces, int).reshape(-1, 2)[:, 1],
        "face_materials": np.array(mesh.face_material, int),
        "normals": _at_corners(mesh.skinned_normal) if mesh.vertex_normal.exists else None,
        "colours": _at_corners(mesh.vertex_color),
        "uvs": [_at_corners(uv_set.vertex_uv) for uv_set in mesh.uv_sets],
    }


def _at_corners(attribute: Any) -> np.ndarray | None:
    if not attribute.exists or not len(attribute.values):
        return None
    return np.array(attribute.values, np.float32).take(np.array(attribute.indices), axis=0, mode="clip")


def _material(material: Any) -> dict[str, Any]:
    """The value and the texture of each map that it has."""
    names = ("base_color", "opacity", "roughness", "metalness", "normal_map", "ambient_occlusion", "emission_color")
    maps = {name: getattr(material.pbr, name) for name in (*names, "emission_factor")}
    maps |= {"transparency": material.fbx.transparency_color, "bump": material.fbx.bump}
    return {
        "name": material.name,
        "values": {name: tuple(one.value_vec4) for name, one in maps.items() if one.has_value},
        "textures": {name: _texture(texture) for name, one in maps.items() if (texture := _kept(one.texture))},
    }


def _texture(texture: Any) -> dict[str, Any]:
    # A layered or shader texture stands for the files in it.
    file = _kept(texture.file_textures[0]) if len(texture.file_textures) else texture
    return {
        "path": file.relative_filename or file.filename,
        "content": bytes(file.content),
        "scale": tuple(file.uv_transform.scale)[:2],
        "offset": tuple(file.uv_transform.translation)[:2],
        "clamped": file.wrap_u == ufbx.WrapMode.CLAMP,
    }


if __name__ == "__main__":
    main()
