"""One player's day of training: what is due, what is done, and the ways to work through it."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from game.club.calendar import local_date
from game.club.lines.sitting import Learner, LineSitting
from game.club.players.profile import Profile
from game.logic.modes.base import Mode, ModeData
from game.logic.modes.review import Review
from game.logic.modes.workout import MOST_LINES, Exercise, Workout, switched_on
from game.logic.players.streaks import DayMark
from game.storage.decks.decks import Deck


class Plan(NamedTuple):
    """Lines to play first, and then a mode. One of them may be missing."""

    lines: LineSitting | None
    mode: Callable[[ModeData], Mode] | None


class Due(NamedTuple):
    """What there is to review."""

    boards: int
    moves: int
    deck: str | None = None
    """Empty for the boards from no deck, and None for all together."""


class Today:
    def __init__(self, profile: Profile) -> None:
        self._profile, club, player = profile, profile.club, profile.player.id
        self.day = local_date(club.clock())
        self._cards, self._all_cards = club.training.due(player), club.training.all_due(player)
        self._learner = Learner(profile)
        self._lines = self._learner.due_by_deck()

    @cached_property
    def week(self) -> list[DayMark]:
        return self._profile.club.training.week(self._profile.player.id)

    @cached_property
    def reviewed(self) -> int:
        return self._profile.club.training.reviewed_today(self._profile.player.id)

    @property
    def due(self) -> Due:
        return Due(len(self._cards), len({answer for _, answers in self._lines for answer in answers}))

    def by_deck(self) -> list[Due]:
        """A deck that is asked for by itself gives all its due boards, whatever the day's limit."""
        boards = Counter(card.deck for card in self._all_cards if card.deck)
        boards[""] = sum(not card.deck for card in self._cards)
        moves = Counter({deck.name: len(answers) for deck, answers in self._lines})
        return [Due(boards[name], moves[name], name) for name in moves + boards]

    def review(self, deck: str | None = None) -> Plan | None:
        cards = [card for card in (self._all_cards if deck else self._cards) if deck in (None, card.deck)]
        lines = self._sitting([one for one, _ in self._lines if deck in (None, one.name)])
        return Plan(lines, partial(Review, cards=cards) if cards else None) if lines or cards else None

    def workout(self) -> Plan | None:
        exercises = switched_on(self._profile.settings)
        due = self._lines if Exercise.DUE in exercises else []
        count = min(MOST_LINES, sum(len(set(answers.values())) for _, answers in due))
        has_rounds = any(exercise is not Exercise.DUE or self._cards for exercise in exercises)
        lines = self._sitting([deck for deck, _ in due], MOST_LINES)
        return (
            Plan(lines, partial(Workout, lines=count) if has_rounds else None)
            if lines or has_rounds
            else None
        )

    def _sitting(self, decks: Sequence[Deck], most: int | None = None) -> LineSitting | None:
        return LineSitting(self._learner, decks, with_new=False, most_lines=most) if decks else None
