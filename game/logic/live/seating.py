"""What a device can ask of a room, and what the devices and the host see of it."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.logic.coach.tasks import TaskKind, TaskStanding
from game.logic.commands import Command
from game.logic.experiment.findings import Finding
from game.logic.live.views import LiveView
from game.logic.message import Message
from game.logic.modes.base import Introduction
from game.logic.players.player import Settings
from game.logic.players.rating import Forecast, Rating
from game.logic.round.round_view import RoundView
from game.logic.round.summary import Report
from game.logic.round.views import RoundResult

GONE_MS = 60 * 60_000
"""A device that is away for so long loses its place, unless it has a round to finish."""
GONE_WHEN_FULL_MS = 5 * 60_000
"""In a full room, one that is away for so long makes way for a newcomer."""
TASKS_ON_DEVICES = (TaskKind.DECK, TaskKind.PUZZLES, TaskKind.JOURNEY, TaskKind.TEST)
"""Lines need the game's own screen."""


class TakeName(NamedTuple):
    """Play as this player, by id."""

    player: str


class BeGuest(NamedTuple):
    """Go from the names to the avatars. `Back` returns."""


class AnotherNickname(NamedTuple):
    """Be offered the next nickname."""


class JoinAsGuest(NamedTuple):
    """Join with this avatar and the nickname on offer."""

    avatar: str


class NotMe(NamedTuple):
    """Leave the seat and choose again."""


class PlayAlone(NamedTuple):
    """Open the menu, from the wait or from a podium."""


class SetBoard(NamedTuple):
    """Set both sliders, as a preset or the suggested board does."""

    pieces: int
    seconds: int


class OpenTask(NamedTuple):
    """Go on with this task, by id."""

    task: str


class ShowScores(NamedTuple):
    """Open one of `PRESET_LEADERBOARDS`. Empty opens that of the chosen board."""

    leaderboard: str = ""


JoinCommand = TakeName | BeGuest | AnotherNickname | JoinAsGuest | NotMe
RoomCommand = JoinCommand | PlayAlone | SetBoard | OpenTask | ShowScores | Command


class SeatFace(NamedTuple):
    """How a player is shown."""

    name: Message
    avatar: str


class NameOffer(NamedTuple):
    """A name to tap."""

    player: str
    face: SeatFace
    taken: bool
    """By another device. Only the host can give it to this one."""


class TaskOffer(NamedTuple):
    """An unfinished task in a device's menu."""

    task: str
    title: Message
    standing: TaskStanding
    playable: bool
    """If not, it needs the game's own screen."""


class ScoreRow(NamedTuple):
    """One rank of a leaderboard, among the room's players."""

    rank: int
    face: SeatFace
    correct: int
    wrong: int
    study_ms: int
    solve_ms: int
    own: bool


class AloneStage(StrEnum):
    """Where a device that plays by itself stands, and the commands that it may send there."""

    MENU = auto()
    """`SetBoard`, `Next` to start, `OpenTask`, `ShowScores`, `NotMe`, and in a hosted room `Back`."""
    INTRO = auto()
    """Before the memory test or a level: `TellSkill` or `Next` begins, and `Back`."""
    ROUND = auto()
    """The round's commands, `Submit` and `Leave`. Whoever sends those two asks first where the rules do."""
    RESULT = auto()
    """`Next`, `Again` if `may_retry`, `ShowScores`, and `Back` to the menu."""
    PAUSE = auto()
    """In place of a result in the memory test: `Next` and `Back`."""
    SUMMARY = auto()
    """A task's `report`, or the test's `finding`: `Next` or `Back` to the menu."""
    SCORES = auto()
    """`ShowScores` and `Back`."""


class AloneView(NamedTuple):
    """The view of a device that plays by itself. Each stage fills only its own fields."""

    stage: AloneStage
    pieces: int
    seconds: int
    rating: Rating
    busy: bool = False
    """The disk is at work, and commands are ignored until the next view."""
    forecast: Forecast | None = None
    tasks: tuple[TaskOffer, ...] = ()
    introduction: Introduction | None = None
    caption: Message | None = None
    round: RoundView | None = None
    result: RoundResult | None = None
    may_retry: bool = False
    report: Report | None = None
    finding: Finding | None = None
    leaderboard: str = ""
    """The one on show; in the menu the chosen board's, which is empty for a custom game."""
    scores: tuple[ScoreRow, ...] = ()


class DeviceStage(StrEnum):
    """Where a device stands in a room."""

    NAMES = auto()
    """`TakeName` or `BeGuest`."""
    GUEST = auto()
    """`AnotherNickname`, `JoinAsGuest`, and `Back` if there are `names`."""
    WAITING = auto()
    """For the host to start: `PlayAlone` or `NotMe`."""
    LIVE = auto()
    """The live game's commands; at its end, `PlayAlone` too."""
    ALONE = auto()
    REMOVED = auto()
    LOCKED = auto()
    FULL = auto()


class DeviceView(NamedTuple):
    """All that one device may see."""

    stage: DeviceStage
    hosted: bool = True
    """Somebody can start a live game and free a name. Under `serve` nobody does."""
    group: str = ""
    """The name of the room's group."""
    names: tuple[NameOffer, ...] = ()
    nickname: Message | None = None
    avatars: tuple[str, ...] = ()
    face: SeatFace | None = None
    """Its own, once it has a seat."""
    is_guest: bool = False
    may_switch: bool = False
    """It may send `NotMe` now."""
    settings: Settings = Settings()
    """Its player's, for the look of the board."""
    live: LiveView | None = None
    alone: AloneView | None = None


class LobbySeat(NamedTuple):
    """One who has joined, as the host sees them."""

    seat: int
    face: SeatFace
    player: str
    """Empty for a guest."""
    away: bool
    removed: bool


class Lobby(NamedTuple):
    """The host's view of a room."""

    seats: tuple[LobbySeat, ...]
    """In the order of their coming, the removed ones too."""
    absent: tuple[NameOffer, ...]
    """The names without a seat. `taken` ones are held by a device that is not here."""
    locked: bool
    strangers: bool
    """Devices have come, none has a seat, and names are held by others: as after a change of address."""

    @property
    def present(self) -> tuple[LobbySeat, ...]:
        return tuple(seat for seat in self.seats if not seat.removed)
