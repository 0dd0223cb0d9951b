"""The commands, and how errors reach the user."""

import atexit
import gc
import io
import sys
from collections.abc import Callable
from typing import NoReturn

from cyclopts import App, Parameter

from bestiary.cli import data, meshes, models, photos, reports, rigging, training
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
    photos.fit,
    rigging.rig,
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
    # As it exits, Python would spend half a second searching PyTorch's objects for garbage.
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Redirected output on Windows is in a code page that lacks most of the letters that a path can hold.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(sys.argv[1:])
    except BestiaryError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}." if error.filename else str(error))
    except MemoryError:
        _fail("There is not enough memory. Close other programs, or ask for less at once.")


def _fail(message: str) -> NoReturn:
    say(f"Error: {message}")
    sys.exit(1)
