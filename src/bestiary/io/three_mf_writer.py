"""A mesh as a 3MF package, in millimetres and with its vertex colours."""

import io
from xml.sax.saxutils import quoteattr
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np
from trimesh import Trimesh

from bestiary.mesh.rendering import vertex_colours

OPEN_XML = "http://schemas.openxmlformats.org/package/2006"
SCHEMAS = "http://schemas.microsoft.com/3dmanufacturing"
MODEL = "3D/3dmodel.model"
DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
CONTENT_TYPES = f"""<Types xmlns="{OPEN_XML}/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
</Types>"""
RELATIONSHIPS = f"""<Relationships xmlns="{OPEN_XML}/relationships">
<Relationship Target="/{MODEL}" Id="model" Type="{SCHEMAS}/2013/01/3dmodel"/>
</Relationships>"""


def three_mf_bytes(mesh: Trimesh, name: str) -> bytes:
    parts = {"[Content_Types].xml": CONTENT_TYPES, "_rels/.rels": RELATIONSHIPS, MODEL: _model(mesh, name)}
    with ZipFile(package := io.BytesIO(), "w") as archive:
        for path, xml in parts.items():
            # A ZipInfo has a fixed date, so the same mesh gives the same bytes.
            archive.writestr(ZipInfo(path), DECLARATION + xml, ZIP_DEFLATED, compresslevel=3)
    return package.getvalue()


def _model(mesh: Trimesh, name: str) -> str:
    corners = '<triangle v1="%d" v2="%d" v3="%d"'
    if (colours := vertex_colours(mesh)) is None:
        palette = properties = ""
        triangles = _rows(corners + "/>", mesh.faces)
    else:
        distinct, numbers = np.unique(colours.astype(int) @ (1 << 16, 1 << 8, 1), return_inverse=True)
        entries = _rows('<m:color color="#%06X"/>', distinct)
        palette = f'<m:colorgroup id="2">\n{entries}</m:colorgroup>\n'
        properties = ' pid="2" pindex="0"'
        triangles = _rows(corners + ' pid="2" p1="%d" p2="%d" p3="%d"/>', np.hstack([mesh.faces, numbers[mesh.faces]]))
    vertices = _rows('<vertex x="%.15g" y="%.15g" z="%.15g"/>', mesh.vertices)
    printable_name = quoteattr("".join(filter(str.isprintable, name)))
    return f"""<model unit="millimeter" xmlns="{SCHEMAS}/core/2015/02" xmlns:m="{SCHEMAS}/material/2015/02">
<resources>
{palette}<object id="1" type="model" name={printable_name}{properties}>
<mesh>
<vertices>
{vertices}</vertices>
<triangles>
{triangles}</triangles>
</mesh>
</object>
</resources>
<build><item objectid="1"/></build>
</model>"""


def _rows(pattern: str, rows: np.ndarray) -> str:
    return ((pattern + "\n") * len(rows)) % tuple(np.ravel(rows).tolist())
