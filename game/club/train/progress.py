"""Everything that the Progress screen shows about one player."""

from datetime import timedelta

from game.club.calendar import local_date
from game.club.club import Club
from game.logic.players.player import Player
from game.logic.players.rating import Rating
from game.logic.players.streaks import believable
from game.logic.round.challenge import Presentation
from game.logic.round.history import PlayedRound
from game.logic.train.progress import analyse
from game.storage.history import move_cards, rounds, statistics

_PAGE = 40
_DAYS_FOR_A_TIMELINE = 8
_DAYS_OF_MOVES = 14


class Progress:
    def __init__(self, club: Club, owner: Player) -> None:
        self._database, self._player = database, player = club.database, owner.id
        today = local_date(club.clock())
        self.rating = None if owner.rating == Rating() else owner.rating
        self.play_rating = None if owner.play_rating == Rating() else owner.play_rating
        self.follow_step = step = Presentation(owner.settings.follow_step)
        followed = rounds.latest_with_depth(database, player, step)
        self.depth = followed.record.next_depth if followed else None
        """The level of following, at the step that the player has chosen."""
        self.tactics_step = step = Presentation(owner.settings.tactics_step)
        latest = rounds.latest_with_depth(database, player, step)
        self.tactics_level = latest.record.next_level if latest else None
        self.rounds = statistics.round_count(database, player)
        self.bests = statistics.bests(database, player)
        days = believable(statistics.play_days(database, player), today)
        self.moves_met = move_cards.count(database, player)
        self.moves_learnt = move_cards.count_held(database, player, today)
        lately = [today - timedelta(days=back) for back in reversed(range(_DAYS_OF_MOVES))]
        self.new_moves = move_cards.new_by_day(database, player, lately)
        self.is_empty = not (self.rounds or self.moves_met or days)
        """Nothing has been played: no round, line or drill."""
        self.streaks = club.training.streaks(player)
        self.analysis = analyse(statistics.first_attempts(database, player))
        by_day = [
            row for row in statistics.ratings_by_day(database, player) if days and row[0] <= days[-1].day
        ]
        self.by_day = by_day if self.rating and len(by_day) >= _DAYS_FOR_A_TIMELINE else []
        """The rating at the end of each day, once there are enough days to draw."""
        self.by_round = [] if self.by_day else statistics.latest_ratings(database, player)
        self._pages: dict[int, list[PlayedRound]] = {}

    def past_round(self, index: int) -> PlayedRound | None:
        """One of the player's past rounds, counted from the newest; None if it is damaged."""
        page, place = divmod(index, _PAGE)
        if page not in self._pages:
            self._pages = dict(list(self._pages.items())[-2:])
            self._pages[page] = rounds.newest_first(self._database, self._player, page * _PAGE, _PAGE)
        return self._pages[page][place] if place < len(self._pages[page]) else None
