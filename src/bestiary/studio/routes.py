"""The studio's HTTP interface."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from bestiary.errors import BestiaryError
from bestiary.studio.encoders import Encoders
from bestiary.studio.exports import Export
from bestiary.studio.guard import body_of
from bestiary.studio.orders import Order
from bestiary.studio.workshop import Workshop

MOST_UPLOAD_BYTES = 100 * 2**20
MOST_ORDER_BYTES = 2**16
PAGE = 48  # animals of the history that are listed at once
BINARY = "application/octet-stream"
ABOUT = "Studio-About"
"""The header that says, in JSON, what goes with a file."""


class Routes:
    """What needs the model waits its turn on one thread. What only reads the history is answered at once."""

    def __init__(self, workshop: Workshop) -> None:
        self.workshop = workshop
        self.encoders = Encoders()
        # One thread: PyTorch warms its kernels and its pool for each thread that calls it.
        self.worker = ThreadPoolExecutor(1)
        self.worker.submit(workshop.warm_up)

    def table(self) -> list[Route]:
        return [
            Route("/api/model", self.model),
            Route("/api/encoders/{use}", self.encoder, methods=["POST"]),
            Route("/api/uploads/{kind}", self.upload, methods=["POST"]),
            Route("/api/pictures/{key}", self.picture),
            Route("/api/pictures/{key}/animals", self.animals_in_picture),
            Route("/api/previews", self.preview, methods=["POST"]),
            Route("/api/drafts", self.draft, methods=["POST"]),
            Route("/api/animals", self.order, methods=["POST"]),
            Route("/api/animals", self.animals),
            Route("/api/animals/{key}", self.animal),
            Route("/api/animals/{key}", self.delete, methods=["DELETE"]),
            Route("/api/animals/{key}/stored{suffix}", self.stored),
            Route("/api/animals/{key}/file", self.file),
            Route("/api/animals/{key}/command", self.command),
        ]

    def model(self, request: Request) -> Response:
        return _json(self.workshop.describe() | {"upload_limit": MOST_UPLOAD_BYTES, "page": PAGE})

    def encoder(self, request: Request) -> Response:
        return _json(self.encoders.progress(request.path_params["use"]))

    async def upload(self, request: Request) -> Response:
        content = await body_of(request, MOST_UPLOAD_BYTES)
        name = request.query_params.get("name", "")
        return _json(await self._work(self.workshop.receive, request.path_params["kind"], name, content))

    def picture(self, request: Request) -> Response:
        return Response(self.workshop.picture(request.path_params["key"]), media_type="image/jpeg")

    async def animals_in_picture(self, request: Request) -> Response:
        return _json(await self._work(self.workshop.animals_in, request.path_params["key"]))

    async def preview(self, request: Request) -> Response:
        return _file(*await self._work(self.workshop.preview, await _order_in(request)))

    async def draft(self, request: Request) -> Response:
        return _file(*await self._work(self.workshop.draft, await _order_in(request)))

    async def order(self, request: Request) -> Response:
        for_game = bool(request.query_params.get("game"))
        return _json(await self._work(self.workshop.fill, await _order_in(request), for_game))

    def animals(self, request: Request) -> Response:
        records = self.workshop.history.newest(PAGE, request.query_params.get("before", ""))
        return _json([self.workshop.summary(record) for record in records])

    def animal(self, request: Request) -> Response:
        return _json(self.workshop.summary(self.workshop.history.record(request.path_params["key"])))

    async def delete(self, request: Request) -> Response:
        # In its turn, so that a file that is being made for it is not written afterwards.
        return _json(await self._work(self.workshop.history.remove, request.path_params["key"]))

    def stored(self, request: Request) -> Response:
        return FileResponse(self.workshop.history.path(request.path_params["key"], request.path_params["suffix"]))

    async def file(self, request: Request) -> Response:
        key, export = request.path_params["key"], Export.of(request.query_params)
        stored = await asyncio.to_thread(self.workshop.stored_file, key, export)
        return _file(*stored or await self._work(self.workshop.new_file, key, export))

    def command(self, request: Request) -> Response:
        return _json({"command": self.workshop.command(request.path_params["key"], Export.of(request.query_params))})

    async def _work(self, call: Callable[..., Any], *arguments: Any) -> Any:
        return await asyncio.wrap_future(self.worker.submit(call, *arguments))


def refusal(request: Request, error: Exception) -> Response:
    """An `OSError` is such as a full disk."""
    message = f"{error.filename}: {error.strerror}." if isinstance(error, OSError) else str(error)
    return _json({"error": message}, 400)


async def _order_in(request: Request) -> Order:
    body = await body_of(request, MOST_ORDER_BYTES)
    try:
        content = json.loads(body)
    except (ValueError, RecursionError):
        raise BestiaryError("An order is a JSON object, with numbers of ordinary length.") from None
    return Order.of(content)


def _json(content: Any, status: int = 200) -> Response:
    """In ASCII, which holds even half of a surrogate pair from a user's text."""
    return Response(json.dumps(content), status, media_type="application/json")


def _file(content: bytes, about: dict[str, Any]) -> Response:
    return Response(content, headers={ABOUT: json.dumps(about)}, media_type=BINARY)
