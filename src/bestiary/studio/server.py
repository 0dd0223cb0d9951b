"""The studio's HTTP interface. Only pages that it served itself may use it."""

import asyncio
import json
import mimetypes
import os
import signal
import socket
import subprocess
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

import bestiary
from bestiary.errors import BestiaryError
from bestiary.networks.hardware import reuse_freed_memory
from bestiary.studio.orders import Order
from bestiary.studio.workshop import Workshop

HOST = "127.0.0.1"
MOST_UPLOAD_BYTES = 100 * 2**20
MOST_ORDER_BYTES = 2**16
# Python takes these from the Windows registry, which may call a script plain text. The browser would not run it.
MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def serve(model: "bestiary.Model", model_path: Path | None, port: int, browser: bool) -> None:
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        raise BestiaryError(f"Port {port} cannot be used ({error.strerror}). Choose another with --port.") from None
    reuse_freed_memory()
    # Exiting, rather than dying of the signal, removes the uploads.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with listener, TemporaryDirectory(prefix="bestiary-") as folder:
        app = application(Workshop(model, model_path, Path(folder)))
        url = f"http://{HOST}:{listener.getsockname()[1]}/"
        print(f"The studio is at {url} Press Ctrl+C to stop it.", flush=True)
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
    # One thread: PyTorch warms its kernels and its pool for each thread that calls it.
    worker = ThreadPoolExecutor(1)
    worker.submit(workshop.fill, Order()).result()

    async def work(call: Callable[..., Any], *arguments: Any) -> Any:
        return await asyncio.wrap_future(worker.submit(call, *arguments))

    async def describe(request: Request) -> Response:
        return JSONResponse(workshop.describe())

    async def upload(request: Request) -> Response:
        content = await _body(request, MOST_UPLOAD_BYTES)
        return JSONResponse(
            await work(workshop.receive, request.path_params["kind"], request.query_params.get("name", ""), content)
        )

    async def preview(request: Request) -> Response:
        content, is_mesh = await work(workshop.preview, request.path_params["key"])
        return Response(content, media_type="model/gltf-binary" if is_mesh else "application/octet-stream")

    async def order(request: Request) -> Response:
        body = await _body(request, MOST_ORDER_BYTES)
        try:
            content = json.loads(body)
        except (ValueError, RecursionError):
            raise BestiaryError("An order is a JSON object, with numbers of ordinary length.") from None
        return JSONResponse(await work(workshop.fill, Order.of(content)))

    async def file(request: Request) -> Response:
        return Response(await work(workshop.file, *_export_options(request)), media_type="application/octet-stream")

    async def command(request: Request) -> Response:
        return Response(
            json.dumps({"command": await work(workshop.command, *_export_options(request))}),
            media_type="application/json",
        )

    routes = [
        Route("/api/model", describe),
        Route("/api/uploads/{kind}", upload, methods=["POST"]),
        Route("/api/previews/{key}", preview),
        Route("/api/animals", order, methods=["POST"]),
        Route("/api/animals/{key}.{format}", file),
        Route("/api/commands/{key}.{format}", command),
        Mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True)),
    ]
    return Starlette(
        routes=routes, middleware=[Middleware(BaseHTTPMiddleware, _guard)], exception_handlers={BestiaryError: _refusal}
    )


async def _guard(request: Request, proceed: Callable[[Request], Awaitable[Response]]) -> Response:
    if not _is_from_own_page(request):
        return JSONResponse({"error": "Only the studio's own page may use it."}, 403)
    response = await proceed(request)
    response.headers.update(HEADERS)
    return response


def _is_from_own_page(request: Request) -> bool:
    """Another site's page can reach loopback too, directly or by pointing its own name here."""
    host = request.headers.get("host", "")
    name, _, port = host.lower().partition(":")
    local_host = name in (HOST, "localhost") and (port or "80").isdigit()
    same_origin = request.headers.get("origin", f"http://{host}") == f"http://{host}"
    same_site = request.headers.get("sec-fetch-site", "none") in ("none", "same-origin")
    # A link from another site may open the page, but not call the interface.
    return local_host and same_origin and (same_site or not request.url.path.startswith("/api"))


def _refusal(request: Request, error: Exception) -> Response:
    return Response(json.dumps({"error": str(error)}), 400, media_type="application/json")


async def _body(request: Request, most: int) -> bytes:
    content = bytearray()
    declared = int(request.headers.get("content-length", 0))
    async for chunk in request.stream():
        content += chunk
        if max(len(content), declared) > most:
            raise BestiaryError(f"It is over the limit of {most / 2**20:.3g} MB.")
    return bytes(content)


def _export_options(request: Request) -> tuple[str, str, int | None, float | None]:
    faces, millimetres = (request.query_params.get(name) for name in ("faces", "millimetres"))
    try:
        return (
            request.path_params["key"],
            request.path_params["format"],
            int(faces) if faces else None,
            float(millimetres) if millimetres else None,
        )
    except ValueError:
        raise BestiaryError("The faces must be a whole number, and the size a number.") from None
