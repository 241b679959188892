"""What a reader finds."""

from typing import NamedTuple

from game.logic.challenge import Sourced
from game.logic.message import Message


class Problem(NamedTuple):
    place: Message
    """The line or the game."""
    cause: Message


Found = Sourced | Problem | None
"""None marks text that held nothing, so that the caller can show progress and cancel."""

Line = tuple[int, str]
"""A line with its number."""


class RecordError(Exception):
    """One record is bad; the rest of the file goes in."""

    def __init__(self, cause: Message) -> None:
        super().__init__(cause.key)
        self.cause = cause
