"""Small files in formats that no library here writes, and ways to look at what is read from them."""

import io
import zipfile

import numpy as np
from PIL import Image

from bestiary.io.asset import read_asset

ORANGE = [200, 100, 20]
BLUE = [10, 60, 250]


def encoded(image, format="PNG"):
    image.save(content := io.BytesIO(), format, lossless=True)
    return content.getvalue()


def halves(format="PNG"):
    """Orange above blue."""
    image = Image.new("RGB", (4, 4), tuple(ORANGE))
    image.paste(tuple(BLUE), (0, 2, 4, 4))
    return encoded(image, format)


def colour_at(source, point):
    return read_asset(source).colours(np.random.default_rng(0))(np.array([point]))[0].tolist()


def written(folder, files):
    """Returns the first one's path."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / next(iter(files))


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, entry in files.items():
            archive.writestr(name, entry)
    return content.getvalue()


# Each of these is the unit square, with fur.png upright on it.
SQUARE_OBJ = """mtllib square.mtl
o Square
v 0 0 0
v 1 0 0
v 1 1 0
v 0 1 0
vt 0 0
vt 1 0
vt 1 1
vt 0 1
vn 0 0 1
usemtl Fur
f 1/1/1 2/2/1 3/3/1 4/4/1
"""
SQUARE_MTL = "newmtl Fur\nKd 0.8 0.8 0.8\nmap_Kd fur.png\n"

SQUARE_PLY = """ply
format ascii 1.0
comment TextureFile fur.png
element vertex 4
property float x
property float y
property float z
element face 1
property list uchar int vertex_indices
property list uchar float texcoord
end_header
0 0 0
1 0 0
1 1 0
0 1 0
4 0 1 2 3 8 0 0 1 0 1 1 0 1
"""

SQUARE_DAE = """<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema">
<library_images><image id="picture"><init_from>fur.png</init_from></image></library_images>
<library_effects><effect id="effect"><profile_COMMON>
  <newparam sid="surface"><surface><init_from>picture</init_from></surface></newparam>
  <newparam sid="sampler"><sampler2D><source>surface</source></sampler2D></newparam>
  <technique><lambert><diffuse><texture texture="sampler"/></diffuse></lambert></technique>
</profile_COMMON></effect></library_effects>
<library_materials><material id="fur" name="Fur"><instance_effect url="#effect"/></material></library_materials>
<library_geometries><geometry id="square"><mesh>
  <source id="xyz"><float_array>0 0 0 1 0 0 1 1 0 0 1 0</float_array><accessor stride="3"/></source>
  <source id="uv"><float_array>0 0 1 0 1 1 0 1</float_array><accessor stride="2"/></source>
  <source id="rgb"><float_array>1 0 0 1 0 0 0 0 1 0 0 1</float_array><accessor stride="3"/></source>
  <vertices id="points"><input semantic="POSITION" source="#xyz"/></vertices>
  <polylist material="slot"><input semantic="VERTEX" source="#points" offset="0"/>
    <input semantic="TEXCOORD" source="#uv" offset="1"/><input semantic="COLOR" source="#rgb" offset="1"/>
    <vcount>4</vcount><p>0 0 1 1 2 2 3 3</p></polylist>
</mesh></geometry></library_geometries>
<library_controllers><controller id="skin"><skin source="#square">
  <bind_shape_matrix>2 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1</bind_shape_matrix>
  <source id="names"><Name_array>hip</Name_array></source>
  <source id="binds"><float_array>1 0 0 0 0 1 0 0 0 0 1 -1 0 0 0 1</float_array><accessor stride="16"/></source>
  <source id="weights"><float_array>1</float_array><accessor stride="1"/></source>
  <joints><input semantic="JOINT" source="#names"/><input semantic="INV_BIND_MATRIX" source="#binds"/></joints>
  <vertex_weights><input semantic="JOINT" source="#names" offset="0"/>
    <input semantic="WEIGHT" source="#weights" offset="1"/><vcount>1 1 1 1</vcount><v>0 0 0 0 0 0 0 0</v>
  </vertex_weights>
</skin></controller></library_controllers>
<library_visual_scenes><visual_scene id="scene"><node sid="hip"><translate>0 0 4</translate></node>
  <node name="Square"><instance_geometry url="#square"><instance_material symbol="slot" target="#fur"/>
  </instance_geometry></node>
</visual_scene></library_visual_scenes></COLLADA>"""

SQUARE_FBX = """; FBX 7.4.0 project file
FBXHeaderExtension: { FBXVersion: 7400 }
GlobalSettings: { Properties70: { P: "UnitScaleFactor", "double", "Number", "",100 } }
Objects: {
  Geometry: 1, "Geometry::Square", "Mesh" {
    Vertices: *12 { a: 0,0,0,1,0,0,1,1,0,0,1,0 }
    PolygonVertexIndex: *4 { a: 0,1,2,-4 }
    LayerElementUV: 0 {
      MappingInformationType: "ByPolygonVertex"
      ReferenceInformationType: "Direct"
      UV: *8 { a: 0,0,1,0,1,1,0,1 }
    }
  }
  Model: 2, "Model::Square", "Mesh" { }
  Material: 3, "Material::Fur", "" { ShadingModel: "lambert" }
  Texture: 4, "Texture::fur", "" { RelativeFilename: "C:\\art\\fur.png" }
}
Connections: {
  C: "OO",2,0
  C: "OO",1,2
  C: "OO",3,2
  C: "OP",4,3, "DiffuseColor"
}
"""

SQUARE_MODEL = """<model><resources>
<m:texture2d id="8" path="/3D/fur.png"/>
<m:texture2dgroup id="9" texid="8">
  <m:tex2coord u="0" v="0"/><m:tex2coord u="1" v="0"/><m:tex2coord u="1" v="1"/><m:tex2coord u="0" v="1"/>
</m:texture2dgroup>
<object id="1" pid="9"><mesh>
  <vertices><vertex x="0" y="0" z="0"/><vertex x="1" y="0" z="0"/><vertex x="1" y="1" z="0"/><vertex x="0" y="1" z="0"/>
  </vertices><triangles><triangle v1="0" v2="1" v3="2" p1="0" p2="1" p3="2"/>
  <triangle v1="0" v2="2" v3="3" p1="0" p2="2" p3="3"/></triangles>
</mesh></object></resources><build><item objectid="1"/></build></model>"""

SQUARES = {
    "square.obj": SQUARE_OBJ,
    "square.ply": SQUARE_PLY,
    "square.dae": SQUARE_DAE,
    "square.fbx": SQUARE_FBX,
    "square.3mf": zipped({"3D/3dmodel.model": SQUARE_MODEL, "3D/fur.png": halves()}),
    "square.zip": zipped({"a/square.obj": SQUARE_OBJ, "a/square.mtl": SQUARE_MTL, "b/c/Fur.png": halves()}),
}


def square(folder, name):
    return written(folder, {name: SQUARES[name], "square.mtl": SQUARE_MTL, "fur.png": halves()})
