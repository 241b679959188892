"""Climb: one piece more for each perfect board, until the lives run out."""

from game.logic.leaderboard.boards import Leaderboards
from game.logic.message import Message
from game.logic.modes.base import Mode
from game.logic.players.achievements import Achievements
from game.logic.players.player import Player
from game.logic.position.generate import generate_position
from game.logic.round.challenge import MAX_PIECES, Challenge, Retry, Rules
from game.logic.round.summary import Ascent, ClimbEnd, Summary, run_score

FIRST_PIECES, SECONDS, LIVES = 3, 10, 3
_VERDICT_FROM = (12, 8, 5, 3, 0)


def ascent_to(pieces: int) -> Ascent:
    return Ascent(FIRST_PIECES, MAX_PIECES, pieces)


def best_climb(player: Player, achievements: Achievements, leaderboards: Leaderboards) -> int:
    """The largest position that the player has rebuilt. Older climbs are only on the leaderboard."""
    entered = (entry.pieces for entry in leaderboards.entries(Climb.name) if entry.player == player.id)
    return max((achievements.get(Climb.name, 0), *entered))


class Climb(Mode):
    name = "climb"

    @property
    def _perfect(self) -> int:
        return sum(record.score.accuracy == 100 for record in self.records)

    @property
    def lives(self) -> tuple[int, int]:
        return LIVES - (len(self.records) - self._perfect), LIVES

    @property
    def lost_life(self) -> bool:
        return bool(self.records) and self.records[-1].score.accuracy < 100

    @property
    def ascent(self) -> Ascent:
        return ascent_to(FIRST_PIECES + self._perfect - 1 if self._perfect else 0)

    @property
    def finished(self) -> bool:
        return self.lives[0] == 0 or FIRST_PIECES + self._perfect > MAX_PIECES

    def next_challenge(self, player: Player) -> Challenge:
        fen = generate_position(FIRST_PIECES + self._perfect, self.data.rng)
        return Challenge(fen, SECONDS, self.name, Rules(rated=True, retry=Retry.AFTER_THE_RUN))

    def summary(self, player: Player) -> Summary:
        largest = self.ascent.reached
        score = run_score(self.name, largest, self.records)
        verdict = next(least for least in _VERDICT_FROM if largest >= least)
        ending = ClimbEnd(self.ascent, largest, Message(f"climb.verdict.{verdict}"))
        return Summary(ending, score, achievements=((self.name, largest),)) if largest else Summary(ending)
