"""The positions of a show. Nothing is written."""

from game.club.club import Club
from game.logic.coach.show import Show
from game.logic.position.generate import generate_position
from game.logic.round.challenge import Sourced
from game.storage.decks import decks
from game.storage.decks.decks import Deck


def open_show(club: Club, deck: Deck | None, pieces: int, seconds: int | None) -> Show:
    """The whole deck in its own order, or else generated positions without end."""
    place = 0

    def deal() -> Sourced:
        nonlocal place
        if not deck:
            return Sourced(generate_position(pieces, club.rng), "")
        position, place = decks.following(deck, min(deck.counts), max(deck.counts), place)
        return position

    return Show(deal, deck.size() if deck else None, seconds)
