from collections import Counter
from random import Random

import chess
import pytest

from game.logic.position.generate import fallback_position, generate_position

REAL_SET = {chess.PAWN: 8, chess.KNIGHT: 2, chess.BISHOP: 2, chess.ROOK: 2, chess.QUEEN: 1}
COUNTS = range(2, 33)


def check_has_a_legal_last_move(board):
    (checker,) = board.checkers()
    for origin in chess.SquareSet(~board.occupied & chess.BB_ALL):
        before = board.copy()
        before.set_piece_at(origin, before.remove_piece_at(checker))
        before.turn = not board.turn
        if before.is_legal(chess.Move(origin, checker)) and before.is_valid():
            return True
    return False


def assert_obeys_the_rules(board, count):
    assert board.is_valid()
    assert board.occupied_co[chess.WHITE].bit_count() == (count + 1) // 2
    assert board.occupied_co[chess.BLACK].bit_count() == count // 2
    assert chess.square_distance(board.king(chess.WHITE), board.king(chess.BLACK)) > 1
    assert not board.pawns & chess.BB_BACKRANKS
    assert not board.was_into_check()
    assert not board.is_check() or check_has_a_legal_last_move(board)
    for color in chess.COLORS:
        assert len(board.pieces(chess.KING, color)) == 1
        assert all(len(board.pieces(kind, color)) <= most for kind, most in REAL_SET.items())
        for shade in (chess.BB_LIGHT_SQUARES, chess.BB_DARK_SQUARES):
            assert len(board.pieces(chess.BISHOP, color) & shade) <= 1


def test_a_thousand_positions_of_each_count_obey_the_rules_with_a_real_sets_mix():
    rng, mix = Random(1), Counter()
    for count in COUNTS:
        for _ in range(1000):
            fen = generate_position(count, rng)
            board = chess.Board(fen)
            assert_obeys_the_rules(board, count)
            mix.update({kind: len(board.pieces(kind, True) | board.pieces(kind, False)) for kind in REAL_SET})
    for kind, in_set in REAL_SET.items():
        assert mix[kind] / mix.total() == pytest.approx(in_set / 15, abs=0.01)


@pytest.mark.parametrize("count", COUNTS)
def test_the_fallback_obeys_the_rules(count):
    fen = generate_position(count, Random(1), max_tries=0)
    assert fen == fallback_position(count)
    assert_obeys_the_rules(chess.Board(fen), count)


def test_a_seed_gives_the_same_positions_and_rounds_differ():
    first, second = ([generate_position(32, rng) for _ in range(200)] for rng in (Random(5), Random(5)))
    assert first == second
    assert len(set(first)) == 200


@pytest.mark.parametrize("count", [1, 33])
def test_impossible_counts_are_refused(count):
    with pytest.raises(ValueError, match="2 to 32"):
        generate_position(count, Random(1))
