import chess
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.logic import fen_of, placement_of, score_attempt
from game.logic.position.fen import PIECE_LETTERS
from game.logic.round.scoring import message_band, next_streak, suggested_step

placements = st.dictionaries(st.integers(0, 63), st.sampled_from(PIECE_LETTERS))


@pytest.mark.parametrize(
    ("pieces", "placed", "correct", "accuracy", "wrong"),
    [
        (6, 6, 5, 83, 1),
        (6, 8, 6, 80, 2),
        (6, 7, 4, 57, 3),
        (8, 1, 1, 13, 7),
        (8, 8, 5, 63, 3),
        (2, 9, 1, 0, 8),
        (12, 0, 0, 0, 12),
    ],
)
def test_check_values(pieces, placed, correct, accuracy, wrong):
    original = dict.fromkeys(range(pieces), "P")
    attempt = dict.fromkeys([*range(correct), *range(40, 40 + placed - correct)], "P")
    assert score_attempt(original, attempt)[:3] == (accuracy, correct, wrong)


def test_a_knight_is_not_a_king_and_colour_matters():
    score = score_attempt({0: "K", 1: "N", 2: "q"}, {0: "N", 1: "N", 2: "Q"})
    assert score.correct == 1
    assert score.by_type == {"king": (0, 1), "queen": (0, 1), "knight": (1, 1)}


def test_bands_streaks_and_offers():
    accuracies = (100, 99, 90, 89, 80, 79, 70, 69, 50, 49)
    assert [message_band(value) for value in accuracies] == [100, 90, 90, 80, 80, 70, 70, 50, 50, 0]
    assert (next_streak(3, 70), next_streak(3, 69)) == (4, 0)


@pytest.mark.parametrize(
    ("pieces", "held", "step"),
    [
        (6, [6], 0),
        (6, [0], 0),
        (6, [6, 6], 1),
        (12, [11, 12], 0),
        (6, [6, 6, 5], 0),
        (6, [2, 3], 0),
        (3, [1, 1], -1),
        (20, [3, 4], -14),
    ],
)
def test_two_poor_or_two_perfect_boards_suggest_another_size(pieces, held, step):
    original = dict.fromkeys(range(pieces), "P")
    scores = [score_attempt(original, dict.fromkeys(range(count), "P")) for count in held]
    assert suggested_step(pieces, scores) == step


@given(placements.filter(bool), placements)
def test_only_the_same_board_is_perfect(original, attempt):
    assert (score_attempt(original, attempt).accuracy == 100) == (original == attempt)
    assert score_attempt(original, original).accuracy == 100


@given(placements)
def test_placements_agree_with_python_chess(placement):
    board = chess.BaseBoard(fen_of(placement))
    assert {square: piece.symbol() for square, piece in board.piece_map().items()} == placement
    assert placement_of(fen_of(placement)) == placement
