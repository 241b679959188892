"""The shipped pack, read as a plain file: no engine and no loader."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

import chess
import pytest

from game.logic.position.quiet import is_quiet

PACK = Path(__file__).resolve().parent.parent / "game" / "packs" / "play.tsv"


class Row(NamedTuple):
    pieces: int
    game: int
    fen: str
    board: chess.Board


@pytest.fixture(scope="module")
def rows() -> list[Row]:
    fields = (line.split("\t") for line in PACK.read_text(encoding="utf-8").splitlines())
    return [Row(int(pieces), int(game), fen, chess.Board(fen)) for pieces, game, fen in fields]


def test_file_is_small_with_plain_line_ends() -> None:
    data = PACK.read_bytes()
    assert len(data) < 1_000_000
    assert data.endswith(b"\n")
    assert b"\r" not in data


def test_every_count_is_well_stocked(rows: list[Row]) -> None:
    sizes = Counter(row.pieces for row in rows)
    assert len(rows) >= 6000
    assert sorted(sizes) == list(range(4, 33))
    assert min(sizes.values()) >= 150
    # The memory test draws on these three.
    assert sizes[24] == sizes[25] == sizes[26] == max(sizes.values()) == 300


def test_sorted_with_one_of_a_count_from_a_game(rows: list[Row]) -> None:
    keys = [(row.pieces, row.game) for row in rows]
    assert keys == sorted(set(keys))


def test_no_placement_repeats(rows: list[Row]) -> None:
    assert len({row.board.board_fen() for row in rows}) == len(rows)


def test_positions_are_valid_and_counted_right(rows: list[Row]) -> None:
    for row in rows:
        assert row.board.fen() == row.fen
        assert row.board.is_valid(), row.fen
        assert not row.board.is_game_over(), row.fen
        assert row.board.piece_count() == row.pieces, row.fen


def test_positions_are_quiet(rows: list[Row]) -> None:
    assert [row.fen for row in rows if not is_quiet(row.board)] == []


def test_move_numbers_rise_as_a_game_loses_pieces(rows: list[Row]) -> None:
    plies: dict[int, int] = {}
    for row in reversed(rows):
        assert row.board.ply() > plies.get(row.game, 0), row.fen
        plies[row.game] = row.board.ply()


@pytest.mark.parametrize("pieces", [30, 31, 32])
def test_high_counts_reach_past_the_opening(rows: list[Row], pieces: int) -> None:
    moves = [row.board.fullmove_number for row in rows if row.pieces == pieces]
    assert min(moves) >= 8
    # The bar is set by 31, which is mostly a gambit pawn and so comes early.
    assert sum(move >= 12 for move in moves) >= len(moves) / 10
