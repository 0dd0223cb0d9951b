"""Run by Blender for textures.py: a close-up of each GLB file that views.json lists, beside that file."""

import json
import sys
from pathlib import Path

import bpy
from mathutils import Vector

folder = Path(sys.argv[-1])
bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene
scene.render.engine = "CYCLES"
scene.cycles.samples = 10
scene.cycles.max_bounces = 1
scene.cycles.use_denoising = False
scene.render.resolution_x = scene.render.resolution_y = 200
scene.view_settings.view_transform = "Standard"
scene.world = bpy.data.worlds.new("white")
scene.world.color = (0.65, 0.65, 0.65)
bpy.ops.object.light_add(type="SUN", rotation=(0.9, 0, 0.5))
bpy.context.object.data.energy = 1.4
bpy.ops.object.camera_add()
scene.camera = camera = bpy.context.object
camera.data.type = "ORTHO"
towards_camera = Vector((0.5, -1, 0.2)).normalized()
camera.rotation_euler = towards_camera.to_track_quat("Z", "Y").to_euler()

for name, ((x, y, z), side) in json.loads((folder / "views.json").read_text()).items():
    bpy.ops.import_scene.gltf(filepath=str(folder / f"{name}.glb"))
    camera.location = Vector((x, -z, y)) + 10 * towards_camera
    camera.data.ortho_scale = side
    scene.render.filepath = str(folder / f"{name}.png")
    bpy.ops.render.render(write_still=True)
    bpy.ops.object.delete()
