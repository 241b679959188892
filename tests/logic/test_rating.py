from hypothesis import given
from hypothesis import strategies as st

from game.logic import PRESETS, Rating, board_rating, memory_span, rate
from game.logic.players.rating import forecast


def test_check_values():
    cards = [forecast(Rating(), preset.pieces, preset.seconds) for preset in PRESETS]
    assert [card.board for card in cards] == [438, 1199, 1731, 2193]
    assert [card.expected_percent for card in cards] == [91, 60, 33, 18]
    assert cards[0].suggested_pieces == 4
    assert [round(rate(Rating(), 6, 10, accuracy).value) for accuracy in (100, 50, 0)] == [1300, 878, 850]
    assert memory_span(1480) == 9


def test_a_clamped_move_keeps_the_deviation_and_study_time_is_clamped():
    assert rate(Rating(), 6, 10, 100).deviation == 500
    assert rate(Rating(), 6, 10, 50).deviation < 400
    assert (board_rating(6, 0.2), board_rating(6, 99)) == (board_rating(6, 1), board_rating(6, 60))


def test_the_rating_falls_as_well_as_rises():
    settled = Rating(1240, 80)
    assert rate(settled, 6, 10, 33).value < 1240 < rate(settled, 6, 10, 100).value
    assert not settled.provisional


@given(st.floats(0, 3600), st.floats(15, 500), st.integers(2, 32), st.floats(0, 60), st.integers(0, 99))
def test_better_accuracy_never_rates_lower(value, deviation, pieces, seconds, accuracy):
    worse, better = (rate(Rating(value, deviation), pieces, seconds, accuracy + more) for more in (0, 1))
    assert 0 <= worse.value <= better.value + 1e-9
    assert better.value <= min(3600, value + 300.001)
