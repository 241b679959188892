"""The rounds that a room's devices play alone, on their way to the disk."""

from collections.abc import Callable
from functools import partial

from game.club.club import Club
from game.club.live.errands import Errands
from game.logic.leaderboard.boards import Entry
from game.logic.round.settlement import Settlement
from game.storage.history import players, settlements


class RoundStore:
    """Stores the rounds that have piled up in one go, since a write takes as long for one as for a class.

    `when_stored` is for the room's owner, and all else for the worker.
    """

    def __init__(self, club: Club, errands: Errands) -> None:
        self._club, self._errands = club, errands
        self._unwritten: list[Settlement] = []
        self._waiting: list[Callable[[int], object]] = []
        self._under_way = False

    def add(self, settlement: Settlement) -> None:
        self._unwritten.append(settlement)

    def holds(self, player: str) -> bool:
        return any(one.player.id == player for one in self._unwritten)

    @property
    def entries(self) -> list[Entry]:
        """Those that are on no leaderboard yet."""
        return [one.entry for one in self._unwritten if one.entry]

    def write(self) -> None:
        batch, self._unwritten = self._unwritten, []
        if batch:
            writes = [(one.player.id, partial(settlements.store, settlement=one)) for one in batch]
            players.write_for_all(self._club.database, writes)
            self._club.leaderboards.post()

    def when_stored(self, then: Callable[[int], object]) -> None:
        """Call `then` with the time, once every round that has ended by now is stored."""
        self._waiting.append(then)
        self._begin()

    def _begin(self) -> None:
        if self._waiting and not self._under_way:
            waiting, self._waiting, self._under_way = self._waiting, [], True
            self._errands.run(self.write, partial(self._tell, waiting))

    def _tell(self, waiting: list[Callable[[int], object]], _: None, now: int) -> None:
        self._under_way = False
        for then in waiting:
            then(now)
        self._begin()
