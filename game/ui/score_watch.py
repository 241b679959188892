"""Tells the scene on show when shared leaderboards have changed."""

from game.club import Club
from game.ui.stage import Stage


class ScoreWatch:
    def __init__(self, club: Club, stage: Stage) -> None:
        self._club = club
        self._stage = stage
        self._revision = 0

    @property
    def has_news(self) -> bool:
        """They have changed, and the scene has yet to hear of it."""
        return self._revision != self._club.leaderboards.revision

    def update(self) -> None:
        club, scene = self._club, self._stage.scene
        if not club.sharing or scene.waiting or club.worker.busy():
            return
        if self.has_news:
            self._revision = club.leaderboards.revision
            scene.scores_changed()
            self._stage.refresh()
        else:
            club.leaderboards.take_news()
