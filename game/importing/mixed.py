"""A list, and any games that follow it. From the first game on, the PGN reader picks out the list's lines."""

import itertools
import re
from collections.abc import Iterator

from game.importing.fens import may_hold_fen
from game.importing.pgn.positions import read_game_in, read_pgn
from game.importing.pgn.split import RANKS, TAG_LINE, looks_like_game
from game.importing.records import Found, TextLine
from game.importing.tables.cells import rows_of
from game.importing.tables.game_table import HEADER_LINES, GameTable
from game.importing.tables.lists import ListReader

_THIRD_MOVE_OR_DIAGRAM = re.compile(r"(?<![0-9])3\s*[.)]|\[#\]|\$201")
_LOOK_LINES = 20


def holds_bare_fen(text: str) -> bool:
    """Whether a line has a FEN outside a tag or a comment of PGN."""
    return may_hold_fen(text) and bool(RANKS.search(text.partition("{")[0])) and not TAG_LINE.match(text)


def opens_game(text: str) -> bool:
    return not holds_bare_fen(text) and looks_like_game(text)


def is_table_of_games(head: list[TextLine]) -> bool:
    texts = [text for _, text in itertools.islice(rows_of(head), _LOOK_LINES)]
    return any(map(GameTable(texts[:HEADER_LINES]).game_in, texts))


def read_mixed(lines: Iterator[TextLine]) -> Iterator[Found]:
    reader, rows = ListReader(), rows_of(lines)
    first = list(itertools.islice(rows, HEADER_LINES))
    table, rows = GameTable(text for _, text in first), itertools.chain(first, rows)
    # Each row waits for the next, as a FEN may be where the moves below it start.
    waiting: list[TextLine] = []
    for row in rows:
        if game := table.game_in(row[1]):
            if waiting:
                yield from reader.read(*waiting.pop())
            yield from read_game_in(row[0], *game)
            continue
        ahead = [row]
        if opens_game(row[1]):
            for later in itertools.islice(rows, _LOOK_LINES):
                ahead.append(later)
                if holds_bare_fen(later[1]):
                    break
            # A move or two are a title, or the solution to the position above.
            if any(TAG_LINE.match(text) or _THIRD_MOVE_OR_DIAGRAM.search(text) for _, text in ahead):
                yield from read_pgn(itertools.chain(waiting, ahead, rows), reader)
                return
        for line in ahead:
            if waiting:
                yield from reader.read(*waiting.pop())
            waiting.append(line)
    for line in waiting:
        yield from reader.read(*line)
