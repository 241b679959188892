"""What `--mode` can open the game on. The command line reads it, so it imports no pygame."""

from collections.abc import Mapping
from typing import NamedTuple

from game.logic.duel.referee import MOST_SEATS
from game.logic.kiosk.wall import WALL
from game.logic.modes.base import Opens
from game.logic.modes.table import MODES
from game.logic.party import MOST_PLAYERS
from game.ui.exits import AnyExit, Exit, Part, TogetherExit, TrainWith

SET_UPS = {Opens.DECKS: Exit.DECKS, Opens.FOLLOW_SET_UP: Exit.FOLLOW_SET_UP}
"""The exits from Train for the modes that begin on a screen of their own."""


class Opening(NamedTuple):
    ways: tuple[AnyExit, ...] = ()
    """The exits from the menu to the screen on which Enter begins."""
    settings: Mapping[str, object] = {}
    """They hold for this run."""
    seats: int = 0
    """How many names `--players` may give."""
    needs: str = ""
    """An option without which there is nothing to play."""


def _on_train(mode: str) -> Opening:
    set_up = SET_UPS.get(MODES[mode].kind.opens)
    return Opening((Part.TRAIN, set_up) if set_up else (TrainWith(mode),))


OPENINGS = {
    "classic": Opening(settings={"style": "random", "fen": ""}),
    "play": Opening(settings={"style": "play", "fen": ""}),
    "given": Opening(needs="fen"),
    "journey": Opening((Part.JOURNEY,)),
    "climb": Opening((Part.CLIMB,)),
    **{name: _on_train(name) for name, row in MODES.items() if row.has_card},
    "squares": Opening((Part.TRAIN, Exit.SQUARES)),
    "lines": Opening((Part.TRAIN, Exit.LINES)),
    "duel": Opening((Part.TOGETHER, Exit.JOIN_DUEL), seats=MOST_SEATS),
    "party": Opening((Part.TOGETHER, TogetherExit.PARTY), seats=MOST_PLAYERS),
    "show": Opening((Part.TOGETHER, TogetherExit.SHOW)),
    WALL: Opening(),
}
OPENINGS |= {name: OPENINGS[row.kiosk_form_of] for name, row in MODES.items() if row.kiosk_form_of}
