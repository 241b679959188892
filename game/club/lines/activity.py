"""A sitting of Lines as an activity."""

from collections.abc import Mapping
from typing import NamedTuple

import chess

from game.club.activity import Activity
from game.club.lines.sitting import LineSitting
from game.logic.commands import Command, Done, Leave, LookAt, Next, Peek, PlayMove, Skip
from game.logic.lines.drill import LineDrill, LineStep, Verdict
from game.logic.position.moves import Ply, ply_of

REPLY_MS = 500


class LineView(NamedTuple):
    """What the player sees of a line."""

    title: str
    side: chess.Color
    step: LineStep
    fen: str
    chess960: bool
    ply: int
    """How many of the line's half-moves are on the board."""
    plies: tuple[Ply, ...]
    """The score sheet. The half-moves that are still to come have only a number and a colour."""
    tries: Mapping[int, bool]
    """Whether the first try was right, by ply."""
    tried: tuple[Verdict, Ply] | None
    """The player's latest move, until the board changes."""
    asking: bool
    shown: Ply | None
    """The right move, after a miss or when it is asked for."""
    comment: str
    annotated: bool
    """The player is stepping through a part that has comments."""
    reply_at: int | None
    due: int
    days_to_next: int | None
    has_next: bool


class LinesActivity(Activity[LineView]):
    """`Done` ends the watching, `Peek` shows the move, `Skip` hurries a reply and `Next` opens the next line.

    Each first try is settled as it is made, and a line's result is seen only when all of them are stored.
    """

    def __init__(self, sitting: LineSitting, now: int) -> None:
        """The sitting must not be `finished`."""
        super().__init__()
        self._sitting, self._learner = sitting, sitting.learner
        self._moved_at, self._left = now, False
        first = sitting.next_drill()
        assert first is not None
        self._open(first)
        self._view = self._look()

    def view(self, seat: int) -> LineView:
        return self._view

    def _open(self, drill: LineDrill) -> None:
        self.drill, self._title = drill, drill.part.line.chapter or self._sitting.deck.name
        self._following: LineDrill | None = None
        self._tried: tuple[Verdict, Ply] | None = None
        self._count_due()

    def _count_due(self) -> None:
        self._day, self._due = self._learner.today, self._sitting.moves_left
        self._days_to_next: int | None = None

    def _obey(self, seat: int, command: Command, now: int) -> None:
        if self._left:
            return
        drill = self.drill
        match command:
            case PlayMove(uci) if drill.asking:
                self._attempt(uci, now)
            case Peek() if drill.asking:
                drill.show()
            case Skip():
                while drill.replying:
                    self._go_on(now)
            case LookAt(ply) if drill.browsing:
                drill.look_at(ply)
            case Done() if drill.step is LineStep.WATCH:
                drill.begin()
                self._moved_at = now
            case Next() if self._following:
                self._open(self._following)
                self._moved_at = now
            case Leave():
                self._left = True
        self._view = self._look()

    def _run_clocks(self, now: int) -> None:
        if self._left:
            return
        if self._learner.today != self._day:
            self._count_due()
            self._view = self._look()
        storing = self.drill.ending and self._learner.club.worker.busy()
        if self.drill.answering and now >= self._moved_at + REPLY_MS and not storing:
            self._go_on(now)
            self._view = self._look()

    def _attempt(self, uci: str, now: int) -> None:
        board = self.drill.board
        if move := next((move for move in board.legal_moves if move.uci() == uci), None):
            ply = ply_of(board, move)
            self._tried, self._moved_at = (self.drill.attempt(move), ply), now
            self._due = self._due and self._sitting.moves_left

    def _go_on(self, now: int) -> None:
        self.drill.go_on()
        self._moved_at, self._tried = now, None
        if self.drill.step is LineStep.DONE:
            deck = self._sitting.deck
            self._following = self._sitting.next_drill()
            if not (self._following or self._sitting.moves_left):
                self._days_to_next = self._learner.standing(deck).days_to_next

    def _look(self) -> LineView:
        drill, part, line = self.drill, self.drill.part, self.drill.part.line
        given = part.end if drill.step is LineStep.DONE else drill.ply
        to_come = (Ply("", ply.white, ply.number, (), {}, {}) for ply in drill.plies[given:])
        return LineView(
            title=self._title,
            side=line.side,
            step=drill.step,
            fen=drill.board.fen(),
            chess960=line.chess960,
            ply=drill.ply,
            plies=(*drill.plies[:given], *to_come),
            tries=dict(drill.tries),
            tried=self._tried,
            asking=drill.asking,
            shown=drill.plies[drill.ply] if drill.shown else None,
            # While a move is asked for, a comment could give it away.
            comment=line.comments[drill.ply + drill.shown] if drill.browsing or drill.shown else "",
            annotated=drill.browsing and any(line.comments[part.start : part.end + 1]),
            reply_at=self._moved_at + REPLY_MS if drill.answering else None,
            due=self._due,
            days_to_next=self._days_to_next,
            has_next=bool(self._following),
        )
