"""Runs in the image, on the release that is installed there: plays rounds into a data folder."""

import sys
from contextlib import closing
from pathlib import Path

from game.club import Club
from tests.support.rounds import play, seat

_ROUNDS_A_PLAYER = 250

if __name__ == "__main__":
    with closing(Club(Path(sys.argv[1]), seed=1)) as club:
        for number in range(int(sys.argv[2])):
            if not number % _ROUNDS_A_PLAYER:
                session = seat(club, f"Guest {number // _ROUNDS_A_PLAYER}")
            play(session, misses=number % 4, solve_ms=20_000 + number)
