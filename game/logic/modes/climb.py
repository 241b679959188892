"""Climb: one piece more for each perfect board, until the lives run out."""

from game.logic.challenge import MAX_PIECES, Challenge, Retry, Rules
from game.logic.generate import generate_position
from game.logic.message import Message, duration, message, number
from game.logic.modes.base import Mode
from game.logic.player import Player
from game.logic.summary import Summary, bars_of, run_score

FIRST_PIECES, SECONDS, LIVES = 3, 10, 3
_VERDICT_FROM = (12, 8, 5, 3, 0)


class Climb(Mode):
    name = "climb"

    @property
    def _perfect(self) -> int:
        return sum(record.score.accuracy == 100 for record in self.records)

    @property
    def lives(self) -> tuple[int, int]:
        return LIVES - (len(self.records) - self._perfect), LIVES

    @property
    def finished(self) -> bool:
        return self.lives[0] == 0 or FIRST_PIECES + self._perfect > MAX_PIECES

    def next_challenge(self, player: Player) -> Challenge:
        fen = generate_position(FIRST_PIECES + self._perfect, self.supplies.rng)
        return Challenge(fen, SECONDS, self.name, Rules(rated=True, retry=Retry.AFTER_THE_RUN))

    def summary(self, player: Player) -> Summary:
        largest = FIRST_PIECES + self._perfect - 1 if self._perfect else 0
        score = run_score(self.name, largest, self.records)
        verdict = next(least for least in _VERDICT_FROM if largest >= least)
        return Summary(
            caption=Message("climb.rebuilt"),
            headline=message("unit.pieces", n=largest),
            verdict=Message(f"climb.verdict.{verdict}"),
            figures=(
                (Message("climb.correct"), number(score.correct)),
                (Message("recall.time"), duration(score.study_ms + score.solve_ms)),
            ),
            bars=bars_of(self.records, by_size=True),
            axis=Message("climb.axis"),
            score=score if largest else None,
            celebrate=largest > 0,
        )
