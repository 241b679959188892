"""A room without sockets."""

from game.club import Club
from game.club.live.room import Room
from game.logic.coach.groups import Group
from game.logic.commands import Done, Put, Submit
from game.logic.live.seating import AloneView, DeviceView, JoinAsGuest, RoomCommand, TakeName
from game.logic.message import message
from game.logic.position.fen import placement_of
from game.logic.round.round import COUNTDOWN_MS


class Hall:
    """An open room with its clock. A device is known by a token that the test makes up."""

    def __init__(self, club: Club, group: Group | None = None, hosted: bool = True) -> None:
        self.room, self.now = Room(club, group, hosted), 0
        self._let_finish = club.worker.wait
        self.sent: dict[str, DeviceView] = {}
        """What a server would have sent last: it looks only at the devices that the room calls changed."""

    def wait(self, ms: int = 0) -> None:
        """Let so much time pass, and the worker finish."""
        self.now += ms
        for _ in range(3):
            self._let_finish()
            self.room.advance(self.now)
        self.sent |= {token: self.room.view(token) for token in self.room.take_changed()}

    def view(self, token: str) -> DeviceView:
        self.wait()
        assert self.sent[token] == self.room.view(token), "the room did not tell of a change"
        return self.sent[token]

    def alone(self, token: str) -> AloneView:
        seen = self.view(token).alone
        assert seen
        return seen

    def send(self, token: str, *commands: RoomCommand) -> DeviceView:
        for command in commands:
            self.room.obey(token, command, self.now)
            self.wait()
        return self.view(token)

    def come(self, token: str, address: str = "") -> DeviceView:
        self.room.connect(token, self.now, address)
        return self.view(token)

    def join(self, token: str, name: str = "", address: str = "") -> DeviceView:
        """Come, and tap this name, or else join as a guest."""
        offers = [
            one for one in self.come(token, address).names if one.face.name == message("unit.plain", n=name)
        ]
        return self.send(token, TakeName(offers[0].player) if name else JoinAsGuest("N"))

    def study(self, token: str) -> list[Put]:
        """From the 3-2-1 of a round played alone to its recall. Gives the right pieces."""
        self.wait(COUNTDOWN_MS)
        seen = self.alone(token).round
        assert seen and seen.shown
        self.wait(800)
        self.send(token, Done())
        return [Put(*piece) for piece in placement_of(seen.shown.fen).items()]

    def play(self, token: str, misses: int = 0) -> AloneView:
        self.send(token, *self.study(token)[misses:], Submit())
        return self.alone(token)
