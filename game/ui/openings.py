"""What `--mode` can open the game on. The command line reads it, so it imports no pygame."""

from collections.abc import Mapping
from typing import NamedTuple

from game.logic.duel_referee import MOST_SEATS
from game.logic.modes.table import MODES
from game.logic.party import MOST_PLAYERS
from game.logic.wall import WALL
from game.ui.exits import AnyExit, Exit, Part, TogetherExit, TrainWith


class Opening(NamedTuple):
    ways: tuple[AnyExit, ...] = ()
    """The exits from the menu to the screen on which Enter begins."""
    settings: Mapping[str, object] = {}
    """They hold for this run."""
    seats: int = 0
    """How many names `--players` may give."""
    needs: str = ""
    """An option without which there is nothing to play."""


OPENINGS = {
    "classic": Opening(settings={"style": "random", "fen": ""}),
    "play": Opening(settings={"style": "play", "fen": ""}),
    "given": Opening(needs="fen"),
    "journey": Opening((Part.JOURNEY,)),
    "climb": Opening((Part.CLIMB,)),
    **{name: Opening((TrainWith(name),)) for name, row in MODES.items() if row.has_card},
    "deck": Opening((Part.TRAIN, Exit.DECKS)),
    "follow": Opening((Part.TRAIN, Exit.FOLLOW_SET_UP)),
    "squares": Opening((Part.TRAIN, Exit.SQUARES)),
    "lines": Opening((Part.TRAIN, Exit.LINES)),
    "duel": Opening((Part.TOGETHER, Exit.JOIN_DUEL), seats=MOST_SEATS),
    "party": Opening((Part.TOGETHER, TogetherExit.PARTY), seats=MOST_PLAYERS),
    "show": Opening((Part.TOGETHER, TogetherExit.SHOW)),
    WALL: Opening(),
}
OPENINGS |= {name: OPENINGS[row.kiosk_form_of] for name, row in MODES.items() if row.kiosk_form_of}
