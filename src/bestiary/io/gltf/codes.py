"""The numbers and names by which glTF says what an array holds."""

COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}

# What a primitive draws. Modes 1 to 3 are lines.
POINTS = 0
TRIANGLES = 4
STRIP = 5
FAN = 6

# What a buffer view is for.
VERTEX_DATA = 34962
INDEX_DATA = 34963

WEBP = "EXT_texture_webp"
