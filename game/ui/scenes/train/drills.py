"""The activities that share a tile of Train."""

import math
from itertools import cycle

from game.club.activities import TrainTile
from game.ui import theme
from game.ui.engine.view import View
from game.ui.panels.choice import choice_tile
from game.ui.scenes.train.offers import Offers
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.page import page


class DrillsScene(Scene):
    screen = "drills"

    def __init__(self, context: Context, tile: TrainTile) -> None:
        super().__init__(context)
        self._tile = tile

    def enter(self) -> None:
        self._offers = Offers(self)

    def build(self, view: View) -> None:
        tr, frame, rows = self.tr, view.frame, self._tile.rows
        body, lines = page(view, tr(self._tile.title), self.close), math.ceil(len(rows) / 4)
        shape = (math.ceil(len(rows) / lines), lines)
        cells = body.grid(*(shape if frame.wide else shape[::-1]), gap=frame.space)
        for row, cell, colour in zip(rows, cells, cycle((theme.GREEN, theme.VIOLET, theme.BLUE))):
            texts, command = (tr(row.title), tr(self._offers[row.name].text)), self._offers.command(row.name)
            choice_tile(view, row.name, cell, row.icon, *texts, command, False, colour)
        view.first_focus = rows[0].name
