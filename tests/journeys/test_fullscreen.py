"""Full screen and the screensaver."""

import pygame
import pytest

from game.club.window import opens_fullscreen
from game.config.values import Config


def alt_enter(game, alt="left alt", modifier=pygame.KMOD_LALT):
    held = {"key": pygame.key.key_code(alt), "mod": modifier, "scancode": 0}
    game.wait()
    game.frame(pygame.Event(pygame.KEYDOWN, held))
    game.key("return", modifier)
    game.frame(pygame.Event(pygame.KEYUP, held))


@pytest.fixture(autouse=True)
def _back_to_a_window():
    yield
    pygame.display.quit()


def test_the_switch_in_settings_is_remembered(game):
    game.use("settings")
    for wanted in (True, False):
        game.use("fullscreen")
        assert (pygame.display.is_fullscreen(), opens_fullscreen(game.club)) == (wanted, wanted)


@pytest.mark.parametrize("on_stick", [False, True])
def test_alt_enter_switches_and_presses_nothing(game, on_stick):
    game.use("settings")
    if on_stick:
        game.pad("down")
    for wanted in (True, False):
        alt_enter(game)
        assert (pygame.display.is_fullscreen(), game.screen) == (wanted, "settings")


def test_in_a_cabinet_only_the_alt_that_is_no_button_switches(game):
    game.policy.config = Config(volume=1)
    game.app = type(game.app)(game.policy, game.app.display, game.now)
    alt_enter(game, "right alt", pygame.KMOD_RALT)
    assert pygame.display.is_fullscreen()
    alt_enter(game)
    assert pygame.display.is_fullscreen()


def test_a_kiosk_neither_switches_nor_lets_the_screensaver_run(start):
    start()
    assert pygame.display.get_allow_screensaver()
    game = start(kiosk=Config())
    assert not pygame.display.get_allow_screensaver()
    alt_enter(game, "right alt", pygame.KMOD_RALT)
    assert not pygame.display.is_fullscreen()
