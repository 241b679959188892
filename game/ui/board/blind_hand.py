"""What gestures mean where a move is made without a position: two squares or typed keys, to be confirmed."""

import re

import chess

from game.logic.commands import PlayMove, WriteMove
from game.logic.round.hand import PROMOTIONS, could_promote
from game.ui.board.gestures import GestureReader
from game.ui.shell.context import Context

_LONGEST_TYPED = 10
_A_MOVE = re.compile(
    r"(\D{0,2}[a-h]?[1-8]?[-x:]?[a-h][1-8]=?\D{0,2}|[0o](-?[0o]){1,2})[+#!?]*", re.IGNORECASE
)


class BlindHand(GestureReader):
    """Drafts a move. It knows no position, so every square answers a touch alike."""

    def __init__(self, context: Context, white: bool) -> None:
        super().__init__()
        self._context, self._white = context, white
        self.origin: chess.Square | None = None
        self.target: chess.Square | None = None
        self.promotion = PROMOTIONS[0]
        self.typed = ""

    @property
    def may_promote(self) -> bool:
        """Whether the move would be a promotion, were it a pawn's."""
        if self.origin is None or self.target is None:
            return False
        return could_promote(self.origin, self.target, self._white)

    @property
    def move(self) -> PlayMove | WriteMove | None:
        """The move, once it is whole."""
        if _A_MOVE.fullmatch(self.typed):
            return WriteMove(self.typed, self._context.tr("language.pieces"))
        if self.origin is None or self.target is None:
            return None
        return PlayMove(chess.Move(self.origin, self.target).uci() + self.promotion * self.may_promote)

    def let_go(self) -> bool:
        """Drop the draft; False if there was none."""
        begun = self.origin is not None or bool(self.typed)
        self.origin, self.target, self.promotion, self.typed = None, None, PROMOTIONS[0], ""
        return begun

    def tap(self, square: chess.Square) -> None:
        origin = self.origin if self.target is None else None
        self.let_go()
        self.cursor = square
        if origin is None:
            self.origin = square
        elif origin != square:
            self.origin, self.target = origin, square
        self._context.audio.play("pick")

    def piece_on(self, square: chess.Square) -> str:
        return "?"

    def lift(self, origin: chess.Square | None) -> None:
        self.let_go()
        self.origin = origin

    def drop(self, letter: str, origin: chess.Square | None, target: chess.Square | None) -> None:
        self.lift(None if target is None else origin)
        if target is not None and target != origin:
            self.tap(target)

    def right_click(self, square: chess.Square) -> None:
        self.let_go()

    def cycle(self, step: int) -> None:
        """Choose another piece to promote to."""
        if self.may_promote:
            self.promotion = PROMOTIONS[(PROMOTIONS.index(self.promotion) + step) % len(PROMOTIONS)]

    def type_text(self, text: str) -> None:
        keys = "".join(filter(str.isprintable, text)).replace(" ", "")
        if typed := (self.typed + keys)[:_LONGEST_TYPED]:
            self.let_go()
            self.typed = typed
