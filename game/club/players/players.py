"""The stored players."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.club.calendar import Clock, new_id
from game.club.leaderboard.leaderboards import LeaderboardStore
from game.logic.players.names import BadNameError, clean_name, same_name
from game.logic.players.player import AVATARS, Player, Settings
from game.storage.coach import groups
from game.storage.history import player_changes, players, state
from game.storage.history.database import Database, Transaction
from game.storage.leaderboard import relabels


class Players:
    """Finds, adds, renames, merges and deletes the players of a folder."""

    def __init__(self, database: Database, leaderboards: LeaderboardStore, clock: Clock) -> None:
        self._database = database
        self._leaderboards = leaderboards
        self._clock = clock

    def everyone(self) -> list[Player]:
        return players.load_all(self._database)

    def faces(self) -> list[Player]:
        """Those of the family who can be told from a stranger: by a name, or by what they have played."""
        memberships = groups.memberships(self._database, groups.load(self._database))
        return [
            player
            for player in self.everyone()
            if memberships.is_family(player.id)
            and (player.name or self._database.ask(partial(players.has_played, player=player.id)))
        ]

    def new_faces(self, names: Iterable[str], like: Settings | None = None) -> Iterator[Player]:
        """A newcomer for each name, with the picture that is least in use, for a child to know it by."""
        worn = [player.settings.avatar for player in self.faces()]
        for name in names:
            worn.append(min(AVATARS, key=worn.count))
            player = self.newcomer(name, like)
            yield player._replace(settings=player.settings._replace(avatar=worn[-1]))

    def load(self, player: str) -> Player | None:
        return players.load(self._database, player)

    def was_deleted(self, player: str) -> bool:
        return self._database.ask(partial(players.successor, player=player)) == ""

    def as_stored_now(self, player: Player) -> Player:
        """What has become of a player whom another seat or copy of the game may have changed.

        One who was merged is the other player now, and one who was deleted starts anew without a name.
        """
        successor = self._database.ask(lambda connection: players.successor(connection, player.id))
        if successor is None:
            return self.load(player.id) or player
        return self.load(successor) or self.newcomer()

    def find(self, name: str) -> Player | None:
        alike = [player for player in self.everyone() if same_name(player.name, name)]
        # SILA is both Sila and Sıla.
        return min(alike, key=lambda player: player.name.casefold() != name.casefold(), default=None)

    def latest(self) -> Player:
        """The player who played last, or else any stored player, or else a new one without a name."""
        everyone, last = self.everyone(), state.get(self._database, "player")
        active = (player for player in everyone if player.id == last)
        return next(active, everyone[0] if everyone else self.newcomer())

    def newcomer(self, name: str = "", like: Settings | None = None) -> Player:
        """A player who is not stored yet, with the language, volume, speech and look of `like`."""
        kept = ("language", "volume", "speech", "speech_speed", "text_size", "high_contrast")
        settings = Settings(**{name: getattr(like, name) for name in kept}) if like else Settings()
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
        store = self._storing(player)
        self._database.write(lambda connection: state.put(connection, "player", store(connection)))

    def _storing(self, player: Player) -> Callable[[sqlite3.Connection], str]:
        """What stores a new player and gives their id. Behind a locked history, they may not be new."""
        unseen, now_ms = not self._database.is_whole, self._clock()

        def store(connection: sqlite3.Connection) -> str:
            if not (unseen and player_changes.join_namesake(connection, player, now_ms)):
                players.save(connection, player)
            return players.successor(connection, player.id) or player.id

        return store

    def enrol(self, name: str) -> Player:
        """The player of this name, who is stored if new. The game opens as before, or as the very first."""
        player = self.named(name)
        self.select(self.latest() if self.everyone() else player)
        self._database.write(self._storing(player))
        return player

    def rename(self, player: Player, name: str) -> None:
        """Give the player and their entries this name, and enter those that waited for one."""
        unseen, now_ms = not self._database.is_whole, self._clock()

        def change(connection: sqlite3.Connection) -> None:
            if not (unseen and player_changes.join_namesake(connection, player._replace(name=name), now_ms)):
                player_changes.rename(connection, player, name, now_ms)

        self.change(change, *([player.id] if player.name else []))

    def delete(self, player: str) -> None:
        """Delete the player with their history and leaderboard entries."""
        self.change(lambda connection: players.delete(connection, player), player)

    def merge(self, keep: Player, other: Player) -> None:
        """Make two players one, under the name and settings of `keep`, with the better founded rating."""

        def change(connection: sqlite3.Connection) -> None:
            merged = player_changes.merge(connection, keep, other, now_ms)
            player_changes.rename(connection, merged, merged.name, now_ms)

        if keep.id == other.id:
            return
        keep, other, now_ms = self.load(keep.id) or keep, self.load(other.id) or other, self._clock()
        self.change(change)

    def change(self, change: Transaction, *relabelled: str) -> None:
        """Change players in one transaction, with the note that has their leaderboard entries follow."""

        def with_notes(connection: sqlite3.Connection) -> None:
            change(connection)
            for player in relabelled:
                relabels.add(connection, player)

        self._database.write(with_notes)
        self._leaderboards.post()
