"""A live game in play: one board after another for any number of seats, stepped by the host."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.club.activity import Activity
from game.club.club import Club
from game.club.live.scoring import ScoredBoard, Scorer, Sitter
from game.logic.coach.tasks import TaskKind
from game.logic.commands import Command, Done, Leave, Next, Submit, TellSkill
from game.logic.live.board import LiveBoard
from game.logic.live.plan import Programme
from game.logic.live.standings import PODIUM, TOP, Standings, Top, draft, team_points
from game.logic.live.views import HOST, LiveStage, LiveTable, LiveView
from game.logic.players.player import Player
from game.logic.players.rating import Rating
from game.logic.round.challenge import Skill
from game.logic.round.record import RoundRecord

_WITH_PLACES = (LiveStage.REVEAL, LiveStage.END)


class LiveGame(Activity[LiveView]):
    """Seats `join` and `leave` at any time, and the host commands from the seat `HOST`.

    Make it with `LiveGame(club, sources.deal(club, plan, group))`, join the seats, and `begin`.
    """

    def __init__(self, club: Club, programme: Programme) -> None:
        self._present: set[int] = set()
        self._commanders = {HOST}
        super().__init__(self._commanders)
        self._club, self.programme, self.stage = club, programme, LiveStage.READY
        self._is_test = programme.task.kind is TaskKind.TEST
        self._scorer = Scorer(club, programme.task)
        self._sitters: dict[int, Sitter] = {}
        self._away: set[int] = set()
        self._changed: set[int] = set()
        self._dealt = 0
        self._board: LiveBoard | None = None
        self._stopping = self._cut_short = False
        self._scored: ScoredBoard | None = None
        """The worker's answer, until it is shown."""
        self._outcome = ScoredBoard()
        self._standings, self._team_standings = Standings(), Standings()
        self._top: Top | None = None
        self._team_of: dict[int, int] = {}
        self._team_sizes = Counter[int]()

    def join(self, seat: int, player: Player | None = None) -> None:
        """Seat a stored player, or else a guest, from the next board on.

        A seat's number stays with its person: one who comes back has their points and their team.
        """
        if seat in self._commanders:
            return
        sitter = Sitter(player.id, player.rating.value) if player else Sitter("", Rating().value)
        self._sitters.setdefault(seat, sitter)
        for seats in (self._present, self._commanders, self._changed):
            seats.add(seat)
        if sizes := self._team_sizes:
            sizes[self._team_of.setdefault(seat, min(sizes, key=sizes.__getitem__))] += 1
        self._top = None

    def leave(self, seat: int) -> None:
        """Take a seat out of the game and off the big screen. A board that it handed in is still stored."""
        if seat not in self._present:
            return
        for seats in (self._present, self._commanders, self._away, self._changed):
            seats.discard(seat)
        if self._board and self.stage is LiveStage.BOARD:
            self._board.withdraw(seat)
        if seat in self._team_of:
            self._team_sizes[self._team_of[seat]] -= 1
        self._top = None

    def set_away(self, seat: int, away: bool) -> None:
        """Say that a seat's link is lost, or back. It keeps its pieces, but the others wait only briefly."""
        if seat in self._present:
            (self._away.add if away else self._away.discard)(seat)
            if self._board and self.stage is LiveStage.BOARD:
                deadline = self._board.deadline
                self._board.set_away(seat, away)
                self._note_clock(self._board, deadline)

    def take_changed(self) -> set[int]:
        """The seats whose views may have changed since the last call."""
        changed, self._changed = self._changed, set()
        return changed

    @property
    def over(self) -> bool:
        return self.stage is LiveStage.END

    @property
    def has_clock(self) -> bool:
        """Whether time alone will change it, so that its owner must keep calling `advance`."""
        return self.stage in (LiveStage.BOARD, LiveStage.SCORING)

    def begin(self, now: int) -> None:
        """Deal the first board. The memory test first asks for skills, and waits for the host's `Next`."""
        if self.stage is LiveStage.READY and not self._is_test:
            self._deal(now)

    def walk_away(self, now: int) -> None:
        """End the game where it stands. Of a board in play, those that were handed in are stored.

        They give no points, or the podium would go to whoever was quickest.
        """
        self._stopping = True
        if self.stage is LiveStage.BOARD and self._board and self._board.records:
            self._cut_short = True
            self._score(self._board, self._board.records.copy)
        elif self.stage is not LiveStage.SCORING:
            self._turn_to(LiveStage.END)

    def table(self) -> LiveTable:
        """The view for the big screen."""
        stage, board = self.stage, self._board
        if board:
            done, playing = len(board.records), len(board.records) + len(board.out)
        else:
            done, playing = sum(bool(self._sitters[seat].skill) for seat in self._present), len(self._present)
        return LiveTable(
            *self._progress,
            board.view() if board and stage is LiveStage.BOARD else None,
            done,
            playing,
            self._outcome.reveal if stage is LiveStage.REVEAL else None,
            self._shown_top() if stage in _WITH_PLACES else Top(),
            len(self._team_sizes),
            self._outcome.finding,
        )

    def view(self, seat: int) -> LiveView:
        seen, board, outcome = LiveView(*self._progress), self._board, self._outcome
        if seat not in self._present:
            return seen
        team = self._team_of.get(seat)
        seen = seen._replace(team=team, skill=self._sitters[seat].skill, asks_skill=self._asks_skill(seat))
        if board and self.stage is LiveStage.BOARD and board.has(seat):
            own = board.view(seat)
            own = own if self.programme.plan.on_devices else own._replace(shown=None)
            return seen._replace(round=own, handed_in=seat in board.records)
        if self.stage not in _WITH_PLACES:
            return seen._replace(handed_in=bool(board and board.has(seat)))
        return seen._replace(
            record=outcome.records.get(seat) if self.stage is LiveStage.REVEAL else None,
            place=self._standings.places.get(seat),
            team_place=None if team is None else self._team_standings.places.get(team),
            finding=outcome.findings.get(seat),
        )

    @property
    def _progress(self) -> tuple[LiveStage, int, int, bool]:
        practice = int(self._is_test)
        return (
            self.stage,
            max(0, self._dealt - practice),
            len(self.programme.boards) - practice,
            self._is_test,
        )

    def _asks_skill(self, seat: int) -> bool:
        """Before the test, when the answer can still be changed; and later in a pause, until it is given."""
        if not self._is_test or self.stage in (LiveStage.READY, LiveStage.END):
            return self._is_test and self.stage is LiveStage.READY
        playing = self.has_clock and self._board and self._board.has(seat)
        return not (playing or self._sitters[seat].skill)

    def _shown_top(self) -> Top:
        if self._top is None:
            most = PODIUM if self.over else TOP
            if self._team_sizes:
                self._top = self._team_standings.top(+self._team_sizes, most)
            else:
                self._top = self._standings.top(self._present, most)
        return self._top

    def _obey(self, seat: int, command: Command, now: int) -> None:
        if seat == HOST:
            self._obey_host(command, now)
        elif isinstance(command, TellSkill):
            if self._asks_skill(seat) and command.skill in list(Skill):
                self._sitters[seat] = self._sitters[seat]._replace(skill=Skill(command.skill))
                self._changed.add(seat)
        elif self._board and self.stage is LiveStage.BOARD:
            deadline = self._board.deadline
            self._board.obey(seat, command, now)
            self._changed.add(seat)
            self._note_clock(self._board, deadline)

    def _obey_host(self, command: Command, now: int) -> None:
        board = self._board if self.stage is LiveStage.BOARD else None
        match command:
            case Leave() if not self.over:
                self.walk_away(now)
            case Next() if self.stage in (LiveStage.READY, LiveStage.REVEAL, LiveStage.BETWEEN):
                self._deal(now)
            case Done() if board:
                board.shared.end_study(now)
                self._changed |= board.out
            case Submit() if board and board.rebuilding:
                self._score(board, partial(board.collect, now))

    def _run_clocks(self, now: int) -> None:
        if (board := self._board) and self.stage is LiveStage.BOARD:
            deadline = board.deadline
            board.advance(now)
            self._note_clock(board, deadline)
            if board.is_over(now):
                self._score(board, partial(board.collect, now))
        if self.stage is LiveStage.SCORING:
            # This raises the error of a job that has failed, whose answer would never come.
            self._club.worker.busy()
            if self._scored is not None:
                self._show(self._scored)

    def _note_clock(self, board: LiveBoard, deadline_before: int | None) -> None:
        """A new phase has a new deadline too."""
        if board.deadline != deadline_before:
            self._changed |= board.out

    def _deal(self, now: int) -> None:
        if self._dealt == len(self.programme.boards):
            self._turn_to(LiveStage.END)
            return
        if self.programme.plan.teams and not self._team_sizes:
            self._team_of = draft({seat: self._sitters[seat].rating for seat in sorted(self._present)})
            self._team_sizes.update({0: 0, 1: 0})
            self._team_sizes.update(self._team_of.values())
        self._board = LiveBoard(self.programme.boards[self._dealt], self._present, self._away, now)
        self._dealt += 1
        self._turn_to(LiveStage.BOARD)

    def _score(self, board: LiveBoard, collect: Callable[[], dict[int, RoundRecord]]) -> None:
        """Hand the board to the worker. Nothing changes it from here on."""
        sitters, last = dict(self._sitters), self._dealt == len(self.programme.boards)
        self._turn_to(LiveStage.SCORING)

        def job() -> None:
            self._scored = self._scorer.score(board.challenge, collect(), sitters, last)

        self._club.worker.run(job)

    def _show(self, outcome: ScoredBoard) -> None:
        self._outcome, self._scored = outcome, None
        if not self._cut_short:
            self._standings.add(outcome.points, self._present)
            if self._team_sizes:
                self._team_standings.add(team_points(outcome.points, self._team_of), self._team_sizes)
        if self._stopping or (self._is_test and self._dealt == len(self.programme.boards)):
            self._turn_to(LiveStage.END)
        else:
            self._turn_to(LiveStage.BETWEEN if self._is_test else LiveStage.REVEAL)

    def _turn_to(self, stage: LiveStage) -> None:
        self.stage, self._top = stage, None
        self._changed |= self._present
