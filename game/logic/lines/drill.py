"""Which part of a line is watched and played, and the playing of it."""

from collections.abc import Callable, Container, Mapping
from enum import Enum, auto
from typing import NamedTuple

import chess

from game.logic.lines.line import AskedMove, Line
from game.logic.lines.schedule import MoveCard
from game.logic.position.moves import Ply, play_through

MOST_NEW_AT_ONCE = 12
"""A longer line, such as a whole game, is learnt in parts."""
MoveCards = Mapping[AskedMove, MoveCard]


class LinePart(NamedTuple):
    """The half-moves of a line that one drill takes, and whether they are watched first."""

    line: Line
    asked: Mapping[int, AskedMove]
    """By ply. The game plays the other moves."""
    start: int
    end: int
    watched: bool


def _part(line: Line, asked: dict[int, AskedMove], watched: bool) -> LinePart:
    """The part that begins with the move before the first question. A last reply is played too."""
    end = max(asked) + 1
    return LinePart(line, asked, max(0, min(asked) - 1), end + (end + 1 == len(line.moves)), watched)


def whole_line(line: Line) -> LinePart:
    return LinePart(line, dict(line.answers()), 0, len(line.moves), watched=True)


def new_part(line: Line, cards: MoveCards, room: int) -> LinePart | None:
    """The line's first moves that are not learnt, `room` at most."""
    answers = dict(line.answers())
    new = [ply for ply, answer in answers.items() if answer not in cards][: min(room, MOST_NEW_AT_ONCE)]
    if not new:
        return None
    return _part(line, {ply: answers[ply] for ply in answers if new[0] <= ply <= new[-1]}, watched=True)


def due_part(line: Line, cards: MoveCards, wanted: Container[AskedMove]) -> LinePart | None:
    """The part from the line's first wanted move to its last."""
    known = {ply: answer for ply, answer in line.answers() if answer in cards}
    due = [ply for ply, answer in known.items() if answer in wanted]
    if not due:
        return None
    return _part(line, {ply: known[ply] for ply in known if due[0] <= ply <= due[-1]}, watched=False)


class LineStep(Enum):
    """What a drill goes through, in this order."""

    WATCH = auto()
    PLAY = auto()
    MEND = auto()
    """The missed moves are asked once more."""
    DONE = auto()


class Verdict(Enum):
    """What a move that the player tried was worth."""

    RIGHT = auto()
    ALSO_RIGHT = auto()
    """The repertoire has it too, but this line goes on otherwise."""
    WRONG = auto()


class LineDrill:
    """A part of a line under way. `record` hears of the first try at each move, and whether it was right."""

    def __init__(
        self,
        part: LinePart,
        repertoire: Mapping[int, Container[str]],
        record: Callable[[AskedMove, bool], None],
    ) -> None:
        self.part = part
        self._repertoire, self._record = repertoire, record
        self.step = LineStep.WATCH if part.watched else LineStep.PLAY
        self.plies = plies_of(part.line, end=part.end)
        self.board = part.line.board(part.start)
        self.shown = False
        """The right move is on show."""
        self.tries: dict[int, bool] = {}
        self._to_mend: list[int] = []

    @property
    def ply(self) -> int:
        """How many of the line's moves are on the board."""
        return len(self.board.move_stack)

    @property
    def asking(self) -> bool:
        if self.step is LineStep.MEND:
            return self._to_mend[:1] == [self.ply]
        return self.step is LineStep.PLAY and self.ply in self.part.asked

    @property
    def answering(self) -> bool:
        """Whether it is for the game to go on."""
        return self.step in (LineStep.PLAY, LineStep.MEND) and not self.asking

    @property
    def browsing(self) -> bool:
        """Whether the player may step through the moves, before or after playing them."""
        return self.step in (LineStep.WATCH, LineStep.DONE)

    @property
    def replying(self) -> bool:
        """Whether the game has a move of the line to play."""
        return self.answering and self.step is LineStep.PLAY and self.ply < self.part.end

    @property
    def ending(self) -> bool:
        """Whether nothing is left but the result."""
        return self.answering and not (self.replying or self._to_mend)

    def look_at(self, ply: int) -> None:
        if self.browsing:
            self._set(max(0, min(ply, self.part.end)))

    def begin(self) -> None:
        self.step = LineStep.PLAY
        self._set(self.part.start)

    def go_on(self) -> None:
        """Play the game's move, or turn to the next missed one."""
        if self.replying:
            self._set(self.ply + 1)
        elif self._to_mend:
            self.step = LineStep.MEND
            self._set(self._to_mend[0])
        else:
            self.step = LineStep.DONE
            self._set(self.part.end)

    def attempt(self, move: chess.Move) -> Verdict:
        answer = self.part.asked[self.ply]
        if move.uci() != answer.move:
            if move.uci() in self._repertoire.get(answer.position, ()):
                return Verdict.ALSO_RIGHT
            self.show()
            return Verdict.WRONG
        self._note(right=True)
        if self.step is LineStep.MEND:
            self._to_mend.pop(0)
        if self.shown:
            self._to_mend.append(self.ply)
        self._set(self.ply + 1)
        return Verdict.RIGHT

    def show(self) -> None:
        self._note(right=False)
        self.shown = True

    def _note(self, right: bool) -> None:
        if self.ply not in self.tries:
            self.tries[self.ply] = right
            self._record(self.part.asked[self.ply], right)

    def _set(self, ply: int) -> None:
        while self.ply > ply:
            self.board.pop()
        for move in self.part.line.moves[self.ply : ply]:
            self.board.push(chess.Move.from_uci(move))
        self.shown = False


def plies_of(line: Line, start: int = 0, end: int | None = None) -> list[Ply]:
    return list(play_through(line.board(start), line.moves[start:end]))
