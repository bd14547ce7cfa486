"""The page's scripts, styles and pictures. A name holds its file's hash, so each is compressed only once."""

from __future__ import annotations

import gzip
import re
from functools import lru_cache
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from mazehall.server.pages import PAGE

#: Python asks the system for these, and Windows' registry often calls a script plain text.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".gz": "application/gzip",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}
_NAME = re.compile(r"([\w-]+/)?[\w-]+(\.[\w-]+)+", re.ASCII)


@lru_cache(maxsize=2048)
def _plain_and_compressed(name: str) -> tuple[bytes, bytes]:
    plain = (PAGE / "assets" / name).read_bytes()
    return plain, gzip.compress(plain, 6)


async def send_asset(request: Request) -> Response:
    name = request.path_params["name"]
    if not _NAME.fullmatch(name):
        raise HTTPException(404)
    try:
        plain, compressed = _plain_and_compressed(name)
    except OSError:
        raise HTTPException(404) from None
    headers = {"content-type": CONTENT_TYPES.get(Path(name).suffix, "application/octet-stream")}
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(plain, headers=headers)
    return Response(compressed, headers=headers | {"content-encoding": "gzip", "vary": "accept-encoding"})


async def send_large_asset(request: Request) -> Response:
    """Python for the browser is megabytes. The build compresses it, and it is sent piece by piece."""
    name = f"python-{request.path_params['name']}"
    file = PAGE / "assets" / name
    if not (_NAME.fullmatch(name) and file.suffix in CONTENT_TYPES and file.is_file()):
        raise HTTPException(404)
    compressed = file.with_name(f"{file.name}.gz")
    headers = {"content-type": CONTENT_TYPES[file.suffix], "vary": "accept-encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        return FileResponse(compressed, headers=headers | {"content-encoding": "gzip"})
    return FileResponse(file, headers=headers)


async def send_app_file(request: Request) -> Response:
    """These keep their names from one release to the next."""
    file = PAGE / request.scope["path"].lstrip("/")
    return FileResponse(file, headers={"content-type": CONTENT_TYPES[file.suffix]})


APP_FILES = ("sw.js", "manifest.webmanifest", "icon-192.png", "icon-512.png")
ROUTES = [
    Route("/assets/python-{name:path}", send_large_asset),
    Route("/assets/{name:path}", send_asset),
    *(Route(f"/{name}", send_app_file) for name in APP_FILES),
]
