"""Checks an installed copy of the game against this checkout. Run it with that copy's Python."""

import filecmp
import os
import sys
import tempfile
from pathlib import Path

import pygame

import game
from game.cli import main
from game.live import site

CHECKOUT = Path(__file__).parents[1]
PACKAGE = Path(game.__file__).parent


def missing_files() -> list[str]:
    files = {
        path.relative_to(root).as_posix(): path
        for root, folder in ((CHECKOUT, "sprites"), (CHECKOUT, "sounds"), (CHECKOUT / "game", ""))
        for path in (root / folder).rglob("*.*")
        if path.suffix != ".pyc"
    }
    return [
        name
        for name, path in files.items()
        if not (PACKAGE / name).exists() or not filecmp.cmp(path, PACKAGE / name, shallow=False)
    ]


def check() -> str | int:
    if PACKAGE.is_relative_to(CHECKOUT):
        return "this is the checkout, not an installed copy"
    if missing := missing_files():
        return f"not installed: {', '.join(missing)}"
    if not all(site.find(route, "nb") for route in ("/", "/main.js", "/page.css", "/app.svg")):
        return "a live room cannot serve its page"
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    pygame.init()
    pygame.time.set_timer(pygame.QUIT, 1000)
    with tempfile.TemporaryDirectory() as folder:
        printing = ["print", "--pieces", "6", "--lang", "ja", "--out", str(Path(folder, "sheets.pdf"))]
        return main(["--data-dir", folder, "--lang", "nb"]) or main(["--data-dir", folder, *printing])


if __name__ == "__main__":
    sys.exit(check())
