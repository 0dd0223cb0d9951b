"""Options that several commands share."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from cyclopts import Parameter

from bestiary.errors import BestiaryError
from bestiary.presets import Sampler, Sampling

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
    Literal["glb", "obj", "stl", "ply", "h5"],
    Parameter(converter=lambda _, tokens: tokens[0].value.lower().lstrip("."), help="h5 is SDFusion's sample format."),
]
Faces = Annotated[int | None, Parameter(help="The most faces that a mesh may have. It stays closed.")]
Overwrite = Annotated[bool, Parameter(negative=(), help="Replace files that already exist.")]
Device = Annotated[str | None, Parameter(help="cpu or cuda. By default, cuda if there is one.")]
Precision = Annotated[
    Literal["float32", "bfloat16"] | None, Parameter(help="By default, bfloat16 where the hardware has it.")
]


@Parameter(name="*", group="What to make")
@dataclass(frozen=True, kw_only=True)
class Steering:
    species: Annotated[
        list[str] | None, Parameter(help="NAME or NAME:WEIGHT; repeat it to blend. `bestiary info` lists the names.")
    ] = None
    action: Annotated[str | None, Parameter(help="Such as stand, walk, run or graze.")] = None
    text: Annotated[str | None, Parameter(help="A description, such as 'a stocky grazing horse'.")] = None
    image: Annotated[Path | None, Parameter(help="A photo or a drawing of an animal.")] = None
    weight: Annotated[
        list[str] | None,
        Parameter(help="CONDITION:WEIGHT, for species, action, text, image or partial. Each is 1 by default."),
    ] = None

    def options(self) -> dict[str, Any]:
        weights = {}
        for text in self.weight or ():
            name, _, number = text.replace("=", ":").partition(":")
            try:
                weights[name.strip().lower()] = float(number.replace(",", "."))
            except ValueError:
                raise BestiaryError(f"Write --weight as CONDITION:WEIGHT, as in text:2, not '{text}'.") from None
        return {
            "species": self.species,
            "action": self.action,
            "text": self.text,
            "image": self.image,
            "weights": weights,
        }


@Parameter(name="*", group="How to make it")
@dataclass(frozen=True, kw_only=True)
class Making:
    faces: Faces = None
    size: Annotated[float | None, Parameter(help="The longest side. By default, a typical one in metres.")] = None
    colour: Annotated[bool, Parameter(negative=["--no-colour", "--no-color"], help="Paint the animal.")] = True
    guidance: Annotated[float, Parameter(help="How strongly to follow all the conditions. 1 is as trained.")] = (
        Sampling.guidance
    )
    temperature: Annotated[
        float | None, Parameter(help="Scales the noise: lower is more typical, higher more varied.")
    ] = None
    sampler: Annotated[Sampler | None, Parameter(help="The UNet's sampler. dpm is DPM-Solver++(2M).")] = None
    steps: Annotated[int | None, Parameter(help="The UNet's sampling steps. By default, as few as suit the model.")] = (
        None
    )
    redraws: Annotated[int, Parameter(help="How many times to try again for a broken animal.")] = Sampling.redraws

    def options(self) -> dict[str, Any]:
        return asdict(self)


@Parameter(name="*", group="Files and hardware")
@dataclass(frozen=True, kw_only=True)
class Setup:
    output: Output = None
    format: Format = "glb"
    overwrite: Overwrite = False
    model: ModelFolder = None
    device: Device = None
    precision: Precision = None
