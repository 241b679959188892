"""One player's rounds and runs, as an activity."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from game.club.activity import Activity, Status
from game.club.calendar import local_date, moment_at
from game.club.players.profile import Profile
from game.club.round.mode_data import StoredModeData
from game.logic.commands import Command, Leave, Next, Submit
from game.logic.leaderboard.boards import LEADERBOARDS, Entry, Standing
from game.logic.message import Message
from game.logic.modes.base import Mode, ModeData, Offer, title_of
from game.logic.modes.past_round import PastRound
from game.logic.modes.table import MODES, stored_title
from game.logic.players.player import Player
from game.logic.round.challenge import MAX_PIECES, Challenge, Retry
from game.logic.round.history import PlayedRound
from game.logic.round.record import RoundRecord
from game.logic.round.round import Round
from game.logic.round.round_view import Phase
from game.logic.round.scoring import BOARDS_BEFORE_AN_OFFER, is_poor, suggested_step
from game.logic.round.settlement import Moment, Settlement, settle, settle_run
from game.logic.round.summary import Summary
from game.logic.round.views import PlayView, RoundResult
from game.storage.history import statistics
from game.storage.history.hand_over import Reversal, undo_for


class Placing(NamedTuple):
    """The latest score for a leaderboard, and its place there if it was good enough."""

    entry: Entry
    standing: Standing | None


class PlaySession(Activity[PlayView]):
    """One player's mode, round and last result. For another player, make another session.

    A round is settled and stored on the club's worker, and `result`, `summary` and `placing` change only
    after that. So whoever shows them first lets the worker finish.
    """

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self.profile = profile
        self._club = profile.club
        self._data, self._player_id = StoredModeData(profile), profile.player.id
        self.mode: Mode = PastRound(self._data)
        self.round: Round | None = None
        """The round in play. It holds the answer, so a seat gets only its view."""
        self._latest: Round | None = None
        self._storing = False
        """The last round has ended, and has no result yet."""
        self._stopped = False
        self.caption = Message("mode.classic")
        """A few words on the round in play."""
        self.result: RoundResult | None = None
        self.summary: Summary | None = None
        self.placing: Placing | None = None
        self.has_played = False
        self.retrying = False
        """The round in play is a second try, which stands outside the mode."""
        self._second_try: Challenge | None = None
        self._begun_on = local_date(self._club.clock())
        self._alike: list[RoundRecord] = []
        """The latest rounds running that had the same mode and size."""
        self._undos: list[Reversal] = []
        """How to take back the latest round or run of a nameless player, who may be somebody else."""

    def offer(self, mode: str) -> Offer:
        return MODES[mode].offer(self._data)

    def start(self, mode: str) -> None:
        """Start a mode. `begin_round` then gives its rounds."""
        self.start_with(MODES[mode])

    def start_with(self, make: Callable[[ModeData], Mode]) -> None:
        if self.profile.up_to_date().id != self._player_id:
            self._data, self._player_id = StoredModeData(self.profile), self.profile.player.id
        self._data.dealer.refresh()
        self._take_up(make(self._data))

    def start_for(self, leaderboard: str) -> None:
        """Start the mode that plays for a leaderboard."""
        row, profile = LEADERBOARDS[leaderboard], self.profile
        if row.preset and (profile.settings.pieces != row.preset.pieces or not profile.sets_study_time):
            profile.change_settings(pieces=row.preset.pieces, seconds=row.preset.seconds)
        self.start(row.mode)

    def revisit(self, played: PlayedRound, mode: str | None = None) -> None:
        """Open a past round as a result; with the mode that it finished, its summary too."""
        self._take_up((MODES[mode] if mode else PastRound)(self._data))
        self.mode.record(played.record)
        self.result, self.placing = RoundResult(played, stored_title(played.record.challenge)), None
        self.summary = self.mode.summary(self.profile.player)

    @property
    def may_retry(self) -> bool:
        if not self.result:
            return False
        rule = self.result.played.record.challenge.rules.retry
        return rule is Retry.ALWAYS or (rule is Retry.AFTER_THE_RUN and not self.mode.is_run)

    def retry(self) -> None:
        """Make the next round a second try at the last position."""
        if self.result:
            self._second_try = self.result.played.record.challenge.again()

    @property
    def offered_pieces(self) -> int | None:
        """The size of an easier or a harder board, after two poor or two perfect ones running."""
        if not self.result or self.mode.finished:
            return None
        challenge = self.result.played.record.challenge
        step = suggested_step(challenge.pieces, [record.score for record in self._alike])
        pieces = min(MAX_PIECES, max(self.mode.least_pieces, challenge.pieces + step))
        return pieces if challenge.rules.adjustable and step and pieces != challenge.pieces else None

    def resize(self, pieces: int) -> None:
        self.profile.change_settings(**{self.mode.size_setting: pieces})

    def view(self, seat: int = 0) -> PlayView:
        mode, at_rest = self.mode, not (self.round or self._storing)
        current = self._latest.view() if self._latest else None
        return PlayView(
            current._replace(deadline=None) if current and self._held_back else current,
            self.caption,
            mode.lives,
            mode.stop_warning if mode.is_run and mode.records and not self.retrying else "",
            self.retrying,
            self.result if at_rest and not mode.withholds_results else None,
            self.summary if at_rest else None,
        )

    @property
    def status(self) -> Status:
        current, mode = self.round, self.mode
        played = any(not record.abandoned for record in mode.records[-1:])
        return Status(
            name=(current.challenge.rules.leaderboard or current.challenge.mode) if current else "",
            shown=bool(current and current.phase is not Phase.COUNTDOWN),
            scored=bool(self.result and not (current or self._storing)),
            under_way=bool(
                current or (mode.is_run and mode.records and not (mode.finished or self._stopped))
            ),
            completed=mode.finished if mode.is_run else played,
        )

    def _obey(self, seat: int, command: Command, now: int) -> None:
        current = self.round
        match command:
            case Leave():
                self.abandon(now)
                # A second try that is left goes back to the result that it came from.
                if not (current and self.retrying):
                    self.stop_run()
            # A new game may have a price, so only the owner can begin one.
            case Next() if self.status.under_way and not (current or self._storing):
                self.begin(now)
            case Submit() if current and current.phase is Phase.RECALL:
                self.submit(now)
            case _ if current:
                current.obey(command, now)
                if current.is_over:
                    self.submit(now)

    def _run_clocks(self, now: int) -> None:
        if self.round and not self._held_back:
            self.round.advance(now)

    @property
    def _held_back(self) -> bool:
        """Whether the 3-2-1 waits: a single try must be on the disk as used before its position shows."""
        counting = self.round and self.round.phase is Phase.COUNTDOWN
        return bool(counting and self.mode.one_try_on and self._club.worker.busy())

    def begin(self, now: int) -> None:
        self.begin_round(now)

    def begin_round(self, now: int, dealt: Challenge | None = None) -> Round:
        """Begin the mode's next round, or one that a match has `dealt` to this seat."""
        challenge, self._second_try, self.retrying = dealt or self._second_try, None, bool(self._second_try)
        if challenge:
            self.caption = title_of(challenge)
        else:
            challenge = self.mode.next_challenge(self.profile.player)
            self.caption = self.mode.caption(challenge)
            # The try is used up before the position is seen, so that quitting cannot save it.
            if day := self.mode.one_try_on:
                self._club.training.use_try(self.profile.player.id, day)
        if not self.mode.records:
            self.result = self.placing = None
        self.profile.save_settings()
        self.round = self._latest = Round(challenge, now)
        self._begun_on, self._stopped = local_date(self._club.clock()), False
        return self.round

    def submit(self, now: int) -> None:
        if self.round:
            self._finish(self.round.submit(now))

    def abandon(self, now: int) -> None:
        """Leave the round. Once its pieces were shown, it counts as 0 %."""
        if self.round and (record := self.round.abandon(now)):
            self._finish(record)
        elif self.round and not self.retrying and (day := self.mode.one_try_on):
            self._club.training.return_try(self.profile.player.id, day)
        self.round = None

    def stop_run(self) -> None:
        """End the mode where it stands. A run with any rounds gets its summary and its entry."""
        if self._stopped:
            return
        mode, self._stopped = self.mode, True

        def job() -> None:
            if mode.is_run and mode.records and not self.summary:
                settlement = settle_run(mode, self.profile.up_to_date(), moment_at(self._club.clock()))
                self.placing, self.summary = self._store(settlement), settlement.summary

        self._club.worker.run(job)

    def store_run(self, settle_it: Callable[[Player, Moment], Settlement], begun_on: date) -> None:
        """Store a run that had no rounds. It becomes the latest score, for which a name may be asked."""
        self.has_played, moment = True, moment_at(self._club.clock()).begun_on(begun_on)

        def job() -> None:
            self._undos, self.result, self.summary = [], None, None
            self.placing = self._store(settle_it(self.profile.up_to_date(), moment))

        self._club.worker.run(job)

    def walk_away(self, now: int) -> None:
        """End the round and the run because the player has left, and store what was played."""
        self.abandon(now)
        self.stop_run()
        self.profile.save_settings()

    @property
    def can_sign(self) -> bool:
        """Whether the player has earned a place on a leaderboard but has no name yet."""
        return bool(self.placing and self.placing.standing and self.profile.may_sign(self.placing.entry))

    @property
    def asks_name(self) -> bool:
        """Whether to ask for a name: once, and never after a poor round. A run is judged as a whole."""
        poor = self.result and not self.summary and is_poor(self.result.played.record.score.accuracy)
        return self.can_sign and not poor and not self.profile.settings.asked_name

    def earlier_rounds(self, signing: bool) -> int:
        """How many rounds the player has, apart from those that a name is being signed for."""
        latest = (undo.settlement.played for undo in self._undos if signing)
        count = sum(not played.record.abandoned for played in latest if played)
        return max(0, statistics.round_count(self._club.database, self.profile.player.id) - count)

    def hand_over(self, newcomer: Player) -> None:
        """Give the latest round or run to this new player, who goes on in this session."""
        undos, self._undos = self._undos, []
        for settlement in self.profile.hand_over(newcomer, undos):
            if self.result and settlement.played and settlement.played.id == self.result.played.id:
                self.result = self.result._replace(played=settlement.played, streak=settlement.player.streak)
            if self.placing and settlement.entry:
                self.placing = self.placing._replace(entry=settlement.entry)

    def _remember(self, record: RoundRecord) -> None:
        def kind(of: RoundRecord) -> tuple[str, int]:
            return of.challenge.mode, of.challenge.pieces

        alike = [earlier for earlier in self._alike if kind(earlier) == kind(record)]
        self._alike = [] if record.abandoned else [*alike, record][-BOARDS_BEFORE_AN_OFFER:]

    def _take_up(self, mode: Mode) -> None:
        # The last placing stays until a round begins: a name may be asked for it first.
        self.mode, self.summary, self._second_try, self._stopped = mode, None, None, False

    def _finish(self, record: RoundRecord) -> None:
        self.round, self.has_played, self._storing = None, True, True
        mode = None if self.retrying else self.mode
        caption, moment = self.caption, moment_at(self._club.clock()).begun_on(self._begun_on)
        if mode:
            mode.record(record)
            self._remember(record)
        is_first = bool(mode and len(mode.records) == 1)

        def job() -> None:
            if is_first:
                self._undos = []
            settlement = self._settle(record, mode, moment)
            placing = self._store(settlement)
            if mode:
                self.summary = settlement.summary
            if settlement.played and (mode or not record.abandoned):
                standing = placing.standing if placing and record.challenge.rules.leaderboard else None
                streak, again = settlement.player.streak, self.mode.second_try_due
                self.result = RoundResult(settlement.played, caption, standing, streak, again)
                self.placing = self.placing if self.summary and not mode else placing
            self._storing = False

        self._club.worker.run(job)

    def _settle(self, record: RoundRecord, mode: Mode | None, moment: Moment) -> Settlement:
        player, training = self.profile.up_to_date(), self._club.training
        if not record.challenge.rules.reviewed:
            return settle(record, player, moment, mode=mode)
        card = training.card(player.id, record.challenge.fen)
        return settle(record, player, moment, card, mode, training.waiting(player.id))

    def _store(self, settlement: Settlement) -> Placing | None:
        entry = settlement.entry
        standing = self.profile.standing(entry) if entry else None
        settlement = settlement if standing else settlement._replace(entry=None)
        if self.profile.awaits_name:
            self._undos.append(undo_for(self._club.database, self.profile.player, settlement))
        self.profile.apply(settlement)
        return Placing(entry, standing) if entry else None
