"""The screens, and the ways out of them. `flow` says where each exit leads."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.club import Deck
from game.logic.journey.levels import Level, World

if TYPE_CHECKING:
    # The command line and the first frame read this file, and need none of these.
    from game.club.duel import Match
    from game.club.lines import LineSitting
    from game.club.party import PartySetUp
    from game.logic.coach.show import Show
    from game.ui.scenes.duel.duel_seats import DuelSeats


class Screen(Enum):
    MENU = auto()
    JOURNEY = auto()
    LEVEL_INTRO = auto()
    LEVEL_END = auto()
    PRIZE = auto()
    WARDROBE = auto()
    CLIMB = auto()
    INTRODUCTION = auto()
    STUDY = auto()
    MOVES = auto()
    RECALL = auto()
    RESULT = auto()
    SUMMARY = auto()
    NAME = auto()
    IS_YOU = auto()
    LEADERBOARD = auto()
    SETTINGS = auto()
    LANGUAGE = auto()
    HELP = auto()
    GUIDE = auto()
    PLAYERS = auto()
    TOGETHER = auto()
    DUEL_JOIN = auto()
    DUEL = auto()
    DUEL_WINNER = auto()
    PARTY_SET_UP = auto()
    PARTY = auto()
    SHOW_SET_UP = auto()
    SHOW = auto()
    TRAIN = auto()
    FOLLOW_SET_UP = auto()
    PICK = auto()
    PROGRESS = auto()
    SQUARES = auto()
    REVIEW = auto()
    DECKS = auto()
    IMPORT_FILES = auto()
    DECK_PREVIEW = auto()
    DECK_NAME = auto()
    LINE_LIST = auto()
    LINE_DRILL = auto()
    MERGE_PLAYERS = auto()
    BROWSER = auto()
    BACKUP = auto()
    CLASS = auto()
    ADD_CLASS = auto()
    NEW_PIN = auto()
    ATTRACT = auto()
    START = auto()
    WHO = auto()
    COINS = auto()
    PIN = auto()
    OPERATOR = auto()
    SCORES = auto()
    INPUT_TEST = auto()
    CLEANING = auto()
    SLEEP = auto()
    WALL = auto()


class Exit(Enum):
    """The ways to leave a screen that carry no value."""

    BACK = auto()
    QUIT = auto()
    RESTART = auto()
    """To the first screen. In a kiosk this ends the visit."""

    START = auto()
    """The session's mode is new: to its introduction if it has one, or else as `PLAY`."""
    PLAY = auto()
    """Begin the next round of the session's mode."""
    SUBMITTED = auto()
    REVISIT = auto()
    """Show the session's result again, without fanfare."""
    STOPPED = auto()
    """The mode is over: to its summary if it has one, or else as `LEAVE`."""
    LEAVE = auto()
    """Back to the screen from which the rounds were started."""

    SIGN = auto()
    """Ask for a name, on the way to the leaderboard."""
    SIGNED = auto()
    NOT_SIGNED = auto()
    CONFIRMED = auto()
    """A visitor has signed with the same name again."""
    ADD_PLAYER = auto()
    RENAME_PLAYER = auto()
    MERGE_PLAYERS = auto()

    LEADERBOARD = auto()
    SETTINGS = auto()
    LANGUAGE = auto()
    HELP = auto()
    GUIDE = auto()
    PLAYERS = auto()
    CLASS = auto()
    NEW_PIN = auto()
    WARDROBE = auto()
    SQUARES = auto()
    REVIEW = auto()
    PROGRESS = auto()
    FOLLOW_SET_UP = auto()
    DECKS = auto()
    JOIN_DUEL = auto()
    LINES = auto()
    """To the decks, with one of lines chosen."""


class Part(Enum):
    """The exits to the parts of the game, in the rail's order. Each leaves all other screens behind."""

    PLAY = auto()
    JOURNEY = auto()
    CLIMB = auto()
    TOGETHER = auto()
    TRAIN = auto()
    SCORES = auto()


class TogetherExit(Enum):
    """The exits from Together to a set-up."""

    PARTY = auto()
    SHOW = auto()


class KioskExit(Enum):
    """The exits that only a kiosk has."""

    WAKE = auto()
    LANGUAGE = auto()
    """To the languages, and from there to the start screen."""
    OTHER_NAME = auto()
    NEXT_VISITOR = auto()
    PIN = auto()
    OPERATOR = auto()
    SCORES = auto()
    INPUT_TEST = auto()
    CLEAN = auto()
    SLEEP = auto()


class Browse(Enum):
    """The exits to the file browser: what a file or a folder is chosen for."""

    IMPORT = auto()
    RESTORE = auto()
    NAMES = auto()
    TABLE = auto()
    BACKUP = auto()


class AskIfYou(NamedTuple):
    """A name has been typed for a player whom somebody else may have played as."""

    name: str
    signing: bool
    """It is for a place on a leaderboard."""


class Leaving(Enum):
    """What a player in mid-round has asked to leave."""

    ROUND = auto()
    GAME = auto()


class StudyOver(NamedTuple):
    """The exit from study to recall."""

    asking_to_leave: Leaving | None
    """That question stays open while the clocks run on."""


class ImportFiles(NamedTuple):
    """The exit to the import screen, with the files or texts to import."""

    sources: list[Path | str]
    """Files and pasted texts. The import takes them from the list, to which more may come."""


class BackUp(NamedTuple):
    folder: Path


class Restore(NamedTuple):
    file: Path


class AddClass(NamedTuple):
    sources: list[Path | str]
    """Files and pasted texts with names. The screen takes them from the list."""


class SaveTable(NamedTuple):
    folder: Path


class Guarded(NamedTuple):
    """Back to the same screen by way of the coach's PIN, to take a step there."""

    step: Callable[[], object]


class Unlocked(NamedTuple):
    """The coach's PIN was right, so the exit that asked for it is taken."""

    way: "AnyExit"


class PreviewDeck(NamedTuple):
    deck: Deck


class Pick(NamedTuple):
    title: str
    names: Sequence[str]
    chosen: int
    then: Callable[[int], None]
    """Gets the index of the name that is picked."""


class ListLines(NamedTuple):
    deck: Deck


class LearnLines(NamedTuple):
    """The sitting must not be `finished`."""

    sitting: "LineSitting"
    then: Exit = Exit.BACK
    """Where its last line leads."""


class RenameDeck(NamedTuple):
    deck: Deck


class TrainWith(NamedTuple):
    """The exit to Train, with this mode on its main button."""

    mode: str


class StartParty(NamedTuple):
    set_up: "PartySetUp"


class StartShow(NamedTuple):
    show: "Show"


class OpenLevel(NamedTuple):
    level: Level


class GivePrize(NamedTuple):
    world: World


class PlayDuel(NamedTuple):
    duel_seats: "DuelSeats"


class DuelOver(NamedTuple):
    duel_seats: "DuelSeats"
    match: "Match"


AnyExit = (
    Exit
    | Part
    | KioskExit
    | TogetherExit
    | TrainWith
    | StartParty
    | StartShow
    | Browse
    | StudyOver
    | ImportFiles
    | BackUp
    | Restore
    | AddClass
    | SaveTable
    | Guarded
    | Unlocked
    | AskIfYou
    | PreviewDeck
    | RenameDeck
    | Pick
    | ListLines
    | LearnLines
    | OpenLevel
    | GivePrize
    | PlayDuel
    | DuelOver
)
SET_UPS: dict[str, AnyExit] = {
    "follow_set_up": Exit.FOLLOW_SET_UP,
    "lines": Exit.LINES,
    "squares": Exit.SQUARES,
    "decks": Exit.DECKS,
    "duel_join": Exit.JOIN_DUEL,
    "party_set_up": TogetherExit.PARTY,
    "show_set_up": TogetherExit.SHOW,
}
"""The exit for each `set_up` in the table of activities."""
