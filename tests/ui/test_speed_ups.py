"""What makes frames cheap must not change what is drawn, or lose input."""

import platform
import subprocess
import sys
import threading
from contextlib import closing
from itertools import count

import pygame
import pygame.freetype
import pytest

from game.config.values import Config
from game.typesetting import families
from game.typesetting.font_coverage import Coverage
from game.ui import entrances
from game.ui.board.layout import round_layout
from game.ui.engine import fonts, paint
from game.ui.engine.event_wait import wait_for_event
from game.ui.engine.paint import Element
from game.ui.engine.picture_loader import PictureLoader
from tests.support.driver import Driver
from tests.support.visitors import Finger

AREA = (0, 0, 100, 100)


def picture(make, *arguments, area=(10, 10, 20, 20)):
    return Element(area, paint.image, (make, *arguments))


@pytest.mark.parametrize("family", families.FAMILIES)
def test_a_font_covers_what_freetype_finds_in_it(family):
    pygame.freetype.init()
    path = families.FOLDER / family.format("Regular")
    font, coverage = pygame.freetype.Font(path, 4), Coverage(path)
    codes = (*range(0x180, 0x700), *range(0x700, 0xD800, 37), *range(0xE000, 0x21000, 37), 0xFFFF, 0x10FFFF)
    expected = [code for code in codes if font.get_metrics(chr(code))[0]]
    assert expected
    assert [code for code in codes if chr(code) in coverage] == expected


def test_large_sizes_share_a_font_and_look_as_in_their_own(game):
    path = families.FOLDER / "NotoSans-Bold.ttf"
    for size in (96, 48, 130, 96, 47):
        shared = fonts._font("NotoSans-{}.ttf", size, True).render("Åse 12", True, "white")
        own = pygame.font.Font(path, size).render("Åse 12", True, "white")
        assert pygame.image.tobytes(shared, "RGBA") == pygame.image.tobytes(own, "RGBA")


def test_a_slow_machine_has_every_picture_after_six_frames():
    made = []
    elements = [picture(made.append, number) for number in range(20)]
    loader = PictureLoader(elements, [AREA], clock=count(step=0.005).__next__)
    steps = [(loader.advance(), len(made)) for _ in range(7)]
    assert steps == [(False, 0), (False, 1), (False, 2), (False, 3), (False, 4), (False, 20), (True, 20)]
    assert made == list(range(20))


def test_cached_pictures_hold_a_screen_back_for_one_frame():
    loader = PictureLoader([picture(abs, number) for number in range(20)], [AREA], clock=lambda: 0)
    assert [loader.advance(), loader.advance()] == [False, True]


def test_what_does_not_fade_in_is_never_held_back():
    board, across = picture(print, area=(90, 90, 20, 20)), picture(print, area=(90, 10, 20, 20))
    loader = PictureLoader([], [AREA, (100, 0, 100, 50)])
    assert loader.standing([picture(print), board, across]) == [board]


def test_frames_go_on_while_scenery_is_made(monkeypatch):
    gate = threading.Event()
    monkeypatch.setattr(paint, "SCENERY", {gate.wait})
    elements = [picture(gate.wait, 10), picture(abs, 1)]
    loader = PictureLoader(elements, [AREA])
    frames = [(loader.advance(), loader.standing(elements)) for _ in range(10)]
    assert frames == [(False, [])] * 6 + [(False, elements[1:])] * 4
    gate.set()
    while not loader.advance():
        pass


def test_the_end_of_study_is_painted_in_its_own_frame(game):
    game.app.start_devices()
    game.use("main")
    while game.screen != "recall":
        game.frame(after=100)
    board = round_layout(game.view.frame).board
    first = pygame.image.tobytes(game.pixels().subsurface(board), "RGB")
    assert game.app.painter.arriving
    while game.app.painter.arriving:
        game.frame(after=1)
    game.wait()
    assert first == pygame.image.tobytes(game.pixels().subsurface(board), "RGB")


def test_a_kiosk_gives_freed_memory_back_once_after_each_visit(tmp_path, monkeypatch):
    releases = []
    monkeypatch.setattr(
        "game.ui.scenes.kiosk.watch.release_freed_memory", lambda: releases.append(game.screen)
    )
    with closing(Driver(tmp_path, kiosk=Config(), drawing=False)) as game:
        for _ in range(2):
            Finger(game).wake()
            for pause in (61_000, 20_000, 2000, 2000):
                game.wait(pause)
    assert releases == ["attract", "attract"]


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="needs glibc")
@pytest.mark.parametrize(("kiosk", "mapped"), [("None", "0"), ("Config()", "1")])
def test_a_kiosk_keeps_pictures_off_the_heap(tmp_path, kiosk, mapped):
    # glibc marks a block that has a mapping of its own in bit 1 of the word before it.
    script = f"""
import ctypes, pathlib, sys
from game.config.values import Config
from tests.support.driver import Driver

Driver(pathlib.Path(sys.argv[1]), kiosk={kiosk}, drawing=False).close()
bytearray(20_000_000)
malloc = ctypes.CDLL("libc.so.6").malloc
malloc.restype = ctypes.c_void_p
print(ctypes.c_size_t.from_address(malloc(10_000_000) - ctypes.sizeof(ctypes.c_size_t)).value >> 1 & 1)
"""
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True).split()[-1] == mapped


@pytest.mark.parametrize("part", ["journey", "arcade", "together", "train"])
def test_a_screen_that_arrives_in_steps_ends_as_one_painted_at_once(game, part):
    game.app.start_devices()
    game.use(f"part.{part}")
    while game.app.painter.arriving:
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


def test_pictures_that_fail_cost_one_error_and_not_the_game(game, monkeypatch, capsys):
    def broken(number):
        raise RuntimeError(f"picture {number}")

    def build(scene, view):
        for number in range(10):
            view.add((300, 300, 20, 20), paint.image, broken, number)

    game.app.start_devices()
    monkeypatch.setattr("game.ui.scenes.train.train.TrainScene.build", build)
    game.app.stage.scene.go(entrances.TRAIN)
    game.club.worker.wait()
    for _ in range(12):
        game.app.frame([], game.now)
    assert game.screen == "menu"
    assert capsys.readouterr().err.count("RuntimeError: picture") == 1
