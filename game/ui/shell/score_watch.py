"""Tells the scene on show when shared leaderboards have changed, or the day."""

from game.club import Club
from game.ui.shell.stage import Stage


class ScoreWatch:
    """Looks on each frame for news of the leaderboards, and for midnight."""

    def __init__(self, club: Club, stage: Stage) -> None:
        self._club = club
        self._stage = stage
        self._revision = 0
        self._day = club.leaderboards.today
        self._second = 0

    @property
    def has_news(self) -> bool:
        """They have changed, and the scene has yet to hear of it."""
        return self._revision != self._club.leaderboards.revision

    def update(self) -> None:
        club, scene = self._club, self._stage.scene
        if scene.waiting or club.worker.busy():
            return
        earlier, self._second = self._second, club.clock() // 1000
        if earlier != self._second and (today := club.leaderboards.today) != self._day:
            self._day = today
            scene.day_changed()
            self._stage.refresh()
        elif not club.shared:
            return
        elif self.has_news:
            self._revision = club.leaderboards.revision
            scene.scores_changed()
            self._stage.refresh()
        else:
            club.leaderboards.take_news()
