"""One-tap questions: one answer each, a blank that is really there, and no answer in a view."""

from collections import Counter
from random import Random

import chess
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.logic.commands import Clear, Done, Move, Peek, PickSquare, Put, Undo
from game.logic.position.fen import PIECE_LETTERS, board_field, fen_of, placement_of
from game.logic.position.generate import varied_position
from game.logic.round.challenge import Challenge, Rules
from game.logic.round.question import BLANK_MS, CHOICES, QuestionKind, ask, question_between
from game.logic.round.round import Round
from game.logic.round.round_view import Phase
from tests.support.questions import an_answer, asking

MOVED, GONE, WHERE = QuestionKind
kinds = st.sampled_from(QuestionKind)
any_pieces = st.dictionaries(st.integers(0, 63), st.sampled_from(PIECE_LETTERS), min_size=1, max_size=40)


def fitting(shown, asked):
    """Each answer that a player could defend who remembers all, worked out from the view alone."""
    before, after = placement_of(shown), placement_of(asked.fen)
    if asked.kind is not MOVED:
        return [answer for answer in asked.answers if before.get(answer.square) == answer.letter]
    return [
        answer
        for answer in asked.answers
        for origin in chess.SQUARES
        if origin not in after
        and before == {origin if at == answer.square else at: letter for at, letter in after.items()}
    ]


def asked(challenge):
    current = Round(challenge, 0, counted_in=False)
    current.obey(Done(), 100)
    current.advance(101)
    current.advance(101 + BLANK_MS)
    return current


@given(kinds, st.integers(2, 32), st.integers(0, 10**6))
def test_a_question_on_a_dealt_position_has_exactly_one_answer(kind, pieces, seed):
    challenge = asking(kind, pieces, seed)
    question = challenge.question
    assert question.kind is kind and fitting(challenge.fen, question.view) == [question.answer]
    assert chess.Board(challenge.fen).is_valid() and challenge.pieces == pieces
    assert len(question.choices) == CHOICES * (kind is GONE)
    if kind is WHERE:
        assert board_field(challenge.fen).count(question.letter) == 1
    if kind is MOVED:
        assert chess.Board(question.fen).is_valid()
        board = chess.Board(challenge.fen)
        board.turn = question.letter.isupper()
        (origin,) = placement_of(challenge.fen).keys() - placement_of(question.fen).keys()
        assert board.is_pseudo_legal(chess.Move(origin, question.square))


@given(kinds, any_pieces, st.integers(0, 100))
def test_so_has_one_on_any_pieces_at_all(kind, pieces, seed):
    fen = f"{fen_of(pieces)} w - - 0 1"
    question = ask(kind, fen, Random(seed))
    assert fitting(fen, question.view) == [question.answer]


def test_where_is_never_asked_of_twins():
    assert ask(WHERE, "8/8/8/8/8/8/8/R6R w - - 0 1", Random(1)).kind is GONE
    assert {ask(WHERE, "k7/8/8/8/8/8/1R5R/3q3K w - - 0 1", Random(n)).letter for n in range(20)} == {"q"}


@pytest.mark.parametrize("pieces", [3, 6, 12])
def test_no_type_and_no_place_among_the_choices_is_a_good_guess(pieces):
    rng = Random(1)
    questions = [ask(GONE, varied_position(pieces, rng), rng) for _ in range(300)]
    places = Counter(question.choices.index(question.letter) for question in questions)
    types = Counter(question.letter.upper() for question in questions)
    assert max(places.values()) < 0.35 * len(questions) and max(types.values()) < 0.28 * len(questions)


@pytest.mark.parametrize(
    ("kind", "after", "choices"),
    [
        (MOVED, "k7/8/8/8/8/8/8/RR5K", ""),
        (MOVED, "k7/8/8/8/8/8/RR6/7K", ""),
        (MOVED, "k7/8/8/8/8/8/Q7/1R5K", ""),
        (MOVED, "R7/8/8/8/8/8/8/1R5K", ""),
        (WHERE, "k7/8/8/8/8/8/8/1R5K", ""),
        (GONE, "k7/8/8/8/8/8/8/1R5K", "QBNP"),
        (GONE, "k7/8/8/8/8/8/8/1R5K", "RRQB"),
        (GONE, "k7/8/8/8/8/8/8/1R5K", "RX"),
        (GONE, "k7/8/8/8/8/8/8/QR5K", "QRBN"),
    ],
)
def test_positions_without_one_answer_make_no_question(kind, after, choices):
    with pytest.raises(ValueError, match=r"piece|choices"):
        question_between(kind, "k7/8/8/8/8/8/8/RR5K", after, choices)


@given(st.lists(st.integers(0, 3000), min_size=30, max_size=30), st.booleans())
def test_the_blank_lasts_from_the_frame_after_its_first_however_late_frames_come(gaps, early):
    current, now, blank_frames = Round(asking(MOVED), 0, counted_in=False), 0, []
    if early:
        current.obey(Done(), now)
    for gap in [0, *gaps, *[5000] * 3]:
        current.advance(now := now + gap)
        if current.phase is Phase.RECALL:
            break
        if current.phase is Phase.BLANK and now not in blank_frames:
            blank_frames.append(now)
            assert not (current.view().shown or current.view().question or current.view().attempt)
    assert current.phase is Phase.RECALL and now - blank_frames[1] >= BLANK_MS


@pytest.mark.parametrize("kind", QuestionKind)
def test_the_first_tap_that_can_be_an_answer_ends_the_round(kind):
    challenge = asking(kind, rules=Rules(may_peek=True))
    question, current = challenge.question, Round(challenge, 0, counted_in=False)
    right, wrong = (question.view.command_for(an_answer(question, right)) for right in (True, False))
    for command in (right, Done(), right):
        current.obey(command, 0)
    assert (current.phase, current.is_over) == (Phase.BLANK, False)
    current, standing = asked(challenge), placement_of(question.fen)
    full, empty = min(standing), min(set(chess.SQUARES) - standing.keys() - {question.square})
    idle = PickSquare(full if kind is WHERE else empty)
    for command in (idle, Put(empty, "Q"), Put(question.square, ""), Move(full, empty), Clear(), Peek()):
        current.obey(command, 800)
    assert not current.is_over and current.view().shown is None
    for command in (wrong, Undo(), right):
        current.obey(command, 900)
    assert current.is_over and current.submit(900).score.accuracy == 0
    (current := asked(challenge)).obey(right, 900)
    assert (current.submit(900).score.accuracy, current.submit(900).stars) == (100, 3)


def test_a_question_left_in_its_blank_is_a_miss():
    current = Round(asking(GONE), 0, counted_in=False)
    current.obey(Done(), 100)
    record = current.abandon(200)
    assert (record.abandoned, record.score.accuracy, record.answered.given) == (True, 0, None)


@pytest.mark.parametrize(
    ("kind", "choices", "asked_on", "one", "other"),
    [
        (MOVED, "", "k7/8/8/8/8/8/8/1R5K", "k7/8/8/8/8/8/1R6/7K", "8/k7/8/8/8/8/8/1R5K"),
        (GONE, "QRBN", "k7/8/8/8/8/8/8/7K", "k7/8/8/8/8/8/8/1R5K", "k7/8/8/8/8/8/8/1N5K"),
        (WHERE, "", "k7/8/8/8/8/8/8/7K", "k7/8/8/8/8/8/8/1R5K", "k7/8/8/8/8/8/8/2R4K"),
    ],
)
def test_no_view_tells_two_answers_apart(kind, choices, asked_on, one, other):
    def views(shown):
        question = question_between(kind, shown, asked_on, choices)
        current = Round(Challenge(shown, 5, "classic", source=shown).asking(question), 0)
        seen = [current.view()]
        current.advance(2000)
        study = current.view()
        assert (study.shown.question, study.question, study.start, study.attempt) == (None, None, (), ())
        for now in (7000, 7001, 8000):
            current.advance(now)
            seen.append(current.view())
        assert seen[-1].question
        return seen, question.answer

    (first, answer), (second, other_answer) = views(one), views(other)
    assert first == second and answer != other_answer
