"""Where one local day ends and the next begins."""

import time
from datetime import date, datetime

import pytest

from game.club.calendar import local_date, local_day_span, local_week
from game.logic.modes.base import Opens
from game.logic.round.round import COUNTDOWN_MS

HOUR_MS = 3_600_000


@pytest.fixture
def zone():
    if not hasattr(time, "tzset"):
        pytest.skip("the time zone cannot be set")
    with pytest.MonkeyPatch.context() as patch:

        def move_to(name):
            patch.setenv("TZ", name)
            time.tzset()

        yield move_to
    time.tzset()


def ms(text):
    return int(datetime.fromisoformat(text).timestamp() * 1000)


@pytest.mark.parametrize(
    ("name", "day", "hours"),
    [
        ("America/Santiago", "2026-09-05", 24),
        ("America/Santiago", "2026-09-06", 23),
        ("America/Santiago", "2026-04-04", 25),
        ("America/Havana", "2026-03-07", 24),
        ("America/Havana", "2026-11-01", 25),
        ("Asia/Beirut", "2026-03-28", 24),
        ("Asia/Beirut", "2026-03-29", 23),
        ("Africa/Cairo", "2026-10-29", 25),
        ("Europe/Oslo", "2026-03-29", 23),
        ("Australia/Lord_Howe", "2026-10-04", 23.5),
        ("Pacific/Apia", "2011-12-29", 24),
        ("Pacific/Kiritimati", "2026-06-01", 24),
    ],
)
def test_a_day_and_its_week_hold_just_their_dates(zone, name, day, hours):
    zone(name)
    today = local_day_span(noon := ms(f"{day} 12:00"))
    assert len(today) == hours * HOUR_MS
    for now in (today[0], noon, today[-1]):
        assert (local_day_span(now), local_date(now).isoformat()) == (today, day)
        week = local_week(now)
        edges = (week.start - 1, week.start, week.stop - 1, week.stop)
        assert now in week
        assert [local_date(edge).weekday() for edge in edges] == [6, 0, 6, 0]


def play_from(club, session, mode, begin, end):
    club.time[0] = ms(begin)
    session.start(mode)
    current = session.begin_round(0)
    current.advance(COUNTDOWN_MS)
    current.end_study(COUNTDOWN_MS + 1000)
    club.time[0] = ms(end)
    session.submit(COUNTDOWN_MS + 20_000)
    return session.result.played


@pytest.mark.parametrize("mode", ["daily", "classic", "climb"])
def test_a_round_over_midnight_counts_for_the_day_it_began(club, session, mode):
    play_from(club, session, mode, "2026-06-01 12:00", "2026-06-01 12:01")
    played = play_from(club, session, mode, "2026-06-02 23:59:50", "2026-06-03 00:00:20")
    assert (played.day, played.played_ms) == (date(2026, 6, 2), club.time[0])
    assert session.offer("daily").opens is Opens.ROUND
    play_from(club, session, mode, "2026-06-03 12:00", "2026-06-03 12:01")
    assert club.training.streaks(played.player) == (3, 3)


@pytest.mark.parametrize(("mode", "day"), [("daily", 1), ("classic", 20)])
def test_after_a_jump_of_the_clock_only_a_daily_board_keeps_its_day(club, session, mode, day):
    assert play_from(club, session, mode, "2026-06-01 12:00", "2026-06-20 12:00").day == date(2026, 6, day)
