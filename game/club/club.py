"""The way of a round: start it, rate it, store it, enter it."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.club.calendar import Clock, local_date, new_id, utc_offset, wall_clock
from game.club.catalogue import Catalogue
from game.club.hall import Hall
from game.club.library import Library
from game.club.roster import Roster
from game.club.training import Training
from game.logic import review
from game.logic.challenge import Challenge
from game.logic.history import VISITOR, PlayedRound
from game.logic.leaderboard import Entry, Standing
from game.logic.message import Message
from game.logic.modes.base import Mode, RunScore, Summary, mode_title, run_score
from game.logic.modes.classic import RETRY, Archive, retry_of
from game.logic.rating import rate
from game.logic.round import Round, RoundRecord
from game.logic.scoring import next_streak
from game.storage import outbox, players, rounds
from game.storage.database import Database, Transaction
from game.storage.leaderboard_file import LeaderboardFile

_LOCKED_OUT = ("notice.newer", "notice.unreadable")


class Outcome(NamedTuple):
    """What the result screen shows."""

    played: PlayedRound
    caption: Message
    entry: Entry | None = None
    standing: Standing | None = None
    summary: Summary | None = None
    streak: int | None = None


class Club:
    def __init__(self, folder: Path, seed: int | None = None, clock: Clock = wall_clock) -> None:
        self.folder = folder
        self.clock = clock
        self.notices: list[Message] = []
        """What the player has yet to be told about their files."""
        self._noticed: set[Message] = set()
        self.database = Database(folder, self.notify)
        self.hall = Hall(LeaderboardFile(folder, self.notify), self.database, clock)
        self.roster = Roster(self.database, self.hall, clock)
        self.training = Training(self.database, self.roster, clock)
        self.library = Library(folder, self.database, self.roster, seed, self.notify)
        self.modes = Catalogue(self.roster, self.training, self.library, seed)
        self.mode = self.modes.from_menu()
        self._retry: Challenge | None = None
        self.round: Round | None = None
        self.caption = Message("mode.classic")
        self.outcome: Outcome | None = None
        self.has_played = False

    @property
    def saved(self) -> bool:
        return self.database.saved and self.hall.saved

    @property
    def out_of_reach(self) -> Message | None:
        """Why a stored file can be neither read nor written."""
        return next((notice for notice in self._noticed if notice.key in _LOCKED_OUT), None)

    def open_for_play(self) -> None:
        """Do now what should not happen in mid-round: load, find damage, finish what a kill cut short."""
        review.scheduler()
        self.hall.check_files()
        self.database.write(lambda connection: None)
        self.hall.post()

    def retry_saving(self) -> None:
        if not self.saved:
            self.database.retry()
            self.hall.post()

    def close(self) -> None:
        self.roster.save_settings()
        self.retry_saving()
        self.database.close()

    def history(self) -> Iterator[PlayedRound]:
        return rounds.oldest_first(self.database)

    def start(self, mode: Mode) -> None:
        """The last outcome stays until a round begins: a name may be asked for it first."""
        self.mode, self._retry = mode, None

    def retry(self) -> None:
        """The next round is the last position again, unrated and outside the mode."""
        if self.outcome:
            self._retry = retry_of(self.outcome.played.record.challenge)

    def revisit(self, played: PlayedRound, mode: Mode | None = None) -> None:
        """Open a past round as a result, or as the summary of the mode that it finished."""
        self.start(mode or Archive())
        self.mode.record(played.record)
        self.outcome = Outcome(played, mode_title(played.record.challenge))
        self._sum_up()

    def begin_round(self, now: int) -> Round:
        self.roster.save_settings()
        if challenge := self._retry:
            self.caption, self._retry = mode_title(challenge), None
        else:
            challenge = self.mode.next_challenge(self.roster.player)
            self.caption = self.mode.caption(challenge)
            self.training.round_begins(self.mode)
        if not self.mode.records:
            self.outcome = None
        self.round = Round(challenge, now)
        return self.round

    def submit(self, now: int) -> None:
        if self.round:
            self._finish(self.round.submit(now))

    def abandon(self, now: int) -> None:
        """Leave the round. Once its pieces were shown, it counts as 0 %."""
        if not self.round:
            return
        outcome, retrying = self.outcome, self.retrying
        if record := self.round.abandon(now):
            self._finish(record)
        else:
            self.training.round_cancelled(self.mode)
        self.round = None
        if retrying:
            self.outcome = outcome

    @property
    def retrying(self) -> bool:
        return bool(self.round and self.round.challenge.mode == RETRY)

    def walk_away(self, now: int) -> None:
        """The player has gone. What they played still counts."""
        self.abandon(now)
        self.stop_run()

    def stop_run(self) -> bool:
        """End the mode where it stands. True if there is a summary to show."""
        if self.outcome and not self.outcome.summary and self.mode.is_run and self.mode.records:
            self._sum_up()
            self._store()
        return bool(self.outcome and self.outcome.summary)

    @property
    def can_sign(self) -> bool:
        """A place on the leaderboard waits for the player's name."""
        return bool(self.outcome and self.outcome.standing and not self.roster.player.name)

    @property
    def asks_name(self) -> bool:
        return self.can_sign and not self.roster.settings.asked_name

    def _finish(self, record: RoundRecord) -> None:
        self.round, self.has_played = None, True
        self.roster.refresh()
        before, challenge, accuracy = self.roster.player, record.challenge, record.score.accuracy
        rating = before.rating
        if challenge.rules.rated:
            rating = rate(rating, challenge.pieces, record.study_ms / 1000, accuracy)
        streak = before.streak if challenge.mode == RETRY else next_streak(before.streak, accuracy)
        player = self.roster.advance(before._replace(rating=rating, streak=streak))
        now = self.clock()
        played = PlayedRound(
            new_id(now), player.id, record, now, local_date(now), before.rating.value, rating, utc_offset(now)
        )
        if challenge.mode != RETRY:
            self.mode.record(record)
        entry = None
        if board := challenge.rules.board:
            entry = self._entry(run_score(board, challenge.pieces, [record]))
        self.outcome = Outcome(played, self.caption, *self._placing(entry), streak=player.streak)
        if self.mode.finished:
            self._sum_up()
        if self.roster.visiting:
            self._store(lambda connection: rounds.add(connection, played._replace(player=VISITOR)))
        else:
            self._store(
                lambda connection: rounds.excuse_if_misdated(connection, player.id, played.day),
                lambda connection: rounds.add(connection, played),
                lambda connection: players.save(connection, player, "rating", "deviation", "streak"),
                self.training.after_round(self.mode, played),
            )

    def _sum_up(self) -> None:
        if self.outcome and (summary := self.mode.summary(self.roster.player)):
            self.outcome = self.outcome._replace(summary=summary)
            if summary.score:
                entry, standing = self._placing(self._entry(summary.score))
                self.outcome = self.outcome._replace(entry=entry, standing=standing)

    def _entry(self, score: RunScore) -> Entry:
        player, now = self.roster.player, self.clock()
        return Entry(id=new_id(now), name=player.name, played_ms=now, player=player.id, **score._asdict())

    def _placing(self, entry: Entry | None) -> tuple[Entry | None, Standing | None]:
        return entry, self.hall.standing(entry, or_today=self.roster.visiting) if entry else None

    def _store(self, *changes: Transaction) -> None:
        """One transaction for the changes and the outcome's leaderboard entry."""
        entry = self.outcome.entry if self.outcome and self.outcome.standing else None

        def both(connection: sqlite3.Connection) -> None:
            for change in changes:
                change(connection)
            if entry:
                outbox.add(connection, entry)

        self.database.write(both)
        self.hall.post()

    def notify(self, notice: Message, again: bool = False) -> None:
        """Damage is found at every read, but told once."""
        if notice not in (self.notices if again else self._noticed):
            self._noticed.add(notice)
            self.notices.append(notice)
