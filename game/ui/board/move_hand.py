"""A player's hand for legal moves: by drag, by two taps or by typing, with the choice of a promotion."""

import math
from collections.abc import Callable

import chess

from game.logic.lines.entry import moves_between, piece_named, typed_moves
from game.ui.board.geometry import Geometry
from game.ui.board.hand import BOUNCE_MS, Grip
from game.ui.input.intents import Pointer, Touch
from game.ui.shell.context import Context

_DRAG_DISTANCE = 0.5
"""In squares."""
_LONGEST_TYPED = 10


class MoveHand:
    """`board` gives the position while a move is wanted. `play` gets the move, and whether it was dragged."""

    def __init__(
        self,
        context: Context,
        board: Callable[[], chess.Board | None],
        play: Callable[[chess.Move, bool], None],
    ) -> None:
        self._context, self._board, self._play = context, board, play
        self.geometry = Geometry((0, 0, 8, 8), False)
        self.cursor = chess.E4
        self.selected: chess.Square | None = None
        self.promotions: list[chess.Move] = []
        """The player has yet to choose one."""
        self.typed = ""
        self.mistyped = False
        self._grips: dict[int, Grip] = {}
        self._selected_at = 0

    @property
    def drags(self) -> list[Grip]:
        return [grip for grip in self._grips.values() if grip.dragged_at is not None]

    @property
    def _letters(self) -> list[str]:
        return self._context.tr("language.pieces").split()

    def let_go(self) -> bool:
        """Drop any move that is half made; False if there was none."""
        begun = self.selected is not None or bool(self.promotions or self.typed)
        self.selected, self.promotions, self.typed, self.mistyped = None, [], "", False
        self._grips.clear()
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
        """The cursor jumps to the next piece that can move, or to the selected one's next square."""
        if not (board := self._board()):
            return
        squares = {move.from_square for move in board.legal_moves}
        if self.selected is not None:
            squares = {move.to_square for move in board.legal_moves if move.from_square == self.selected}
        order = sorted({*squares, self.cursor}, key=self.geometry.cell)
        self.cursor = order[(order.index(self.cursor) + step) % len(order)]

    def follow(self, pointer: Pointer, tile: str | None = None) -> bool:
        square = self.geometry.square_at(pointer.position)
        if pointer.touch is Touch.PRESS:
            board = self._board()
            piece = board.piece_at(square) if board and square is not None else None
            letter = piece.symbol() if board and piece and piece.color == board.turn else None
            bounce = pointer.finger and square == self.selected and pointer.at - self._selected_at < BOUNCE_MS
            self._grips[pointer.id] = Grip(pointer, square, letter, pointer.position, may_tap=not bounce)
            return True
        if not (grip := self._grips.get(pointer.id)) or grip.square is None:
            return False
        was_dragged, grip.position = grip.dragged_at is not None, pointer.position
        distance = math.dist(grip.press.position, pointer.position) / self.geometry.side
        if grip.letter and distance > _DRAG_DISTANCE:
            grip.dragged_at, self.selected = self._context.now, grip.square
        if pointer.touch is Touch.MOVE:
            return not was_dragged and grip.dragged_at is not None
        del self._grips[pointer.id]
        if pointer.touch is Touch.CANCEL or pointer.secondary:
            self.selected = None
        elif grip.dragged_at is None:
            if grip.may_tap and distance <= 1 and not pointer.resting:
                self.tap(grip.square)
        elif square != grip.square:
            self.selected = None
            if square is not None and (board := self._board()):
                self._move(board, grip.square, square, dragged=True)
        return True

    def type_text(self, text: str) -> None:
        """A move is played as soon as no other can be meant."""
        for key in text:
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
        self.selected, self._selected_at = square, self._context.now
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
