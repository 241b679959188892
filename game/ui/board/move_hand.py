"""What gestures mean where legal moves are played: a drag, two taps or typing, and then any promotion."""

from collections.abc import Callable

import chess

from game.logic.lines.entry import moves_between, piece_named, typed_moves
from game.ui.board.gestures import GestureReader
from game.ui.shell.context import Context

_LONGEST_TYPED = 10


class MoveHand(GestureReader):
    """Makes legal moves.

    `board` gives the position while a move is wanted. `play` gets the move, and whether it was dragged.
    """

    def __init__(
        self,
        context: Context,
        board: Callable[[], chess.Board | None],
        play: Callable[[chess.Move, bool], None],
    ) -> None:
        super().__init__()
        self._context, self._board, self._play = context, board, play
        self.selected: chess.Square | None = None
        self.promotions: list[chess.Move] = []
        """The promotions from which the player has yet to choose."""
        self.typed = ""
        self.mistyped = False

    @property
    def _letters(self) -> list[str]:
        return self._context.tr("language.pieces").split()

    def let_go(self) -> bool:
        """Drop any move that is half made; False if there was none."""
        begun = self.selected is not None or bool(self.promotions or self.typed)
        self.selected, self.promotions, self.typed, self.mistyped = None, [], "", False
        self.contacts.clear()
        return begun

    def finish(self, move: chess.Move, dragged: bool = False) -> None:
        self.let_go()
        self.cursor = move.to_square
        self._play(move, dragged)

    def tap(self, square: chess.Square) -> None:
        if not (board := self._board()):
            return
        self.typed, self.mistyped = "", False
        if self.selected is None or not self._move(board, self.selected, square):
            self._select(square if square != self.selected and board.color_at(square) == board.turn else None)

    def cycle(self, step: int) -> None:
        """Move the cursor to the next piece that can move, or to the selected one's next square."""
        if not (board := self._board()):
            return
        squares = {move.from_square for move in board.legal_moves}
        if self.selected is not None:
            squares = {move.to_square for move in board.legal_moves if move.from_square == self.selected}
        order = sorted({*squares, self.cursor}, key=self.geometry.cell)
        self.cursor = order[(order.index(self.cursor) + step) % len(order)]

    def piece_on(self, square: chess.Square) -> str | None:
        board = self._board()
        return str(board.piece_at(square)) if board and board.color_at(square) == board.turn else None

    def lift(self, origin: chess.Square | None) -> None:
        self.selected = origin

    def drop(self, letter: str, origin: chess.Square | None, target: chess.Square | None) -> None:
        self.selected = origin if origin == target else None
        if origin is not None and target is not None and origin != target and (board := self._board()):
            self._move(board, origin, target, dragged=True)

    def right_click(self, square: chess.Square) -> None:
        self.selected = None

    def cancel(self) -> None:
        self.selected = None

    def type_text(self, text: str) -> None:
        """Take typed keys, and play their move as soon as no other can be meant."""
        for key in filter(str.isprintable, text):
            if self.promotions:
                for move in self.promotions:
                    if move.uci()[-1] == piece_named(key, self._letters).lower():
                        self.finish(move)
            elif (self.typed or key.isalpha() or key == "0") and (board := self._board()):
                self.typed, self.selected = (self.typed + key)[:_LONGEST_TYPED], None
                whole, begun = typed_moves(board, self.typed, self._letters)
                self.mistyped = not begun
                if whole and len(begun) == 1:
                    self.finish(whole)

    def enter(self) -> None:
        """Play what is typed, where it could also be the start of another move."""
        if self.typed and (board := self._board()):
            whole, begun = typed_moves(board, self.typed, self._letters)
            if whole:
                self.finish(whole)
            elif self.mistyped:
                self.let_go()
            elif len({move.uci()[:4] for move in begun}) == 1 and all(move.promotion for move in begun):
                self.typed, self.promotions = "", list(begun)

    def erase(self) -> None:
        self.typed, self.mistyped = self.typed[:-1], False

    def _select(self, square: chess.Square | None) -> None:
        self.selected = square
        if square is not None:
            self.cursor = square
            self._context.audio.play("pick")

    def _move(self, board: chess.Board, origin: int, target: int, dragged: bool = False) -> bool:
        moves = moves_between(board, origin, target)
        if len(moves) == 1:
            self.finish(moves[0], dragged)
        else:
            self.promotions = moves
        return bool(moves)
