"""Three drills on the squares of the board. All times are milliseconds on the caller's clock."""

from enum import StrEnum, auto
from functools import cache
from random import Random
from typing import NamedTuple

import chess

from game.logic.chance import take
from game.logic.round.round import COUNTDOWN_MS
from game.logic.unhurried import ANSWER_MS

LENGTH_MS = 30_000
MISS_PAUSE_MS = 900
"""For so long the right answer is shown, and no other is taken."""
QUICKEST_MS = 150
"""Nobody reads a question and answers it sooner."""
_FORGIVEN_TAPS = 2
_A_DAY_MS = 86_400_000
_KNIGHT_MOVES = range(2, 5)


class SquaresTask(StrEnum):
    """What a drill asks: to find a square, to tell its colour, or to take a knight to it."""

    FIND = auto()
    COLOUR = auto()
    KNIGHT = auto()


class SquaresSetUp(NamedTuple):
    """A drill, and the board that it is played on."""

    drill: SquaresTask
    black_side: bool
    coordinates: bool

    @property
    def best_key(self) -> str:
        """The achievement that holds the personal best. An easier board must not set it for a harder one."""
        side, labels = "black" if self.black_side else "white", "labelled" if self.coordinates else "bare"
        return f"squares {self.drill} {side} {labels}"


class SquareQuestion(NamedTuple):
    """The square that is asked about."""

    target: chess.Square
    knight: chess.Square | None = None
    """Where the knight stands now, in its drill."""


class SquareAnswer(NamedTuple):
    """An answer that was given, and when."""

    question: SquareQuestion
    square: chess.Square
    """The square that was tapped, or the one whose colour was asked."""
    right: bool
    at: int


class SquaresRunView(NamedTuple):
    """What the player sees of a run under way."""

    ends_at: int
    score: int
    question: SquareQuestion | None
    """None during the countdown, and the missed one while that is corrected."""
    last: SquareAnswer | None
    correcting: bool
    standing_ms: int | None = None
    """What is left on an unhurried player's clock, which only answers move."""

    def left_ms(self, now: int) -> int:
        return min(LENGTH_MS, max(0, self.ends_at - now)) if self.standing_ms is None else self.standing_ms


class SquaresResult(NamedTuple):
    """How a run went."""

    score: int
    right: int
    missed: tuple[chess.Square, ...]
    is_best: bool
    ended_at: int


def is_light(square: chess.Square) -> bool:
    return bool(chess.BB_SQUARES[square] & chess.BB_LIGHT_SQUARES)


def _hops(square: chess.Square) -> chess.SquareSet:
    return chess.SquareSet(chess.BB_KNIGHT_ATTACKS[square])


@cache
def knight_distances(target: chess.Square) -> dict[chess.Square, int]:
    """The fewest knight's moves from each square."""
    distances, queue = {target: 0}, [target]
    for square in queue:
        for hop in _hops(square):
            if hop not in distances:
                distances[hop] = distances[square] + 1
                queue.append(hop)
    return distances


def best_hops(knight: chess.Square, target: chess.Square) -> list[chess.Square]:
    distances = knight_distances(target)
    return [hop for hop in _hops(knight) if distances[hop] < distances[knight]]


def shortest_way(knight: chess.Square, target: chess.Square) -> list[chess.Square]:
    """A way in the fewest moves, without the square that it starts from."""
    way = [knight]
    while way[-1] != target:
        way.append(best_hops(way[-1], target)[0])
    return way[1:]


class SquaresRun:
    """Thirty seconds of one drill, after a countdown.

    A right answer wins a point and a miss loses one. Answers that come too soon after the last count for
    nothing and start the wait anew, so a spray of taps never gets as far as another question.
    """

    def __init__(self, drill: SquaresTask, rng: Random, now: int, unhurried: bool = False) -> None:
        self.drill = drill
        self.starts_at = now + COUNTDOWN_MS
        self.ends_at = now + _A_DAY_MS if unhurried else self.starts_at + LENGTH_MS
        self._standing_ms = LENGTH_MS if unhurried else None
        self.score = self.right = 0
        self.missed: list[chess.Square] = []
        self.last: SquareAnswer | None = None
        self._rng = rng
        self._unasked: list[chess.Square] = []
        self._ready_at, self._wait, self._hasty = self.starts_at, QUICKEST_MS, 0
        self.question = self._next_question()

    def shown_miss(self, now: int) -> SquareAnswer | None:
        """The miss that is being corrected. The next question is not shown meanwhile."""
        return self.last if self.last and not self.last.right and now < self._ready_at else None

    def view(self, now: int) -> SquaresRunView:
        miss = self.shown_miss(now)
        question = None if now < self.starts_at else miss.question if miss else self.question
        return SquaresRunView(self.ends_at, self.score, question, self.last, bool(miss), self._standing_ms)

    def tap(self, square: chess.Square, now: int) -> bool:
        """Answer with a square. False if that did not count as an answer."""
        target, knight = self.question
        if self.drill is SquaresTask.COLOUR or square == knight or not self._takes_answer(now):
            return False
        right = square == target if knight is None else square in best_hops(knight, target)
        self.last = SquareAnswer(self.question, square, right, now)
        if right and square != target:
            self.question = SquareQuestion(target, square)
        else:
            self._judge(right, now)
        return True

    def say(self, light: bool, now: int) -> bool:
        """Answer with a colour. False if that did not count as an answer."""
        if self.drill is not SquaresTask.COLOUR or not self._takes_answer(now):
            return False
        target = self.question.target
        self.last = SquareAnswer(self.question, target, light == is_light(target), now)
        self._judge(self.last.right, now)
        return True

    def _takes_answer(self, now: int) -> bool:
        if not self.starts_at <= now < self.ends_at or self._standing_ms == 0:
            return False
        if now >= self._ready_at:
            self._wait, self._hasty = QUICKEST_MS, 0
        else:
            self._hasty += 1
            self.score = max(0, self.score - (self._hasty > _FORGIVEN_TAPS))
        self._ready_at = now + self._wait
        if self._standing_ms and not self._hasty:
            self._standing_ms = max(0, self._standing_ms - ANSWER_MS)
            # The last answer is still marked.
            self.ends_at = self.ends_at if self._standing_ms else now + MISS_PAUSE_MS
        return not self._hasty

    def _judge(self, right: bool, now: int) -> None:
        if right:
            self.score, self.right = self.score + 1, self.right + 1
        else:
            # Half of all guesses at a colour are right, so a miss must cost more than a hit wins.
            self.score = max(0, self.score - (2 if self.drill is SquaresTask.COLOUR else 1))
            self.missed.append(self.question.target)
            self._wait, self._ready_at = MISS_PAUSE_MS, now + MISS_PAUSE_MS
        self.question = self._next_question()

    def _next_question(self) -> SquareQuestion:
        """No square is asked twice until all have been, and never twice running."""
        if not self._unasked:
            asked = self.last.question.target if self.last else None
            self._unasked = [square for square in chess.SQUARES if square != asked]
        target = take(self._unasked, self._rng)
        if self.drill is not SquaresTask.KNIGHT:
            return SquareQuestion(target)
        starts = [square for square, moves in knight_distances(target).items() if moves in _KNIGHT_MOVES]
        return SquareQuestion(target, take(starts, self._rng))
