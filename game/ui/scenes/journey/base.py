"""What the screens before and after a level share."""

from functools import partial
from typing import NamedTuple

from game.logic.journey import progress
from game.logic.journey.levels import Level
from game.logic.modes.journey import Journey
from game.ui.engine.view import Callback
from game.ui.exits import Exit
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene


class Choice(NamedTuple):
    """A button that is yet to be given its place."""

    key: str
    text: str
    icon: str
    command: Callback


class LevelScene(Scene):
    way_out = Exit.LEAVE

    def __init__(self, context: Context, level: Level) -> None:
        super().__init__(context)
        self.level = level

    def enter(self) -> None:
        self.achievements = self.club.training.achievements(self.profile.player.id)

    def ways_to_play(self, plain: str, icon: str) -> list[Choice]:
        """The longer look comes first if it is on offer. `plain` is the text key of the usual way."""
        usual = Choice("again", self.tr(plain), icon, partial(self._start, False))
        if not progress.offers_longer_look(self.achievements, self.level):
            return [usual]
        text = self.tr("journey.longer", n=progress.longer_seconds(self.level))
        return [Choice("longer", text, "hourglass", partial(self._start, True)), usual]

    def _start(self, longer_look: bool) -> None:
        self.play(partial(Journey, level=self.level, longer_look=longer_look))
