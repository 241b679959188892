"""What a reader finds."""

from collections.abc import Callable, Iterator
from typing import BinaryIO, NamedTuple

from game.logic.lines import line
from game.logic.message import Message, MessageError
from game.logic.position.puzzle import Puzzle
from game.logic.position.sourced import Sourced


class Problem(NamedTuple):
    place: Message
    """The line or the game."""
    cause: Message


class Solved(Sourced):
    """A position that came with its solution."""

    puzzle: Puzzle

    def __new__(cls, position: Sourced, puzzle: Puzzle) -> "Solved":
        solved = super().__new__(cls, *position)
        solved.puzzle = puzzle
        return solved


class Unsolved(Sourced):
    """A position whose solution has a fault."""

    cause: Message

    def __new__(cls, position: Sourced, cause: Message) -> "Unsolved":
        unsolved = super().__new__(cls, *position)
        unsolved.cause = cause
        return unsolved


class FoundLine(NamedTuple):
    line: line.Line
    guessed: bool
    """Its game does not say which side is the player's."""


class MovesLeftOut(NamedTuple):
    """A game was read for its positions alone."""

    variations: int


Found = Sourced | FoundLine | MovesLeftOut | Problem | None
"""None marks text that held nothing, so that the caller can show progress and cancel."""

TextReader = Callable[[BinaryIO], Iterator[Found]]

TextLine = tuple[int, str]
"""A line with its number."""


class RecordError(MessageError):
    """One record is bad; the rest of the file goes in."""
