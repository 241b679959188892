"""The README's animation: a round, Rush and a live room, played on the real screens."""

import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game.live.addresses import USUAL_PORT, Adapter, address_at
from game.logic.round.round_view import Phase
from tests.support import rush
from tests.support.big_screen import Audience
from tests.support.driver import Driver, Point
from tests.support.tour.groups import two_classes

SCREEN = (1280, 800)
SIZE = (800, 500)
SHOT_MS = 70
DRAG_SHOTS = 5
PUPILS = 14
EXAMPLE_NETWORK = Adapter("192.168.1.20")


def shot(game: Driver, size: Point) -> Image.Image:
    game.app.draw()
    small = pygame.transform.smoothscale(game.pixels(), size)
    return Image.frombytes("RGB", size, pygame.image.tobytes(small, "RGB"))


class Film:
    """The shots so far, and how long each stays."""

    def __init__(self, game: Driver) -> None:
        self.game = game
        self._shots: list[Image.Image] = []
        self._times: list[int] = []

    def shoot(self, *events: pygame.Event) -> None:
        self.game.frame(*events, after=SHOT_MS)
        self._shots.append(shot(self.game, SIZE))
        self._times.append(SHOT_MS)

    def roll(self, milliseconds: int, hold: int = 0) -> None:
        """Film for so long, then stay on the last shot."""
        for _ in range(milliseconds // SHOT_MS):
            self.shoot()
        self._times[-1] += hold

    def drag(self, start: Point, end: Point) -> None:
        moves = [(pygame.FINGERMOTION, step / DRAG_SHOTS) for step in range(1, DRAG_SHOTS + 1)]
        for kind, share in ((pygame.FINGERDOWN, 0.0), *moves, (pygame.FINGERUP, 1.0)):
            x, y = pygame.Vector2(start).lerp(end, share)
            self.shoot(self.game.finger(kind, (int(x), int(y))))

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
        film.drag(game.where(f"tile.{letter}"), game.where(square))
    film.roll(300)
    game.tap("main")
    game.wait()
    film.roll(3200, hold=400)
    game.use("close")


def _rush(film: Film) -> None:
    game = film.game
    game.use("part.arcade", "rush")
    game.wait(1200)
    for _ in range(2):
        while not rush.run_of(game).view().asked:
            film.shoot()
        film.roll(900)
        rush.answer(game, True)
    film.roll(400)
    rush.finish(game)
    game.use("close")


def _live_room(film: Film) -> None:
    game = film.game
    game.policy.listen_on = ("127.0.0.1", 0)
    group = two_classes(game.club)[0]
    game.use("part.together", "live")
    game.pick(group.name)
    room = Audience(game)
    # The room listens on the loopback, which no class could join.
    room.host.address = address_at(EXAMPLE_NETWORK, USUAL_PORT, room.room.code, "example")
    room.host.addresses = (room.host.address,)
    for _ in range(PUPILS):
        room.come(pupils=1)
        film.roll(140)
    film.roll(300, hold=500)
    game.use("main")
    room.until(Phase.STUDY)
    film.roll(300, hold=1200)
    room.play()
    film.roll(1400, hold=2000)


def draw_film(path: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        film = Film(Driver(Path(folder), SCREEN, player="Åse", seed=4, drawing=False))
        _round(film)
        _rush(film)
        _live_room(film)
        film.game.close()
    film.save(path)
    print(path)
