"""What goes into a backup, and how it merges into the database."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from game.logic.history import VISITOR
from game.logic.leaderboard import Entry, Leaderboards
from game.logic.names import same_name
from game.logic.player import Player
from game.storage import checks, decks, outbox, players, rounds, rules_format, state, training
from game.storage.backup_format import BackupError, Record
from game.storage.checks import BadDataError
from game.storage.database import Database
from game.storage.decks import Deck, DeckWriter

_COLUMNS: dict[str, Sequence[str]] = {
    "player": players.COLUMNS,
    "round": rounds.COLUMNS,
    "card": ("player", *training.CARD_COLUMNS),
    "daily": ("player", "day", "round"),
    "place": ("player", "pile", "place"),
    "test": ("id", "player", "played_ms", "play", "scattered"),
    "day": ("player", "day", "rounds", "excused"),
    "active": ("player",),
    "entry": ("id", "board", *Entry._fields[2:]),
    "position": ("deck", "fen", "source"),
}


def records(database: Database, leaderboards: Leaderboards, library: Sequence[Deck]) -> Iterator[Record]:
    """All records of a backup, players first. Damaged rows are reported and left out."""
    cards = f"SELECT player, {', '.join(training.CARD_COLUMNS)} FROM cards"
    everyone = players.load_all(database)
    parts: dict[str, Iterable[Sequence[Any]]] = {
        "player": map(players.to_row, everyone),
        "round": map(rounds.to_row, rounds.oldest_first(database)),
        "card": database.checked(lambda row: training.card_from(row[1:]) and row, cards),
        "daily": database.checked(
            lambda row: (row[0], checks.day(row[1]).isoformat(), row[2]),
            "SELECT player, day, round FROM dailies",
        ),
        "place": database.read("SELECT player, pile, place FROM places WHERE typeof(place) = 'integer'"),
        "test": database.checked(lambda row: training.recalled_from(row[3:]) and row, "SELECT * FROM tests"),
        "day": database.read(
            "SELECT player, day, rounds, excused FROM days WHERE player = ? OR excused > 0", VISITOR
        ),
        "active": [(state.get(database, "player") or next((player.id for player in everyone), ""),)],
        "entry": [*leaderboards.everything(), *outbox.unsigned(database)],
        "position": ((deck.name, *position) for deck in library for position in decks.positions(deck)),
    }
    for kind, rows in parts.items():
        for row in rows:
            yield {"kind": kind, **dict(zip(_COLUMNS[kind], row, strict=True))}


def _with_rules(record: Record) -> Record:
    """A round from a backup of version 1, with the rules that it lacks filled in."""
    rules = rules_format.of_earlier_round(*map(record.get, ("mode", "rated", "board", "as_list")))
    return {**record, "rules": rules_format.encode(rules)}


class Merge:
    """Adds a backup's records that the database lacks. Players of the same name are one player."""

    def __init__(
        self, connection: sqlite3.Connection, local: Sequence[Player], writer_for: Callable[[str], DeckWriter]
    ) -> None:
        self._connection = connection
        self._writer_for = writer_for
        self._local = {player.id: player for player in local}
        self._have_played = {player.id for player in local if self._has_played(player.id)}
        self._evidence_before = {player.id: self._evidence(player) for player in local}
        self._ids: dict[str, str] = {}
        self._incoming: dict[str, Player] = {}
        self.new_players = self.new_rounds = 0

    def add(self, line: int, record: Record) -> None:
        kind = record.get("kind")
        try:
            if not isinstance(kind, str) or kind not in _COLUMNS:
                raise BadDataError("an unknown kind of record")
            if kind == "round" and "rules" not in record:
                record = _with_rules(record)
            if missing := [column for column in _COLUMNS[kind] if column not in record]:
                raise BadDataError(f"a {kind} lacks its {missing[0]}")
            merge: Callable[[list[Any]], None] = getattr(self, f"_merge_{kind}")
            merge([record[column] for column in _COLUMNS[kind]])
        except BadDataError as error:
            raise BackupError(f"line {line}: {error}") from None

    def finish(self) -> None:
        """Of two ratings, a settled one beats a provisional one, and then the later one wins."""
        for identity, player in self._incoming.items():
            if self._evidence(player) > self._evidence_before.get(identity, (False, 0)):
                players.save(self._connection, player, "rating", "deviation", "streak")

    def _evidence(self, player: Player) -> tuple[bool, int]:
        """When the round was played that left the player at this rating."""
        query = """SELECT CAST(max(played_ms) AS INTEGER) FROM rounds
            WHERE player = ? AND rated AND rating_after = ?"""
        played_ms = self._connection.execute(query, (player.id, player.rating.value)).fetchone()[0]
        return not player.rating.provisional, int(played_ms or 0)

    def _has_played(self, player: str) -> bool:
        return bool(self._connection.execute("SELECT 1 FROM rounds WHERE player = ?", (player,)).fetchone())

    def _player(self, value: object) -> str:
        identity = checks.text(value, "a player's id")
        return self._ids.get(identity, identity)

    def _merge_player(self, row: list[Any]) -> None:
        player = players.from_row(row)
        # A match by name is remembered, since either may be renamed before the next restore.
        alias = f"alias {player.id}"
        known = self._connection.execute("SELECT value FROM state WHERE key = ?", (alias,)).fetchone()
        namesake = next(
            (own.id for own in self._local.values() if own.name and same_name(own.name, player.name)), None
        )
        matches = (player.id, known and known[0], namesake)
        identity = next((match for match in matches if match in self._local), player.id)
        if identity != player.id:
            state.put(self._connection, alias, identity)
        self._ids[player.id] = identity
        self._incoming[identity] = player = player._replace(id=identity)
        self.new_players += identity not in self._local
        columns = [] if identity in self._have_played else ["settings"]
        if identity in self._local and not self._local[identity].name and player.name and not namesake:
            columns.append("name")
            outbox.sign(self._connection, identity, player.name)
        players.save(self._connection, player, *columns)

    def _merge_round(self, row: list[Any]) -> None:
        played = rounds.from_row(row)
        self.new_rounds += rounds.add(self._connection, played._replace(player=self._player(played.player)))

    def _merge_card(self, row: list[Any]) -> None:
        training.save_card(self._connection, self._player(row[0]), training.card_from(row[1:]))

    def _merge_daily(self, row: list[Any]) -> None:
        training.use_daily(
            self._connection, self._player(row[0]), checks.day(row[1]), checks.text(row[2], "a round's id")
        )

    def _merge_day(self, row: list[Any]) -> None:
        counts = checks.whole(row[2], "a count"), checks.whole(row[3], "a count")
        rounds.count_at_least(self._connection, self._player(row[0]), checks.day(row[1]), *counts)

    def _merge_active(self, row: list[Any]) -> None:
        """Make the backup's active player the active one, if nobody has played on this machine."""
        if not self._have_played and (active := self._player(row[0])) in self._incoming:
            state.put(self._connection, "player", active)
            for player in self._local.values():
                if not player.name and player.id not in self._incoming:
                    players.delete(self._connection, player.id)

    def _merge_entry(self, row: list[Any]) -> None:
        entry = checks.entry(row, may_be_unnamed=True)
        outbox.add(self._connection, entry._replace(player=self._player(entry.player)))

    def _merge_place(self, row: list[Any]) -> None:
        pile, place = checks.text(row[1], "a pile"), checks.whole(row[2], "a place")
        training.keep_place(self._connection, self._player(row[0]), pile, place, only_forward=True)

    def _merge_test(self, row: list[Any]) -> None:
        identity, played_ms = checks.text(row[0], "an id"), checks.whole(row[2], "played_ms")
        training.add_test(
            self._connection, identity, self._player(row[1]), played_ms, training.recalled_from(row[3:])
        )

    def _merge_position(self, row: list[Any]) -> None:
        self._writer_for(checks.text(row[0], "a deck's name", decks.MAX_NAME_LENGTH)).add(
            decks.sourced(row[1:])
        )
