"""A room that listens on the loopback, on a manual clock."""

from typing import Any

import chess

from game.club import Club
from game.club.live.room import Room
from game.club.live.sources import deal
from game.live.host import Host
from game.logic.commands import Command, Done
from game.logic.live.plan import LivePlan
from game.logic.live.views import HOST
from game.logic.round.round import COUNTDOWN_MS
from tests.support.browser import LOOPBACK

MARKUP = "<img src=x>&amp;"


class Classroom:
    """An open room whose host is the test."""

    def __init__(self, club: Club) -> None:
        self.club, self.now = club, 0
        self.group = club.groups.create(MARKUP)
        club.groups.enrol(self.group, ["Ada", "Ben"])
        self.room = Room(club, self.group)
        self.host = Host(self.room, LOOPBACK, 0)

    def pump(self) -> None:
        self.host.advance(self.now)

    def begin(self, **plan: Any) -> None:
        self.room.start(deal(self.club, LivePlan(**plan), self.group), self.now)

    def send(self, command: Command) -> None:
        assert self.room.game
        self.room.game.send(HOST, command)
        self.pump()

    def wait(self, ms: int) -> None:
        self.now += ms
        self.pump()

    def to_recall(self) -> None:
        self.wait(COUNTDOWN_MS)
        self.wait(1000)
        self.send(Done())

    @property
    def placed(self) -> dict[str, str]:
        """The first player's board, as the host has it."""
        assert self.room.game
        current = self.room.game.view(self.room.lobby().seats[0].seat).round
        assert current
        return {chess.square_name(at): letter for at, letter in current.board.items()}

    def close(self) -> None:
        self.host.close(self.now)
        self.host.wait_closed()
