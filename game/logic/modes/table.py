"""The modes by name: each deals the rounds of the activity that has its name."""

from game.logic.duel.boards import DUEL
from game.logic.leaderboard.boards import LEADERBOARDS
from game.logic.live.plan import LIVE
from game.logic.message import Message
from game.logic.modes import (
    blindfold,
    classic,
    climb,
    daily,
    deck,
    follow,
    from_play,
    given,
    journey,
    memory_test,
    party_turn,
    review,
    tactics,
    workout,
)
from game.logic.modes.base import Mode, title_of
from game.logic.players.player import Settings
from game.logic.round.challenge import PRACTICE, SECOND_TRY, Challenge

MODES: dict[str, type[Mode]] = {
    mode.name: mode
    for mode in (
        classic.Classic,
        from_play.FromPlay,
        given.Given,
        journey.Journey,
        memory_test.Experiment,
        deck.OwnPositions,
        party_turn.PartyTurn,
        workout.Workout,
        daily.Daily,
        review.Review,
        climb.Climb,
        follow.Follow,
        tactics.Tactics,
        blindfold.Blindfold,
        deck.FromDeck,
        memory_test.MemoryTest,
    )
}
MAIN_TRAINING = workout.Workout.name
"""What the main button of Train starts."""
REVIEW_MODE = review.Review.name
DAILY_MODE = daily.Daily.name
DECK_MODE = deck.FromDeck.name


def menu_mode(settings: Settings) -> str:
    """The mode that the menu's Start plays."""
    return (
        given.Given if settings.fen else from_play.FromPlay if settings.from_play else classic.Classic
    ).name


def stored_title(challenge: Challenge) -> Message:
    """The title of a round from the history, which may name a mode of a later version."""
    names = (*MODES, SECOND_TRY, PRACTICE, DUEL, LIVE)
    known = challenge.mode in names or challenge.rules.leaderboard in LEADERBOARDS
    return title_of(challenge) if known else Message("mode.classic")
