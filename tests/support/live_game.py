"""A live game without a room."""

from game.club import Club
from game.club.live.game import LiveGame
from game.club.live.sources import deal
from game.logic.coach.groups import Group
from game.logic.commands import Command, Done, Next, Put, Submit
from game.logic.live.plan import LivePlan
from game.logic.live.views import HOST, LiveStage
from game.logic.position.fen import placement_of
from game.logic.round.challenge import Challenge
from game.logic.round.round import COUNTDOWN_MS


class Host:
    """A game that has begun, with the group's members by name in its first seats, and then the guests."""

    def __init__(self, club: Club, plan: LivePlan, group: Group | None = None, guests: int = 0) -> None:
        self.game, self.now = LiveGame(club, deal(club, plan, group)), 0
        self._worker = club.worker
        self.pupils = sorted(club.groups.members(group.id), key=lambda one: one.name) if group else []
        for seat, player in enumerate([*self.pupils, *[None] * guests]):
            self.game.join(seat, player)
        self.game.begin(0)

    def send(self, seat: int, *commands: Command) -> None:
        for command in commands:
            self.game.send(seat, command)
        self.wait(0)

    def wait(self, ms: int) -> None:
        self.now += ms
        self.game.advance(self.now)

    @property
    def board(self) -> Challenge:
        table = self.game.table()
        return self.game.programme.boards[table.number - (not table.is_test)]

    def to_study(self) -> None:
        if self.game.stage is LiveStage.SCORING:
            self._worker.wait()
            self.wait(0)
        if self.game.stage is not LiveStage.BOARD:
            self.send(HOST, Next())
        self.wait(COUNTDOWN_MS)

    def to_recall(self) -> None:
        self.to_study()
        self.wait(1000)
        self.send(HOST, Done())
        while self.board.question and (seen := self.game.table().round) and not seen.question:
            self.wait(300)

    def place(self, seat: int, right: int) -> None:
        self.send(seat, *(Put(*piece) for piece in list(placement_of(self.board.fen).items())[:right]))

    def play(self, *rights: int | None) -> None:
        """A whole board, with so many right pieces at each seat. None touches nothing."""
        self.to_recall()
        for seat, right in enumerate(rights):
            if right is not None:
                self.place(seat, right)
                self.send(seat, Submit())
        self.send(HOST, Submit())
