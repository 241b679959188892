"""What the screens before and after a level share."""

from functools import partial
from typing import NamedTuple

from game.i18n import Translator
from game.logic.journey import progress
from game.logic.journey.levels import Level
from game.logic.modes.journey import Journey
from game.logic.players.achievements import Achievements
from game.ui.engine.view import Callback
from game.ui.exits import Exit
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.wording import board_text


class Choice(NamedTuple):
    """A button that is yet to be given its place."""

    key: str
    text: str
    icon: str
    command: Callback


def size_text(tr: Translator, level: Level, achievements: Achievements) -> str:
    """A level's pieces, and the next try's study time unless its world shows no clock."""
    seconds = progress.help_for(achievements, level).seconds(level)
    return tr("unit.pieces", n=level.pieces) if level.world.gentle else board_text(tr, level.pieces, seconds)


class LevelScene(Scene):
    way_out = Exit.LEAVE

    def __init__(self, context: Context, level: Level, task: str = "") -> None:
        """`task` is the id of the task that the level is played for."""
        super().__init__(context)
        self.level, self.task = level, task

    def enter(self) -> None:
        self.achievements = self.club.training.achievements(self.profile.player.id)

    def start_level(self) -> None:
        self.play(partial(Journey, level=self.level, for_task=self.task))
