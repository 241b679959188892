"""Who wins a duel's boards and its match, and who is still in it."""

from collections.abc import Container, Mapping
from statistics import median_low

from game.logic.duel.marks import BoardMark, board_winners, mark_of
from game.logic.duel.sizes import next_size, size_after_match
from game.logic.position.fen import placement_of
from game.logic.round.record import RoundRecord

BOARDS = 5
MOST_DECIDERS = 3
LEAST_SEATS = 2
MOST_SEATS = 4
"""What one screen has room for. A match takes any number."""
DESERTED_AFTER = 2
"""Boards running without a sign of life."""


class Referee:
    """Keeps a match's score and its seats' sizes, and drops the seats that have gone silent."""

    def __init__(
        self,
        sizes: Mapping[int, int],
        rivals: Container[int] = (),
        fixed: Container[int] = (),
        settled: bool = False,
    ) -> None:
        """The computer plays the seats in `rivals`, and those in `fixed` keep their size.

        Sizes that all come from earlier matches are `settled`. They hold, so a lost board buys nothing.
        """
        self._fixed, self._settled = fixed, settled
        self.sizes = dict(sizes)
        """Of each seat's next board."""
        self.present, self._rivals = list(sizes), rivals
        self.marks: list[list[BoardMark]] = []
        self.wins = dict.fromkeys(self.present, 0)
        self.boards: list[list[int]] = []
        """The winners of each board so far."""
        self._silent = dict.fromkeys(self.present, 0)

    @property
    def people(self) -> list[int]:
        """The seats still there that the computer does not play."""
        return [seat for seat in self.present if seat not in self._rivals]

    def settled_size(self, seat: int) -> int:
        """Where the seat's next match starts. Of sizes that swung with the score, it is the middle one."""
        played = [mark for marks in self.marks for mark in marks if mark.seat == seat]
        if self._settled and played and seat not in self._fixed:
            return size_after_match(played, seat in self.leaders)
        return median_low([*(mark.pieces for mark in played), self.sizes[seat]])

    @property
    def leaders(self) -> list[int]:
        """The seats with most wins among those still there. Once the match is finished, they have won."""
        most = max((self.wins[seat] for seat in self.present), default=0)
        return [seat for seat in self.present if self.wins[seat] == most]

    @property
    def finished(self) -> bool:
        """Whether the match is decided. A draw gets deciders, and is shared if nobody takes one alone."""
        if len(self.present) < LEAST_SEATS or not self.people:
            return True
        deciders = len(self.boards) - BOARDS
        gave_up = deciders >= MOST_DECIDERS or (deciders > 0 and not self.boards[-1])
        return deciders >= 0 and (len(self.leaders) == 1 or gave_up)

    @property
    def next_seats(self) -> list[int]:
        """Who plays the next board. The decider is for the leaders alone."""
        return list(self.present) if len(self.boards) < BOARDS else self.leaders

    def judge(self, records: Mapping[int, RoundRecord], touched: Container[int]) -> None:
        """Score a board. `touched` are the seats that gave a sign of life on it."""
        marks = [mark_of(*each) for each in records.items()]
        self.marks.append(marks)
        self.boards.append(winners := board_winners(marks))
        for seat in winners:
            self.wins[seat] += 1
        for mark in marks:
            seat = mark.seat
            best = max((wins for other, wins in self.wins.items() if other != seat), default=0)
            # An empty board says nothing of a memory.
            if not self._settled and seat not in self._fixed and placement_of(records[seat].attempt):
                others = [one for one in marks if one is not mark]
                self.sizes[seat] = next_size(mark, seat in winners, self.wins[seat] - best, others)
            self._silent[seat] = 0 if seat in touched else self._silent[seat] + 1
            if self._silent[seat] >= DESERTED_AFTER:
                self.drop(seat)

    def drop(self, seat: int) -> None:
        if seat in self.present:
            self.present.remove(seat)
