"""Draws every screen to PNG files."""

import argparse
import tempfile
from collections.abc import Collection
from pathlib import Path

import pygame

from game.cli.values import window_size
from game.i18n import languages
from tests.support.driver import Point, use_dummy_drivers
from tests.support.tour import LEGS, SIZES, tour
from tools.gallery_film import draw_film

README_FOLDER = Path("docs/pictures")
README_LEGS = ("menu", "first_rounds", "from_play", "journey", "training", "climb", "duel")
README_PICTURES = (
    "menu",
    "journey-forest",
    "climb-finish",
    "recall",
    "result-chunks",
    "progress-500-overview",
    "table-recall",
    "duel-recall",
)


def draw(
    out: Path, size: Point, language: str, legs: Collection[str] = LEGS, only: Collection[str] | None = None
) -> None:
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        for name, game in tour(Path(folder), size, language, legs=legs):
            if only is None or name in only:
                pygame.image.save(game.pixels(), out / f"{name}.png")
    print(out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("gallery"))
    parser.add_argument("--sizes", type=window_size, nargs="+", default=SIZES, metavar="WxH")
    parser.add_argument("--languages", nargs="+", default=languages(), choices=languages())
    parser.add_argument("--legs", nargs="+", default=LEGS, choices=LEGS, help="parts of the tour")
    parser.add_argument("--readme", action="store_true", help="draw only the README's pictures, in place")
    options = parser.parse_args()
    use_dummy_drivers()
    if options.readme:
        draw(README_FOLDER, (1280, 800), "en", README_LEGS, README_PICTURES)
        draw_film(README_FOLDER / "play.webp")
        return
    for width, height in options.sizes:
        for language in options.languages:
            draw(options.out / f"{width}x{height}-{language}", (width, height), language, options.legs)


if __name__ == "__main__":
    main()
