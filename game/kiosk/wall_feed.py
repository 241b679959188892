"""Keeps a wall display's pages up to date, whoever writes the leaderboards."""

from game.club.policy import Policy
from game.logic.kiosk.wall import MOST_ROWS, Wall, WallPage
from game.logic.leaderboard.boards import PERIODS

LOOK_MS = 400
"""A little less than the step of a dozing loop."""
READ_ANYWAY_MS = 60_000
"""For a file that could not be read, or a disk that keeps coarse times."""


class WallFeed:
    """Reads the leaderboards on the worker, and hands the wall its pages."""

    def __init__(self, policy: Policy, wall: Wall) -> None:
        self._policy = policy
        self._wall = wall
        self._state: object = None
        self._look_at = 0
        self._news: tuple[list[WallPage], set[str]] | None = None

    def update(self, now: int) -> None:
        """Have the worker read if something may have changed, and pass on its pages. Call once a frame."""
        club = self._policy.club
        if now >= self._look_at and not club.worker.busy():
            self._look_at = now + LOOK_MS
            state = (
                club.leaderboards.stamp(),
                club.name_marks.stamp(),
                club.leaderboards.today,
                now // READ_ANYWAY_MS,
            )
            if state != self._state:
                self._state = state
                club.worker.run(self._read)
        if self._news and not club.worker.busy():
            self._wall.take(*self._news, now)
            self._news = None

    def _read(self) -> None:
        policy, store = self._policy, self._policy.club.leaderboards
        tables, pages = store.read(), []
        periods = [period for period in PERIODS if period != "week" or store.keeps_week]
        for name in policy.leaderboards:
            for period in periods:
                if entries := policy.ranking(tables, name, period)[:MOST_ROWS]:
                    pages.append(WallPage(name, period, entries))
        self._news = (pages, {entry.id for entry in tables.everything()})
