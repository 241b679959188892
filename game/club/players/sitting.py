"""Whether all that a player without a name has is from the person at the screen."""

from game.club.club import Club
from game.logic.players.achievements import star_total
from game.storage.history import players

PAUSE_MS = 30 * 60_000
"""After so long without play, somebody else may have sat down."""


class Sitting:
    """Play without a long pause, since the game was opened or the player chosen."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self._last_ms: int | None = None
        self._had_played = False

    def note_play(self, player: str) -> None:
        """Note that the player plays now. Call it before the play is stored."""
        self._had_played, self._last_ms = self._played_before(player), self._club.clock()

    def may_be_shared(self, player: str) -> bool:
        """Whether somebody else may have played as this player.

        The Journey asks for no name, so nothing shows when the one who won its stars has left.
        """
        return self._played_before(player) or bool(star_total(self._club.training.achievements(player)))

    def _played_before(self, player: str) -> bool:
        if self._last_ms is None or abs(self._club.clock() - self._last_ms) > PAUSE_MS:
            return self._club.database.ask(lambda connection: players.has_played(connection, player))
        return self._had_played
