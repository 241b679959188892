"""A cursor that hops from piece to piece, so that a stick keeps up with a finger."""

from collections.abc import Collection

import chess

from game.ui.board.square_picker import SquarePicker


class PieceHopper(SquarePicker):
    """Stops only on `stops`, or on every square while there are none."""

    stops: Collection[chess.Square] = ()

    def restrict(self, stops: Collection[chess.Square]) -> None:
        self.stops = stops
        self.cursor = min(stops, key=lambda at: chess.square_distance(at, self.cursor), default=self.cursor)

    def step_cursor(self, across: int, down: int) -> bool:
        """Sideways it visits every file that has a stop, and up and down every stop on its file."""
        if not self.stops:
            return super().step_cursor(across, down)
        column, row = self.geometry.cell(self.cursor)
        costs = {}
        for stop in self.stops:
            x, y = self.geometry.cell(stop)
            ahead, aside = (x - column) * across + (y - row) * down, abs(y - row if across else x - column)
            if ahead > 0:
                costs[stop] = (bool(down and aside), ahead, aside)
        self.cursor = min(costs, key=costs.__getitem__, default=self.cursor)
        return True
