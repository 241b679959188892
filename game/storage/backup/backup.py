"""What goes into a backup."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from game.logic.leaderboard.boards import Entry, Leaderboards
from game.logic.lines.line import Line
from game.logic.position.puzzle import Puzzle
from game.logic.position.sourced import Sourced
from game.logic.round.history import VISITOR
from game.storage import checks
from game.storage.backup.backup_format import Record
from game.storage.coach import groups, tasks
from game.storage.decks import deck_lines, deck_puzzles
from game.storage.history import (
    achievements,
    days,
    duels,
    first_moves,
    move_cards,
    players,
    rounds,
    state,
    training,
)
from game.storage.history.database import Database
from game.storage.kiosk import takings, visits
from game.storage.leaderboard import outbox, removals
from game.storage.public_names import name_marks

COLUMNS: dict[str, Sequence[str]] = {
    "merge": ("player", "former"),
    "player": (*players.COLUMNS, "named_ms", "damaged"),
    "group": groups.COLUMNS,
    "member": groups.MEMBER_COLUMNS,
    "task": tasks.COLUMNS,
    "round": (*rounds.COLUMNS, "turn_ms"),
    "card": ("player", *training.CARD_COLUMNS),
    "move": ("player", *move_cards.COLUMNS),
    "first_move": first_moves.COLUMNS,
    "daily": ("player", "day", "round"),
    "place": ("player", "pile", "place"),
    "test": ("id", "player", "played_ms", "play", "scattered"),
    "achievement": ("player", "name", "value"),
    "duel": duels.COLUMNS,
    "day": ("player", "day", "rounds", "excused", "utc_offset"),
    "active": ("player",),
    "removal": ("id",),
    "name_mark": name_marks.Mark._fields,
    "entry": ("id", "board", *Entry._fields[2:]),
    "position": ("deck", "fen", "source"),
    "line": ("deck", *deck_lines.COLUMNS),
    "puzzle": ("deck", *deck_puzzles.COLUMNS),
    "visit": visits.COLUMNS,
    "takings": takings.COLUMNS,
}
_DAYS_BEYOND_THE_ROUNDS = f"WHERE player = '{VISITOR}' OR excused > 0 OR rounds = 0"
"""A restore works out all other days from their rounds."""


def records(
    database: Database,
    leaderboards: Leaderboards,
    positions: Iterable[tuple[str, Sourced]],
    lines: Iterable[tuple[str, str, Line]],
    puzzles: Iterable[tuple[str, Puzzle]],
    only: str | None = None,
) -> Iterator[Record]:
    """All records, or one player's, merges and players first. Damaged rows are told of and left out."""

    def sound(
        kind: str, table: str, check: Callable[[Any], object], where: str = ""
    ) -> Iterable[Sequence[Any]]:
        query = f"SELECT {', '.join(COLUMNS[kind])} FROM {table} {where} ORDER BY rowid"
        return database.checked(lambda row: _checked_row(kind, row, check), query)

    everyone = players.load_with_damage(database)
    active = only or state.get(database, "player") or next((player.id for player, _ in everyone), "")
    belonging = groups.memberships(database, groups.load(database))
    parts: dict[str, Iterable[Sequence[Any]]] = {
        "merge": players.merges(database),
        "player": (
            (
                *players.to_row(player),
                database.ask(partial(players.named_ms, player=player.id)),
                " ".join(damaged),
            )
            for player, damaged in everyone
            if only in (None, player.id)
        ),
        "group": (
            (group.id, group.name, int(group.archived))
            for group in (belonging.groups_of(only, archived=True) if only else belonging.groups)
        ),
        "member": sound("member", "members", groups.member_from),
        "task": () if only else map(tasks.to_row, tasks.load(database, [one.id for one in belonging.groups])),
        "round": ((*rounds.to_row(played), turn) for played, turn in rounds.with_turns(database, only)),
        "card": sound("card", "cards", lambda row: training.card_from(row[1:])),
        "move": sound("move", "move_cards", lambda row: move_cards.from_row(row[1:])),
        "first_move": sound("first_move", "first_moves", lambda row: first_moves.from_row(row[1:])),
        "daily": sound("daily", "dailies", lambda row: training.daily_from(row[1:])),
        "place": sound("place", "places", lambda row: training.place_from(row[1:])),
        "test": sound("test", "tests", training.memory_test_from),
        "achievement": sound("achievement", "achievements", lambda row: achievements.from_row(row[1:])),
        "duel": sound("duel", "duels", lambda row: duels.from_row(row[1:])),
        "day": sound("day", "days", lambda row: days.counts_from(row[1:]), _DAYS_BEYOND_THE_ROUNDS),
        "active": [(active,)],
        "removal": () if only else [(entry,) for entry in sorted(removals.load(database))],
        "name_mark": () if only else name_marks.load(database),
        "entry": [*leaderboards.everything(), *outbox.unsigned(database)],
        "position": ((deck, *position) for deck, position in positions),
        "line": ((deck, *deck_lines.to_row(origin, line)) for deck, origin, line in lines),
        "puzzle": ((deck, *deck_puzzles.to_row(puzzle)) for deck, puzzle in puzzles),
        "visit": () if only else map(visits.to_row, visits.oldest_first(database)),
        "takings": () if only else takings.load(database),
    }
    for kind, rows in parts.items():
        for row in rows:
            record = {"kind": kind, **dict(zip(COLUMNS[kind], row, strict=True))}
            if only in (None, record.get("player", only)):
                yield record


def _checked_row(kind: str, row: Sequence[Any], check: Callable[[Any], object]) -> Sequence[Any]:
    """The row, or `BadDataError`: one that `restore` would refuse must not spoil the whole backup."""
    checks.text(row[COLUMNS[kind].index("player")], "a player's id")
    check(row)
    return row
