"""The players of a room on the big screen. They have no links: their commands go straight to the room."""

from game.club.live.room import Room
from game.logic.commands import Put, Submit
from game.logic.live.seating import JoinAsGuest, RoomCommand, TakeName
from game.logic.players.player import AVATARS
from game.logic.position.fen import placement_of
from game.logic.round.challenge import Challenge
from game.logic.round.round_view import Phase
from tests.support.driver import Driver
from tests.support.questions import an_answer


class Audience:
    def __init__(self, game: Driver) -> None:
        assert game.app.context.host is not None
        self._game, self.host = game, game.app.context.host
        self.room: Room = self.host.room
        self.tokens: list[str] = []

    def come(self, pupils: int = 0, guests: int = 0) -> None:
        names: list[RoomCommand] = [TakeName(offer.player) for offer in self.room.lobby().absent[:pupils]]
        for command in names + [JoinAsGuest(AVATARS[at % len(AVATARS)]) for at in range(guests)]:
            self.tokens.append(f"device {len(self.tokens)}")
            self.room.connect(self.tokens[-1], self._game.now)
            self.send(-1, command)
        self._game.frame()

    def send(self, device: int, *commands: RoomCommand) -> None:
        for command in commands:
            self.room.obey(self.tokens[device], command, self._game.now)

    @property
    def board(self) -> Challenge:
        assert self.room.game is not None
        table = self.room.game.table()
        return self.room.game.programme.boards[table.number - (not table.is_test)]

    def until(self, phase: Phase) -> None:
        assert self.room.game is not None
        while (seen := self.room.game.table().round) and seen.phase is not phase:
            self._game.wait((seen.deadline or 0) - self._game.now)

    def hand_in(self, misses: dict[int, int]) -> None:
        """Each of these devices misses so many pieces, and puts the first of them one file off."""
        self.until(Phase.RECALL)
        board = self.board
        pieces = list(placement_of(board.fen).items())
        for device, count in misses.items():
            if (question := board.question) and self.room.game and (seen := self.room.game.table().round):
                assert seen.question is not None
                self.send(device, seen.question.command_for(an_answer(question, right=not count)))
                continue
            slip = [Put(pieces[0][0] ^ 1, pieces[0][1])] * bool(count)
            self.send(device, *slip, *(Put(*piece) for piece in pieces[count:]), Submit())
        self._game.frame()
        self._game.frame()

    def play(self, shift: int = 0) -> None:
        """A whole board, with results that differ."""
        self.hand_in({at: (at * at + shift * at) % 7 for at in range(len(self.tokens))})
