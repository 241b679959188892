"""What a seat may see of a duel."""

from typing import NamedTuple

from game.logic.duel.heat import Countdown
from game.logic.duel.marks import BoardMark
from game.logic.round.record import RoundRecord
from game.logic.round.round_view import Phase, RoundView


class TableView(NamedTuple):
    """What all seats and onlookers see of a match. It holds no position."""

    number: int
    """Of the board, from 1."""
    phase: Phase
    dealt_at: int
    deadline: int | None
    """When the 3-2-1 or the study ends by itself."""
    turned_at: int | None
    """When the board's results turned over."""
    countdown: Countdown | None
    present: tuple[int, ...]
    playing: tuple[int, ...]
    """The seats that have a board this time."""
    rebuilding: tuple[int, ...]
    boards: tuple[tuple[int, ...], ...]
    """The winners of each board so far."""
    leaders: tuple[int, ...]
    deserters: tuple[int, ...]
    """Those who dropped out without a word. One who chose to leave may want a rematch."""
    over: bool
    people: tuple[int, ...]
    """Those present whom the computer does not play."""
    marks: tuple[tuple[BoardMark, ...], ...]
    """Of each board that has turned over."""

    def wins(self, seat: int) -> int:
        return sum(seat in winners for winners in self.boards)


class SeatView(NamedTuple):
    """What one seat sees of its own board."""

    table: TableView
    round: RoundView | None
    waiting: bool
    """It has done its part of this step, and waits for the others."""
    countdown: Countdown | None
    """The countdown for all, or the end of its own idling."""
    record: RoundRecord | None
    """Once the results have turned over."""
    by_time: bool
    """Time decided between it and another seat."""
    timed_out: bool
    """The clock handed its board in."""
