"""One player's goals for today, read from what they have played."""

from functools import cached_property

from game.club.calendar import local_date
from game.club.players.profile import Profile
from game.club.train import lately
from game.club.train.today import Today
from game.logic.modes.table import DAILY_MODE, MAIN_TRAINING, REVIEW_MODE
from game.logic.train import goals
from game.logic.train.goals import Goal
from game.storage.history import achievements, training


class DaysGoals:
    """The goals, and how far each has come. It reads a bounded number of rounds."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._database, self._player = profile, profile.club.database, profile.player.id
        self._day = local_date(profile.club.clock())
        self._earlier = lately.played_lately(self._database, self._player, but_for=self._day)
        self._played = lately.played_on(self._database, self._player, self._day)
        self._without_review = [self._counted(goal) for goal in goals.chosen(self._earlier, self._day)]

    @cached_property
    def today(self) -> Today:
        return Today(self._profile)

    @property
    def has_played(self) -> bool:
        return bool(self._earlier or self._played)

    @property
    def on_journey(self) -> bool:
        """Whether the Journey is what this player comes for."""
        return goals.is_traveller(self._earlier or self._played)

    @property
    def waiting(self) -> bool:
        """Whether a goal is still open. Nothing waits for somebody who has never played."""
        if not self.has_played:
            return False
        # What is due is slow to read, and decides only the last goal.
        return not all(goal.is_met for goal in self._without_review[:-1]) or not all(
            goal.is_met for goal in self._with(self._review())
        )

    def show(self) -> list[Goal]:
        """The goals. The review's size is noted, even as none, since other play changes what is due."""
        review = self._review()
        if self._noted_reviews() is None and (review or self._earlier):
            target = review.target if review else 0
            self._profile.change_settings(review_day=self._day.isoformat(), review_goal=target)
        return self._with(review)

    def _with(self, review: Goal | None) -> list[Goal]:
        return [*self._without_review[:-1], review] if review else self._without_review

    def _noted_reviews(self) -> int | None:
        settings = self._profile.settings
        return settings.review_goal if settings.review_day == self._day.isoformat() else None

    def _review(self) -> Goal | None:
        if goals.is_traveller(self._earlier):
            return None
        done, left = self.today.reviewed, self.today.due.boards + self.today.due.moves
        noted = self._noted_reviews()
        target = min(done + left, goals.MOST_REVIEWS) if noted is None else noted
        return Goal(REVIEW_MODE, target, min(target, max(done, target - left))) if target else None

    def _counted(self, goal: Goal) -> Goal:
        if goal.name == MAIN_TRAINING:
            accuracy = achievements.of_day(self._database, self._player, goal.name, self._day)
            return goal._replace(done=int(accuracy is not None))
        if goal.name == DAILY_MODE:
            # There is one try, so one that was left counts too.
            tries = training.dailies(self._database, self._player, self._day)
            return goal._replace(done=int(self._day in tries))
        return goals.counted(goal, self._played)
