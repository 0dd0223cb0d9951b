"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter

Output = Annotated[
    Path | None, Parameter(name=["--output", "-o"], help="The folder to write. By default, a fresh one.")
]
ModelFolder = Annotated[Path | None, Parameter(help="A model's or a run's folder. By default, the bundled model.")]
Up = Annotated[
    str | None, Parameter(allow_leading_hyphen=True, help="The input's up axis, such as +y. Found if not given.")
]
Forward = Annotated[
    str | None, Parameter(allow_leading_hyphen=True, help="The way the input faces, such as -x. Found if not given.")
]
Format = Annotated[
    Literal["glb", "obj", "stl", "ply", "h5"],
    Parameter(converter=lambda _, tokens: tokens[0].value.lower().lstrip("."), help="h5 is SDFusion's sample format."),
]
Faces = Annotated[int | None, Parameter(help="The most faces that a mesh may have. It stays closed.")]
Overwrite = Annotated[bool, Parameter(negative=(), help="Replace files that already exist.")]
Device = Annotated[str | None, Parameter(help="cpu or cuda. By default, cuda if there is one.")]
Precision = Annotated[
    Literal["float32", "bfloat16"] | None, Parameter(help="By default, bfloat16 where the hardware has it.")
]
