"""A round and its result."""

from collections.abc import Iterator

import pygame

from tests.support.driver import Driver
from tests.support.tour.samples import flawed, jumbled


def first_rounds(game: Driver) -> Iterator[str]:
    game.use("preset.hard", "main")
    yield "countdown"
    game.wait(1500)
    game.wait(2500)
    yield "study"
    game.to_recall()
    game.place(flawed(game.original))
    game.wait(14_000)
    yield "recall"
    game.use("close")
    yield "leave"
    game.use("main")
    game.frame(pygame.Event(pygame.QUIT))
    yield "quit-in-round"
    game.use("main", "main")
    yield "result"
    game.use("eye")
    yield "result-original"
    game.use("sign")
    game.type("Åse")
    yield "name"
    game.use("key.page")
    yield "name-signs"
    game.use("main")
    yield "leaderboard"
    game.use("main")
    game.finish_round()
    yield "result-perfect"
    game.use("main")
    game.finish_round(misses=9)
    yield "result-poor"
    game.use("main")
    game.to_recall()
    game.place(jumbled(game.original))
    game.use("main")
    yield "result-easier"
    game.use("close", "part.train", "daily")
    game.finish_round(misses=2)
    yield "result-calm"


def from_play(game: Driver) -> Iterator[str]:
    game.profile.change_settings(pieces=26)
    game.use("style.play")
    yield "menu-play"
    game.use("main")
    game.finish_round(misses=5)
    yield "result-play"
    game.use("tab.chunks")
    yield "result-chunks"
    for _ in range(2):
        game.use("main")
        game.to_recall()
        game.place(jumbled(game.original))
        game.use("main")
    yield "result-crowded"
