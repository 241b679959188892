from datetime import date, timedelta

import chess
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.logic.modes.daily import daily_challenge
from game.logic.players.streaks import PlayDay, day_streaks
from game.logic.round.challenge import Challenge, Rules
from game.logic.round.mistakes import count_kinds, find_mistakes
from game.logic.round.playback import played_back
from game.logic.round.record import BoardEdit
from game.logic.train.progress import Attempt, analyse
from game.logic.train.review import reviewed
from tools.simulate import WEAKNESSES, insights, workout_boards

MONDAY = date(2026, 12, 21)
OWN = Challenge("fen", 10, "deck", Rules(own=True))


def pieces(text):
    return {chess.parse_square(word[1:]): word[0] for word in text.split()}


@pytest.mark.parametrize(
    ("original", "attempt", "kinds"),
    [
        ("Ke1", "Ke1", {}),
        ("Ke1", "Kf2", {"one_off": 1}),
        ("Ke1", "Kd1", {"one_off": 1}),
        ("Pa2 Pb3 Pc4 Nh5", "Pb2 Pc3 Pd4 Nh5", {"one_off": 3}),
        ("Ra1 Nb1", "Rb1 Nc1", {"one_off": 2}),
        ("Nc3", "Bc3", {"wrong_type": 1}),
        ("pd7 pf7", "Nd7 pe6", {"one_off": 1, "wrong_type": 1}),
        ("Nc3", "nc3", {"wrong_colour": 1}),
        ("Nc3 Bf1", "Bc3 Nf1", {"swapped": 1}),
        ("Kg1 Pe4 qb6", "Kb1 Pd4 qg6", {"mirrored": 3}),
        ("Kg1", "Kb8", {"mirrored": 1}),
        ("Kg1 ke8", "Kg1", {"forgotten": 1}),
        ("Kg1", "Ke1", {"forgotten": 1}),
        ("Kg1", "Kg1 Qd4", {"invented": 1}),
    ],
)
def test_kinds_of_mistake(original, attempt, kinds):
    assert dict(count_kinds(find_mistakes(pieces(original), pieces(attempt)))) == kinds


crowded = st.dictionaries(st.sampled_from([0, 1, 2, 6, 7, 8, 9, 56, 57, 63]), st.sampled_from("KkNP"))


@given(crowded, crowded)
def test_every_error_is_in_exactly_one_mistake(original, attempt):
    stood, placed = [], []
    for kind, was, put in find_mistakes(original, attempt):
        stood += [was, put] if kind == "swapped" else [was] * (was is not None)
        placed += [was, put] if kind == "swapped" else [put] * (put is not None)
    assert sorted(stood) == sorted(square for square, _ in original.items() - attempt.items())
    assert sorted(placed) == sorted(square for square, _ in attempt.items() - original.items())


def test_playback_keeps_order_and_pauses():
    edits = [BoardEdit(500, ()), BoardEdit(700, ()), BoardEdit(30_700, ())]
    moments = [played_back(edits, elapsed) for elapsed in (0, 600, 2200, 3700, 9000)]
    assert moments == [(0, 0), (1, 600), (2, 15_700), (3, 30_700), None]


def test_a_missed_position_of_the_players_own_comes_back_ever_more_rarely_until_it_is_learned():
    assert reviewed(None, OWN._replace(seconds=5), 100, MONDAY) is None
    card, gaps = reviewed(None, OWN._replace(seconds=5), 99, MONDAY), []
    assert card.seconds == 10
    while card:
        gaps.append((card.due - card.seen).days)
        assert reviewed(card, OWN, 20, card.due).due - card.due <= timedelta(days=3)
        card = reviewed(card, OWN, 100, card.due)
    assert gaps[0] == 1
    assert gaps == sorted(set(gaps))


def test_a_review_counts_as_nearly_right_from_80_percent():
    card = reviewed(None, OWN, 50, MONDAY)
    after = {accuracy: reviewed(card, OWN, accuracy, card.due).stability for accuracy in (0, 79, 80, 99, 100)}
    assert after[0] == after[79] < after[80] == after[99] < after[100]


def test_a_review_survives_a_clock_set_back():
    card = reviewed(None, OWN, 50, MONDAY)
    assert reviewed(card, OWN, 50, date(2001, 1, 1)).due == date(2001, 1, 2)


@pytest.mark.parametrize(
    ("days", "today", "streaks"),
    [
        ([], (0, 0), (0, 0)),
        ([(0, 60), (1, 60), (2, 60)], (3, 60), (3, 3)),
        ([(0, 60), (1, 60), (2, 60)], (5, 60), (0, 3)),
        ([(0, 60), (1, 60), (2, 60)], (4, 60), (3, 3)),
        ([(0, 60), (2, 60), (4, 60)], (4, 60), (1, 2)),
        ([(4, 60), (6, 60), (8, 60)], (8, 60), (3, 3)),
        ([(5, 60), (8, 60)], (8, 60), (2, 2)),
        ([(5, 60), (9, 60)], (9, 60), (1, 1)),
        ([(0, -480), (2, 660), (4, 660)], (4, 660), (3, 3)),
        ([(0, 60), (1, 120), (4, 120)], (4, 120), (1, 2)),
        ([(0, 60), (3, 120)], (3, 120), (1, 1)),
        ([(0, -480), (3, 660), (4, 660)], (4, 660), (3, 3)),
        ([(0, 60), (1, 60), (2, 60)], (-400, 60), (3, 3)),
        ([(-400, 60), (0, 60), (1, 60), (900, 60)], (2, 60), (2, 2)),
    ],
    ids=[
        "none",
        "alive",
        "broken",
        "yesterday is forgiven",
        "a second day in the week is not",
        "each week forgives one",
        "Sunday and Monday",
        "Sunday, Monday and Tuesday",
        "a flight uses no forgiveness",
        "summer time",
        "summer time excuses nothing",
        "flight",
        "clock back",
        "stray days",
    ],
)
def test_day_streaks(days, today, streaks):
    *played, now = (PlayDay(MONDAY + timedelta(days=day), offset) for day, offset in (*days, today))
    assert day_streaks(played, now) == streaks


def test_the_daily_board_never_changes_and_hardens_through_the_week():
    week = [daily_challenge(MONDAY + timedelta(days=day)) for day in range(7)]
    assert [challenge.pieces for challenge in week] == [4, 5, 6, 8, 10, 12, 14]
    assert week[6].fen == "8/1pk5/1B2pP2/2p5/r1p3K1/R7/3PPP2/1n6 b - - 0 1"


def test_the_heat_map_is_a_share_of_the_pieces_shown():
    board = "k7/8/8/8/8/8/8/K7"
    analysis = analyse([Attempt(board, board, 100), Attempt(board, "8/8/8/8/8/8/8/K7", 50)])
    assert analysis.missed_by_square == {chess.A8: 0.5, chess.A1: 0}
    assert (analysis.by_count, analysis.by_type, analysis.weakness) == ({2: 75}, {"king": 75}, None)


@pytest.fixture(scope="module")
def boards():
    return workout_boards()


@pytest.mark.parametrize("rounds", [20, 100, 500])
def test_under_5_percent_of_players_without_a_weakness_get_an_insight(boards, rounds):
    assert sum(map(bool, insights(boards, 300, rounds))) < 15


@pytest.mark.parametrize("group", ["far", "queenside", "black", "pawn", "knight"])
def test_a_planted_weakness_is_found_in_80_percent_after_100_rounds(boards, group):
    assert list(insights(boards, 200, 100, WEAKNESSES[group])).count(group) >= 160
