"""What the big screen and a device may see of a live game. Seats are numbers, which the room names."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.logic.experiment.findings import Finding, GroupFinding
from game.logic.live.reveal import LiveReveal
from game.logic.live.standings import LivePlace, Top
from game.logic.round.challenge import Skill
from game.logic.round.record import RoundRecord
from game.logic.round.round_view import RoundView

HOST = -1
"""The host's seat. `Next` goes on, `Done` ends the study, `Submit` the rebuilding, and `Leave` the game."""


class LiveStage(StrEnum):
    """Where a live game stands."""

    READY = auto()
    """Before the first board. The memory test stays here to ask for skills, until the host's `Next`."""
    BOARD = auto()
    """The 3-2-1, the study or the rebuilding, as the round's phase says."""
    SCORING = auto()
    """The moment in which the boards are scored and stored."""
    REVEAL = auto()
    BETWEEN = auto()
    """In place of the reveal in the memory test, which tells nothing until its end."""
    END = auto()
    """The podium, or what the memory test found."""


class LiveTable(NamedTuple):
    """The big screen's view. None of it is for a device."""

    stage: LiveStage
    number: int
    """Of the board, from 1. It is 0 before the first, and for the memory test's practice board."""
    length: int
    is_test: bool
    round: RoundView | None
    """While a board is played. Its `shown` is the position, and in recall its `deadline` is the clock's."""
    done: int
    """Those who have handed the board in, or before a memory test told their skill."""
    playing: int
    reveal: LiveReveal | None
    top: Top
    """At the reveal and at the end. It is empty while nobody is ahead of the last."""
    teams: int
    """How many there are. If any, the rows of `top` are teams, numbered from 0."""
    finding: GroupFinding | None
    """At the end of a memory test that somebody has finished, guests included."""

    @property
    def is_last(self) -> bool:
        return self.number == self.length


class LiveView(NamedTuple):
    """One device's view. While another plays, nothing in it changes."""

    stage: LiveStage
    number: int
    length: int
    is_test: bool
    round: RoundView | None = None
    """Its own, or None for a late joiner. `shown` stays None unless the host sends the position here."""
    handed_in: bool = False
    record: RoundRecord | None = None
    """Its own board at the reveal, if it had one."""
    place: LivePlace | None = None
    """At the reveal and at the end, once it has played a board."""
    team: int | None = None
    team_place: LivePlace | None = None
    asks_skill: bool = False
    """It may send `TellSkill` now."""
    skill: Skill = Skill.UNKNOWN
    finding: Finding | None = None
    """At the end of a memory test that it has finished."""
