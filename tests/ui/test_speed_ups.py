"""What makes frames cheap must not change what is drawn, or lose input."""

import importlib
import platform
import subprocess
import sys
import threading
from collections import Counter
from contextlib import closing
from itertools import count
from unittest.mock import Mock

import pygame
import pygame.freetype
import pytest

from game import i18n
from game.club.train import progress
from game.config.values import Config
from game.typesetting import families
from game.typesetting.font_coverage import Coverage
from game.ui import entrances
from game.ui.board.layout import round_layout
from game.ui.engine import assets, fonts, paint
from game.ui.engine.loop import wait_for_event
from game.ui.engine.paint import Element
from game.ui.engine.picture_loader import PictureLoader
from game.ui.engine.renderer import Renderer
from game.ui.engine.sdl import loaded_sdl
from game.ui.exits import Exit
from game.ui.scenes.kiosk.attract import PAGE_MS
from tests.support.driver import Driver
from tests.support.virtual_pad import virtual_pad
from tests.support.visitors import Finger

AREA = (0, 0, 100, 100)


def rgb(surface):
    return pygame.image.tobytes(surface, "RGB")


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


@pytest.mark.parametrize("family", families.FAMILIES)
def test_sizes_that_share_a_font_look_as_in_their_own(game, monkeypatch, family):
    monkeypatch.setattr(fonts, "_turns", Counter())
    for size in (96, 48, 13, 96, 47):
        both = (fonts._font(family, size, True), fonts._opened.__wrapped__(family, size, True))
        shared, own = (font.render("Åse 12 王 가 שלום عين", True, "white") for font in both)
        assert pygame.image.tobytes(shared, "RGBA") == pygame.image.tobytes(own, "RGBA")


def test_only_a_busy_small_size_of_the_main_font_gets_a_font_of_its_own(game, monkeypatch):
    monkeypatch.setattr(fonts, "_turns", Counter())

    def opened(family, sizes):
        return len({fonts._font(family, size, True) for size in sizes})

    main, fallback = families.FAMILIES[:2]
    assert opened(main, range(10, 60)) == 1
    assert opened(main, (20, 30, 60) * 30) == 3
    assert opened(fallback, (20, 30, 60) * 30) == 1


def test_the_languages_are_named_without_loading_their_texts(monkeypatch):
    expected = {code: i18n.translator(code)("language.name") for code in i18n.languages()}
    monkeypatch.delattr(i18n, "translator")
    assert {code: i18n.language_name.__wrapped__(code) for code in expected} == expected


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


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_end_of_study_is_painted_in_its_own_frame(game, reduced_motion):
    game.profile.change_settings(reduced_motion=reduced_motion)
    game.app.start_devices()
    game.use("main")
    while game.screen != "recall":
        game.frame(after=100)
    board = round_layout(game.view.frame).board
    first = rgb(game.pixels().subsurface(board))
    assert game.app.painter.arriving
    while game.app.painter.arriving:
        game.frame(after=1)
    game.wait()
    assert first == rgb(game.pixels().subsurface(board))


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
    assert rgb(arrived) == rgb(game.pixels())


@pytest.mark.parametrize(
    ("driver", "pads", "waits"),
    [
        ("x11", [], True),
        ("kmsdrm", [], False),
        ("x11", [b"/dev/hidraw99"], False),
        ("x11", [b"/dev/input/unplugged"], False),
        ("x11", [None], False),
    ],
)
def test_the_loop_polls_where_nothing_would_wake_it(game, monkeypatch, driver, pads, waits):
    sdl = Mock(SDL_JoystickPathForIndex=Mock(side_effect=pads))
    monkeypatch.setattr("game.ui.engine.loop.loaded_sdl", lambda: sdl)
    monkeypatch.setattr("game.ui.engine.pad_watch.loaded_sdl", lambda: sdl)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    monkeypatch.setattr(pygame.joystick, "get_init", lambda: True)
    monkeypatch.setattr(pygame.joystick, "get_count", lambda: len(pads))
    assert wait_for_event(1) is waits
    assert sdl.SDL_WaitEventTimeout.called is waits


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux's pads are watched")
def test_each_press_of_a_pad_ends_the_sleep_and_is_read(game, monkeypatch, tmp_path):
    game.app.start_devices()
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    sdl, woken = loaded_sdl(), []
    wait = sdl.SDL_WaitEventTimeout

    def pressed_meanwhile(*arguments):
        move(pygame.CONTROLLER_BUTTON_A, len(woken) % 2 == 0)
        woken.append(wait(*arguments))

    monkeypatch.setattr(sdl, "SDL_WaitEventTimeout", pressed_meanwhile)
    with virtual_pad(tmp_path) as move:
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP) * 2:
            game.frame(*pygame.event.get())
            pygame.event.clear()
            wait_for_event(30_000)
            assert not pygame.event.peek(kind, pump=False), "SDL did not poll"
            assert kind in [event.type for event in pygame.event.get()]
    assert woken == [1] * 4


def test_a_sound_card_is_seldom_looked_for_while_no_sound_is_wanted(game, monkeypatch):
    looks, audio = [], game.app.context.audio
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    monkeypatch.setattr("game.ui.engine.sound_card.look", lambda: looks.append(1))
    audio.open()

    def looks_in(seconds, playing):
        looks.clear()
        for _ in range(seconds * 2):
            if playing:
                audio.play("tap")
            game.wait(500)
            if audio.search:
                audio.search.result()
        return len(looks)

    assert (looks_in(130, playing=False), looks_in(20, playing=True)) == (2, 4)


def test_spared_areas_keep_their_pixels_and_are_painted_later(game):
    surface, renderer, hole = pygame.Surface((100, 100)), Renderer(), pygame.Rect(30, 40, 20, 10)
    red, blue = ([Element(AREA, paint.panel, (colour, 0, 0))] for colour in ("red", "blue"))
    renderer.draw(surface, red)
    renderer.draw(surface, blue, spare=[hole])
    assert pygame.mask.from_threshold(surface, "red", (1, 1, 1)).get_bounding_rects() == [hole]
    assert renderer.draw(surface, blue, spare=[hole]) == []
    assert renderer.draw(surface, blue) == [hole]
    assert not pygame.mask.from_threshold(surface, "red", (1, 1, 1)).count()


@pytest.fixture
def large_drawings(monkeypatch):
    """The threads on which pictures as wide as the window are drawn."""
    threads, render = [], assets.render_svg

    def noting(source, size):
        threads.extend([threading.current_thread()] * (size[0] > 1000))
        return render(source, size)

    monkeypatch.setattr(assets, "render_svg", noting)
    for make in paint.SCENERY:
        make.cache_clear()
    return threads


def assert_held_until_whole(game, before):
    """The middle of the window shows the last picture, and then the new one in one step."""
    middle = game.pixels().get_rect().scale_by(0.5)
    assert game.app.painter.arriving
    while game.app.painter.arriving:
        assert rgb(game.pixels().subsurface(middle)) == rgb(before.subsurface(middle))
        game.frame(after=0)
    arrived = game.pixels()
    game.frame(pygame.Event(pygame.WINDOWEXPOSED), after=0)
    assert rgb(before) != rgb(arrived) == rgb(game.pixels())


def test_reduced_motion_keeps_the_last_screen_while_the_next_is_made(game, large_drawings):
    game.profile.change_settings(reduced_motion=True)
    game.app.start_devices()
    game.wait()
    before = game.pixels()
    game.click("part.journey")
    assert_held_until_whole(game, before)
    assert large_drawings and threading.main_thread() not in large_drawings


def test_the_attract_screen_turns_its_page_without_drawing_scenery_in_a_frame(tmp_path, large_drawings):
    with closing(Driver(tmp_path, kiosk=Config())) as game:
        game.app.start_devices()
        large_drawings.clear()
        before = game.pixels()
        game.wait(PAGE_MS)
        assert_held_until_whole(game, before)
    assert large_drawings and threading.main_thread() not in large_drawings


def test_a_feature_is_imported_by_the_worker(game, monkeypatch):
    game.app.start_devices()
    threads, name = [], "game.ui.scenes.home.help"
    importlib.import_module(name)
    monkeypatch.setattr(sys.modules["game.ui.scenes.home"], "help", sys.modules[name])
    monkeypatch.delitem(sys.modules, name)
    finder = Mock(find_spec=lambda *_: threads.append(threading.current_thread()))
    monkeypatch.setattr(sys, "meta_path", [finder, *sys.meta_path])
    game.app.stage.scene.go((Exit.HOME, entrances.HELP))
    game.frame()
    assert game.screen == "help"
    assert threads and threading.main_thread() not in threads


def test_progress_is_read_by_the_worker(game, monkeypatch):
    game.app.start_devices()
    threads, analyse = [], progress.analyse
    monkeypatch.setattr(
        progress, "analyse", lambda rounds: threads.append(threading.current_thread()) or analyse(rounds)
    )
    game.use("part.train", "progress")
    assert "main" in game.app.stage.view.controls
    assert threads and threading.main_thread() not in threads


def test_pictures_that_fail_cost_one_error_and_not_the_game(game, monkeypatch, capsys):
    def broken(number):
        raise RuntimeError(f"picture {number}")

    def build(scene, view):
        for number in range(10):
            view.add((300, 300, 20, 20), paint.image, broken, number)

    game.app.start_devices()
    monkeypatch.setattr("game.ui.scenes.train.train.TrainScene.build", build)
    game.app.stage.scene.go(entrances.TRAIN)
    for _ in range(12):
        game.club.worker.wait()
        game.app.frame([], game.now)
    assert game.screen == "menu"
    assert capsys.readouterr().err.count("RuntimeError: picture") == 1
