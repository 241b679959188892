"""The README's animation: a round and a duel, played by finger on the real screens."""

import tempfile
from collections.abc import Mapping
from pathlib import Path

import pygame
from PIL import Image

from game.logic.position.fen import Placement
from tests.support import duels
from tests.support.driver import Driver, Point

SCREEN = (1280, 800)
SIZE = (800, 500)
SHOT_MS = 70
DRAG_SHOTS = 5
Drag = tuple[Point, Point]


class Film:
    """The shots so far, and how long each stays."""

    def __init__(self, game: Driver) -> None:
        self.game = game
        self._shots: list[Image.Image] = []
        self._times: list[int] = []

    def shoot(self, *events: pygame.Event) -> None:
        self.game.frame(*events, after=SHOT_MS)
        self.game.app.draw()
        small = pygame.transform.smoothscale(self.game.pixels(), SIZE)
        self._shots.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(small, "RGB")))
        self._times.append(SHOT_MS)

    def roll(self, milliseconds: int, hold: int = 0) -> None:
        """Film for so long, then stay on the last shot."""
        for _ in range(milliseconds // SHOT_MS):
            self.shoot()
        self._times[-1] += hold

    def drag(self, drags: Mapping[int, Drag]) -> None:
        """Each finger from its start to its end, all at once."""
        moves = [(pygame.FINGERMOTION, step / DRAG_SHOTS) for step in range(1, DRAG_SHOTS + 1)]
        for kind, share in ((pygame.FINGERDOWN, 0.0), *moves, (pygame.FINGERUP, 1.0)):
            points = {
                finger: pygame.Vector2(start).lerp(end, share) for finger, (start, end) in drags.items()
            }
            self.shoot(*(self.game.finger(kind, (int(x), int(y)), key) for key, (x, y) in points.items()))

    def save(self, path: Path) -> None:
        # WebP, as a GIF's 256 colours would turn the background into stripes.
        first, *rest = self._shots
        first.save(path, save_all=True, append_images=rest, duration=self._times, quality=85, kmax=0)


def _round(film: Film) -> None:
    game = film.game
    game.profile.change_settings(pieces=5)
    game.use("main")
    game.wait(1500)
    game.wait(700)
    film.roll(1800)
    game.to_recall()
    film.roll(500)
    for square, letter in game.original.items():
        film.drag({0: (game.where(f"tile.{letter}"), game.where(square))})
    film.roll(300)
    game.tap("main")
    game.wait()
    film.roll(3200, hold=400)
    game.use("close")


def _seat_drags(game: Driver, seat: int, pieces: Placement) -> list[Drag]:
    return [
        (game.where(f"seat{seat}.tile.{letter}"), game.seat(seat).where(square))
        for square, letter in pieces.items()
    ]


def _duel(film: Film) -> None:
    game = film.game
    game.use("part.together", "duel")
    duels.touch(game, "seat0.main", "seat1.main", "seat1.main")
    game.wait(1500)
    game.wait(700)
    film.roll(1400)
    duels.to_recall(game)
    left, right = (_seat_drags(game, seat, duels.original(game, seat)) for seat in (0, 1))
    # The right seat works from the other end, and forgets a piece.
    for turn, drag in enumerate(left):
        film.drag({0: drag, **dict(enumerate(right[:0:-1][turn : turn + 1], 1))})
    film.roll(200)
    duels.touch(game, "seat0.main", "seat1.main")
    game.wait()
    film.roll(1800, hold=1800)


def draw_film(path: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        film = Film(Driver(Path(folder), SCREEN, player="Åse", seed=4, drawing=False))
        _round(film)
        _duel(film)
        film.game.close()
    film.save(path)
    print(path)
