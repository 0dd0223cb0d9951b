"""How large an input may be. Readers check what a file declares, before they parse it."""

from bestiary.errors import BestiaryError

GIB = 1024**3
MAX_FACES = 20_000_000
MAX_VERTICES = 3 * MAX_FACES  # so that a file whose faces share no vertices can reach the limit on faces
MAX_INSTANCES = 100_000  # placed parts, each of which costs time however small it is
MAX_BYTES = 2 * GIB  # a file, or all that an archive unpacks to
MAX_XML_BYTES = GIB // 2  # about 5 million faces; XML is many times slower to parse than other formats
MAX_TEXELS = 16384**2  # the largest texture that graphics cards take
MAX_RESOLUTION = 512  # cells along a side of a distance field


def require_face_count(count: int) -> None:
    if count > MAX_FACES:
        raise BestiaryError(f"{count:,} faces is over the limit of {MAX_FACES:,}; decimate it first")


def require_vertex_count(count: int) -> None:
    if count > MAX_VERTICES:
        raise BestiaryError(f"{count:,} vertices is over the limit of {MAX_VERTICES:,}; decimate it first")


def require_counts(*, vertices: int = 0, faces: int = 0, instances: int = 0) -> None:
    """Of a whole scene, in which a mesh counts once for each place where it is shown."""
    require_face_count(faces)
    require_vertex_count(vertices)
    if instances > MAX_INSTANCES:
        raise BestiaryError(f"{instances:,} parts is over the limit of {MAX_INSTANCES:,}; export the animal alone")


def require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BestiaryError(f"{size / GIB:.1f} GiB is over the limit of {MAX_BYTES // GIB} GiB")


def require_xml_size(size: int) -> None:
    if size > MAX_XML_BYTES:
        raise BestiaryError(
            f"{size >> 20:,} MiB of XML is over the limit of {MAX_XML_BYTES >> 20} MiB; save it as PLY, STL or GLB"
        )
