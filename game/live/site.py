"""All that a room serves over HTTP. A request names a row of this table, and never a path on the disk."""

import gzip
import re
from functools import cache
from html import escape
from pathlib import Path
from string import Template
from typing import NamedTuple

from game import colours
from game.assets import asset_folder
from game.i18n import DEFAULT_LANGUAGE, match_language, translator

PAGE = Path(__file__).with_name("page")
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
}
_TYPES_ONLY = "protocol.js"
_SVG = re.compile(r'<svg [^>]*(viewBox="[^"]*")[^>]*>(.*)</svg>', re.DOTALL)


class File(NamedTuple):
    content_type: str
    body: bytes


def find(route: str, accept_language: str) -> File | None:
    if route != "/":
        return _files().get(route)
    # A browser lists its languages best first.
    tags = (entry.partition(";")[0].strip() for entry in accept_language.split(",", 10)[:10])
    return _index(next(filter(None, map(match_language, tags)), DEFAULT_LANGUAGE))


@cache
def packed(body: bytes) -> bytes:
    return gzip.compress(body, mtime=0)


@cache
def _files() -> dict[str, File]:
    paths = [*PAGE.glob("*.js"), *PAGE.glob("*.css"), asset_folder("sprites") / "app.svg"]
    return {
        f"/{path.name}": File(_TYPES[path.suffix], path.read_bytes() + _colours() * (path.suffix == ".css"))
        for path in paths
        if path.name != _TYPES_ONLY
    }


def _colours() -> bytes:
    """The game's colours as CSS variables: `ON_ACCENT` is `--on-accent`."""
    named = {
        name: value for name, value in vars(colours).items() if name.isupper() and isinstance(value, str)
    }
    named |= {"backdrop": colours.BACKDROP[0], **colours.BOARDS["wood"]._asdict()}
    rules = (f"--{name.lower().replace('_', '-')}: {value};" for name, value in named.items())
    return f":root {{ {' '.join(rules)} }}\n".encode()


@cache
def _index(language: str) -> File:
    tr, template = translator(language), Template((PAGE / "index.html").read_text("utf-8"))
    texts = {"title": escape(tr("app.title")), "connecting": escape(tr("device.connecting"))}
    return File(_TYPES[".html"], template.substitute(texts, lang=language, art=_art()).encode())


@cache
def _art() -> str:
    """The pieces, avatars and icons as symbols. Inside the page, none costs study time or needs the link."""
    sprites, symbols = asset_folder("sprites"), []
    for kind, folder in (("piece", "pieces/modern"), ("avatar", "avatars"), ("icon", "icons")):
        for path in sorted((sprites / folder).glob("*.svg")):
            name = path.stem
            [(box, drawing)] = _SVG.findall(path.read_text("utf-8"))
            if kind == "piece":
                name = name[1] if name[0] == "w" else name[1].lower()
            elif kind == "icon":
                drawing = drawing.replace('"#fff"', '"currentColor"')
            symbols.append(f'<symbol id="{kind}-{name}" {box}>{" ".join(drawing.split())}</symbol>')
    return "".join(symbols)
