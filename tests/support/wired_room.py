"""A room whose devices speak the page's JSON, with no socket between."""

import json
from collections.abc import Iterator
from typing import Any

import chess

from game.club import Club
from game.club.live.room import Room
from game.club.live.sources import deal
from game.live.wire import messages
from game.live.wire.screens import screen
from game.live.wire.terminal import Terminal
from game.logic.coach.groups import Group
from game.logic.commands import Command, Done, Next
from game.logic.live.plan import LivePlan
from game.logic.live.views import HOST, LiveStage
from game.logic.position.fen import placement_of
from game.logic.round.challenge import Challenge
from game.logic.round.round import COUNTDOWN_MS


def objects_in(value: Any) -> Iterator[dict[str, Any]]:
    """Every JSON object in a message, at any depth."""
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from objects_in(part)


def by_name(fen: str) -> dict[str, str]:
    return {chess.SQUARE_NAMES[square]: letter for square, letter in placement_of(fen).items()}


class WiredRoom:
    def __init__(self, club: Club, group: Group | None = None, hosted: bool = True) -> None:
        self.room, self.now = Room(club, group, hosted), 0
        self.phones: list[Phone] = []

    def wait(self, ms: int = 0) -> None:
        """Let time pass and the worker finish. Each device hears every screen on the way."""
        self.now += ms
        for _ in range(3):
            self.room.advance(self.now)
            for phone in self.phones:
                phone.listen()
            self.room.club.worker.wait()

    def join(self, name: str = "") -> "Phone":
        """Come in under a name, or else as a guest."""
        phone = Phone(self)
        phone.press(phone.key_of(name) if name else "guest")
        if not name:
            phone.press("avatar.Q")
        return phone

    def start(self, plan: LivePlan) -> None:
        self.room.start(deal(self.room.club, plan, self.room.group), self.now)
        self.wait()

    def host(self, command: Command) -> None:
        assert self.room.game
        self.room.game.send(HOST, command)
        self.wait()

    @property
    def board(self) -> Challenge:
        assert self.room.game
        table = self.room.game.table()
        return self.room.game.programme.boards[table.number - (not table.is_test)]

    def to_recall(self) -> None:
        assert self.room.game
        if self.room.game.stage is not LiveStage.BOARD:
            self.host(Next())
        self.wait(COUNTDOWN_MS)
        self.host(Done())
        for _ in range(4 if self.board.question else 0):
            self.wait(300)


class Phone:
    """One device. `heard` has the English text of each screen that it was sent."""

    def __init__(self, wired: WiredRoom) -> None:
        self._wired, self.serial = wired, 0
        self.token = f"token-{len(wired.phones)}"
        wired.room.connect(self.token, wired.now)
        self.terminal = Terminal(wired.room, self.token)
        self.sights = [self.terminal.look()]
        self.heard = [screen(self.sights[0], "en", wired.now)]
        wired.phones.append(self)

    def listen(self) -> None:
        if (sight := self.terminal.look()) != self.sights[-1]:
            self.sights.append(sight)
            self.heard.append(screen(sight, "en", self._wired.now))

    @property
    def screen(self) -> dict[str, Any]:
        self.listen()
        shown: dict[str, Any] = json.loads(self.heard[-1])
        return shown

    @property
    def pieces(self) -> dict[str, str]:
        return {at: one["piece"] for at, one in self.screen["board"]["squares"].items() if "piece" in one}

    @property
    def texts(self) -> list[str]:
        return [one["text"] for one in objects_in(self.screen) if "text" in one]

    def key_of(self, label: str) -> str:
        return str(next(one["key"] for one in objects_in(self.screen) if one.get("label") == label))

    def frame(self, do: str, **fields: object) -> str:
        """The next input, as the page would send it."""
        self.serial += 1
        return json.dumps(
            {"type": "input", "serial": self.serial, "turn": self.screen["turn"], "do": do, **fields}
        )

    def send(self, frame: str) -> None:
        said = messages.read(frame)
        assert isinstance(said, messages.Input)
        self.terminal.obey(said, self._wired.now)
        self._wired.wait()

    def do(self, do: str, **fields: object) -> None:
        self.send(self.frame(do, **fields))

    def press(self, key: str) -> None:
        """Press what is on the screen, and can be pressed."""
        assert any(one.get("key") == key and not one.get("disabled") for one in objects_in(self.screen)), key
        self.do("press", key=key)

    def hand_in(self, pieces: dict[str, str]) -> None:
        for square, letter in pieces.items():
            self.do("pick", piece=letter)
            self.do("tap", square=square)
        self.press("submit")
