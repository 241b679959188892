"""What a player's report and a group's chart share."""

from collections.abc import Sequence
from functools import partial

from game.club.experiment.reports import save_trials
from game.logic.round.history import PlayedRound
from game.ui import entrances
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.shell.browser import BrowserScene, Errand
from game.ui.shell.context import Context
from game.ui.shell.saving import table_errand
from game.ui.shell.scene import Scene


class FindingScene(Scene):
    """The base of the screens whose trials can be saved."""

    def build_save(self, view: View, box: Box, rounds: Sequence[PlayedRound]) -> None:
        errand = table_errand(self, partial(save_trials, self.club, rounds))
        self.link(view, "save", box, "class.save", entrances.SAVE_TRIALS(errand) if rounds else None, "save")


def choose_folder(context: Context, errand: Errand) -> Scene:
    return BrowserScene(context, errand)
