"""All that a room serves over HTTP. A request names a row of this table, and never a path on the disk."""

import gzip
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.assets import asset_folder

PAGE = Path(__file__).with_name("page")
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
}
_TYPES_ONLY = "protocol.js"


class File(NamedTuple):
    content_type: str
    body: bytes


@cache
def _paths() -> dict[str, Path]:
    sprites = asset_folder("sprites")
    paths = {"/": PAGE / "index.html", "/app.svg": sprites / "app.svg"}
    paths |= {f"/{path.name}": path for kind in ("*.js", "*.css") for path in PAGE.glob(kind)}
    for route, folder in (("icons", "icons"), ("avatars", "avatars"), ("pieces", "pieces/modern")):
        paths |= {f"/{route}/{path.name}": path for path in (sprites / folder).glob("*.svg")}
    return {route: path for route, path in paths.items() if path.name != _TYPES_ONLY and path.is_file()}


@cache
def _read(path: Path) -> File:
    return File(_TYPES[path.suffix], path.read_bytes())


def find(route: str, accept_language: str) -> File | None:
    path = _paths().get(route)
    return _read(path) if path else None


@cache
def packed(body: bytes) -> bytes:
    return gzip.compress(body, mtime=0)
