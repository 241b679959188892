"""The stored players."""

import sqlite3

from game.club.calendar import Clock, new_id
from game.club.leaderboards import LeaderboardStore
from game.logic.names import BadNameError, clean_name, same_name
from game.logic.player import Player, Settings
from game.storage import players, state
from game.storage.database import Database


class Players:
    def __init__(self, database: Database, leaderboards: LeaderboardStore, clock: Clock) -> None:
        self._database = database
        self._leaderboards = leaderboards
        self._clock = clock

    def everyone(self) -> list[Player]:
        return players.load_all(self._database)

    def load(self, player: str) -> Player | None:
        return players.load(self._database, player)

    def find(self, name: str) -> Player | None:
        return next((player for player in self.everyone() if same_name(player.name, name)), None)

    def latest(self) -> Player:
        """The player who played last, or else any stored player, or else a new one without a name."""
        everyone, last = self.everyone(), state.get(self._database, "player")
        active = (player for player in everyone if player.id == last)
        return next(active, everyone[0] if everyone else self.newcomer())

    def newcomer(self, name: str = "", like: Settings | None = None) -> Player:
        """A player who is not stored yet, with the language and volume of `like`."""
        settings = Settings(language=like.language, volume=like.volume) if like else Settings()
        return Player(new_id(self._clock()), name, settings=settings)

    def named(self, name: str) -> Player:
        """The player of this name, or a newcomer who takes the last player's language and volume."""
        return self.find(clean_name(name)) or self.newcomer(clean_name(name), self.latest().settings)

    def free_name(self, text: str, owner: str = "") -> str:
        """The cleaned name, or `BadNameError` if it is invalid or another player has it."""
        name = clean_name(text)
        if (other := self.find(name)) and other.id != owner:
            raise BadNameError("taken")
        return name

    def select(self, player: Player) -> None:
        """Store the player if they are new, and open the game as them next time."""

        def change(connection: sqlite3.Connection) -> None:
            players.save(connection, player)
            state.put(connection, "player", player.id)

        self._database.write(change)

    def delete(self, player: str) -> None:
        """Delete the player with their history and leaderboard entries."""
        self._leaderboards.remove(lambda entry: entry.player == player)
        self._database.write(lambda connection: players.delete(connection, player))
