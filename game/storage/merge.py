"""How a backup merges into the database."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from game.logic.names import same_name
from game.logic.player import Player
from game.logic.rating import Rating
from game.logic.review import Card
from game.storage import (
    achievements,
    checks,
    days,
    deck_lines,
    decks,
    move_cards,
    outbox,
    play_ratings,
    players,
    rounds,
    rules_format,
    state,
    training,
    visits,
)
from game.storage.backup import COLUMNS
from game.storage.backup_format import BackupError, Record
from game.storage.checks import BadDataError
from game.storage.deck_restorer import DeckRestorer

_LACKING_IN_VERSION_1: dict[str, Record] = {
    "player": {"play_rating": Rating().value, "play_deviation": Rating().deviation},
    "round": {"play_before": None, "play_after": None},
    "card": {"own": 0, "deck": "", "source": ""},
}


def _from_version_1(record: Record) -> Record:
    """A round with the fields that it lacks filled in."""
    rules = rules_format.of_earlier_round(*map(record.get, ("mode", "rated", "board", "as_list")))
    return {**record, "rules": rules_format.encode(rules), "turn_ms": record.get("played_ms"), "deck": ""}


class Merge:
    """Adds what the database lacks, and mends what is damaged. Players of the same name are one player.

    Which side is newer is told by the rounds that each has, so a wrong clock cannot decide it twice.
    """

    def __init__(
        self,
        connection: sqlite3.Connection,
        local: Sequence[Player],
        restorer: DeckRestorer,
        now_ms: int,
        today: date,
    ) -> None:
        self._connection = connection
        self._restorer = restorer
        self._now_ms, self._tomorrow = now_ms, today + timedelta(days=1)
        self._local = {player.id: player for player in local}
        self._have_played = {
            player.id
            for player in local
            if self._count(player.id) or self._one("SELECT 1 FROM achievements WHERE player = ?", player.id)
        }
        self._rated_before = {player.id: self._count(player.id, "AND rated") for player in local}
        self._rated_brought = Counter[str]()
        self._last_turn_brought = Counter[str]()
        self._new_positions: set[tuple[str, str]] = set()
        """Each player and position of which the backup brought a round that was not here."""
        self._ids: dict[str, str] = {}
        self._incoming: dict[str, Player] = {}
        self._mergers: dict[str, Callable[[list[Any]], None]] = {
            "player": self._merge_player,
            "round": self._merge_round,
            "card": self._merge_card,
            "daily": self._merge_daily,
            "place": self._merge_place,
            "test": self._merge_test,
            "achievement": self._merge_achievement,
            "day": self._merge_day,
            "active": self._merge_active,
            "entry": self._merge_entry,
            "position": self._merge_position,
            "line": self._merge_line,
            "move": self._merge_move,
            "visit": lambda row: visits.add(connection, visits.from_row(row)),
        }
        self.new_players = self.new_rounds = 0

    def add(self, line: int, record: Record) -> None:
        kind = record.get("kind")
        try:
            if not isinstance(kind, str) or kind not in COLUMNS:
                raise BadDataError("an unknown kind of record")
            if kind == "round" and "rules" not in record:
                record = _from_version_1(record)
            record = {**_LACKING_IN_VERSION_1.get(kind, {}), **record}
            if missing := [column for column in COLUMNS[kind] if column not in record]:
                raise BadDataError(f"a {kind} lacks its {missing[0]}")
            self._mergers[kind]([record[column] for column in COLUMNS[kind]])
        except BadDataError as error:
            raise BackupError(f"line {line}: {error}") from None

    def finish(self) -> None:
        for identity, player in self._incoming.items():
            days.recount(self._connection, identity)
            play_ratings.recount(self._connection, identity)
            if winner := self._rating_to_take(player):
                players.save(self._connection, winner, "rating", "deviation", "streak")

    def _rating_to_take(self, incoming: Player) -> Player | None:
        """The player with the rating that should hold; None where the one stored does."""
        had, has = self._rated_before.get(incoming.id, 0), self._count(incoming.id, "AND rated")
        if has == had:
            return None
        if has == self._rated_brought[incoming.id]:
            return incoming
        if not had:
            # Rounds had lost their player, and some of them are newer than the backup.
            query = (
                "SELECT rating_after, deviation FROM rounds WHERE player = ? AND rated ORDER BY turn_ms DESC"
            )
            with suppress(BadDataError):
                return incoming._replace(rating=players.rating_from(*self._one(query, incoming.id)))
            return incoming
        theirs, ours = (
            players.rating_weight(self._connection, player, self._now_ms)
            for player in (incoming, self._local[incoming.id])
        )
        return incoming if theirs > ours else None

    def _one(self, query: str, *values: object) -> Any:
        return self._connection.execute(query, values).fetchone()

    def _count(self, player: str, condition: str = "") -> int:
        return int(self._one(f"SELECT count(*) FROM rounds WHERE player = ? {condition}", player)[0])

    def _player(self, value: object) -> str:
        identity = checks.text(value, "a player's id")
        return self._ids.get(identity, identity)

    def _merge_player(self, row: list[Any]) -> None:
        player = players.from_row(row)
        namesake = next(
            (own.id for own in self._local.values() if own.name and same_name(own.name, player.name)), None
        )
        matches = (player.id, players.successor(self._connection, player.id), namesake)
        identity = next((match for match in matches if match and match in self._local), player.id)
        if identity != player.id:
            # This also remembers the match, since either may be renamed before the next restore.
            players.absorb(self._connection, identity, player.id)
        self._ids[player.id] = identity
        self._incoming[identity] = player = player._replace(id=identity)
        if identity not in self._local:
            self.new_players += 1
            players.revive(self._connection, player)
            return
        columns = [] if identity in self._have_played else ["settings"]
        if not self._local[identity].name and player.name and not namesake:
            columns.append("name")
            outbox.sign(self._connection, identity, player.name)
        players.save(self._connection, player, *columns)

    def _merge_round(self, row: list[Any]) -> None:
        played, turn_ms = rounds.from_row(row[:-1]), checks.whole(row[-1], "turn_ms")
        played = played._replace(player=self._player(played.player))
        self._rated_brought[played.player] += played.record.challenge.rules.rated
        self._last_turn_brought[played.player] = max(turn_ms, self._last_turn_brought[played.player])
        if rounds.add(self._connection, played, turn_ms):
            self.new_rounds += 1
            self._new_positions.add((played.player, played.record.challenge.fen))
        else:
            rounds.mend(self._connection, played, turn_ms)

    def _merge_card(self, row: list[Any]) -> None:
        player, card = self._player(row[0]), training.card_from(row[1:])
        if self._is_news(player, card):
            training.replace_card(self._connection, player, card.fen, card)

    def _is_news(self, player: str, card: Card) -> bool:
        """Whether the backup's card knows of a later review than this machine does."""
        query = f"SELECT {', '.join(training.CARD_COLUMNS)} FROM cards WHERE player = ? AND position = ?"
        if not (stored := self._one(query, player, card.fen)):
            # Unless it was learnt here since.
            later = "SELECT 1 FROM rounds WHERE player = ? AND turn_ms > ? AND position = ?"
            return not self._one(later, player, self._last_turn_brought[player], card.fen)
        try:
            seen = training.card_from(stored).seen
        except BadDataError:
            return True
        return (player, card.fen) in self._new_positions and (card.seen > seen or seen > self._tomorrow)

    def _merge_daily(self, row: list[Any]) -> None:
        training.use_daily(self._connection, self._player(row[0]), *training.daily_from(row[1:]))

    def _merge_day(self, row: list[Any]) -> None:
        days.count_at_least(self._connection, self._player(row[0]), *days.counts_from(row[1:]))

    def _merge_active(self, row: list[Any]) -> None:
        """On a machine where nobody has played, the backup's player takes over."""
        if not self._have_played and (active := self._player(row[0])) in self._incoming:
            state.put(self._connection, "player", active)
            for player in self._local.values():
                if not player.name and player.id not in self._incoming:
                    players.delete(self._connection, player.id)

    def _merge_entry(self, row: list[Any]) -> None:
        entry = checks.entry(row, may_be_unnamed=True)
        outbox.add(self._connection, entry._replace(player=self._player(entry.player)))

    def _merge_place(self, row: list[Any]) -> None:
        pile, place = training.place_from(row[1:])
        training.keep_place(self._connection, self._player(row[0]), pile, place, only_forward=True)

    def _merge_achievement(self, row: list[Any]) -> None:
        achievements.reach(self._connection, self._player(row[0]), *achievements.from_row(row[1:]))

    def _merge_test(self, row: list[Any]) -> None:
        identity, played_ms, result = training.memory_test_from(row)
        training.add_test(self._connection, identity, self._player(row[1]), played_ms, result)

    def _merge_move(self, row: list[Any]) -> None:
        move_cards.merge(self._connection, self._player(row[0]), move_cards.from_row(row[1:]), self._tomorrow)

    def _merge_line(self, row: list[Any]) -> None:
        self._restorer.add_line(decks.checked_name(row[0]), *deck_lines.played_through(row[1:]))

    def _merge_position(self, row: list[Any]) -> None:
        self._restorer.add(decks.checked_name(row[0]), decks.sourced(row[1:]))
