"""The manual's pictures: small ones of some stops of the tour, and the README's animation."""

import tempfile
from pathlib import Path

from tests.support.tour import tour
from tools.gallery_film import SCREEN, draw_film, shot

SIZE = (640, 400)
FILM = "play"
STOPS = {
    "faces": ("faces",),
    "journey": ("magpie-recall", "journey-forest"),
    "duel": ("duel-study",),
    "from_play": ("result-chunks",),
    "training": ("train", "progress-500-overview"),
    "lines": ("lines-arrows",),
    "coach": ("class-columns",),
    "grid": ("grid", "task-page"),
    "live_room": ("live-reveal",),
    "exhibit": ("branded-start", "experiment-end"),
    "operator": ("operator-day", "operator-machine"),
}
"""By the leg that they lie on."""


def _draw_stops(out: Path, leg: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, game in tour(Path(folder), SCREEN, "en", drawing=False, legs=[leg]):
            if name in STOPS[leg]:
                shot(game, SIZE).save(out / f"{name}.webp", quality=90)


def draw_manual(out: Path) -> None:
    for leg in STOPS:
        _draw_stops(out, leg)
    draw_film(out / f"{FILM}.webp")
