"""Train, its modes and Progress."""


from collections.abc import Iterator
from pathlib import Path
from random import Random

import chess
import pygame

from game.club import pack_position
from game.club.folders import Item, Kind
from game.config.values import KIOSK_MODES, Config
from game.logic.leaderboard import LEADERBOARDS, Entry, Leaderboards
from game.logic.message import Message, message
from game.logic.modes.memory_test import MemoryTest
from game.logic.position import Placement
from game.storage.leaderboard_file import LeaderboardFile
from tests.support.driver import EPOCH_MS, Driver, Point
from tools.simulation import fill_history

from tests.support.tour.samples import NAMES, flawed

def training(game: Driver) -> Iterator[str]:
    game.use("part.train")
    yield "train"
    game.use("progress")
    yield "progress-0"
    fill_history(game.profile, 3)
    game.use("close", "progress")
    yield "progress-3"
    game.use("tab.misses")
    yield "progress-3-misses"
    fill_history(game.profile, 500)
    game.use("close", "progress")
    for tab in ("overview", "accuracy", "misses", "rounds"):
        game.use(f"tab.{tab}")
        yield f"progress-500-{tab}"
    game.use("close", "daily")
    game.finish_round(misses=1)
    game.use("main")
    yield "daily"
    game.use("main")
    yield "train-daily-done"
    for pieces in (6, 32):
        game.profile.change_settings(blindfold_pieces=pieces)
        game.use("blindfold")
        game.wait(1500)
        yield f"blindfold-{pieces}"
        game.use("close", "confirm")
    game.epoch_ms += 86_400_000
    game.use("workout")
    for misses in (0, 1, 2, 0, 5, 0, 1, 0, 1):
        game.finish_round(misses)
        game.use("main")
    yield "workout"
    game.finish_round()
    game.use("main")
    yield "workout-summary"


def memory_test(game: Driver) -> Iterator[str]:
    game.use("part.train", "test")
    for _ in range(MemoryTest.length):
        game.to_recall()
        game.finish_round(misses=14 + len(game.session.mode.records) % 5)
        game.use("main")
    yield "test"


