"""The workout: about ten minutes of what the player has switched on."""

import math
from collections import Counter
from datetime import date
from enum import StrEnum, auto

from game.logic.message import Message, message, number, signed
from game.logic.modes.base import ModeData, Offer, Practice
from game.logic.modes.follow import Follower
from game.logic.modes.review import review_of
from game.logic.modes.tactics import TacticsDealer
from game.logic.players.achievements import day_key
from game.logic.players.player import LEAST_PIECES_FROM_PLAY, Player, Settings
from game.logic.players.rating import REFERENCE_SECONDS, Rating, shown_move, suggested_pieces
from game.logic.position.generate import generate_position
from game.logic.round.challenge import Challenge, Presentation, Rules
from game.logic.round.record import RoundRecord
from game.logic.round.summary import MOST_BARS, Summary, mean_accuracy

LENGTH_MS = 600_000
MOST_LINES = 10
"""Of those that are due. They come before the rounds."""
_LINE_MS = 15_000
_BETWEEN_ROUNDS_MS = 8000
"""For the countdown and the result, which no record times."""
_SHORTEST_MS, _LONGEST_MS = 20_000, 120_000
"""What one round counts for, so that neither skipping through nor a pause for tea decides the length."""


class Exercise(StrEnum):
    """In the order in which they take turns. What is due leads, so that a short workout gets to it."""

    DUE = auto()
    RANDOM = auto()
    PLAY = auto()
    MOVES = auto()
    TACTICS = auto()

    @property
    def setting(self) -> str:
        return f"workout_{self}"


def switched_on(settings: Settings) -> list[Exercise]:
    return [exercise for exercise in Exercise if getattr(settings, exercise.setting)]


def done_key(day: date) -> str:
    """The achievement that holds the mean accuracy of a finished workout."""
    return day_key(Workout.name, day)


def time_taken(record: RoundRecord) -> int:
    return min(_LONGEST_MS, max(_SHORTEST_MS, record.study_ms + record.solve_ms + _BETWEEN_ROUNDS_MS))


def _change(before: Rating, after: Rating) -> Message:
    return number(f"{round(after.value)} ({signed(shown_move(before.value, after.value))})")


class Workout(Practice):
    name = "workout"

    def __init__(self, data: ModeData, lines: int = 0) -> None:
        """The time for this many `lines` is spent before the first round."""
        super().__init__(data)
        self._before, self._day = data.player, data.today()
        self._exercises = switched_on(self._before.settings)
        self._due = data.due()
        self._follower = Follower(data)
        self._tactics = TacticsDealer(data)
        self._played = Counter[Exercise]()
        self._left_ms = LENGTH_MS - lines * _LINE_MS
        self.repeatable = any(exercise is not Exercise.DUE for exercise in self._exercises)

    @classmethod
    def offer(cls, data: ModeData) -> Offer:
        accuracy = data.achievements().get(done_key(data.today()))
        return super().offer(data) if accuracy is None else Offer(message("workout.done", n=accuracy))

    @property
    def _next(self) -> Exercise | None:
        due_left = self._played[Exercise.DUE] < len(self._due)
        left = (exercise for exercise in self._exercises if exercise is not Exercise.DUE or due_left)
        return min(left, key=self._played.__getitem__, default=None)

    @property
    def finished(self) -> bool:
        # Less than half a round is nearer to none than to one.
        return self._next is None or self._left_ms <= _SHORTEST_MS // 2

    def next_challenge(self, player: Player) -> Challenge:
        match self._next:
            case Exercise.DUE:
                return review_of(self._due[self._played[Exercise.DUE]])
            case Exercise.MOVES:
                return self._follower.deal(player.settings, self.name)
            case Exercise.TACTICS:
                return self._tactics.deal(player.settings, self.name)
            case Exercise.PLAY:
                pieces = max(LEAST_PIECES_FROM_PLAY, suggested_pieces(player.play_rating.value))
                fen, game = self.data.from_play(pieces)
                return Challenge(
                    fen, REFERENCE_SECONDS, self.name, Rules(play_rated=True, engine_game=True), game
                )
            case _:
                fen = generate_position(suggested_pieces(player.rating.value), self.data.rng)
                return Challenge(fen, REFERENCE_SECONDS, self.name, Rules(rated=True))

    def record(self, record: RoundRecord) -> None:
        super().record(record)
        self._follower.record(record)
        self._tactics.record(record)
        self._left_ms -= time_taken(record)
        if exercise := self._next:
            self._played[exercise] += 1

    def caption(self, challenge: Challenge) -> Message:
        return message("workout.caption", mode=Message("mode.workout"), n=math.ceil(self._left_ms / 60_000))

    def summary(self, player: Player) -> Summary:
        depth = self._follower.depths[Presentation(self._before.settings.follow_step)]
        figures = {
            Exercise.RANDOM: (Message("result.rating"), _change(self._before.rating, player.rating)),
            Exercise.PLAY: (
                Message("progress.play_rating"),
                _change(self._before.play_rating, player.play_rating),
            ),
            Exercise.MOVES: (Message("follow.depth"), number(depth)),
        }
        report = self.report(*(figure for exercise, figure in figures.items() if self._played[exercise]))
        is_done = self.finished and not self.records[-1].abandoned
        done = ((done_key(self._day), mean_accuracy(self.records)),) if is_done else ()
        return Summary(report._replace(bars=report.bars[-MOST_BARS:]), achievements=done)
