from datetime import date

import pytest

from game.logic.players.streaks import DayMark, PlayDay, week_marks

SIGNS = {DayMark.EMPTY: ".", DayMark.PLAYED: "x", DayMark.FORGIVEN: "o"}


def june(day, utc_offset=0, excused=0):
    """The 8th is a Monday."""
    return PlayDay(date(2026, 6, day), utc_offset, excused)


@pytest.mark.parametrize(
    ("days", "week"),
    [
        ([], "......."),
        ([june(7), june(8), june(10), june(12)], "xox.x.."),
        ([june(8), june(11)], "x..x..."),
        ([june(6), june(9), june(11)], "ox.x..."),
        ([june(9), june(11, utc_offset=540)], ".xox..."),
        ([june(7, excused=1), june(9)], "ox....."),
        ([june(10, excused=1)], "..xo..."),
        ([june(10)], "..xo..."),
        ([june(12), june(14)], "....x.."),
    ],
)
def test_the_week_marks_played_and_forgiven_days_up_to_friday(days, week):
    assert "".join(SIGNS[mark] for mark in week_marks(days, june(12))) == week
