"""Only pages that the studio served itself may use it, and no request may be of any size."""

from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from bestiary.errors import BestiaryError

HOST = "127.0.0.1"
HEADERS = {
    # three.js fetches the textures in a GLB file from blob addresses.
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob: data:; connect-src 'self' blob:; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


async def guard(request: Request, proceed: Callable[[Request], Awaitable[Response]]) -> Response:
    if not _is_from_own_page(request):
        return JSONResponse({"error": "Only the studio's own page may use it."}, 403)
    response = await proceed(request)
    response.headers.update(HEADERS)
    return response


async def body_of(request: Request, most: int) -> bytes:
    content = bytearray()
    declared = int(request.headers.get("content-length", 0))
    async for chunk in request.stream():
        content += chunk
        if max(len(content), declared) > most:
            raise BestiaryError(f"It is over the limit of {most / 2**20:.3g} MB.")
    return bytes(content)


def _is_from_own_page(request: Request) -> bool:
    """Another site's page can reach loopback too, directly or by pointing its own name here."""
    host = request.headers.get("host", "")
    name, _, port = host.lower().partition(":")
    local_host = name in (HOST, "localhost") and (port or "80").isdigit()
    same_origin = request.headers.get("origin", f"http://{host}") == f"http://{host}"
    same_site = request.headers.get("sec-fetch-site", "none") in ("none", "same-origin")
    # A link from another site may open the page, but not call the interface.
    return local_host and same_origin and (same_site or not request.url.path.startswith("/api"))
