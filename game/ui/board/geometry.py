"""Which square is where."""

from typing import NamedTuple

import chess

from game.ui.engine.layout import Area


class Geometry(NamedTuple):
    """Maps between the board's squares and pixels."""

    area: Area
    flipped: bool

    @property
    def side(self) -> int:
        """The side of one square, in pixels."""
        return self.area[2] // 8

    def cell(self, square: chess.Square) -> tuple[int, int]:
        """The column and row on screen."""
        file, rank = chess.square_file(square), chess.square_rank(square)
        return (7 - file, rank) if self.flipped else (file, 7 - rank)

    def square_in(self, column: int, row: int) -> chess.Square | None:
        if not (0 <= column < 8 and 0 <= row < 8):
            return None
        return chess.square(7 - column, row) if self.flipped else chess.square(column, 7 - row)

    def square_area(self, square: chess.Square) -> Area:
        column, row = self.cell(square)
        return self.area[0] + column * self.side, self.area[1] + row * self.side, self.side, self.side

    def square_at(self, position: tuple[int, int]) -> chess.Square | None:
        return self.square_in(
            (position[0] - self.area[0]) // self.side, (position[1] - self.area[1]) // self.side
        )
