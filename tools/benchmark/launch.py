"""Opens a window and reports when it showed its answer to a key that was waiting, and its memory.

It imports nothing of the game unless it is asked to run it, so the bare program stays bare.
"""

import json
import os
import sys
import time
from typing import Any

import pygame

from tools.memory import memory_mb


def bare() -> dict[str, float]:
    pygame.display.init()
    pygame.display.set_mode((1920, 1080), pygame.RESIZABLE).fill("#14181F")
    pygame.event.get()
    pygame.display.flip()
    answered = time.monotonic()
    for _ in range(60):
        pygame.event.get()
        time.sleep(1 / 60)
    return {"answered": answered, "memory": memory_mb()}


def game(folder: str) -> dict[str, float]:
    from game.cli import main

    # With the real speaker, as a player has it. The menu says nothing.
    os.environ.pop("CHESS_MEMORY_VOICE", None)
    found: dict[str, float] = {}
    update, get = pygame.display.update, pygame.event.get

    def timed_update(*arguments: Any) -> None:
        update(*arguments)
        if "pressed" in found:
            found.setdefault("answered", time.monotonic())

    def get_until_a_second_has_passed() -> list[pygame.Event]:
        if "pressed" not in found:
            found["pressed"] = time.monotonic()
            # The menu answers an arrow with its focus ring.
            arrow = {"key": pygame.K_DOWN, "scancode": pygame.KSCAN_DOWN, "mod": 0, "unicode": ""}
            return [*get(), pygame.Event(pygame.KEYDOWN, arrow), pygame.Event(pygame.KEYUP, arrow)]
        if time.monotonic() < found["pressed"] + 1:
            return get()
        found["memory"] = memory_mb()
        return [pygame.Event(pygame.QUIT)]

    vars(pygame.display)["update"], vars(pygame.event)["get"] = timed_update, get_until_a_second_has_passed
    main(["--size", "1920x1080", "--seed", "1", "--data-dir", folder])
    return found


if __name__ == "__main__":
    print(json.dumps(game(sys.argv[1]) if sys.argv[1:] else bare()))
