"""The home screen and what it leads to."""

from collections.abc import Iterator

import pygame

from game.logic.message import message
from tests.support.driver import Driver
from tests.support.tour.samples import NAMES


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
    game.use("close", "main", "part.scores", "board.medium")
    yield "scores"
    game.use("board.easy")
    yield "scores-empty"


def players(game: Driver) -> Iterator[str]:
    game.use("players", "add")
    game.frame(pygame.Event(pygame.TEXTINPUT, text=NAMES[6]))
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
