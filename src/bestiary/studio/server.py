"""Serve the studio's page and its interface, to this computer alone."""

import mimetypes
import os
import socket
import subprocess
import sys
from pathlib import Path

import uvicorn
from platformdirs import user_data_path
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

import bestiary
from bestiary.errors import BestiaryError
from bestiary.networks.hardware import reuse_freed_memory
from bestiary.studio.guard import HOST, guard
from bestiary.studio.routes import Routes, refusal
from bestiary.studio.workshop import Workshop

# Python takes these from the Windows registry, which may call a script plain text. The browser would not run it.
MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}


def serve(model: "bestiary.Model", model_path: Path | None, history: Path | None, port: int, browser: bool) -> None:
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        raise BestiaryError(f"Port {port} cannot be used ({error.strerror}). Choose another with --port.") from None
    reuse_freed_memory()
    folder = (history or user_data_path("bestiary", appauthor=False)).absolute()
    with listener:
        app = application(Workshop(model, model_path, folder))
        url = f"http://{HOST}:{listener.getsockname()[1]}/"
        print(f"The studio is at {url} Press Ctrl+C to stop it.\nIt keeps its animals in {folder}", flush=True)
        if browser:
            open_browser(url)
        uvicorn.Server(uvicorn.Config(app, log_level="warning", server_header=False)).run([listener])


def open_browser(url: str) -> subprocess.Popen:
    """Without waiting, and without a terminal: a text-mode browser would take it over, and cannot show the page."""
    return subprocess.Popen(
        [sys.executable, "-I", "-m", "webbrowser", url],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env={name: value for name, value in os.environ.items() if name != "TERM"},
    )


def application(workshop: Workshop) -> Starlette:
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    page = Mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True))
    return Starlette(
        routes=[*Routes(workshop).table(), page],
        middleware=[Middleware(BaseHTTPMiddleware, guard)],
        exception_handlers={BestiaryError: refusal, OSError: refusal},
    )
