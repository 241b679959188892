"""The home screen and what it leads to."""

from collections.abc import Iterator

import pygame

from game.i18n import languages
from game.logic.message import message
from game.logic.players.achievements import level_key
from game.ui import entrances
from tests.support.driver import Driver
from tests.support.lines import DAY_MS
from tests.support.rounds import achieve, play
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
    game.use("access")
    yield "access"
    game.speaker.languages = ()
    game.wait()
    yield "access-no-voice"
    game.speaker.languages = languages()
    game.use("hands")
    yield "one-switch"
    game.use("main", "main", "language")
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


def faces(game: Driver) -> Iterator[str]:
    """A child on the Journey, somebody who trains each day, and a rated player; and then a whole class."""
    for day in range(12):
        game.epoch_ms += DAY_MS * (1 + (day == 11))
        play(game.session, mode="daily" if day % 3 else "blindfold")
    for name, mode in (("Dad", "classic"), ("Mia", "journey")):
        game.use("players", "add")
        game.frame(pygame.Event(pygame.TEXTINPUT, text=name))
        game.use("main", "main")
        play(game.session, mode=mode)
    achieve(game.profile, level_key(22), 2)
    game.epoch_ms += DAY_MS
    play(game.session, mode="journey")
    game.app.stage.scene.go(entrances.FACES)
    yield "faces"
    game.use("face.2", "part.train")
    yield "train-child"
    game.app.stage.scene.go(entrances.FACES)
    game.frame()
    game.use("face.0")
    yield "train-forgiven"
    game.use("part.play")
    yield "menu-waiting"
    for name in NAMES:
        game.club.players.enrol(name)
    game.app.stage.scene.go(entrances.FACES)
    yield "faces-many"
