"""A position from a player's own file, with its solution."""

from typing import NamedTuple

from game.logic.position.moves import MoveLine

MAX_PUZZLE_PLIES = 100


class Puzzle(NamedTuple):
    """Legal moves of ordinary chess. The solver makes the first one after the lead-in, and the last one."""

    line: MoveLine
    lead_in: int
    """How many half-moves come before the solution, such as the loser's mistake."""
    source: str = ""
