"""The evaluation as one HTML page that needs no other file."""

import base64
import io
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment
from PIL import Image

from bestiary.evaluation.scores import Figures


class Pair(NamedTuple):
    left: Image.Image
    left_caption: str
    right: Image.Image
    right_caption: str


def render(figures: Figures, galleries: dict[str, list[Pair]]) -> str:
    environment = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.filters["embedded"] = _embedded
    template = environment.from_string(Path(__file__).with_name("page.html").read_text("utf-8"))
    return template.render(galleries=galleries, **figures)


def _embedded(image: Image.Image) -> str:
    image.save(content := io.BytesIO(), "PNG")
    return f"data:image/png;base64,{base64.b64encode(content.getvalue()).decode()}"
