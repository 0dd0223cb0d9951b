"""The commands, and how errors reach the user."""

import sys
from collections.abc import Callable

from cyclopts import App, Parameter

from bestiary.cli import data, meshes, models, reports, training
from bestiary.console import say
from bestiary.errors import BestiaryError

app = App(
    name="bestiary",
    help="Make 3D animals with latent diffusion.",
    help_format="plaintext",
    default_parameter=Parameter(negative_iterable=()),
)
COMMANDS: list[Callable[..., None]] = [
    meshes.generate,
    meshes.complete,
    meshes.vary,
    meshes.interpolate,
    models.studio,
    meshes.reconstruct,
    data.prepare,
    training.train,
    reports.evaluate,
    reports.plot,
    models.convert,
    data.info,
]
for place, command in enumerate(COMMANDS):
    app.command(command, sort_key=place)


def main() -> None:
    try:
        app(sys.argv[1:])
    except BestiaryError as error:
        say(f"Error: {error}")
        sys.exit(1)
    except OSError as error:
        say(f"Error: {error.filename}: {error.strerror}." if error.filename else f"Error: {error}")
        sys.exit(1)
