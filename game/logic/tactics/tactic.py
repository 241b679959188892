"""A tactic, from the built-in pack or from a player's own puzzles."""

from typing import NamedTuple

import chess

from game.logic.position.moves import MoveLine
from game.logic.tactics.themes import Theme, theme_of

MIN_PIECES, MAX_PIECES = 4, 20
"""The sizes in the pack. A player's own puzzle may have any."""
LEAD_IN = 6
"""The half-moves before each position of the pack."""


class Tactic(NamedTuple):
    """A position with the player to move, and how it is won. Moves are in UCI."""

    fen: str
    solution: tuple[str, ...]
    """The player's moves, with the answers between them."""
    lead_in: MoveLine | None = None
    """The moves that end in `fen`, where they are known."""
    theme: Theme | None = None

    @classmethod
    def from_line(cls, line: MoveLine, lead_in: int = 0) -> "Tactic":
        """The tactic whose solution follows the line's first `lead_in` half-moves.

        A bad FEN, an illegal move or a line with no solution is a `ValueError`.
        """
        if not 0 <= lead_in < len(line.moves):
            raise ValueError("a tactic needs a solution")
        before, solution = line.part(0, lead_in), line.part(lead_in, len(line.moves))
        _ = solution.end  # Tries every move.
        theme = theme_of(chess.Board(solution.fen), [chess.Move.from_uci(move) for move in solution.moves])
        return cls(solution.fen, solution.moves, before if lead_in else None, theme)

    @property
    def line(self) -> MoveLine:
        """The solution, played from the position."""
        return MoveLine(self.fen, self.solution)

    def earlier(self, half_moves: int) -> MoveLine:
        """The last half-moves before the position, or as many of them as are known."""
        if self.lead_in is None:
            return MoveLine(self.fen, ())
        return self.lead_in.part(max(0, len(self.lead_in.moves) - half_moves), half_moves)
