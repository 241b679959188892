"""The home screen and what it leads to."""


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

def menu(game: Driver) -> Iterator[str]:
    yield "menu"
    for preset in ("easy", "grandmaster"):
        game.use(f"preset.{preset}")
        yield f"menu-{preset}"
    game.use("pieces.more")
    yield "menu-custom"
    game.use("quit")
    yield "quit"
    game.use("main")
    game.club.notices.append(message("notice.leaderboard_lost", file="leaderboard.pickle.damaged-1"))
    yield "notice"
    game.use("main", "settings", "help")
    yield "help"
    game.use("main")
    yield "settings"
    game.use("language")
    yield "language"
    game.use("close", "main", "part.scores")
    yield "scores"
    game.use("board.easy")
    yield "scores-empty"


def players(game: Driver) -> Iterator[str]:
    game.use("players", "add")
    game.type(NAMES[6])
    game.use("main")
    yield "players"
    game.use("delete")
    yield "players-delete"
    game.use("main", "merge")
    game.pick("Åse")
    yield "players-merge"
    game.use("main")
    yield "players-merge-question"
    game.use("main", "close", "main")
    yield "menu-named"


