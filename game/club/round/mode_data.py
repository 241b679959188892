"""What the modes may ask for, answered from the stored data."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial

from game.club.calendar import local_date, new_id
from game.club.decks.positions import tactics_in_stock
from game.club.players.profile import Profile
from game.logic.lines.line import Line
from game.logic.modes.base import DailyTries, Pile
from game.logic.players.achievements import Achievements
from game.logic.players.player import Player
from game.logic.position.moves import SourcedLine
from game.logic.position.sourced import Sourced
from game.logic.round.challenge import Presentation
from game.logic.tactics.level import TacticsLevel
from game.logic.tactics.tactic import Tactic
from game.logic.train.review import Card
from game.storage.decks import pack
from game.storage.decks.decks import DeckGoneError


class StoredModeData:
    """The `ModeData` of one player."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._club, self._id = profile, profile.club, profile.player.id
        self.rng = profile.club.rng
        self.dealer = profile.club.positions.dealer(self._id)

    @property
    def player(self) -> Player:
        return self._profile.player

    def due(self) -> list[Card]:
        return self._club.training.due(self._id)

    def today(self) -> date:
        return local_date(self._club.clock())

    def daily_tries(self) -> DailyTries:
        return self._club.training.daily_tries(self._id)

    def achievements(self) -> Achievements:
        return self._club.training.achievements(self._id)

    def new_id(self) -> str:
        return new_id(self._club.clock())

    def from_play(self, pieces: int) -> Sourced:
        return self.dealer.from_pack(pieces)

    def all_from_play(self, pieces: int) -> Sequence[Sourced]:
        return pack.with_count(pieces)

    def depth(self, step: Presentation) -> int:
        return self._club.training.depth(self._id, step)

    def game_line(self, pieces: int) -> SourcedLine:
        return self.dealer.line_from_pack(pieces)

    def own_line(self, deck: str) -> tuple[str, Line] | None:
        with_lines = [each for each in self._club.positions.decks() if each.lines]
        if not (chosen := min(with_lines, key=lambda each: each.name != deck, default=None)):
            return None
        return chosen.name, self.dealer.line_from_deck(chosen)

    def expect_lines(self, deck: str) -> None:
        if not ((found := self._club.positions.find(deck)) and found.lines):
            raise DeckGoneError

    def openings(self) -> Mapping[str, Sequence[SourcedLine]]:
        return pack.openings()

    def tactics_level(self, step: Presentation) -> TacticsLevel:
        return self._club.training.tactics_level(self._id, step)

    def tactic(self, level: TacticsLevel) -> Tactic:
        return self.dealer.tactic_from_pack(*level.draw_shape(tactics_in_stock(), self.rng))

    def own_tactic(self, deck: str) -> tuple[Tactic, str] | None:
        with_puzzles = (each for each in self._club.positions.decks() if each.puzzles and each.name == deck)
        if not (found := next(with_puzzles, None)):
            return None
        line, lead_in, source = self.dealer.puzzle_from_deck(found)
        return Tactic.from_line(line, lead_in), source

    def deck(self) -> Pile:
        settings, positions = self._profile.settings, self._club.positions
        named = (deck for deck in positions.decks() if deck.name == settings.deck)
        if not (deck := next(named, None)):
            # An unreadable file says so here.
            positions.find(settings.deck)
            raise DeckGoneError
        low, high = deck.sizes_in(settings)
        choice = (deck, low, high, settings.deck_shuffled)
        deal = partial(self.dealer.from_deck, *choice)
        return Pile(deal, deck.size(low, high), self.dealer.dealt_of(*choice), deck.name)
