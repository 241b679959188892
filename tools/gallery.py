"""Draws every screen to PNG files."""

import argparse
import tempfile
from collections.abc import Collection
from pathlib import Path
from typing import Any

import pygame

from game.cli.values import window_size
from game.i18n import languages
from game.logic.players.player import TEXT_SIZES
from tests.support.driver import Point, use_dummy_drivers
from tests.support.tour import LEGS, SIZES, tour
from tools.gallery_manual import draw_manual


def draw(out: Path, size: Point, language: str, legs: Collection[str] = LEGS, **look: Any) -> None:
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        for name, game in tour(Path(folder), size, language, legs=legs, **look):
            pygame.image.save(game.pixels(), out / f"{name}.png")
    print(out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("gallery"))
    parser.add_argument("--sizes", type=window_size, nargs="+", default=SIZES, metavar="WxH")
    parser.add_argument("--languages", nargs="+", default=languages(), choices=languages())
    parser.add_argument("--legs", nargs="+", default=LEGS, choices=LEGS, help="parts of the tour")
    parser.add_argument("--text-size", type=int, choices=TEXT_SIZES, default=TEXT_SIZES[0])
    parser.add_argument("--high-contrast", action="store_true")
    parser.add_argument("--readme", action="store_true", help="draw only the manual's pictures, in place")
    options = parser.parse_args()
    use_dummy_drivers()
    if options.readme:
        draw_manual(Path("docs/pictures"))
        return
    look = {"text_size": options.text_size, "high_contrast": options.high_contrast}
    for width, height in options.sizes:
        for language in options.languages:
            out = options.out / f"{width}x{height}-{language}"
            draw(out, (width, height), language, options.legs, **look)


if __name__ == "__main__":
    main()
