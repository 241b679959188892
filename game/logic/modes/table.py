"""The table of modes. docs/extending.md says how to add one."""

from typing import NamedTuple

from game.logic.duel.boards import DUEL
from game.logic.leaderboard.boards import LEADERBOARDS
from game.logic.message import Message
from game.logic.modes import (
    blindfold,
    classic,
    climb,
    daily,
    deck,
    experiment,
    follow,
    from_play,
    given,
    journey,
    memory_test,
    own,
    party_turn,
    review,
    workout,
)
from game.logic.modes.base import Mode, title_of
from game.logic.players.player import Settings
from game.logic.round.challenge import SECOND_TRY, Challenge


class ModeRow(NamedTuple):
    """A row of `MODES`: a mode's class and its card on the Train screen."""

    kind: type[Mode]
    icon: str = ""
    """A file in sprites/icons."""
    card_title: str = ""
    """A text key, where the card is not called what its rounds are."""
    in_train: bool = True
    """False for a mode with a part of its own."""
    kiosk_form_of: str = ""
    """For a mode that only a kiosk offers: the mode that takes its place at home."""

    @property
    def has_card(self) -> bool:
        """Whether the Train screen shows it. The cards keep the table's order."""
        return bool(self.icon) and self.in_train

    @property
    def title(self) -> Message:
        return Message(self.card_title or f"mode.{self.kind.name}")


MODES = {
    row.kind.name: row
    for row in (
        ModeRow(classic.Classic),
        ModeRow(from_play.FromPlay),
        ModeRow(given.Given),
        ModeRow(journey.Journey),
        ModeRow(experiment.Experiment, kiosk_form_of=memory_test.MemoryTest.name),
        ModeRow(own.OwnPositions, kiosk_form_of=deck.FromDeck.name),
        ModeRow(party_turn.PartyTurn),
        ModeRow(workout.Workout, "workout"),
        ModeRow(daily.Daily, "calendar"),
        ModeRow(review.Review, "review"),
        ModeRow(climb.Climb, "climb", in_train=False),
        ModeRow(follow.Follow, "moves"),
        ModeRow(blindfold.Blindfold, "blindfold"),
        ModeRow(deck.FromDeck, "deck", "decks.title"),
        ModeRow(memory_test.MemoryTest, "flask"),
    )
}
MAIN_TRAINING = workout.Workout.name
"""What the main button of Train starts."""
REVIEW_MODE = review.Review.name
DAILY_MODE = daily.Daily.name
DECK_MODE = deck.FromDeck.name
JOURNEY_MODE = journey.Journey.name


def menu_mode(settings: Settings) -> str:
    """The mode that the menu's Start plays."""
    return (
        given.Given if settings.fen else from_play.FromPlay if settings.from_play else classic.Classic
    ).name


def stored_title(challenge: Challenge) -> Message:
    """The title of a round from the history, which may name a mode of a later version."""
    names = (*MODES, SECOND_TRY, DUEL)
    known = challenge.mode in names or challenge.rules.leaderboard in LEADERBOARDS
    return title_of(challenge) if known else MODES[classic.Classic.name].title
