"""Who wins a duel's boards and its match, and who is still in it."""

from collections.abc import Container, Iterable, Mapping

from game.logic.round.round import RoundRecord

BOARDS = 5
LEAST_SEATS = 2
MOST_SEATS = 4
"""What one screen has room for. A match takes any number."""
DESERTED_AFTER = 2
"""Boards running without a sign of life."""


def board_winners(records: Mapping[int, RoundRecord]) -> list[int]:
    """The best accuracy, and then the quicker hand. A dead heat is shared, and 0 % wins nothing."""
    marks = {seat: (record.score.accuracy, -record.solve_ms) for seat, record in records.items()}
    best = max(marks.values(), default=None)
    return [seat for seat, mark in marks.items() if mark[0] and mark == best]


def tied_on_accuracy(records: Mapping[int, RoundRecord]) -> list[int]:
    """The seats that share the best accuracy, so that time decides between them."""
    accuracies = {seat: record.score.accuracy for seat, record in records.items()}
    most = max(accuracies.values(), default=0)
    best = [seat for seat, accuracy in accuracies.items() if accuracy == most]
    return best if len(best) > 1 else []


class Referee:
    """Keeps a match's score, and drops the seats that have gone silent."""

    def __init__(self, seats: Iterable[int]) -> None:
        self.present = list(seats)
        self.wins = dict.fromkeys(self.present, 0)
        self.boards: list[list[int]] = []
        """The winners of each board so far."""
        self._silent = dict.fromkeys(self.present, 0)

    @property
    def leaders(self) -> list[int]:
        """The seats with most wins among those still there. Once the match is finished, they have won."""
        most = max((self.wins[seat] for seat in self.present), default=0)
        return [seat for seat in self.present if self.wins[seat] == most]

    @property
    def finished(self) -> bool:
        """Whether the match is decided. A draw gets one more board, and is shared after that."""
        needed = BOARDS + (len(self.leaders) > 1)
        return len(self.present) < LEAST_SEATS or len(self.boards) >= needed

    @property
    def next_seats(self) -> list[int]:
        """Who plays the next board. The decider is for the leaders alone."""
        return list(self.present) if len(self.boards) < BOARDS else self.leaders

    def judge(self, records: Mapping[int, RoundRecord], touched: Container[int]) -> None:
        """Score a board. `touched` are the seats that gave a sign of life on it."""
        self.boards.append(board_winners(records))
        for seat in records:
            self.wins[seat] += seat in self.boards[-1]
            self._silent[seat] = 0 if seat in touched else self._silent[seat] + 1
            if self._silent[seat] >= DESERTED_AFTER:
                self.drop(seat)

    def drop(self, seat: int) -> None:
        if seat in self.present:
            self.present.remove(seat)
