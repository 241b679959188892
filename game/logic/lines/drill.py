"""Which part of a line is watched and played, and the playing of it."""

from collections.abc import Callable, Container, Mapping, Sequence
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
    """The line to its depth. A warning is watched with its refutation, and played only up to it."""
    whole = line.warning is not None or line.end + 1 >= len(line.moves)
    return LinePart(line, dict(line.answers()), 0, len(line.moves) if whole else line.end, watched=True)


def new_part(
    line: Line, held: Container[AskedMove], cards: Container[AskedMove], room: int
) -> LinePart | None:
    """The line's first moves that are not learnt, `room` at most. `held` are those that its deck asks."""
    answers = {ply: answer for ply, answer in line.answers() if answer in held}
    new = [ply for ply, answer in answers.items() if answer not in cards][: min(room, MOST_NEW_AT_ONCE)]
    if not new:
        return None
    return _part(line, {ply: answers[ply] for ply in answers if new[0] <= ply <= new[-1]}, watched=True)


def due_part(
    line: Line, held: Container[AskedMove], cards: MoveCards, wanted: Container[AskedMove]
) -> LinePart | None:
    """The part from the line's first wanted move to its last."""
    known = {ply: answer for ply, answer in line.answers() if answer in held and answer in cards}
    due = [ply for ply, answer in known.items() if answer in wanted]
    if not due:
        return None
    return _part(line, {ply: known[ply] for ply in known if due[0] <= ply <= due[-1]}, watched=False)


class Repertoire(NamedTuple):
    """What a deck says of the positions in which a part asks for a move."""

    answers: Mapping[int, Sequence[str]]
    """By position. The first is the one that is learnt."""
    warnings: Mapping[AskedMove, Line]
    """Each with the line that refutes it."""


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
    """The repertoire has it too, so it counts as right. This line goes on otherwise."""
    WRONG = auto()


class LineDrill:
    """A part of a line under way.

    `record` hears of the first try at each move that the deck teaches, and whether it was right.
    """

    def __init__(
        self, part: LinePart, repertoire: Repertoire, record: Callable[[AskedMove, bool], None]
    ) -> None:
        self.part = part
        self._repertoire, self._record = repertoire, record
        self.step = LineStep.WATCH if part.watched else LineStep.PLAY
        self.plies = plies_of(part.line, end=part.end)
        self.board = part.line.board(part.start)
        self.shown = False
        """The line's move is on show."""
        self.refutation: LineDrill | None = None
        """After a move that the author warns of: that line, to be watched before this one goes on."""
        self.tries: dict[int, bool] = {}
        self._missed = False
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
        return (
            self.answering
            and self.step is LineStep.PLAY
            and self.ply < self.part.end
            and self.ply != self.part.line.warning
        )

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
            warning = self.part.line.warning
            self._set(self.part.end if warning is None else min(warning, self.part.end))

    def attempt(self, move: chess.Move) -> Verdict:
        tried = self.part.asked[self.ply]._replace(move=move.uci())
        if tried.move != self.part.line.moves[self.ply]:
            if not _mates(self.board, move):
                return self._judge_other(tried)
            self._end_with(tried.move)
        self._note(right=True)
        if self.step is LineStep.MEND:
            self._to_mend.pop(0)
        if self._missed:
            self._to_mend.append(self.ply)
        self._set(self.ply + 1)
        return Verdict.RIGHT

    def show(self) -> None:
        self._note(right=False)
        self.shown = self._missed = True

    def _judge_other(self, tried: AskedMove) -> Verdict:
        if tried.move in self._repertoire.answers.get(tried.position, ()):
            self._note(right=True)
            self.shown = True
            return Verdict.ALSO_RIGHT
        self.show()
        if (line := self._repertoire.warnings.get(tried)) and line.warning is not None:
            part = LinePart(line, {}, line.warning + 1, len(line.moves), watched=True)
            self.refutation = LineDrill(part, self._repertoire, self._record)
        return Verdict.WRONG

    def _end_with(self, mate: str) -> None:
        """Let the player's own mate take the place of the rest of the line."""
        ply, line = self.ply, self.part.line
        line = line._replace(
            moves=(*line.moves[:ply], mate),
            comments=(*line.comments[: ply + 1], ""),
            glyphs=line.glyphs[:ply],
            shapes=line.shapes[: ply + 1],
        )
        self.part, self.plies = self.part._replace(line=line, end=ply + 1), plies_of(line)
        self._to_mend = [missed for missed in self._to_mend if missed <= ply]

    def _note(self, right: bool) -> None:
        if self.ply not in self.tries:
            self.tries[self.ply], answer = right, self.part.asked[self.ply]
            if answer.move in self._repertoire.answers.get(answer.position, ())[:1]:
                self._record(answer, right)

    def _set(self, ply: int) -> None:
        while self.ply > ply:
            self.board.pop()
        for move in self.part.line.moves[self.ply : ply]:
            self.board.push(chess.Move.from_uci(move))
        self.shown = self._missed = False


def _mates(board: chess.Board, move: chess.Move) -> bool:
    after = board.copy(stack=False)
    after.push(move)
    return after.is_checkmate()


def plies_of(line: Line, start: int = 0, end: int | None = None) -> list[Ply]:
    """The half-moves, written with the author's glyphs."""
    plies = enumerate(play_through(line.board(start), line.moves[start:end]), start)
    return [ply._replace(san=_with_glyph(ply.san, line.glyph(index))) for index, ply in plies]


def _with_glyph(san: str, glyph: str) -> str:
    """A verdict on the position stands apart, so that "+-" is not read as a check."""
    return san + glyph if glyph[:1] in "!?" else f"{san} {glyph}"
