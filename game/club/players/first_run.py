"""Whether a data folder is still owed the guided boards."""

from pathlib import Path

from game.storage.history import database, players, state
from game.storage.leaderboard import leaderboard_file

_KEY, _BEGUN = "guide", "begun"


class FirstRun:
    """Remembers whether the guide has been begun and ended."""

    def __init__(self, folder: Path, history: database.Database) -> None:
        self._history = history
        # Every release writes its history as soon as the game opens.
        stored = (database.FILE_NAME, leaderboard_file.FILE_NAME)
        self._unused = not any((folder / name).exists() for name in stored)

    @property
    def guide_is_due(self) -> bool:
        """Whether the folder is new, or its game was closed during the guide and not played since."""
        begun = state.get(self._history, _KEY) == _BEGUN
        return (self._unused or begun) and not players.load_all(self._history)

    def begin_guide(self) -> None:
        self._history.write(lambda connection: state.put(connection, _KEY, _BEGUN))

    def end_guide(self) -> None:
        """Note that the guide was finished or skipped."""
        self._unused = False
        self._history.write(lambda connection: state.put(connection, _KEY, ""))
