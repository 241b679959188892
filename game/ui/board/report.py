"""What a player who rebuilds a position by ear is told of their own board."""

from game import spoken
from game.i18n import Translator
from game.logic.position.fen import Placement
from game.logic.round.follow import differences
from game.logic.round.round_view import RoundView
from game.ui.engine.view import View

_MOST_CHANGES = 2
"""More at once come from Clear or its undoing, and the whole board is said instead."""


class BoardReport:
    """Confirms the latest change, in the words that the cursor has for a square."""

    def __init__(self, board: Placement) -> None:
        self._before = self._board = board

    def tell(self, view: View, tr: Translator, current: RoundView, in_hand: str | None, typed: str) -> None:
        if current.board != self._board:
            self._before, self._board = self._board, current.board
        board, whole = self._board, f"{tr('show.attempt')}. {spoken.position(tr, self._board)}"
        changed = sorted(differences(self._before, board), key=board.__contains__)
        if len(changed) > _MOST_CHANGES or (current.stolen and not changed):
            view.say(whole)
        else:
            view.say(*(spoken.standing(tr, at, board.get(at)) for at in changed))
        view.on_request(whole)
        if in_hand:
            view.say(f"{tr('ear.in_hand')}: {spoken.piece_names(tr)[in_hand]}")
        if typed and typed != in_hand:
            view.say(spoken.piece_names(tr).get(typed) or spoken.notation(tr, typed[-1]))
        for at, letter in current.hints:
            view.say(f"{spoken.standing(tr, at, letter) if letter else spoken.square(tr, at)}?")
