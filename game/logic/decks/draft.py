"""A position while it is being edited."""

import chess

from game.logic.commands import Command
from game.logic.decks.entry import DeckEntry
from game.logic.decks.faults import fault_in
from game.logic.message import Message
from game.logic.position.fen import Placement, fen_of, placement_of
from game.logic.position.moves import MoveLine
from game.logic.position.puzzle import Puzzle
from game.logic.position.sourced import MAX_COMMENT_LENGTH, MAX_LABEL_LENGTH, source_parts, with_comment
from game.logic.round.challenge import Challenge
from game.logic.round.round import Round
from game.logic.round.round_view import RoundView
from game.logic.tactics.solving import MOST_HALF_MOVES

_NOTHING = DeckEntry(chess.Board.empty().fen())


class _Board(Round):
    """The recall board, with a position on it from the start."""

    def __init__(self, fen: str) -> None:
        super().__init__(Challenge(fen, 1, "", line=MoveLine(fen, ())), 0)
        self.end_study(0)

    def view(self) -> RoundView:
        return super().view()._replace(pieces=len(self.attempt), start=())

    def set_up(self, placement: Placement) -> None:
        self._change([(square, placement.get(square, "")) for square in chess.SQUARES], 0)


class Draft:
    """A new position, or the changes to a deck's `earlier` one.

    Its moves outlast a change to the board that makes them illegal, so an undo brings the solution back.
    """

    def __init__(self, earlier: DeckEntry | None = None) -> None:
        self.earlier, self._from = earlier, earlier or _NOTHING
        self._board, self._first = _Board(self._from.fen), chess.Board(self._from.fen)
        self.turn: chess.Color = self._first.turn
        self.caption = self._from.caption
        self.moves = self._from.moves

    def view(self) -> RoundView:
        return self._board.view()

    def obey(self, command: Command) -> None:
        self._board.obey(command, 0)

    def set_up(self, fen: str) -> None:
        """Take a whole position, as one step to undo."""
        self._board.set_up(placement_of(fen))
        self.turn = chess.Board(fen).turn

    @property
    def is_empty(self) -> bool:
        return not self._board.attempt

    @property
    def fen(self) -> str:
        """A king and a rook at home may castle, unless they stood there before and could not."""
        board, first = chess.Board(fen_of(self._board.attempt)), self._first.copy()
        if (board.board_fen(), self.turn) == (first.board_fen(), first.turn):
            return self._from.fen
        first.castling_rights = chess.BB_CORNERS
        lost = first.clean_castling_rights() & ~self._first.castling_rights
        board.turn, board.fullmove_number = self.turn, first.fullmove_number
        board.castling_rights = chess.BB_CORNERS & ~lost
        return board.fen()

    @property
    def line(self) -> MoveLine:
        """The moves as far as they are legal in the position."""
        board = chess.Board(fen := self.fen)
        if fen != self._from.fen and fault_in(fen):
            return MoveLine(fen, ())
        for move in map(chess.Move.from_uci, self.moves):
            if not board.is_legal(move):
                break
            board.push(move)
        return MoveLine(fen, self.moves[: len(board.move_stack)])

    @property
    def is_full(self) -> bool:
        """Tactics would ask no further move."""
        return len(self.line.moves) >= MOST_HALF_MOVES

    def play(self, move: chess.Move) -> None:
        line = self.line
        if not self.is_full and chess.Board(line.end).is_legal(move):
            self.moves = (*line.moves, move.uci())

    def take_back(self) -> None:
        self.moves = self.line.moves[:-1]

    @property
    def why_no_moves(self) -> Message | None:
        """What keeps a solution from being played."""
        if fault := fault_in(self.fen):
            return fault
        return None if chess.Board(self.fen).legal_moves else Message("editor.no_move")

    @property
    def doubts(self) -> list[Message]:
        """What is to be said before saving. A lesson may want an impossible position, so it is no refusal."""
        fault = fault_in(self.fen) if self.fen != self._from.fen else None
        unfit = Message("editor.unfit") if self.line.moves != self.moves else None
        return [doubt for doubt in (fault, unfit) if doubt]

    @property
    def caption_limit(self) -> int:
        return MAX_LABEL_LENGTH if self._caption_is_label else MAX_COMMENT_LENGTH

    @property
    def is_changed(self) -> bool:
        return (self.fen, self.caption, self.moves) != (self._from.fen, self._from.caption, self._from.moves)

    @property
    def entry(self) -> DeckEntry:
        """What a save stores."""
        return DeckEntry(self.fen, self._source, self._puzzle)

    @property
    def _caption_is_label(self) -> bool:
        label, comment = source_parts(self._from.source)
        return bool(label) and not comment

    @property
    def _source(self) -> str:
        if self.caption == self._from.caption:
            return self._from.source
        if self._caption_is_label:
            return with_comment(self.caption, "")
        return with_comment(source_parts(self._from.source)[0], self.caption)

    @property
    def _puzzle(self) -> Puzzle | None:
        """It keeps a lead-in that still leads to it, and ends with the solver's move."""
        line, lead_in, old = self.line, 0, self._from.puzzle
        if len(line.moves) < len(self.moves):
            return None
        if old and line.fen == self._from.fen:
            if self.moves == self._from.moves:
                return old if self.caption == self._from.caption else old._replace(source=self._source)
            moves = (*old.line.moves[: -len(self._from.moves)], *line.moves)
            if moves[: old.lead_in] == old.line.moves[: old.lead_in] and len(moves) > old.lead_in:
                line, lead_in = MoveLine(old.line.fen, moves), old.lead_in
        moves = line.moves if (len(line.moves) - lead_in) % 2 else line.moves[:-1]
        return Puzzle(MoveLine(line.fen, moves), lead_in, self._source) if moves else None
