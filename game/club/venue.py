"""A kiosk: visitors who come and go, and what its operator may do."""

import math
import sqlite3
from datetime import date, timedelta

from game.club.calendar import local_date
from game.club.club import Club
from game.config.error_log import log
from game.config.values import Config
from game.i18n import DEFAULT_LANGUAGE, translator
from game.kiosk.name_filter import NameFilter
from game.logic.history import VISITOR
from game.logic.message import Message
from game.logic.names import MAX_NAME_LENGTH, BadNameError, clean_name
from game.logic.pin import PinLock
from game.logic.player import MAX_VOLUME, Settings
from game.storage import outbox, rounds, state

KEPT_ROUNDS = 10_000
INITIALS = 3


class Venue:
    def __init__(self, club: Club, config: Config) -> None:
        self._club = club
        self.config = config
        self.lock = PinLock(config.pin)
        self.name_length = INITIALS if config.initials_only else MAX_NAME_LENGTH
        self._filter = NameFilter(config.blocked_words, config.allowed_names)
        self._volume = self._stored_volume = self._load_volume()
        self._logged: list[Message] = []
        self.next_visitor()

    def next_visitor(self) -> None:
        """Nothing of the last one stays but their leaderboard entries and their rounds, unnamed."""
        club, config = self._club, self.config
        club.retry_saving()
        if club.notices and club.notices != self._logged:
            self._logged = list(club.notices)
            log(club.folder, " ".join(map(translator(DEFAULT_LANGUAGE), club.notices)))
        if club.roster.visiting and club.has_played:
            club.database.write(_tidy)
        club.round, club.outcome, club.has_played = None, None, False
        club.start(club.modes.from_menu())
        club.roster.welcome_visitor(
            Settings(
                language=next(iter(config.languages), ""),
                volume=self._volume,
                board_colours=config.board_colours,
                piece_set=config.piece_set,
            )
        )

    def set_name(self, text: str) -> None:
        name = clean_name(text.upper()[:INITIALS] if self.config.initials_only else text)
        if self._filter.is_offensive(name):
            raise BadNameError("offensive")
        self._club.roster.set_name(name)

    def set_volume(self, volume: int) -> None:
        self._volume = volume
        self._club.roster.change_settings(volume=volume)

    def save_volume(self) -> None:
        if self._volume != self._stored_volume:
            self._stored_volume, stored = self._volume, f"{self.config.volume} {self._volume}"
            self._club.database.write(lambda connection: state.put(connection, "kiosk volume", stored))

    def plays_per_day(self, days: int) -> list[tuple[date, int]]:
        """Oldest first, ending today."""
        today = local_date(self._club.clock())
        dates = [today - timedelta(days=back) for back in reversed(range(days))]
        counts = rounds.count_by_day(self._club.database, dates[0].isoformat())
        return [(day, counts.get(day.isoformat(), 0)) for day in dates]

    def _load_volume(self) -> int:
        """The operator's choice holds until the config's volume is changed."""
        stored = state.get(self._club.database, "kiosk volume")
        chosen = (step for step in range(MAX_VOLUME + 1) if stored == f"{self.config.volume} {step}")
        return next(chosen, math.ceil(self.config.volume * MAX_VOLUME / 100))


def _tidy(connection: sqlite3.Connection) -> None:
    outbox.drop_strangers(connection)
    rounds.keep_newest(connection, VISITOR, KEPT_ROUNDS)
