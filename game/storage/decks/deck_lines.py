"""A deck's lines, and the index of their moves. Nothing here reads more of a deck than it returns."""

import json
import re
import sqlite3
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from typing import Any

import chess

from game.logic.lines.line import (
    MAX_CHAPTER_LENGTH,
    MAX_COMMENT_LENGTH,
    MAX_GLYPH_LENGTH,
    MAX_PLIES,
    MAX_SHAPES,
    AskedMove,
    BoardShape,
    Line,
)
from game.logic.message import Message
from game.storage import checks
from game.storage.checks import BadDataError
from game.storage.decks.decks import (
    LISTING_CHECK_BYTES,
    MOST_REMEMBERED,
    Deck,
    damaged,
    key_of,
    load,
    reading,
    reading_deck,
    rescued,
    rows_of,
    stamp,
    version_in,
)

_IN_VERSION_2 = ("origin", "chapter", "side", "fen", "chess960", "moves", "comments")
COLUMNS = (*_IN_VERSION_2, "glyphs", "shapes", "switched_on", "depth")
SELECT = f"SELECT {', '.join(COLUMNS)}, key, place FROM lines"
MAX_ORIGIN_LENGTH = 300
_SAMPLED_LINES = 50
_MOVES = re.compile(r"(?:[a-h][1-8][a-h][1-8][qrbn]?(?: |$))+")
_SHAPES = re.compile(rf"(?:[GRYB](?:[a-h][1-8]){{1,2}}(?: |$)){{0,{MAX_SHAPES}}}")
_ASKED = "rowid = (SELECT min(rowid) FROM answers AS rival WHERE rival.position = answers.position)"
"""Of several answers in one position, the first is asked."""


def _select(connection: sqlite3.Connection) -> str:
    if version_in(connection) > 2:
        return SELECT
    return f"SELECT {', '.join(_IN_VERSION_2)}, '', '', 1, 0, key, place FROM lines"


def key(line: Line) -> int:
    return key_of("\n".join((line.chapter, line.fen, *line.moves)))


def to_row(origin: str, line: Line) -> tuple[object, ...]:
    moves, comments = " ".join(line.moves), "\t".join(line.comments).rstrip("\t")
    shapes = "\t".join(" ".join(shape.written for shape in drawn) for drawn in line.shapes)
    start = (origin, line.chapter, chess.COLOR_NAMES[line.side], line.fen, int(line.chess960))
    return *start, moves, comments, "\t".join(line.glyphs), shapes, int(line.on), line.depth


def _cells(written: object, most: int) -> list[str]:
    if not isinstance(written, str) or written.count("\t") >= most:
        raise BadDataError("a line's glyphs or arrows are damaged")
    return written.split("\t") if written else []


def _shapes(written: str) -> tuple[BoardShape, ...]:
    if not _SHAPES.fullmatch(written):
        raise BadDataError("a line's arrows are damaged")
    return tuple(map(BoardShape.read, written.split()))


def from_row(row: Sequence[Any]) -> tuple[str, Line]:
    """Where the line came from, and the line. `played_through` checks its moves against the rules."""
    origin, chapter, side, fen, chess960, written, remarks, glyphs, shapes, on, depth = row[: len(COLUMNS)]
    if side not in chess.COLOR_NAMES or not isinstance(remarks, str):
        raise BadDataError("a line's side or comments are damaged")
    if not (isinstance(written, str) and _MOVES.fullmatch(written)):
        raise BadDataError("a line's moves are not in UCI notation")
    moves = tuple(written.split())
    comments = [checks.text(text, "a comment", MAX_COMMENT_LENGTH) for text in remarks.split("\t")]
    checks.whole(len(moves), "a line's length", len(comments) - 1, MAX_PLIES)
    return checks.text(origin, "a line's origin", MAX_ORIGIN_LENGTH), Line(
        checks.text(chapter, "a chapter", MAX_CHAPTER_LENGTH),
        side == "white",
        checks.position(fen),
        moves,
        (*comments, *[""] * (len(moves) + 1 - len(comments))),
        bool(checks.whole(chess960, "chess960", 0, 1)),
        tuple(checks.text(glyph, "a glyph", MAX_GLYPH_LENGTH) for glyph in _cells(glyphs or "", len(moves))),
        tuple(map(_shapes, _cells(shapes, len(moves) + 1))),
        bool(checks.whole(on, "a line's switch", 0, 1)),
        checks.whole(depth, "a depth", 0, MAX_PLIES),
    )


def played_through(row: Sequence[Any]) -> tuple[str, Line]:
    origin, line = from_row(row)
    try:
        board = line.board()
        for move in line.moves:
            board.push_uci(move)
    except ValueError:
        raise BadDataError("a line has an illegal move") from None
    return origin, line


def _stored(row: Sequence[Any]) -> tuple[str, Line]:
    origin, line = played_through(row)
    if row[len(COLUMNS)] != key(line):
        raise BadDataError("a line does not match its key")
    return origin, line


def some(deck: Deck, first: int, count: int = 1) -> list[Line]:
    """The lines from this index on. They count from 0, in the order of their files."""
    with reading_deck(deck) as connection:
        query = f"{_select(connection)} WHERE place > ? ORDER BY place LIMIT ?"
        rows = connection.execute(query, (first, count))
        return [_stored(row)[1] for row in rows.fetchall()]


def every(path: Path) -> Iterator[tuple[str, Line]]:
    try:
        yield from map(_stored, _rows(path))
    except BadDataError:
        raise damaged(path) from None


def _rows(path: Path) -> Iterator[Any]:
    with reading(path) as connection:
        has_lines, select = version_in(connection) > 1, _select(connection)
    return rows_of(path, select) if has_lines else iter(())


def sound_lines(paths: Iterable[Path], notify: Callable[[Message], None]) -> Iterator[tuple[str, str, Line]]:
    """Each line that can be read from these files, after its deck's name and its origin."""
    return ((name, *line) for name, line in rescued(paths, notify, _rows, _stored))


@lru_cache(maxsize=MOST_REMEMBERED)
def _looked_up(path: Path, stamp: tuple[int, ...]) -> tuple[set[AskedMove], dict[AskedMove, int]]:
    """The answers that `held` has looked up in this state of a file, and those that it found."""
    return set(), {}


def held(deck: Deck, answers: Collection[AskedMove]) -> dict[AskedMove, int]:
    """Those of the answers that the deck asks, each with the index of the first line that plays it."""
    if whole := load(deck.path, LISTING_CHECK_BYTES).first_lines:
        return {answer: whole[answer] for answer in filter(whole.__contains__, answers)}
    asked, found = _looked_up(deck.path, stamp(deck.path))
    if not asked.issuperset(answers):
        new = [answer.position for answer in answers if answer not in asked]
        query = f"""SELECT position, move, line FROM answers
            WHERE position IN (SELECT value FROM json_each(?)) AND {_ASKED}"""
        with reading_deck(deck) as connection:
            for position, move, line in connection.execute(query, (json.dumps(new),)).fetchall():
                found[AskedMove(position, move)] = checks.whole(line, "a line's place")
        asked.update(answers)
    return {answer: found[answer] for answer in filter(found.__contains__, answers)}


def asked_positions(deck: Deck) -> list[int]:
    """The keys of all positions in which the deck has the player find a move."""
    with reading_deck(deck) as connection:
        return [checks.position_key(key) for (key,) in connection.execute("SELECT position FROM answers")]


def asked_in_turn(deck: Deck, skip: int, count: int) -> list[tuple[AskedMove, int]]:
    """Some of the moves that the deck asks, in the order of its lines, each with the index of its first."""
    query = f"SELECT position, move, line FROM answers WHERE {_ASKED} ORDER BY rowid LIMIT ? OFFSET ?"
    with reading_deck(deck) as connection:
        rows = connection.execute(query, (count, skip))
        return [(AskedMove(*row[:2]), checks.whole(row[2], "a line's place")) for row in rows]


def first_line_beyond(deck: Deck, known: Container[AskedMove]) -> int | None:
    """The index of the first line with an answer that is not among these."""
    query = f"SELECT position, move, line FROM answers WHERE {_ASKED} ORDER BY rowid"
    with reading_deck(deck) as connection, closing(connection.execute(query)) as rows:
        return next((checks.whole(row[2], "a line's place") for row in rows if row[:2] not in known), None)


def moves_in(deck: Deck, positions: Iterable[int]) -> dict[int, tuple[str, ...]]:
    """The deck's answers in each position. The first is asked, and the others are accepted."""
    query = "SELECT move FROM answers WHERE position = ? ORDER BY rowid"
    with reading_deck(deck) as connection:
        return {key: tuple(move for (move,) in connection.execute(query, (key,))) for key in positions}


def warnings_in(deck: Deck, positions: Iterable[int]) -> dict[AskedMove, Line]:
    """The moves that the deck warns of in these positions, each with the line whose `warning` it is."""
    query = """SELECT position, move, line FROM warnings WHERE position IN (SELECT value FROM json_each(?))
        AND (position, move) NOT IN (SELECT position, move FROM answers WHERE position = warnings.position)"""
    with reading_deck(deck) as connection:
        if version_in(connection) < 3:
            return {}
        rows = connection.execute(query, (json.dumps(list(positions)),)).fetchall()
        indexes = {AskedMove(*row[:2]): checks.whole(row[2], "a line's place") for row in rows}
    return {move: line for move, index in indexes.items() for line in some(deck, index)}


def line_of_answer(deck: Deck, number: int) -> int | None:
    """The index of the line that first plays the deck's answer of this number, from 0."""
    with reading_deck(deck) as connection:
        row = connection.execute("SELECT line FROM answers WHERE rowid = ?", (number + 1,)).fetchone()
        return checks.whole(row[0], "a line's place") if row else None


def sides_of(deck: Deck) -> set[chess.Color]:
    """The sides that the player has. A large deck is judged by lines that are spread over it."""
    with reading_deck(deck) as connection:
        return {side == "white" for side in _sampled(connection, deck, "side")}


def lacks_glyphs(deck: Deck) -> bool:
    """Whether it has lines from a release that dropped their glyphs, and so asks moves marked as bad."""
    with reading_deck(deck) as connection:
        return version_in(connection) == 2 or True in _sampled(connection, deck, "glyphs IS NULL")


def _sampled(connection: sqlite3.Connection, deck: Deck, value: str) -> set[object]:
    places = list(range(1, deck.lines + 1, 1 + deck.lines // _SAMPLED_LINES))
    query = f"SELECT DISTINCT {value} FROM lines WHERE place IN (SELECT value FROM json_each(?))"
    return {found for (found,) in connection.execute(query, (json.dumps(places),))}


def chapter_is_on(deck: Deck, line: Line) -> bool:
    """Whether any line of this line's chapter is switched on."""
    if line.on:
        return True
    with reading_deck(deck) as connection:
        query = "SELECT 1 FROM lines WHERE chapter = ? AND switched_on"
        return bool(connection.execute(query, (line.chapter,)).fetchone())


def next_chapter(deck: Deck, index: int) -> int:
    """The index of the first line of the chapter after this line's. It wraps around."""
    query = """SELECT place - 1 FROM lines WHERE place > ?1
        AND chapter IS NOT (SELECT chapter FROM lines WHERE place = ?1) ORDER BY place LIMIT 1"""
    with reading_deck(deck) as connection:
        return int((connection.execute(query, (index + 1,)).fetchone() or (0,))[0])
