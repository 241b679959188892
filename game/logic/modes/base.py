"""What every mode has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from enum import Enum, auto
from random import Random
from typing import NamedTuple, Protocol

from game.logic.leaderboard.boards import LEADERBOARDS
from game.logic.lines.line import Line
from game.logic.message import Message, message, percentage
from game.logic.players.achievements import Achievements
from game.logic.players.player import Player
from game.logic.position.moves import SourcedLine
from game.logic.position.sourced import Sourced
from game.logic.round.challenge import MIN_PIECES, Challenge, Presentation
from game.logic.round.history import PlayedRound
from game.logic.round.record import RoundRecord
from game.logic.round.scoring import stars_for
from game.logic.round.summary import Ascent, Medal, Report, Summary, bars_of, mean_accuracy
from game.logic.tactics.level import TacticsLevel
from game.logic.tactics.tactic import Tactic
from game.logic.train.review import Card


class DailyTries(NamedTuple):
    """The player's tries at the daily board in the last seven days."""

    today: date
    rounds: Mapping[date, PlayedRound | None]
    """None where the try was used up but no round was stored."""
    streak: int
    """Days in a row, counting today."""


class Pile(NamedTuple):
    """The positions of a deck that pass the player's filter."""

    deal: Callable[[], Sourced]
    size: int
    dealt: int
    """How many of them the player has had since last starting from the top."""
    name: str = ""


class ModeData(Protocol):
    """What a mode may ask for. The club gives these, so that a mode needs no files and no clock."""

    rng: Random

    @property
    def player(self) -> Player: ...

    def due(self) -> list[Card]:
        """The positions that are left to review today."""

    def today(self) -> date: ...

    def daily_tries(self) -> DailyTries: ...

    def achievements(self) -> Achievements: ...

    def new_id(self) -> str: ...

    def from_play(self, pieces: int) -> Sourced:
        """The player's next position of this size from the engine games."""

    def all_from_play(self, pieces: int) -> Sequence[Sourced]:
        """Every position of this size from the engine games."""

    def depth(self, step: Presentation) -> int:
        """How many half-moves the player follows at this step."""

    def game_line(self, pieces: int) -> SourcedLine:
        """The player's next line from the engine games that starts with this many pieces."""

    def own_line(self, deck: str) -> tuple[str, Line] | None:
        """The player's next line from this deck or else the first with lines, after that deck's name."""

    def expect_lines(self, deck: str) -> None:
        """Raise if this deck's lines are gone."""

    def openings(self) -> Mapping[str, Sequence[SourcedLine]]:
        """The named openings, by family."""

    def tactics_level(self, step: Presentation) -> TacticsLevel: ...

    def tactic(self, level: TacticsLevel) -> Tactic:
        """The player's next built-in tactic of about this level."""

    def own_tactic(self, deck: str) -> tuple[Tactic, str] | None:
        """The player's next puzzle from this deck, with its source."""

    def deck(self) -> Pile:
        """The deck that the player's settings name."""


class Opens(Enum):
    """What a tap on a mode's card opens."""

    ROUND = auto()
    SUMMARY = auto()
    NOTHING = auto()


class Offer(NamedTuple):
    """A mode's card on the Train screen, as it is today."""

    text: Message
    opens: Opens = Opens.ROUND
    played: PlayedRound | None = None
    """The round whose summary it opens."""


class Introduction(NamedTuple):
    """What a mode explains before its first round."""

    lead: Message
    pieces: int
    """About how many its boards have."""
    points: tuple[tuple[str, Message], ...]
    """Icons, each with its sentence."""
    asks_skill: bool = False
    """A question follows, on how much chess the player knows."""


def title_of(challenge: Challenge) -> Message:
    """The name of the round's leaderboard, or else of its mode."""
    leaderboard = LEADERBOARDS.get(challenge.rules.leaderboard or "")
    return leaderboard.title if leaderboard else Message(f"mode.{challenge.mode}")


class Mode(ABC):
    """Gives challenges until it is finished, and then perhaps a summary."""

    name: str
    """As stored with its rounds. The text `mode.NAME` is its title."""
    repeatable = True
    stop_warning = "stop.text"
    last_action = "common.done"
    """The button on its last result, if no summary follows."""
    least_pieces = MIN_PIECES
    size_setting = "pieces"
    """The setting that "one piece more" changes."""
    is_run = True
    """Its rounds belong together, so one price buys them all, and leaving between them ends something."""
    withholds_results = False
    """No answer, stars or score is shown before the run's ending."""
    one_try_on: date | None = None
    """Set if the player has a single try at this mode on that date."""

    def __init__(self, data: ModeData) -> None:
        self.data = data
        self.records: list[RoundRecord] = []

    @classmethod
    def offer(cls, data: ModeData) -> Offer:
        return Offer(Message(f"about.{cls.name}"))

    @abstractmethod
    def next_challenge(self, player: Player) -> Challenge:
        """The next round. Not called once `finished`."""

    def introduction(self) -> Introduction | None:
        return None

    def record(self, record: RoundRecord) -> None:
        self.records.append(record)

    @property
    def lives(self) -> tuple[int, int] | None:
        """Lives left and lives in all, in a mode that has them."""
        return None

    @property
    def ascent(self) -> Ascent | None:
        """How high the player has come, in a mode that is played up a mountain."""
        return None

    @property
    def lost_life(self) -> bool:
        """Whether the last round cost a life."""
        return False

    @property
    def second_try_due(self) -> bool:
        """Whether the next round is the last one's board once more."""
        return False

    @property
    def finished(self) -> bool:
        return False

    def caption(self, challenge: Challenge) -> Message:
        """A few words on the round about to be played, shown above the screen's title."""
        return title_of(challenge)

    def summary(self, player: Player) -> Summary | None:
        """The summary of the rounds so far. There is at least one, but the run may be unfinished."""
        return None


class Series(Mode):
    """A fixed number of rounds."""

    length: int

    @property
    def finished(self) -> bool:
        return len(self.records) >= self.length

    @property
    def progress(self) -> tuple[int, int]:
        """Of the rounds that count, how many are played and how many there are."""
        return len(self.records), self.length

    def caption(self, challenge: Challenge) -> Message:
        done, whole = self.progress
        return message("mode.round_of", mode=title_of(challenge), part=done + 1, whole=whole)


class EndlessMode(Mode):
    """Goes on until the player leaves, so it remembers only its last round."""

    is_run = False

    def record(self, record: RoundRecord) -> None:
        self.records = [record]


class Practice(Series):
    """A series that is summed up by its mean accuracy."""

    def report(self, *figures: tuple[Message, Message]) -> Report:
        perfect = sum(record.score.accuracy == 100 for record in self.records)
        held = message("unit.of", part=perfect, whole=len(self.records))
        stars = stars_for(mean_accuracy(self.records))
        return Report(
            caption=message("summary.mean", mode=Message(f"mode.{self.name}")),
            headline=percentage(mean_accuracy(self.records)),
            verdict=Message(f"{self.name}.verdict" if self.finished else "summary.stopped"),
            figures=(*figures, (Message("summary.perfect"), held)),
            bars=bars_of(self.records),
            axis=Message("summary.axis"),
            medal=Medal("trophy" if self.finished and stars else "flag", stars),
            celebrate=self.finished and stars > 0,
        )
