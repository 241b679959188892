"""The data for a mode that is played without a data folder."""

import itertools
from collections.abc import Mapping, Sequence
from datetime import date
from random import Random

from game.club import pack_openings
from game.club.decks.positions import tactics_in_stock
from game.logic.lines.line import Line
from game.logic.modes.base import DailyTries, Pile
from game.logic.players.achievements import Achievements
from game.logic.players.player import Player
from game.logic.position.moves import SourcedLine
from game.logic.position.sourced import Sourced
from game.logic.round.challenge import Presentation
from game.logic.round.follow import FIRST_DEPTH
from game.logic.tactics.level import TacticsLevel
from game.logic.tactics.tactic import Tactic
from game.logic.train.review import Card
from game.storage.decks import pack, tactics_pack


class BareModeData:
    """Those of a new player."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.player = Player("simulated")
        self._turns = itertools.count()

    def due(self) -> list[Card]:
        return []

    def today(self) -> date:
        return self.daily_tries().today

    def daily_tries(self) -> DailyTries:
        return DailyTries(date(2026, 1, 1), {}, 1)

    def achievements(self) -> Achievements:
        return {}

    def new_id(self) -> str:
        return "simulated"

    def from_play(self, pieces: int) -> Sourced:
        return pack.position(pieces, next(self._turns), 0)

    def all_from_play(self, pieces: int) -> Sequence[Sourced]:
        return pack.with_count(pieces)

    def depth(self, step: Presentation) -> int:
        return FIRST_DEPTH

    def game_line(self, pieces: int) -> SourcedLine:
        return pack.game_line(pieces, next(self._turns), 0)

    def own_line(self, deck: str) -> tuple[str, Line] | None:
        return None

    def expect_lines(self, deck: str) -> None:
        return

    def openings(self) -> Mapping[str, Sequence[SourcedLine]]:
        return pack_openings()

    def tactics_level(self, step: Presentation) -> TacticsLevel:
        return TacticsLevel()

    def tactic(self, level: TacticsLevel) -> Tactic:
        pieces, moves = level.draw_shape(tactics_in_stock(), self.rng)
        return tactics_pack.tactic(pieces, next(self._turns), 0, moves)

    def own_tactic(self, deck: str) -> tuple[Tactic, str] | None:
        return None

    def deck(self) -> Pile:
        return Pile(lambda: self.from_play(8), 12, 0)
