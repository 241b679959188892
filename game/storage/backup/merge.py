"""How a backup merges into the database."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial
from typing import Any

from game.logic.players.player import Player
from game.logic.public_names import spellings
from game.logic.train.review import Card
from game.storage import checks
from game.storage.backup.backup import COLUMNS
from game.storage.backup.backup_format import BackupError, Record
from game.storage.backup.deck_restorer import DeckRestorer
from game.storage.backup.merge_groups import GroupMerge
from game.storage.backup.merge_players import PlayerMerge
from game.storage.checks import BadDataError
from game.storage.coach import groups, tasks
from game.storage.decks import deck_lines, deck_puzzles, decks
from game.storage.history import achievements, days, duels, first_moves, move_cards, players, rounds, training
from game.storage.kiosk import takings, visits
from game.storage.leaderboard import outbox, removals
from game.storage.migrations import backup_records
from game.storage.public_names import name_marks
from game.storage.public_names.name_marks import BANNED, Mark, Marks


class Merge:
    """Adds what the database lacks, and mends what is damaged."""

    def __init__(
        self,
        connection: sqlite3.Connection,
        local: Sequence[Player],
        marks: Marks,
        restorer: DeckRestorer,
        now_ms: int,
        today: date,
    ) -> None:
        self._connection = connection
        self._restorer = restorer
        self._marks_here = marks
        self._marks_brought: list[Mark] = []
        self._tomorrow = today + timedelta(days=1)
        self.players = PlayerMerge(connection, local, now_ms)
        self.groups = GroupMerge(connection)
        self._damaged_rounds = rounds.damaged(connection)
        self._last_turn_brought = Counter[str]()
        self._new_positions: set[tuple[str, str]] = set()
        """Each player and position of which the backup brought a round that was not here."""
        self._mergers: dict[str, Callable[[list[Any]], None]] = {
            "merge": lambda row: self.players.join(*players.merge_from(row)),
            "player": self._merge_player,
            "group": lambda row: self.groups.add(groups.from_row(row)),
            "member": self._merge_member,
            "task": lambda row: tasks.add(connection, tasks.from_row(row)),
            "round": self._merge_round,
            "card": self._merge_card,
            "daily": partial(self._merge_row, training.daily_from, training.use_daily),
            "place": partial(
                self._merge_row, training.place_from, partial(training.keep_place, only_forward=True)
            ),
            "test": self._merge_test,
            "achievement": partial(self._merge_row, achievements.from_row, achievements.reach),
            "duel": partial(self._merge_row, duels.from_row, duels.add),
            "day": partial(self._merge_row, days.counts_from, days.count_at_least),
            "active": lambda row: self.players.make_active(self._player(row[0])),
            "removal": lambda row: removals.add(connection, [checks.text(row[0], "an id")]),
            "name_mark": self._merge_mark,
            "entry": self._merge_entry,
            "position": self._merge_position,
            "line": self._merge_line,
            "puzzle": self._merge_puzzle,
            "move": self._merge_move,
            "first_move": partial(self._merge_row, first_moves.from_row, first_moves.merge),
            "visit": self._merge_visit,
            "takings": lambda row: takings.reach(connection, takings.from_row(row)),
        }
        self.new_rounds = self.new_visits = 0

    def add(self, line: int, record: Record) -> None:
        kind = record.get("kind")
        try:
            if not isinstance(kind, str) or kind not in COLUMNS:
                raise BadDataError("an unknown kind of record")
            record = backup_records.upgraded(kind, record)
            if missing := [column for column in COLUMNS[kind] if column not in record]:
                raise BadDataError(f"a {kind} lacks its {missing[0]}")
            if kind != "player":
                self.players.give_names()
            self._mergers[kind]([record[column] for column in COLUMNS[kind]])
        except BadDataError as error:
            raise BackupError(f"line {line}: {error}") from None

    def _one(self, query: str, *values: object) -> Any:
        return self._connection.execute(query, values).fetchone()

    def _player(self, value: object) -> str:
        return self.players.owner(checks.text(value, "a player's id"))

    def _merge_player(self, row: list[Any]) -> None:
        damaged = checks.text(row[-1], "a list of columns", 100).split()
        player, named_ms = players.from_row(row[:-2]), checks.whole(row[-2], "named_ms")
        may_rename = "name" not in damaged and not self._marks_here.has(BANNED, spellings(player.name))
        self.players.add(player, damaged, named_ms if may_rename else 0)

    def _merge_member(self, row: list[Any]) -> None:
        identity, group, role = groups.member_from(row)
        player = self._player(identity)
        self.groups.add_member(player, group, role, self.players.was_here(player))

    def _merge_round(self, row: list[Any]) -> None:
        played, turn_ms = rounds.from_row(row[:-1]), checks.whole(row[-1], "turn_ms")
        played = played._replace(player=(owner := self._player(played.player)))
        self._last_turn_brought[owner] = max(turn_ms, self._last_turn_brought[owner])
        if twin := self._damaged_rounds.pop((played.played_ms, played.record.challenge.fen), None):
            rounds.give_id(self._connection, twin, played.id)
        if rounds.add(self._connection, played, turn_ms):
            self.new_rounds += 1
            self._new_positions.add((owner, played.record.challenge.fen))
        else:
            owner = rounds.mend(self._connection, played, turn_ms)
        self.players.rated_brought[owner] += played.record.challenge.rules.rated

    def _merge_card(self, row: list[Any]) -> None:
        player, card = self._player(row[0]), training.card_from(row[1:])
        if self._is_news(player, card) and not self._restorer.was_deleted(card.deck, card.fen):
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

    def _merge_row(
        self, check: Callable[[Any], Sequence[Any]], store: Callable[..., None], row: list[Any]
    ) -> None:
        """Merge a player's row into a table that itself keeps the better of two."""
        store(self._connection, self._player(row[0]), *check(row[1:]))

    def _merge_mark(self, row: list[Any]) -> None:
        self._marks_brought.append(mark := name_marks.checked(*row))
        name_marks.add(self._connection, [mark])

    def _is_banned_since(self, name: str) -> bool:
        """Whether the name is banned here, but not in the backup.

        Where the backup has the ban too, its entries were played after it, under a name allowed again.
        """
        texts = spellings(name)
        return self._marks_here.has(BANNED, texts) and not Marks(self._marks_brought).has(BANNED, texts)

    def _merge_entry(self, row: list[Any]) -> None:
        """Add a leaderboard entry, under the name that its player has here."""
        entry = checks.entry(row, may_be_unnamed=True)
        player = self._player(entry.player)
        # A removal has the ids of all a player's scores, but of a visitor's only those then on a board.
        banned = player not in self.players.names and self._is_banned_since(entry.name)
        if not (banned or self._one("SELECT 1 FROM removals WHERE entry = ?", entry.id)):
            name = self.players.names.get(player) or entry.name
            outbox.add(self._connection, entry._replace(player=player, name=name))

    def _merge_visit(self, row: list[Any]) -> None:
        self.new_visits += visits.add(self._connection, visits.from_row(row))

    def _merge_test(self, row: list[Any]) -> None:
        identity, played_ms, result = training.memory_test_from(row)
        training.add_test(self._connection, identity, self._player(row[1]), played_ms, result)

    def _merge_move(self, row: list[Any]) -> None:
        move_cards.merge(self._connection, self._player(row[0]), move_cards.from_row(row[1:]), self._tomorrow)

    def _merge_line(self, row: list[Any]) -> None:
        self._restorer.add_line(decks.checked_name(row[0]), *deck_lines.played_through(row[1:]))

    def _merge_puzzle(self, row: list[Any]) -> None:
        self._restorer.add_puzzle(decks.checked_name(row[0]), deck_puzzles.from_row(row[1:]))

    def _merge_position(self, row: list[Any]) -> None:
        self._restorer.add(decks.checked_name(row[0]), decks.sourced(row[1:]))
