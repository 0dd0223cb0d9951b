"""Run by Blender for benchmarks/rigging.py: blender -b -P benchmarks/in_blender.py -- FOLDER

It gives each mesh and skeleton in FOLDER/*.npz automatic weights, and plays each FOLDER/*.glb into a row of frames.
"""

import sys
import time
from pathlib import Path

import bpy
import numpy as np

# Blender 3.4's importer still uses this name, which NumPy 1.24 dropped.
np.bool = bool


def automatic_weights(path):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    given = np.load(path)
    mesh = bpy.data.objects.new("animal", bpy.data.meshes.new("animal"))
    mesh.data.from_pydata(given["vertices"].tolist(), [], given["faces"].tolist())
    armature = bpy.data.objects.new("skeleton", bpy.data.armatures.new("skeleton"))
    for item in (mesh, armature):
        bpy.context.collection.objects.link(item)
        item.select_set(True)
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    for row in range(1, len(given["joints"])):
        bone = armature.data.edit_bones.new(str(row))
        bone.head, bone.tail = given["joints"][row], given["ends"][row]
        bone.parent = armature.data.edit_bones.get(str(given["parents"][row]))
    bpy.ops.object.mode_set(mode="OBJECT")
    start = time.perf_counter()
    bpy.ops.object.parent_set(type="ARMATURE_AUTO")
    seconds = time.perf_counter() - start
    weights = np.zeros((len(mesh.data.vertices), len(given["joints"])))
    for vertex in mesh.data.vertices:
        for group in vertex.groups:
            weights[vertex.index, int(mesh.vertex_groups[group.group].name)] = group.weight
    np.savez(path.with_suffix(".weights.npz"), weights=weights, seconds=seconds)


def play_walk(path):
    """Save the vertices that Blender's own skinning gives at four times, turned back to +Y up."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=str(path))
    armature, mesh = (next(item for item in bpy.data.objects if item.type == kind) for kind in ("ARMATURE", "MESH"))
    armature.animation_data.action = walk = next(action for action in bpy.data.actions if "walk" in action.name)
    frames = []
    for frame in np.linspace(*walk.frame_range, 4, endpoint=False):
        bpy.context.scene.frame_set(int(frame), subframe=frame % 1)
        played = mesh.evaluated_get(bpy.context.evaluated_depsgraph_get())
        frames.append([(x, z, -y) for x, y, z in (played.matrix_world @ vertex.co for vertex in played.data.vertices)])
    np.savez(path.with_suffix(".played.npz"), frames=frames, faces=[face.vertices[:] for face in mesh.data.polygons])


folder = Path(sys.argv[-1])
for path in sorted(folder.glob("*.npz")):
    automatic_weights(path)
for path in sorted(folder.glob("*.glb")):
    play_walk(path)
