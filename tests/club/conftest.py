from contextlib import closing

import pytest

from game.club import Club
from tests.support.driver import EPOCH_MS
from tests.support.rounds import seat


@pytest.fixture
def club(tmp_path):
    """Its clock is `club.time[0]`."""
    clock = [EPOCH_MS]
    with closing(Club(tmp_path, seed=1, clock=lambda: clock[0])) as club:
        club.time = clock
        yield club


@pytest.fixture
def session(club):
    return seat(club, "Åse")
