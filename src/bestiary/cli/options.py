"""Options that several commands share."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from cyclopts import Parameter

from bestiary.errors import BestiaryError
from bestiary.model.options import GUIDANCE, REDRAWS, RIGGED_FACES, RIGGED_TEXTURE
from bestiary.settings import Sampler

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
Count = Annotated[int, Parameter(name=["--count", "-n"], help="How many.")]
Seed = Annotated[
    int | None, Parameter(help="The same seed gives the same animals. By default a new one, which the file names show.")
]
First = Annotated[int, Parameter(help="The number of the first animal, to make one of a batch again.")]
Format = Annotated[
    Literal["glb", "obj", "stl", "3mf", "ply", "h5"],
    Parameter(converter=lambda _, tokens: tokens[0].value.lower().lstrip("."), help="h5 is SDFusion's sample format."),
]
AsIs = Annotated[
    bool, Parameter(negative=(), help="Use all of the input, even a floor or stray points, animal or not.")
]
Overwrite = Annotated[bool, Parameter(negative=(), help="Replace files that already exist.")]
Device = Annotated[str | None, Parameter(help="cpu or cuda. By default, cuda if there is one.")]
Precision = Annotated[
    Literal["float32", "bfloat16"] | None, Parameter(help="By default, bfloat16 where the hardware has it.")
]


@Parameter(name="*", group="What to make")
@dataclass(frozen=True, kw_only=True)
class ConditionOptions:
    species: list[str] | None = None
    """A species or a kind, as NAME or NAME:WEIGHT; repeat it to blend. `bestiary info` lists the names."""
    action: str | None = None
    """Such as stand, walk, run or graze."""
    text: str | None = None
    """A description, such as 'a stocky grazing horse'."""
    image: Path | None = None
    """A photo or a drawing of an animal."""
    coat: str | None = None
    """Words such as 'black', 'bay with white socks', 'spotted' or 'zebra', or a photo of an animal."""
    weight: list[str] | None = None
    """CONDITION:WEIGHT, for species, action, text, image or partial. Each is 1 by default."""

    @property
    def pictures(self) -> list[Path | None]:
        """The files that may have been given."""
        return [self.image, Path(self.coat) if self.coat and Path(self.coat).suffix else None]

    def keywords(self) -> dict[str, Any]:
        """As the model's methods take them."""
        keywords = asdict(self)
        keywords["weights"] = dict(_condition_and_weight(text) for text in keywords.pop("weight") or ())
        return keywords


@Parameter(name="*", group="How to make it")
@dataclass(frozen=True, kw_only=True)
class SamplingOptions:
    size: float | None = None
    """The longest side. By default a typical one in metres, 100 mm in STL and 3MF, or that of the input."""
    colour: Annotated[bool, Parameter(negative=["--no-colour", "--no-color"])] = True
    """Paint the animal."""
    guidance: float = GUIDANCE
    """How strongly to follow all the conditions. 1 is as trained."""
    temperature: float | None = None
    """Scales the noise: lower is more typical, higher more varied."""
    sampler: Sampler | None = None
    """The UNet's sampler. dpm is DPM-Solver++(2M)."""
    steps: int | None = None
    """The UNet's sampling steps. By default, as few as suit the model."""
    redraws: int = REDRAWS
    """How many times to try again for a broken animal."""

    def keywords(self) -> dict[str, Any]:
        """As the model's methods take them."""
        return asdict(self)


@Parameter(name="*", group="Files to write")
@dataclass(frozen=True, kw_only=True)
class OutputOptions:
    """Every command that writes animals takes these, and gives them to `write_meshes`."""

    output: Output = None
    format: Format = "glb"
    faces: int | None = None
    """The most faces that a mesh may have. It stays closed. By default all, or 6,000 with --rig."""
    texture: int | None = None
    """Pixels along the side of a UV texture, for GLB and OBJ. By default vertex colours, or 1,024 with --rig."""
    rig: Annotated[bool, Parameter(negative=())] = False
    """Write GLB files for a game, with a skeleton, a skin and clips, and a film of them."""
    base: Annotated[bool, Parameter(negative=())] = False
    """Join each animal to a plate, so that a print of it stands in any pose."""
    overwrite: Overwrite = False

    @property
    def face_budget(self) -> int | None:
        return RIGGED_FACES if self.rig and self.faces is None else self.faces

    def keywords(self, colour: bool) -> dict[str, Any]:
        """As the model's methods take them."""
        texture = RIGGED_TEXTURE if self.rig and colour and self.texture is None else self.texture
        return {"faces": self.face_budget, "texture": texture}


@Parameter(name="*", group="Model and hardware")
@dataclass(frozen=True, kw_only=True)
class ModelOptions:
    model: ModelFolder = None
    device: Device = None
    precision: Precision = None


def _condition_and_weight(text: str) -> tuple[str, float]:
    name, _, number = text.replace("=", ":").partition(":")
    try:
        return name.strip().lower(), float(number.replace(",", "."))
    except ValueError:
        raise BestiaryError(f"Write --weight as CONDITION:WEIGHT, as in text:2, not '{text}'.") from None
