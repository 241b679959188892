"""The guided boards as an activity."""

from collections.abc import Callable

from game.club.activity import Activity
from game.logic.commands import Command, Next
from game.logic.guide import CHEER_MS, LESSONS, GuidedRound, GuideView
from game.logic.round.round_view import Phase


class Guide(Activity[GuideView]):
    """Leads a newcomer through the guided boards, and stores nothing."""

    def __init__(self, now: int, waits: Callable[[], bool] = lambda: False) -> None:
        """While it `waits`, for a player who is listening, nothing moves on by itself."""
        super().__init__()
        self._waits = waits
        self._number = 0
        self._round = GuidedRound(LESSONS[0], now)

    def view(self, seat: int = 0) -> GuideView:
        current, solved_at = self._round, self._round.solved_at
        won_at = solved_at if self._number == len(LESSONS) - 1 else None
        deadline = current.deadline if solved_at is None or won_at is not None else solved_at + CHEER_MS
        return GuideView(
            self._number,
            current.view(),
            current.missing,
            current.miss,
            current.help_at,
            current.awaits_submit,
            solved_at,
            won_at,
            None if self._waits() else deadline,
        )

    def hold(self, now: int) -> None:
        """Start the study's clock anew."""
        if self._round.phase is Phase.STUDY:
            self._round.phase_started = now

    def _obey(self, seat: int, command: Command, now: int) -> None:
        if not isinstance(command, Next):
            self._round.obey(command, now)
        elif self._round.solved_at is not None and self._number + 1 < len(LESSONS):
            self._number += 1
            self._round = GuidedRound(LESSONS[self._number], now)

    def _run_clocks(self, now: int) -> None:
        if self._waits():
            return
        self._round.advance(now)
        if (solved_at := self._round.solved_at) is not None and now >= solved_at + CHEER_MS:
            self._obey(0, Next(), now)
