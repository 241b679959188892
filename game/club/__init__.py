"""The services that the screens and the command line call. Nothing else writes to the data folder."""

from game.club.club import Club
from game.club.players.profile import Profile
from game.club.round.play_session import PlaySession
from game.storage.backup.backup_format import BackupError
from game.storage.checks import UnreadableError
from game.storage.decks.deck_positions import positions as deck_positions
from game.storage.decks.decks import MAX_NAME_LENGTH as MAX_DECK_NAME_LENGTH
from game.storage.decks.decks import Deck, DeckError, DeckGoneError
from game.storage.decks.pack import openings as pack_openings

__all__ = [
    "MAX_DECK_NAME_LENGTH",
    "BackupError",
    "Club",
    "Deck",
    "DeckError",
    "DeckGoneError",
    "PlaySession",
    "Profile",
    "UnreadableError",
    "deck_positions",
    "pack_openings",
]
