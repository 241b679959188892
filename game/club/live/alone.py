"""A device that plays by itself: its menu, its rounds, its player's tasks and the room's leaderboards."""

from collections.abc import Callable, Container, Sequence
from functools import lru_cache, partial
from typing import Any, TypeVar

from game.club.club import Club
from game.club.experiment.reports import taken_of
from game.club.live.errands import Errands
from game.club.live.roster import Roster, face_of
from game.club.live.round_store import RoundStore
from game.club.players.profile import Guest, Profile
from game.club.round.play_session import PlaySession
from game.logic.coach.tasks import Task, TaskKind
from game.logic.commands import Again, Back, Command, Leave, Next, TellSkill
from game.logic.experiment.findings import Finding, is_whole, own_finding
from game.logic.leaderboard.boards import PRESET_LEADERBOARDS, Entry, Standing, best_of_each, joined
from game.logic.live.seating import (
    TASKS_ON_DEVICES,
    AloneStage,
    AloneView,
    OpenTask,
    RoomCommand,
    ScoreRow,
    SetBoard,
    ShowScores,
    TaskOffer,
)
from game.logic.message import Message, message
from game.logic.modes.base import Introduction
from game.logic.modes.classic import Classic
from game.logic.modes.journey import Journey
from game.logic.modes.memory_test import MemoryTest
from game.logic.modes.task import TaskRun
from game.logic.players.player import Player, settings_from
from game.logic.players.rating import forecast
from game.logic.round.challenge import Skill, leaderboard_for
from game.logic.round.settlement import Settlement
from game.logic.round.summary import LevelEnd, Medal, Report, bars_of
from game.storage.decks import pack

Item = TypeVar("Item")
RANKS_SHOWN = 20
"""A player's own rank is shown below them."""
_forecast = lru_cache(maxsize=1024)(forecast)


def _ranked_among(players: Container[str], entries: Sequence[Entry]) -> tuple[Entry, ...]:
    return best_of_each(entry for entry in entries if entry.player in players)


def _report_of(end: LevelEnd) -> Report:
    headline, axis = message("journey.level", n=end.level.number), Message("summary.axis")
    medal = Medal("trophy" if end.stars else "flag", end.stars)
    return Report(end.level.title, headline, end.verdict, (), bars_of(end.boards), axis, medal)


class _RoomProfile(Profile):
    """A stored player on a device, who is ranked among the room's players alone."""

    def __init__(self, club: Club, player: Player, roster: Roster, rounds: RoundStore) -> None:
        super().__init__(club, player)
        self._roster, self._rounds = roster, rounds

    def up_to_date(self) -> Player:
        """One who was deleted does not start anew, so nothing more is stored."""
        if self._rounds.holds(self.player.id):
            self._rounds.write()
        return self.player if self.club.players.was_deleted(self.player.id) else super().up_to_date()

    def standing(self, entry: Entry) -> Standing | None:
        stored = self.club.leaderboards.read()
        tables = stored._replace(all_time=joined(stored.all_time, self._rounds.entries))
        return tables.standing(entry, shown=partial(_ranked_among, self._roster.players))

    def _store(self, settlement: Settlement) -> None:
        self._rounds.add(settlement)


class _RoomGuest(Guest):
    def standing(self, entry: Entry) -> Standing | None:
        return None


class Alone:
    """One seat's play between live games, through an ordinary `PlaySession`.

    Its board is the device's choice, which is kept with the claim and never in the player's settings.
    """

    def __init__(
        self,
        club: Club,
        player: str,
        roster: Roster,
        errands: Errands,
        rounds: RoundStore,
        changed: Callable[[], object],
    ) -> None:
        """`player` is empty for a guest. `changed` hears when the worker's answer has changed the view."""
        self._club, self._player, self._roster, self._errands = club, player, roster, errands
        self._rounds, self._changed = rounds, changed
        stored = roster.players[player] if player else None
        self._profile = _RoomProfile(club, stored, roster, rounds) if stored else _RoomGuest(club)
        self._session = PlaySession(self._profile)
        self._task: Task | None = None
        self._errand: object = None
        """Stands for the one whose answer is awaited."""
        self._behind_scores = self.view = self._view(AloneStage.MENU)
        if claim := roster.claim_on(player):
            self._set_board(claim.pieces, claim.seconds)

    @property
    def deadline(self) -> int | None:
        """When time alone will change the view."""
        return self._session.round.deadline if self._session.round else None

    @property
    def in_menu(self) -> bool:
        return self.view.stage is AloneStage.MENU and not self.view.busy

    @property
    def has_played(self) -> bool:
        return self._session.has_played

    def open_menu(self) -> None:
        """Show the menu at once, and again when the rating and the tasks are read."""
        self._errand = errand = object()
        self._show_menu(self.view.tasks)

        def job() -> tuple[TaskOffer, ...]:
            waiting = self._club.tasks.waiting(self._profile.up_to_date().id) if self._player else []
            return tuple(
                TaskOffer(own.task.id, own.task.title, own.standing, own.task.kind in TASKS_ON_DEVICES)
                for own in waiting
            )

        def then(tasks: tuple[TaskOffer, ...], now: int) -> None:
            if self._errand is errand:
                self._show_menu(tasks)
                self._changed()

        self._errands.run(job, then)

    def interrupt(self) -> None:
        """Drop the round in play as if it had not been dealt: it was not the player who left it."""
        self._session.round, self._errand = None, None
        self._show_menu(())
        self._keep_board()

    def advance(self, now: int) -> None:
        self._session.advance(now)
        if self._session.round:
            self._show_round()
        else:
            self._rounds.when_stored(partial(self._stand_still(self._show_result), None))

    def obey(self, command: RoomCommand, now: int) -> None:
        if self.view.busy:
            return
        if self.view.stage is not AloneStage.ROUND:
            self._obey_at_rest(command, now)
        elif isinstance(command, Leave):
            self._session.walk_away(now)
            self.open_menu()
        elif isinstance(command, Command):
            self._session.send(0, command)
            self.advance(now)

    def _obey_at_rest(self, command: RoomCommand, now: int) -> None:
        match self.view.stage, command:
            case AloneStage.MENU, SetBoard(pieces, seconds):
                self._set_board(pieces, seconds)
                self._show_menu(self.view.tasks)
            case AloneStage.MENU, Next():
                self._keep_board()
                self._await(partial(self._session.start_with, Classic), lambda _, now: self._begin(now))
            case AloneStage.MENU, OpenTask(task) if self._player:
                self._await(partial(self._take_up, task), self._introduce)
            case AloneStage.MENU | AloneStage.RESULT | AloneStage.SCORES, ShowScores(leaderboard):
                self._open_scores(leaderboard)
            case AloneStage.SCORES, Back() | Leave() if self._behind_scores.stage is AloneStage.RESULT:
                self.view = self._behind_scores
            case AloneStage.INTRO, TellSkill(skill) if skill in list(Skill):
                if isinstance(self._session.mode, MemoryTest):
                    self._session.mode.skill = Skill(skill)
                self._begin(now)
            case AloneStage.RESULT, Again() if self.view.may_retry:
                self._session.retry()
                self._begin(now)
            case AloneStage.INTRO | AloneStage.RESULT | AloneStage.PAUSE, Next():
                self._go_on(now)
            case (AloneStage.SUMMARY, Next()) | (_, Back() | Leave()):
                self.open_menu()

    def _view(self, stage: AloneStage, **fields: Any) -> AloneView:
        settings = self._profile.settings
        return AloneView(stage, settings.pieces, settings.seconds, self._profile.player.rating, **fields)

    def _await(self, job: Callable[[], Item], then: Callable[[Item, int], object]) -> None:
        self._errands.run(job, self._stand_still(then))

    def _stand_still(self, then: Callable[[Item, int], object]) -> Callable[[Item, int], None]:
        """Be busy until what this returns is given the worker's answer. An interruption drops that."""
        self._errand = errand = object()
        self.view = self.view._replace(busy=True)

        def answered(answer: Item, now: int) -> None:
            if self._errand is errand:
                then(answer, now)
                self._changed()

        return answered

    def _set_board(self, pieces: int, seconds: int) -> None:
        sound = settings_from({"pieces": pieces, "seconds": seconds})
        if (sound.pieces, sound.seconds) == (pieces, seconds):
            self._profile.override({"pieces": sound.pieces, "seconds": sound.seconds})

    def _keep_board(self) -> None:
        if self._profile.overrides:
            self._roster.keep_board(self._player, **self._profile.overrides)

    def _show_menu(self, tasks: tuple[TaskOffer, ...]) -> None:
        seen = self._view(AloneStage.MENU, tasks=tasks)
        self.view = seen._replace(
            forecast=_forecast(seen.rating, seen.pieces, seen.seconds),
            leaderboard=leaderboard_for(seen.pieces) or "",
        )

    def _begin(self, now: int) -> None:
        self._session.begin(now)
        self._show_round()

    def _show_round(self) -> None:
        seen = self._session.view()
        self.view = self._view(AloneStage.ROUND, caption=seen.caption, round=seen.round)

    def _show_result(self, _: None, now: int) -> None:
        seen = self._session.view()
        if seen.result:
            # A level gives its own second tries.
            may_retry = self._session.may_retry and not isinstance(self._session.mode, Journey)
            self.view = self._view(
                AloneStage.RESULT, caption=seen.caption, result=seen.result, may_retry=may_retry
            )
        elif self._session.mode.finished:
            self._go_on(now)
        else:
            self.view = self._view(AloneStage.PAUSE, caption=seen.caption)

    def _go_on(self, now: int) -> None:
        summary = self._session.summary
        if not self._session.mode.finished:
            self._begin(now)
        elif summary and isinstance(summary.ending, Report):
            self.view = self._view(AloneStage.SUMMARY, report=summary.ending)
        elif summary and isinstance(summary.ending, LevelEnd):
            self.view = self._view(AloneStage.SUMMARY, report=_report_of(summary.ending))
        else:
            self._await(self._finding, self._show_finding)

    def _take_up(self, task: str) -> Task | None:
        """On the worker: start what is left of the task, if a device can play it."""
        own = self._club.tasks.find(self._profile.up_to_date().id, task)
        if not (own and own.left and own.task.kind in TASKS_ON_DEVICES) or own.task.deck_gone:
            return None
        if own.task.kind is TaskKind.TEST:
            earlier = taken_of(self._club, self._profile.player.id, own.task)
            self._session.start_with(partial(MemoryTest, task=task, earlier=earlier))
        elif own.task.kind is TaskKind.JOURNEY:
            self._session.start_with(partial(Journey, level=own.left[0].level, for_task=task))
        else:
            self._session.start_with(partial(TaskRun, own=own))
        return own.task

    def _introduce(self, task: Task | None, now: int) -> None:
        self._task = task
        if not task:
            self.open_menu()
        elif isinstance(mode := self._session.mode, Journey):
            lesson = Introduction(mode.level.sentence, mode.level.pieces, ())
            self.view = self._view(AloneStage.INTRO, caption=mode.level.title, introduction=lesson)
        elif introduction := mode.introduction():
            self.view = self._view(AloneStage.INTRO, caption=task.title, introduction=introduction)
        else:
            self._begin(now)

    def _finding(self) -> Finding | None:
        records = taken_of(self._club, self._profile.player.id, self._task) if self._task else []
        return own_finding(records, pack.with_count) if is_whole(records) else None

    def _show_finding(self, finding: Finding | None, now: int) -> None:
        if finding:
            self.view = self._view(AloneStage.SUMMARY, finding=finding)
        else:
            self.open_menu()

    def _open_scores(self, leaderboard: str) -> None:
        leaderboard = leaderboard or leaderboard_for(self.view.pieces) or PRESET_LEADERBOARDS[1]
        if leaderboard not in PRESET_LEADERBOARDS:
            return
        if self.view.stage is not AloneStage.SCORES:
            self._behind_scores = self.view

        def show(rows: tuple[ScoreRow, ...], now: int) -> None:
            self.view = self._view(AloneStage.SCORES, leaderboard=leaderboard, scores=rows)

        self._await(partial(self._scores, leaderboard), show)

    def _scores(self, leaderboard: str) -> tuple[ScoreRow, ...]:
        players = self._roster.players
        ranked = _ranked_among(players, self._club.leaderboards.read().entries(leaderboard))
        return tuple(
            ScoreRow(
                rank,
                face_of(players[entry.player]),
                entry.correct,
                entry.wrong,
                entry.study_ms,
                entry.solve_ms,
                entry.player == self._player,
            )
            for rank, entry in enumerate(ranked, 1)
            if rank <= RANKS_SHOWN or entry.player == self._player
        )
