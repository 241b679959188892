from collections import Counter

import chess
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.i18n import translator
from game.logic.position.fen import PIECE_LETTERS
from game.logic.round.mistakes import KINDS, advice_for, commonest, find_mistakes, lost_by_kind, ways_home
from game.logic.round.scoring import marks_of, message_band, score_attempt

placements = st.dictionaries(st.integers(0, 63), st.sampled_from(PIECE_LETTERS), min_size=1, max_size=12)


@st.composite
def rounds(draw):
    """An original, and an attempt that keeps, drops, shifts, mirrors or recolours each piece."""
    original, attempt = draw(placements), {}
    for square, letter in original.items():
        if (move := draw(st.sampled_from((0, 0, None, None, 1, 7, 27)))) is not None:
            attempt[square ^ move] = draw(st.sampled_from((letter, letter, letter.swapcase(), "N")))
    return original, attempt


def board(words):
    return {chess.parse_square(word[1:]): word[0] for word in words.split()}


@given(rounds(), placements, st.integers(1, len(KINDS)))
def test_correct_and_the_kinds_of_mistake_add_up_to_the_pieces(pair, added, named):
    original, attempt = pair[0], added | pair[1]
    score, kinds = score_attempt(original, attempt), commonest(lost_by_kind(original, attempt, {}), named)
    lost = sum(count for _, count in kinds)
    assert (score.correct + lost, lost + score.extra) == (len(original), score.wrong)
    assert all(count > 0 and kind != "invented" for kind, count in kinds)


def test_a_swap_loses_two_pieces_and_one_that_was_left_standing_is_not_asked_for():
    assert lost_by_kind(board("Ke1 Qd1"), board("Kd1 Qe1"), {}) == [("swapped", 2)]
    assert lost_by_kind(board("Ke1 Qd1"), {}, board("Ke1")) == [("forgotten", 1)]


@given(rounds())
def test_advice_never_names_what_was_right(pair):
    tr, score, key = translator("en"), score_attempt(*pair), advice_for(*pair)
    words = f"{tr(key)} {tr(f'verdict.{message_band(score.accuracy)}')}".lower().split()
    for kind in chess.PIECE_NAMES[1:]:
        correct, total = score.by_type.get(kind, (0, 0))
        assert correct < total or not any(word.startswith(kind) for word in words)
    kind = key.removeprefix("advice.")
    assert kind not in KINDS or kind in {mistake.kind for mistake in find_mistakes(*pair)}
    assert (kind == "none") == (score.accuracy == 100)


@pytest.mark.parametrize(
    ("attempt", "advice"),
    [("Ke1 Pa2 Pb2 Rh5", "kings"), ("Ke1 ke8 Rh5", "pawns"), ("Ke1 ke8 Pa2 Pb2", "forgotten")],
)
def test_advice_names_what_was_forgotten(attempt, advice):
    assert advice_for(board("Ke1 ke8 Pa2 Pb2 Rh5"), board(attempt)) == f"advice.{advice}"


@given(rounds())
def test_an_arrow_leads_from_a_cross_to_a_square_that_lacks_that_piece(pair):
    original, attempt = pair
    for start, end in ways_home(*pair):
        assert marks_of(*pair)[start] == "wrong"
        assert attempt[start] == original[end] != attempt.get(end)


def test_a_far_piece_points_to_the_nearest_of_its_kind():
    assert ways_home(board("Pa2 Pg2"), board("Ph5")) == [(chess.H5, chess.G2)]


def test_pieces_left_out_are_missed_and_still_count_as_wrong_in_the_score():
    pair = board("Ke1 ke8 Pa2 Pb2"), board("Ke1 qe8")
    assert Counter(marks_of(*pair).values()) == {"correct": 1, "wrong": 1, "missed": 2}
    assert score_attempt(*pair).wrong == 3
