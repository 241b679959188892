"""Seeded random input, from every kind of device."""

from collections import Counter
from random import Random

import pygame

from tests.support.driver import Driver, Point

_KEYS = (
    *("up", "down", "left", "right", "return", "escape", "tab", "space", "backspace", "f2", "f4"),
    *("left ctrl", "left alt", "left shift", *"zx1235kqe4bvrfdgasw"),
)
_TEXTS = ("K", "e", "1", "p", " ", "å", "<b>", "\0", "王", "😀", "\u202e", "{x}", "\u0301")
_MOUSE = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION)
_FINGER = (pygame.FINGERDOWN, pygame.FINGERUP, pygame.FINGERMOTION)
_WINDOW = (pygame.QUIT, pygame.WINDOWCLOSE, pygame.WINDOWFOCUSLOST, pygame.WINDOWEXPOSED)
_SIZES = ((800, 480), (480, 800), (640, 640), (330, 200))


def random_events(game: Driver, rng: Random) -> list[pygame.Event]:
    width, height = pygame.display.get_window_size()
    at: Point = (rng.randrange(-20, width + 20), rng.randrange(-20, height + 20))
    controls = list(game.view.controls)
    if controls and rng.random() < 0.7:
        area = game.view.controls[rng.choice(controls)].area
        at = (area.x + int(rng.random() * area.w), area.y + int(rng.random() * area.h))
    key, modifiers = (
        pygame.key.key_code(rng.choice((*_KEYS, "f11") if game.policy.is_public else _KEYS)),
        rng.choice((0, 0, 0, pygame.KMOD_LCTRL, pygame.KMOD_LALT)),
    )
    keys = [pygame.Event(kind, key=key, mod=modifiers) for kind in (pygame.KEYDOWN, pygame.KEYUP)]
    pad, stick = {"instance_id": rng.choice((0, 2)), "button": rng.randrange(20)}, {"instance_id": 1}
    choices = (
        [game.finger(kind, at) for kind in _FINGER[:2]],
        [game.mouse(kind, at) for kind in _MOUSE[:2]],
        [game.finger(rng.choice(_FINGER), at, rng.randrange(3))],
        [game.mouse(rng.choice(_MOUSE), at, rng.randint(1, 5))],
        keys,
        [rng.choice(keys)],
        [pygame.Event(pygame.TEXTINPUT, text=rng.choice(_TEXTS))],
        [pygame.Event(kind, pad) for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)],
        [pygame.Event(rng.choice((pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)), pad | stick)],
        [
            pygame.Event(
                pygame.JOYHATMOTION, instance_id=1, hat=0, value=(rng.randint(-1, 1), rng.randint(-1, 1))
            )
        ],
        [pygame.Event(pygame.JOYAXISMOTION, instance_id=1, axis=rng.randrange(4), value=rng.uniform(-1, 1))],
        [pygame.Event(pygame.JOYDEVICEREMOVED, stick)],
        [pygame.Event(pygame.MOUSEWHEEL, y=rng.randint(-3, 3))],
        [pygame.Event(rng.choice(_WINDOW))],
    )
    return rng.choices(choices, weights=(6, 3, 3, 2, 4, 1, 2, 3, 1, 1, 1, 0.3, 0.3, 0.3))[0]


def monkey(game: Driver, inputs: int, seed: int) -> Counter[str]:
    """Returns how often each screen was on show. It stops early if a kiosk is left."""
    rng, seen = Random(seed), Counter[str]()
    in_kiosk = game.policy.is_public
    for count in range(inputs):
        game.drawing = count % 20 == 0
        pause = rng.choices((0, 16, 120, 400, 4000, 65_000, 90_000), weights=(5, 25, 30, 38, 2, 0.1, 0.1))[0]
        game.frame(*random_events(game, rng), after=pause)
        if in_kiosk and not game.app.running:
            break
        game.app.running = True
        if rng.random() < 0.0005:
            game.resize(rng.choice(_SIZES))
        seen[game.screen] += 1
    return seen
