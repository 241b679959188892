"""What a coach sets for a group, and what the pupils' first tries at it come to.

A task has no results of its own. They are the first try on record at each step, whenever and however
that was played, so neither a repeat nor setting the task again changes one.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

import chess

from game.logic.journey.levels import BOARDS_IN_A_LEVEL, Level, level_at
from game.logic.lines.line import AskedMove
from game.logic.message import Message, message
from game.logic.position.fen import placement_of
from game.logic.round.scoring import percent


class TaskKind(StrEnum):
    DECK = auto()
    """A deck's positions, to rebuild."""
    PUZZLES = auto()
    LINES = auto()
    JOURNEY = auto()
    TEST = auto()
    """The group's experiment."""
    LIVE = auto()
    """The boards of a day's live games. Nobody sets it, and it waits for nobody."""


MOST = {
    TaskKind.DECK: 50,
    TaskKind.PUZZLES: 50,
    TaskKind.LINES: 100,
    TaskKind.JOURNEY: 10,
    TaskKind.LIVE: 100,
}
"""The positions, puzzles, moves or levels that one task may hold. A larger deck is set in parts."""
USUAL = {TaskKind.DECK: 20, TaskKind.PUZZLES: 20, TaskKind.LINES: 40, TaskKind.JOURNEY: 3}


class TaskStep(NamedTuple):
    """A position, a puzzle, a move of a line, or one of a level's boards."""

    key: str
    """What a try at it is known by."""
    fen: str = ""
    """Empty for a level's board, which is dealt anew each time."""
    source: str = ""
    moves: tuple[str, ...] = ()
    """A puzzle's solution, or the line's move."""

    @property
    def asked(self) -> AskedMove:
        """Of a line's step."""
        position, move = self.key.split()
        return AskedMove(int(position), move)

    @property
    def level(self) -> Level:
        """Of a level's board."""
        return level_at(int(self.key.split()[0]))


def position_key(fen: str) -> str:
    """The pieces and the side to move."""
    return " ".join(fen.split()[:2])


def move_key(asked: AskedMove) -> str:
    return f"{asked.position} {asked.move}"


def board_key(level: int, board: int) -> str:
    return f"{level} {board}"


def level_steps(first: int, last: int) -> tuple[TaskStep, ...]:
    boards = range(1, BOARDS_IN_A_LEVEL + 1)
    return tuple(TaskStep(board_key(level, board)) for level in range(first, last + 1) for board in boards)


class Task(NamedTuple):
    """It keeps the steps that it was set with, whatever becomes of its deck."""

    id: str
    group: str
    kind: TaskKind
    day: date
    """On which it was set."""
    deck: str = ""
    """Its deck's name, which follows a renaming."""
    first: int = 0
    last: int = 0
    """The numbers of its levels, or of its part of the deck. Both are 0 for a whole deck."""
    seconds: int = 0
    """The study time of a deck's positions."""
    steps: tuple[TaskStep, ...] = ()
    deck_gone: bool = False
    """Its results stay, but it waits for nobody. This is not stored."""

    @property
    def is_scored(self) -> bool:
        return self.kind is not TaskKind.TEST

    @property
    def title(self) -> Message:
        span = f"{self.first}–{self.last}" if self.first < self.last else str(self.first)
        if self.kind is TaskKind.TEST:
            return Message("mode.test")
        if self.kind is TaskKind.LIVE:
            return message("live.column", day=self.day)
        name = (
            Message("mode.journey") if self.kind is TaskKind.JOURNEY else message("unit.plain", n=self.deck)
        )
        if self.kind is TaskKind.PUZZLES:
            name = message("unit.explained", label=Message("mode.tactics"), value=name)
        return message("unit.labelled", label=name, value=span) if self.first else name


class FirstTry(NamedTuple):
    accuracy: int
    """A puzzle or a move is 100 or 0, and so is a board that was left 0."""
    fen: str = ""
    attempt: str | None = None
    """What was rebuilt, if a whole board was handed in."""


Tries = Mapping[str, FirstTry]
"""One pupil's, by the keys of the steps."""


class TaskStanding(NamedTuple):
    """How far one pupil has come in one task."""

    done: int
    total: int
    score: int | None
    """The mean of her first tries. Until she has `finished`, it may rest on a single easy one.

    A memory test has none, since guessing would earn part of it.
    """

    @property
    def finished(self) -> bool:
        return 0 < self.total <= self.done


class OwnTask(NamedTuple):
    """A task with one pupil's first tries."""

    task: Task
    tries: Tries

    @property
    def left(self) -> list[TaskStep]:
        return [step for step in self.task.steps if step.key not in self.tries]

    @property
    def standing(self) -> TaskStanding:
        scores = [self.tries[step.key].accuracy for step in self.task.steps if step.key in self.tries]
        # A live board that was missed cannot be made up for, so a late joiner has her score too.
        total = len(scores) if scores and self.task.kind is TaskKind.LIVE else len(self.task.steps)
        return TaskStanding(len(scores), total, _mean(scores) if scores and self.task.is_scored else None)


class GroupResults(NamedTuple):
    """A group's tasks, oldest first, and each member's standing in each."""

    tasks: list[Task]
    standings: dict[str, dict[str, TaskStanding]]
    """By the task's id, and then by the player's."""

    def finished(self, task: Task) -> int:
        return sum(standing.finished for standing in self.standings[task.id].values())


class HardStep(NamedTuple):
    """How a position, a puzzle, a move or a level went at the first try."""

    number: int
    """In the task from 1, or the level's."""
    step: TaskStep
    """For a level, its `fen` is the board that went worst."""
    score: int
    pupils: int


class HardSquare(NamedTuple):
    """A square that held a piece, or that the right move went to."""

    square: chess.Square
    missed: int
    asked: int


class Difficulty(NamedTuple):
    """A task's steps and squares that somebody tried, each hardest first."""

    steps: list[HardStep]
    squares: list[HardSquare]


def difficulty(task: Task, pupils: Iterable[Tries]) -> Difficulty:
    by_number: dict[int, list[tuple[int, TaskStep, FirstTry]]] = {}
    asked, missed = Counter[chess.Square](), Counter[chess.Square]()
    for pupil, tries in enumerate(pupils):
        for place, step in enumerate(task.steps, 1):
            if (tried := tries.get(step.key)) is not None:
                number = step.level.number if task.kind is TaskKind.JOURNEY else place
                by_number.setdefault(number, []).append((pupil, step, tried))
                for square, held in _squares(step, tried).items():
                    asked[square] += 1
                    missed[square] += not held
    steps = []
    for number, found in by_number.items():
        _, step, worst = min(found, key=lambda each: each[2].accuracy)
        score, count = _mean([tried.accuracy for *_, tried in found]), len({each[0] for each in found})
        steps.append(HardStep(number, step._replace(fen=step.fen or worst.fen), score, count))
    squares = (HardSquare(square, missed[square], count) for square, count in asked.items())
    return Difficulty(
        sorted(steps, key=lambda hard: (hard.score, -hard.pupils, hard.number)),
        # One more than were asked, so that a single miss does not lead the list.
        sorted(squares, key=lambda hard: (-hard.missed / (hard.asked + 1), hard.square)),
    )


def _squares(step: TaskStep, tried: FirstTry) -> dict[chess.Square, bool]:
    """The squares that the try was about, and whether each was right."""
    if step.moves:
        return {chess.Move.from_uci(step.moves[0]).to_square: tried.accuracy == 100}
    if tried.attempt is None:
        return {}
    rebuilt = placement_of(tried.attempt)
    return {square: rebuilt.get(square) == letter for square, letter in placement_of(tried.fen).items()}


def _mean(scores: list[int]) -> int:
    return percent(sum(scores), 100 * len(scores))
