"""A position of a deck, with all that the deck holds about it."""

from typing import NamedTuple

from game.logic.coach.tasks import position_key
from game.logic.position.moves import MoveLine
from game.logic.position.puzzle import Puzzle
from game.logic.position.sourced import caption_of


def posed(puzzle: Puzzle) -> MoveLine:
    """The position that the solver is to move in, and the solution."""
    return puzzle.line.part(puzzle.lead_in, len(puzzle.line.moves))


def keys_of(puzzle: Puzzle) -> tuple[str, str]:
    """What a deck may hold as the puzzle's position: where it is posed, or where its lead-in starts."""
    return position_key(posed(puzzle).fen), position_key(puzzle.line.fen)


class DeckEntry(NamedTuple):
    """A position with its source and any solution."""

    fen: str
    source: str = ""
    puzzle: Puzzle | None = None

    @property
    def key(self) -> str:
        return position_key(self.fen)

    @property
    def caption(self) -> str:
        return caption_of(self.source)

    @property
    def moves(self) -> tuple[str, ...]:
        """The puzzle's moves from this position on."""
        if not self.puzzle:
            return ()
        line = self.puzzle.line
        return line.moves if position_key(line.fen) == self.key else line.moves[self.puzzle.lead_in :]
