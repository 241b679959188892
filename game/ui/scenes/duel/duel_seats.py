"""The people at a duel, from the join screen through their matches."""

from dataclasses import dataclass, field

from game.logic.duel.lineup import Lineup
from game.ui.seats.seating import Seating


@dataclass
class DuelSeats:
    lineup: Lineup = field(default_factory=Lineup)
    seating: Seating = field(default_factory=Seating)
    touched: set[int] = field(default_factory=set)
    """The seats that were worked by finger or mouse, which a stick takes last."""
