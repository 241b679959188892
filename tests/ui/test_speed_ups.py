"""What makes frames cheap must not change what is drawn, or lose input."""

import threading
from itertools import count

import pygame
import pygame.freetype
import pytest

from game.ui.engine import fonts, paint
from game.ui.engine.arrivals import Arrivals
from game.ui.engine.event_wait import wait_for_event
from game.ui.engine.font_coverage import Coverage
from game.ui.engine.paint import Element

AREA = (0, 0, 100, 100)


def picture(make, *arguments, area=(10, 10, 20, 20)):
    return Element(area, paint.image, (make, *arguments))


@pytest.mark.parametrize("family", fonts._FAMILIES)
def test_a_font_covers_what_freetype_finds_in_it(family):
    pygame.freetype.init()
    path = fonts._FOLDER / family.format("Regular")
    font, coverage = pygame.freetype.Font(path, 4), Coverage(path)
    codes = (*range(0x180, 0x700), *range(0x700, 0xD800, 37), *range(0xE000, 0x21000, 37), 0xFFFF, 0x10FFFF)
    expected = [code for code in codes if font.get_metrics(chr(code))[0]]
    assert expected
    assert [code for code in codes if chr(code) in coverage] == expected


def test_a_slow_machine_has_every_picture_after_six_frames():
    made = []
    elements = [picture(made.append, number) for number in range(20)]
    arrivals = Arrivals(elements, [AREA], clock=count(step=0.002).__next__)
    assert [len(arrivals.advance()) for _ in range(6)] == [20, 19, 18, 17, 16, 0]
    assert made == list(range(20))


def test_what_does_not_fade_in_is_never_held_back():
    board = picture(print, area=(90, 90, 20, 20))
    assert not Arrivals([board], [AREA], clock=count().__next__).advance()


def test_frames_go_on_while_scenery_is_made(monkeypatch):
    gate = threading.Event()
    monkeypatch.setattr(paint, "SCENERY", {gate.wait})
    scenery = picture(gate.wait, 10)
    arrivals = Arrivals([scenery], [AREA])
    assert all(arrivals.advance() == {scenery} for _ in range(10))
    gate.set()
    while arrivals.advance():
        pass


@pytest.mark.parametrize("part", ["journey", "climb", "together", "train"])
def test_a_screen_that_arrives_in_steps_ends_as_one_painted_at_once(game, part):
    game.app.start_devices()
    game.use(f"part.{part}")
    while game.app.arriving:
        game.frame(after=1)
    game.wait()
    arrived = game.pixels()
    game.frame(pygame.Event(pygame.WINDOWEXPOSED), after=0)
    assert pygame.image.tobytes(arrived, "RGB") == pygame.image.tobytes(game.pixels(), "RGB")


@pytest.mark.parametrize(
    ("driver", "pads", "waits"), [("x11", 0, True), ("x11", 1, False), ("kmsdrm", 0, False)]
)
def test_the_loop_polls_where_sdl_would_poll_faster(game, monkeypatch, driver, pads, waits):
    monkeypatch.setattr("game.ui.engine.event_wait._sdl_wait", lambda: lambda *_: 0)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    monkeypatch.setattr(pygame.joystick, "get_init", lambda: True)
    monkeypatch.setattr(pygame.joystick, "get_count", lambda: pads)
    assert wait_for_event(1) is waits
