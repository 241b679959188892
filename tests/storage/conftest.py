import pytest

from game.club import Club
from tests.support.driver import EPOCH_MS


@pytest.fixture
def open_club(tmp_path):
    """Opens clubs that share one clock, `club.time[0]`."""
    clubs, clock = [], [EPOCH_MS]

    def open_one(folder=tmp_path):
        clubs.append(Club(folder, clock=lambda: clock[0]))
        clubs[-1].time = clock
        return clubs[-1]

    yield open_one
    for club in clubs:
        club.close()
