"""The table of activities agrees with all that names its rows."""

from game.club.activities import ACTIVITIES, KIOSK_CHOICES, home_form
from game.config.values import KIOSK_MODES
from game.logic.leaderboard.boards import LEADERBOARDS
from game.logic.modes.table import MODES


def test_the_command_line_and_the_config_keep_their_names():
    released = "classic play given journey climb workout daily review follow blindfold deck test"
    released += " squares lines duel party show scores experiment own"
    assert set(released.split()) <= ACTIVITIES.keys()
    words = "easy medium hard grandmaster rush climb experiment daily deck duel"
    assert list(KIOSK_CHOICES) == list(KIOSK_MODES) == words.split()


def test_every_row_opens_something():
    assert MODES.keys() <= ACTIVITIES.keys()
    assert [
        row.name for row in ACTIVITIES.values() if not (row.set_up or row.start or row.name in MODES)
    ] == ["scores"]
    assert all(home_form(name).part for name in ACTIVITIES)


def test_a_kiosks_word_for_a_leaderboard_starts_the_mode_that_plays_for_it():
    for word in KIOSK_CHOICES.keys() & LEADERBOARDS.keys():
        assert KIOSK_CHOICES[word].name == LEADERBOARDS[word].mode
