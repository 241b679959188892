"""A sitting of Lines as an activity."""

from collections.abc import Mapping
from typing import NamedTuple

import chess

from game.club.activity import Activity
from game.club.lines.sitting import LineSitting
from game.logic.commands import Command, Done, Leave, LookAt, Next, Peek, PlayMove, Skip
from game.logic.lines.drill import LineDrill, LineStep, Verdict
from game.logic.lines.line import BoardShape
from game.logic.position.moves import Ply, ply_of

REPLY_MS, REFUTATION_MS = 500, 1200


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
    asks: bool
    """The part has moves for the player to find."""
    warning: Ply | None
    """The move that the author warns of, once it is on the board."""
    refuting: bool
    """The player made that move, and the line on show is its refutation."""
    glyph: str
    """That of the last move on the board."""
    shapes: tuple[BoardShape, ...]
    comment: str
    annotated: bool
    """The player is stepping through a part that has comments."""
    reply_at: int | None
    due: int
    days_to_next: int | None
    has_next: bool


def _comment(drill: LineDrill) -> str:
    """That of the move on show. In a refutation, the last one stays until there is another."""
    line, ply = drill.part.line, drill.ply + drill.shown
    first = ply if line.warning is None else min(ply, line.warning + 1)
    return next(filter(None, reversed(line.comments[first : ply + 1])), "")


class LinesActivity(Activity[LineView]):
    """`Done` ends the watching, `Peek` shows the move, `Skip` hurries a reply and `Next` opens the next line.

    While a refutation is on show, it takes `LookAt`, and `Done` returns to the line.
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
        self._refute_at: int | None = None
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
            case Leave():
                self._left = True
            case _ if drill.refutation:
                self._obey_in(drill.refutation, command)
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
        self._view = self._look()

    def _obey_in(self, refutation: LineDrill, command: Command) -> None:
        match command:
            case LookAt(ply):
                refutation.look_at(ply)
                self._refute_at = None
            case Done():
                self.drill.refutation = self._refute_at = self._tried = None

    def _run_clocks(self, now: int) -> None:
        if self._left:
            return
        if self._learner.today != self._day:
            self._count_due()
            self._view = self._look()
        if (refutation := self.drill.refutation) and self._refute_at and now >= self._refute_at:
            refutation.look_at(refutation.ply + 1)
            self._refute_at = None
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
            if refutation := self.drill.refutation:
                # The reply comes by itself, unless its comment would replace one that is being read.
                comments = refutation.part.line.comments[refutation.ply :][:2]
                self._refute_at = None if all(comments) or len(comments) < 2 else now + REFUTATION_MS

    def _go_on(self, now: int) -> None:
        self.drill.go_on()
        self._moved_at, self._tried = now, None
        if self.drill.step is LineStep.DONE:
            deck = self._sitting.deck
            self._following = self._sitting.next_drill()
            if not (self._following or self._sitting.moves_left):
                self._days_to_next = self._learner.standing(deck).days_to_next

    def _look(self) -> LineView:
        refuting = bool(self.drill.refutation)
        drill = self.drill.refutation or self.drill
        part, line, warning = drill.part, drill.part.line, drill.part.line.warning
        given = part.end if refuting or drill.step is LineStep.DONE else drill.ply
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
            tried=None if refuting else self._tried,
            asking=drill.asking,
            shown=drill.plies[drill.ply] if drill.shown else None,
            asks=bool(part.asked),
            warning=drill.plies[warning] if warning is not None and drill.ply > warning else None,
            refuting=refuting,
            glyph=line.glyph(drill.ply - 1) if drill.ply else "",
            # While a move is asked for, an arrow or a comment could give it away.
            shapes=line.shapes_at(drill.ply) if drill.browsing else (),
            comment=_comment(drill) if drill.browsing or drill.shown else "",
            annotated=drill.browsing and any(line.comments[part.start : part.end + 1]),
            reply_at=self._moved_at + REPLY_MS if drill.answering else self._refute_at,
            due=self._due,
            days_to_next=self._days_to_next,
            has_next=bool(self._following),
        )
