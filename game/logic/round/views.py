"""What the player of rounds and runs may see."""

from typing import NamedTuple

from game.logic.leaderboard.boards import Standing
from game.logic.message import Message
from game.logic.round.history import PlayedRound
from game.logic.round.round_view import RoundView
from game.logic.round.summary import Summary


class RoundResult(NamedTuple):
    """What the result screen shows."""

    played: PlayedRound
    caption: Message
    standing: Standing | None = None
    streak: int | None = None
    second_try: bool = False
    """The mode's next round is this board once more."""


class PlayView(NamedTuple):
    """One player's view of their rounds."""

    round: RoundView | None
    """The round in play, or else the last one as it ended."""
    caption: Message
    lives: tuple[int, int] | None
    """Lives left and lives in all."""
    stop_warning: str
    """The key of the warning, if leaving now would end a run."""
    retrying: bool
    result: RoundResult | None
    """From when a round is stored until the next begins."""
    summary: Summary | None
