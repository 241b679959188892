"""The built-in positions and lines, which tools/make_play_pack.py and make_line_packs.py make."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import chess

from game.logic.chance import dealt
from game.logic.position.moves import MoveLine, SourcedLine
from game.logic.position.sourced import Sourced

PATH = Path(__file__).parents[2] / "packs" / "play.tsv"
GAME_LINES, OPENINGS = PATH.with_name("lines.tsv"), PATH.with_name("openings.tsv")


@cache
def with_count(pieces: int) -> Sequence[Sourced]:
    with PATH.open(encoding="utf-8") as file:
        rows = (line.rstrip().split("\t") for line in file if line.startswith(f"{pieces}\t"))
        return [Sourced(fen, game) for _, game, fen in rows]


def position(pieces: int, turn: int, key: int) -> Sourced:
    """The position at this turn, in an order that the key fixes."""
    positions = with_count(pieces)
    return positions[dealt(turn, len(positions), key)]


@cache
def _groups(path: Path, starting: str = "") -> Mapping[str, Sequence[SourcedLine]]:
    groups: dict[str, list[SourcedLine]] = {}
    for row in path.read_text(encoding="utf-8").splitlines():
        if row.startswith(starting) and not row.startswith("#"):
            group, source, fen, moves = row.split("\t")
            line = MoveLine(fen or chess.STARTING_FEN, tuple(moves.split()))
            groups.setdefault(group, []).append(SourcedLine(line, source))
    return groups


def game_line(pieces: int, turn: int, key: int) -> SourcedLine:
    """The line at this turn among those that start with this many pieces, in an order that the key fixes."""
    lines = _groups(GAME_LINES, f"{pieces}\t")[str(pieces)]
    return lines[dealt(turn, len(lines), key)]


def openings() -> Mapping[str, Sequence[SourcedLine]]:
    """The named lines of each family, such as the Sicilian Defense."""
    return _groups(OPENINGS)
