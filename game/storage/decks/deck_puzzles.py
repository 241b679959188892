"""A deck's puzzles: the positions that came with a solution."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import chess

from game.logic.coach.tasks import position_key
from game.logic.decks.entry import keys_of, posed
from game.logic.message import Message
from game.logic.position.moves import MoveLine
from game.logic.position.puzzle import MAX_PUZZLE_PLIES, Puzzle
from game.logic.position.sourced import MAX_SOURCE_LENGTH, Sourced
from game.storage import checks
from game.storage.checks import BadDataError
from game.storage.decks.deck_positions import positions
from game.storage.decks.decks import (
    Deck,
    damaged,
    key_of,
    reading,
    reading_deck,
    rescued,
    rows_of,
    saving,
    version_in,
)

COLUMNS = ("fen", "moves", "lead_in", "source")
SELECT = f"SELECT {', '.join(COLUMNS)}, checksum, place FROM puzzles"


def to_row(puzzle: Puzzle) -> tuple[object, ...]:
    return puzzle.line.fen, " ".join(puzzle.line.moves), puzzle.lead_in, puzzle.source


def from_row(row: Sequence[Any]) -> Puzzle:
    fen, moves = checks.position(row[0]), checks.text(row[1], "a solution", 6 * MAX_PUZZLE_PLIES).split()
    try:
        board = chess.Board(fen)
        if not all(map(board.push_uci, moves)):
            raise chess.IllegalMoveError
    except ValueError:
        raise BadDataError("a puzzle has an illegal move") from None
    lead_in = checks.whole(row[2], "a puzzle's lead-in", 0, len(moves) - 1)
    return Puzzle(MoveLine(fen, tuple(moves)), lead_in, checks.text(row[3], "a source", MAX_SOURCE_LENGTH))


def stored(row: Sequence[Any] | None) -> Puzzle:
    """The puzzle in a row of `SELECT`."""
    if row is None or row[len(COLUMNS)] != _checksum(row):
        raise BadDataError("a puzzle is missing, or does not match its checksum")
    return from_row(row)


def _checksum(row: Sequence[object]) -> int:
    return key_of(f"{row[0]}\n{row[1]}\n{row[2]}")


def _key(puzzle: Puzzle) -> int:
    return key_of(" ".join((*puzzle.line.fen.split()[:2], *puzzle.line.moves[: puzzle.lead_in])))


def place_of(connection: sqlite3.Connection, puzzle: Puzzle) -> int:
    """That of a puzzle which was `put`."""
    return int(connection.execute("SELECT place FROM puzzles WHERE key = ?", (_key(puzzle),)).fetchone()[0])


def put(connection: sqlite3.Connection, puzzle: Puzzle, update: bool) -> None:
    names, row = ", ".join((*COLUMNS, "checksum")), to_row(puzzle)
    action = f"UPDATE SET ({names}) = (?1, ?2, ?3, ?4, ?5)" if update else "NOTHING"
    query = f"""INSERT INTO puzzles ({names}, key) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
        ON CONFLICT (key) DO {action}"""
    connection.execute(query, (*row, _checksum(row), _key(puzzle)))


def nth(deck: Deck, index: int) -> Puzzle:
    """The puzzle at an index below `deck.puzzles`. They count from 0, in the order of their files."""
    with reading_deck(deck) as connection:
        return stored(connection.execute(f"{SELECT} WHERE place = ?", (index + 1,)).fetchone())


def _rows(path: Path) -> Iterator[Any]:
    with reading(path) as connection:
        has_puzzles = version_in(connection) > 2
    return rows_of(path, SELECT) if has_puzzles else iter(())


def every(path: Path) -> Iterator[Puzzle]:
    try:
        yield from map(stored, _rows(path))
    except BadDataError:
        raise damaged(path) from None


def sound_puzzles(paths: Iterable[Path], notify: Callable[[Message], None]) -> Iterator[tuple[str, Puzzle]]:
    """Each puzzle that can be read from these files, after its deck's name."""
    return rescued(paths, notify, _rows, stored)


def beside_positions(deck: Deck) -> Iterator[tuple[Sourced, Puzzle | None]]:
    """Each position in its order, once for each of its puzzles. A puzzle that has none brings its own."""
    # A temporary file, since millions of puzzles would not fit in memory.
    with saving(), closing(sqlite3.connect("")) as waiting:
        waiting.execute("CREATE TABLE puzzles (posed TEXT, start TEXT, fen, moves, lead_in, source)")
        rows = ((*keys_of(one), *to_row(one)) for one in every(deck.path))
        waiting.executemany("INSERT INTO puzzles VALUES (?, ?, ?, ?, ?, ?)", rows)
        waiting.executescript("CREATE INDEX a ON puzzles (start); CREATE INDEX b ON puzzles (posed);")
        select = f"SELECT {', '.join(COLUMNS)} FROM puzzles"
        where = "WHERE start = ?1 OR posed = ?1"
        for position in positions(deck):
            found = waiting.execute(
                f"{select} {where} ORDER BY rowid", key := (position_key(position.fen),)
            ).fetchall()
            if found:
                waiting.execute(f"DELETE FROM puzzles {where}", key)
            yield from ((position, from_row(row)) for row in found) if found else [(position, None)]
        for puzzle in map(from_row, waiting.execute(select)):
            yield Sourced(posed(puzzle).fen, puzzle.source), puzzle
